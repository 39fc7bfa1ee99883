"""The ways to a line of dialogue. A line may have several: each occasion that it names, and each beat."""

from collections.abc import Iterator
from itertools import islice

from game.core.geometry import tiles_apart
from game.core.ids import StableId
from game.core.text import listed
from game.mind.mind import Mind
from game.mind.persona import Prompt, PromptAbout, prompts_of
from game.mind.talk import disclosure, discretion
from game.mind.talk.gates import TOPIC_GATE, Gate, asker_gates, speaker_gates
from game.mind.talk.grants import may_name
from game.mind.temper import is_cold_to
from game.sim.simulation import Simulation
from game.story import steps
from game.story.fields import ANYONE, Privacy, Trust
from game.story.grants import facts_in
from game.story.lines import Line
from game.story.steps import line_in, listener_in
from game.tools.why.clauses import at_tick, belief_in, named, partner_of, tiles_off
from game.tools.why.findings import Attempt, Distance, Finding
from game.tools.why.gates import character_finding, gate_findings
from game.tools.why.occasions import live_occasions
from game.tools.why.plot import step_findings

_NEAREST = 3
_OCCASIONS = {
    Prompt.ASK: "the player is in conversation with {who}",
    Prompt.GREETING: "the player has just greeted {who}",
    Prompt.ABOUT: "the player has just asked {who} about {topic}",
    Prompt.TOLD: "the player has just told {who} {topic}",
    Prompt.AFTER: "{who} has just said or been told '{topic}', and has the next word",
    Prompt.GOSSIPS: "{who} is gossiping, and has drawn {topic} to pass on",
    Prompt.CHATTER: "{who} is chatting, and has no news",
}


def speech_attempts(simulation: Simulation, line: Line) -> Iterator[Attempt]:
    for mind in _speakers(simulation, line):
        yield from speaker_attempts(simulation, mind, line)


def speaker_attempts(simulation: Simulation, mind: Mind, line: Line) -> Iterator[Attempt]:
    ways = [[*_occasion_findings(simulation, mind, line, occasion)] for occasion in prompts_of(line)]
    ways += _cued_findings(simulation, mind, line)
    common = [*character_finding(mind, line.character), *_presence(simulation, mind)]
    for way in ways or [[Finding("it has an occasion, or a beat of theirs says it", False)]]:
        yield Attempt.of(simulation.tick, mind.alias, [*common, *way])


def _speakers(simulation: Simulation, line: Line) -> list[Mind]:
    """Who might say the line. For `any`, that is those with an occasion for it and a few who are near."""
    if ANYONE not in line.speaker:
        return [simulation.mind_of(alias) for alias in line.speaker]
    player, facts, occasions = simulation.player, facts_in(line.grants), set(prompts_of(line))
    others = sorted(
        (mind for mind in simulation.minds.values() if mind is not player),
        key=lambda mind: tiles_apart(mind.position, player.position),
    )
    holders = (mind for mind in others if all(fact in mind.graph.facts for fact in facts))
    engaged = (mind for mind in others if mind.agenda.errands or occasions.intersection(live_occasions(mind)))
    return list(dict.fromkeys([*islice(holders, _NEAREST), *engaged, *others[:1]])) or [player]


def _presence(simulation: Simulation, mind: Mind) -> Iterator[Finding]:
    if sleeper := simulation.population.dormant.get(mind.id):
        found = "in the background, far from the player" if sleeper.aboard else "off the station"
        yield Finding(
            f"{mind.alias} is on the scene",
            False,
            found,
            Distance.USUAL if sleeper.aboard else Distance.UNTIMELY,
        )


