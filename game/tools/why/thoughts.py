"""The way to a thought."""

from collections.abc import Iterator

from game.core.clock import NEVER
from game.mind.player.player import Player
from game.mind.player.thought_gates import matter_of, sharpness, specificity, subject_of, thought_gates
from game.mind.state import Cue
from game.story.lines import AMBIENT_TRIGGERS, Thought, Trigger
from game.tools.why.clauses import at_tick, belief_in, named, sight_of
from game.tools.why.findings import NO_OCCASION, Attempt, Distance, Finding
from game.tools.why.gates import Wording, character_finding, gate_findings

SHARPER_GATE, GAP_GATE = "no sharper thought on the matter", "ambient gap"

_OCCASION_GATES = ("subject", "recognition", "source", "zone", "fact", "doing")
_TRIGGERS = {
    Trigger.START: "the game starts",
    Trigger.OBSERVE_NPC: "someone is in sight",
    Trigger.POST_CONVERSATION: "a conversation ends",
    Trigger.CONTRADICTION: "a belief is contradicted",
    Trigger.LEARN: "a fact is new, or surer",
    Trigger.OVERHEAR: "talk is overheard",
    Trigger.EMPTY_POST: "someone is missing from their post",
    Trigger.TIME: "any tick",
    Trigger.ENTER_ZONE: "the player enters a zone",
    Trigger.GHOST: "someone goes out of sight",
    Trigger.WATCH: "someone has been in sight a while",
    Trigger.IDLE: "nothing has happened for a while",
}
_RANKS = ("has the higher `priority`", "asks for a higher level", "has more conditions")


def thought_attempt(
    mind: Player, thought: Thought, cue: Cue | None, chosen: Thought | None = None
) -> Attempt:
    """Without a cue, as things stand on a tick when its trigger did not come."""
    findings = _findings(mind, thought, cue)
    return Attempt.of(mind.tick, mind.alias, findings, _defeat(thought, chosen, cue) if cue else "")


def sharper_thought(mind: Player, thought: Thought) -> str | None:
    """The one that has closed this thought's matter; None if a contradiction did."""
    matter = matter_of(mind.lore.ids, thought)
    rivals = (
        other.id
        for other in _had(mind)
        if matter_of(mind.lore.ids, other) == matter and sharpness(other) > sharpness(thought)
    )
    return next(rivals, None)


def last_ambient_thought(mind: Player) -> str | None:
    return next((other.id for other in _had(mind) if other.trigger in AMBIENT_TRIGGERS), None)


def _had(mind: Player) -> list[Thought]:
    """The latest first."""
    shown = mind.train.last_shown
    had = [one for thoughts in mind.persona.thoughts.values() for one in thoughts if one.id in shown]
    return sorted(had, key=lambda one: -shown[one.id])


def _findings(mind: Player, thought: Thought, cue: Cue | None) -> Iterator[Finding]:
    yield from character_finding(mind, thought.character)
    test = f"trigger {thought.trigger}: {_TRIGGERS[thought.trigger]}"
    if cue:
        yield Finding(test, True, "" if cue.subject is None else mind.alias_of(cue.subject))
    else:
        yield Finding(test, False, *_instead_of_trigger(mind, thought))
    gates = list(thought_gates(mind, thought, cue or Cue(thought.trigger)))
    wording = _wording(mind, thought, cue, shut={gate.name for gate in gates if not gate.open})
    narrowing = [gate for gate in gates if gate.name in _OCCASION_GATES]
    if cue:
        yield from gate_findings(mind, narrowing, wording, Distance.OCCASION)
    else:
        yield from (
            Finding(wording[gate.name][0], False, NO_OCCASION, Distance.OCCASION) for gate in narrowing
        )
    yield from gate_findings(mind, (gate for gate in gates if gate not in narrowing), wording)


def _instead_of_trigger(mind: Player, thought: Thought) -> tuple[str, Distance]:
    subject = subject_of(mind.lore.ids, thought)
    if subject and thought.trigger is Trigger.CONTRADICTION:
        return _standing_claim(mind, subject)
    if thought.fact:
        return f"{thought.fact}: {belief_in(mind, thought.fact)}", Distance.TRIGGER
    if subject:
        return f"{subject}: {sight_of(mind, subject)}", Distance.TRIGGER
    return "not on this tick", Distance.TRIGGER


def _standing_claim(mind: Player, subject: str) -> tuple[str, Distance]:
    """Seeing someone elsewhere is a near miss, even if it is too late or they are not recognised."""
    person, clock = mind.lore.ids[subject], mind.lore.clock
    entry, figure = mind.graph.entities.get(person), mind.view.get(person)
    held = next((one for one in reversed(entry.claims) if not one.claim.witnessed), None) if entry else None
    if held is None:
        return f"nobody has said where {subject} will be", Distance.TRIGGER
    claim, stranger = held.claim, "" if mind.recognises(person) else ", not recognised"
    found = (
        f"{subject} is said to be in {claim.zone} from {clock.time_at(claim.start)} until "
        f"{clock.time_at(claim.end)} ({named(held.state)}); now {sight_of(mind, subject)}{stranger}"
    )
    elsewhere = figure is not None and claim.zone not in figure.manner.zones
    return found, Distance.USUAL if elsewhere else Distance.OCCASION


def _wording(mind: Player, thought: Thought, cue: Cue | None, shut: set[str]) -> Wording:
    last, gap = mind.train.last_shown.get(thought.id), mind.lore.tuning.ambient_gap
    faces = {
        None: "name and face are not held apart",
        True: "they are a stranger",
        False: "they are recognised",
    }
    known = cue is not None and cue.subject is not None and mind.recognises(cue.subject)
    sharper = last_ambient = ""
    if SHARPER_GATE in shut:
        winner = sharper_thought(mind, thought)
        sharper = f"'{winner}' won instead" if winner else "a contradiction about them came first"
    if GAP_GATE in shut and mind.train.last_ambient != NEVER:
        last_ambient = f"'{last_ambient_thought(mind)}' came {{}} ticks ago"
    return {
        "subject": (f"it concerns {subject_of(mind.lore.ids, thought)}", "{}"),
        "recognition": (faces[thought.stranger], "recognised" if known else "not recognised"),
        "source": (f"the source is {thought.source}", "{}"),
        "zone": (f"the zone is {thought.zone}", "{}"),
        "fact": (f"the fact is {thought.fact}", "{}"),
        "doing": (f"they are doing '{thought.doing}'", "'{}'"),
        "time": (f"it is {mind.lore.clock.time_at(thought.at or 0)} or later", "it is {}"),
        "not had already": (
            "not had already" if thought.repeat is None else f"not had in the last {thought.repeat} ticks",
            "" if last is None else f"had at {at_tick(mind, last)}",
        ),
        "rests on nothing contradicted": ("no fact that it needs is contradicted", "contradicted: {}"),
        SHARPER_GATE: (f"no sharper thought yet on {matter_of(mind.lore.ids, thought)}", sharper),
        GAP_GATE: (f"no other ambient thought in the last {gap} ticks", last_ambient),
        "not in conversation": ("not in conversation", ""),
    }


def _defeat(thought: Thought, chosen: Thought | None, cue: Cue) -> str:
    if chosen is None:
        return "The stock thought was had instead." if cue.stock_thought else ""
    outcome = f"'{chosen.id}' ({chosen.where}) won instead"
    for why, theirs, ours in zip(_RANKS, specificity(chosen), specificity(thought), strict=True):
        if theirs != ours:
            return f"{outcome}; it {why}." if theirs > ours else f"{outcome}."
    return f"{outcome}; it comes first in the story."