def _occasion_findings(
    simulation: Simulation, mind: Mind, line: Line, occasion: PromptAbout
) -> Iterator[Finding]:
    (prompt, topic), player, talk = occasion, simulation.player, mind.agenda.talk
    if mind is player:
        yield Finding("the speaker is not the one being played", False, f"played as {mind.alias}")
    if prompt is Prompt.DISCLOSES:
        yield from _disclosure_findings(mind, line, topic, player)
        yield from _speaker_findings(mind, line, player.id)
        return
    test = "trigger: " + _OCCASIONS[prompt].format(who=mind.alias, topic=topic)
    yield Finding(test, occasion in live_occasions(mind), partner_of(mind), Distance.TRIGGER)
    to_player = prompt in (Prompt.ASK, Prompt.GREETING, Prompt.ABOUT, Prompt.TOLD)
    listener = player.id if to_player else talk.partner if talk else None
    if prompt is Prompt.ASK:
        yield from _asker_findings(player, line)
    elif prompt is Prompt.ABOUT:
        yield from _willingness(mind, player, topic)
    elif prompt is Prompt.GOSSIPS:
        yield from _fact_findings(mind, topic, player.id if listener is None else listener)
    yield from _speaker_findings(mind, line, listener)


def _cued_findings(simulation: Simulation, mind: Mind, line: Line) -> Iterator[list[Finding]]:
    ids = mind.lore.ids
    for beat in simulation.story.beats:
        for step in beat.do if mind.alias in beat.who else ():
            if line_in(step) == line.id:
                to = listener_in(step)
                yield [
                    *step_findings(mind, beat, step, to),
                    *_speaker_findings(mind, line, ids.get(to or "")),
                ]
    for earlier in simulation.story.dialogue:
        for effect in earlier.effects:
            if isinstance(effect, steps.Message) and effect.message == line.id:
                said = mind.recall.lines_said.get(earlier.id)
                test = f"trigger: {mind.alias} has just said '{earlier.id}' for the first time"
                found = "not said" if said is None else f"said at {at_tick(mind, said)}"
                trigger = Finding(test, said == mind.tick, found, Distance.TRIGGER)
                yield [trigger, *_speaker_findings(mind, line, ids[effect.to])]


def _speaker_findings(mind: Mind, line: Line, listener: StableId | None) -> Iterator[Finding]:
    who, said = mind.alias, mind.recall.lines_said.get(line.id)
    gates = list(speaker_gates(mind, line, listener))
    grants = "holds what it grants, unblocked"
    lacking = next((gate.found for gate in gates if gate.name == grants), None)
    held = "; ".join(f"{fact}: {belief_in(mind, fact)}" for fact in facts_in(line.grants))
    needs_trust = line.trust_needed > Trust.NONE
    grants_more = line.knowledge_grant and not line.lie
    wording = {
        "character": ("", ""),
        "not said already": (
            f"{who} may still say it",
            "" if said is None else f"said at {at_tick(mind, said)}",
        ),
        "trust": (f"{who} trusts the listener at {named(line.trust_needed)}" if needs_trust else "", "{}"),
        grants: (
            f"{who} knows what it grants, and is free to say it" if grants_more else "",
            _lack(mind, str(lacking)) if lacking else held,
        ),
    }
    return gate_findings(mind, gates, wording)


def _lack(mind: Mind, missing: str) -> str:
    if missing in mind.lore.ids:
        return f"has not met or seen {missing} as the grant needs"
    return f"{missing}: {'known, but kept back' if missing in mind.graph.facts else 'not known'}"


def _asker_findings(player: Mind, line: Line) -> Iterator[Finding]:
    who, gates = player.alias, list(asker_gates(player, line))
    evidence = (
        f"{topic}: {'no broken claim' if topic in player.lore.ids else belief_in(player, topic)}"
        for topic in line.confront
    )
    topic = belief_in(player, line.requires) if line.requires else ""
    tier = "a confrontation" if line.confront else f"tier {line.tier}"
    shut = {gate.name: gate for gate in gates if not gate.open}
    if list(shut) == [TOPIC_GATE] and line.requires in player.graph.facts:
        topic += ", which opens only the vague probe"
    wording = {
        "choice still open": (f"no line of the choice '{line.choice}' has been said", "{}"),
        "holds what it tells": (
            f"{who} knows what it `tells`",
            "lacks {}" if "holds what it tells" in shut else "",
        ),
        "has the evidence": (
            f"{who} has evidence at knows_details, or a broken claim: {' or '.join(line.confront)}",
            "; ".join(evidence) if "has the evidence" in shut else "",
        ),
        TOPIC_GATE: (f"{tier}: {who} knows {line.requires} at {named(line.knowledge_needed)}", topic),
    }
    return gate_findings(player, gates, wording)


def _willingness(mind: Mind, player: Mind, about: str) -> Iterator[Finding]:
    trust = mind.trust_in(player.id)
    willing = not is_cold_to(mind, player.id)
    yield Finding(f"{mind.alias} will answer questions", willing, f"{named(mind.mood)}, trust {named(trust)}")
    if about != mind.alias:
        yield Finding(
            f"{mind.alias} knows {about} by name, and may say so", may_name(mind, mind.lore.ids[about])
        )


def _fact_findings(mind: Mind, fact: str, listener: StableId) -> Iterator[Finding]:
    who, least = mind.alias, discretion.threshold(mind)
    told = mind.recall.exchanged.get(listener, {}).get(fact)
    rivals = [
        line.id
        for line in mind.persona.lines_for(Prompt.DISCLOSES, fact)
        if line.id in mind.recall.lines_said
    ]
    how = f"; '{rivals[0]}' won instead" if rivals else ""
    wording = {
        "holds the fact": (f"{who} knows {fact}", belief_in(mind, fact)),
        "not already told": (
            "it has not already passed between the two",
            "" if told is None else f"passed at {at_tick(mind, told)}{how}",
        ),
        "active": ("it is neither stale nor contradicted", "{}"),
        "sure enough": (f"{who} is sure enough to repeat it", f"{{}}, and needs {named(least)}"),
        "not blocked": ("it is not `disclosure_blocked`", ""),
        "trusted with a secret": ("it is no secret, or the listener is trusted at real", "trust {}"),
        "not about someone they are loyal to": (f"it is about nobody to whom {who} is loyal", "{}"),
    }
    gates: list[Gate] = list(discretion.fact_gates(mind, fact, listener, least))
    return gate_findings(mind, gates, wording, Distance.USUAL if gates[1:] else Distance.TRIGGER)


def _disclosure_findings(mind: Mind, line: Line, fact: str, player: Mind) -> Iterator[Finding]:
    who, tuning = mind.alias, mind.lore.tuning
    busy = "running a beat" if mind.agenda.errands else partner_of(mind if mind.agenda.talk else player)
    apart = tiles_off(mind.position, player.position)
    wording = {
        "has something to say": ("", ""),
        "near the player": (
            f"trigger: {who} sees the player within {tuning.talk_range} tiles",
            f"{apart}{'' if player.id in mind.view else ', not in sight'}",
        ),
        "neither is busy": ("neither is busy", busy),
        "trust": (f"{who} trusts the player at all", "{}"),
        "mood": (f"{who} is not angry or hostile", "{}"),
        "contentment": (f"{who}'s contentment is above {tuning.contentment_floor}", "{}"),
        "cooldown": (
            f"{who} has volunteered nothing for {tuning.disclosure_cooldown} ticks",
            "{} ticks" if mind.recall.last_disclosure >= 0 else "",
        ),
        "no witness": (f"no distrusted witness within {tuning.witness_range} tiles, unless waived", "{}"),
    }
    yield from gate_findings(mind, disclosure.disclosure_gates(mind), wording)
    if line.location_privacy is Privacy.PRIVATE:
        zones = listed(mind.zones) or "no zone"
        yield Finding(f"{who} is in a private zone", disclosure.suits_zone(mind, line), f"in {zones}")
    yield from _fact_findings(mind, fact, player.id)
