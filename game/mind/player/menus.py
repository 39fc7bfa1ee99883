"""What the player can say, from their own graph and what their partner has shown willing to discuss."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from game.core.ids import FactId, StableId
from game.core.text import capitalised
from game.knowledge import Background, HeldClaim
from game.knowledge.levels import CONTRADICTED
from game.knowledge.sources import teller
from game.mind import words
from game.mind.conditions import holds
from game.mind.mind import Mind
from game.mind.move.whereabouts import current_claims
from game.mind.player.handling import offerings
from game.mind.player.putting import theory_options
from game.mind.state import Talk
from game.mind.talk.gates import TOPIC_GATE, asker_gates, broken_claim, is_evidence
from game.mind.talk.grants import last_sighting
from game.protocol import commands
from game.protocol.snapshot import Option, Tone
from game.story.lines import Line


class _Page(NamedTuple):
    person: StableId
    handle: str
    label: str


def offered_lines(mind: Mind, talk: Talk) -> list[Line]:
    return [mind.lore.lines[line] for line in talk.offers if line in mind.lore.lines]


def menu(mind: Mind, talk: Talk) -> tuple[Option, ...]:
    authored = sorted(_authored(mind, talk), key=lambda option: option.tone is not Tone.DECISION)
    general = [
        _group(mind, "menu.ask", _questions(mind, talk.partner)),
        _group(mind, "menu.tell", _tellings(mind, talk.partner)),
        _group(mind, "menu.lie", _lies(mind, talk.partner), Tone.LIE),
        _group(mind, "menu.theory", theory_options(mind, talk.partner)),
        _group(mind, "menu.confront", _evidence(mind, talk), Tone.CONFRONT),
        *offerings(mind),
    ]
    return (
        *(option for option in authored if not option.asked),
        *(option for option in general if option.options),
        *(option for option in authored if option.asked),
    )


def _group(mind: Mind, key: str, options: Iterable[Option], tone: Tone = Tone.PLAIN, **values: str) -> Option:
    return Option(words.sentence(mind, key, **values), None, tuple(options), tone)


def _authored(mind: Mind, talk: Talk) -> Iterator[Option]:
    listener, probed, said = words.label_of(mind, talk.partner), set(), mind.recall.lines_said
    for line in offered_lines(mind, talk):
        shut = [gate.name for gate in asker_gates(mind, line) if not gate.open]
        if not shut:
            label = words.render(mind, line.ask, listener=listener)
            if line.bluff and line.choice:
                label = words.sentence(mind, "menu.bluff", words=label)
            yield Option(label, commands.Say(line.id), tone=_tone_of(line), asked=line.id in said)
        elif shut == [TOPIC_GATE] and line.requires in mind.graph.facts and line.requires not in probed:
            probed.add(line.requires)
            label = probe_words(mind, line, talk.partner)
            yield Option(label, commands.Probe(line.id), tone=Tone.PROBE, asked=probe_key(line) in said)


def _tone_of(line: Line) -> Tone:
    if line.choice:
        return Tone.DECISION
    if line.bluff:
        return Tone.LIE
    return Tone.CONFRONT if line.confront else Tone.PLAIN


def probe_key(line: Line) -> str:
    """What a probe is remembered by, among the lines said."""
    return f"probe/{line.id}"


def probe_words(mind: Mind, line: Line, partner: StableId) -> str:
    if line.probe or line.requires is None:
        return words.render(mind, (line.probe or line).ask, listener=words.label_of(mind, partner))
    return words.sentence(mind, "player.probe", fact=words.fact_in_words(mind, line.requires))


def _people(mind: Mind) -> list[_Page]:
    """Each name and then each nameless face, those who matter and the freshest first."""
    names, faces = [], []
    for person, entry in mind.graph.entities.items():
        if mind.knows_name(person):
            name = capitalised(words.name_of(mind, person, full=True))
            rank = (entry.state is not CONTRADICTED, -entry.last_updated_tick)
            names.append((rank, _Page(person, mind.alias_of(person), name)))
        if not entry.recognised and entry.last_observed_tick is not None:
            looks = capitalised(words.label_of(mind, person))
            faces.append((-entry.last_observed_tick, _Page(person, words.face_handle(mind, person), looks)))
    return [page for _, page in (*sorted(names), *sorted(faces))]


def _facts(mind: Mind) -> list[FactId]:
    """The story's own first, then the newest."""
    facts = mind.graph.facts
    news = [fact for fact in facts if mind.lore.facts.is_news(fact)]
    return sorted(
        news, key=lambda fact: (fact not in mind.lore.facts.declared, -facts[fact].last_updated_tick)
    )


def _fact_label(mind: Mind, fact: FactId) -> str:
    return capitalised(words.fact_in_words(mind, fact))


def _questions(mind: Mind, partner: StableId) -> Iterator[Option]:
    people = _people(mind)
    strangers = [page for page in people if words.stranger_id(page.handle) is not None]
    others = [page for page in people if page.handle != words.face_handle(mind, partner)]
    facts = sorted(_facts(mind), key=lambda fact: teller(mind.graph.facts[fact].source) != partner)
    placed = [
        Option(words.sentence(mind, "menu.whereabouts", subject=label), commands.AskSource(handle))
        for person, handle, label in people
        if handle == mind.alias_of(person) and mind.graph.entities[person].claims
    ]
    sources = [Option(_fact_label(mind, fact), commands.AskSource(fact)) for fact in facts]
    groups = [
        _group(mind, "menu.about", (Option(label, commands.AskAbout(handle)) for _, handle, label in people)),
        _group(mind, "menu.where", (Option(label, commands.AskWhere(handle)) for _, handle, label in others)),
        _group(mind, "menu.who", (Option(label, commands.AskWho(handle)) for _, handle, label in strangers)),
        _group(mind, "menu.source", [*placed, *sources]),
    ]
    return (group for group in groups if group.options)


def _can_speak_of(mind: Mind, fact: FactId) -> bool:
    """What was seen of a stranger cannot be told of a name."""
    built_in = mind.lore.facts.undeclared(fact)
    people = [mind.lore.ids[alias] for alias in built_in.about] if built_in else []
    return not mind.graph.facts[fact].disclosure_blocked and all(map(mind.recognises, people))


def _tellings(mind: Mind, partner: StableId) -> Iterator[Option]:
    told, held, declared = mind.recall.exchanged.get(partner, ()), mind.graph.facts, mind.lore.facts.declared
    facts = [
        fact for fact in _facts(mind) if held[fact].state is not CONTRADICTED and _can_speak_of(mind, fact)
    ]
    facts.sort(key=lambda fact: fact in told)
    options = {
        fact: Option(_fact_label(mind, fact), commands.Tell(fact), asked=fact in told) for fact in facts
    }
    placed = (
        Option(label, commands.TellWhere(handle))
        for person, handle, label in _people(mind)
        if handle == mind.alias_of(person)
        and person != partner
        and (last_sighting(mind, person) or current_claims(mind, person))
    )
    groups = [
        _group(mind, "menu.tell_where", placed),
        _group(mind, "menu.tell_noticed", (options[fact] for fact in facts if fact not in declared)),
    ]
    yield from (group for group in groups if group.options)
    yield from (options[fact] for fact in facts if fact in declared)


def _lies(mind: Mind, partner: StableId) -> Iterator[Option]:
    lore, held = mind.lore, mind.graph.facts
    believed = {fact for fact, entry in held.items() if entry.state is not CONTRADICTED}
    for fact, declared in lore.facts.declared.items():
        invented = mind.alias in declared.invented_by and holds(mind, declared.invent_when)
        opposite = not believed.isdisjoint(lore.conflict_rules.exclusive_facts.get(fact, ()))
        if fact not in believed and not declared.unlisted and (invented or opposite or fact in held):
            yield Option(_fact_label(mind, fact), commands.Lie(fact), tone=Tone.LIE)
    zones = [zone for zone in lore.zones if mind.chart.way_into(zone)]
    places = [(zone, capitalised(words.place_in_words(mind, (zone,)))) for zone in zones]
    named = [
        (handle, label) for person, handle, label in _people(mind) if handle in lore.ids and person != partner
    ]
    for handle, label in [*named, (mind.alias, "")] if places else ():
        options = (Option(place, commands.LieWhere(handle, zone), tone=Tone.LIE) for zone, place in places)
        key = "menu.lie_where" if label else "menu.lie_where_self"
        yield _group(mind, key, options, Tone.LIE, subject=label)


def _evidence(mind: Mind, talk: Talk) -> Iterator[Option]:
    for person, handle, _ in _people(mind):
        if handle == mind.alias_of(person) and (held := broken_claim(mind, person)):
            yield Option(accusation(mind, held), commands.Confront(handle), tone=Tone.CONFRONT)
    alias = mind.alias_of(talk.partner)
    awaited = {fact for line in offered_lines(mind, talk) for fact in line.confront}
    sure = [fact for fact in _facts(mind) if is_evidence(mind, fact) and not mind.withholds(fact)]
    evidence = [fact for fact in sure if fact in awaited or _calls_for_explanation(mind, fact, alias)]
    evidence.sort(key=lambda fact: alias not in mind.lore.facts[fact].about)
    for fact in evidence:
        yield Option(_fact_label(mind, fact), commands.Confront(fact), tone=Tone.CONFRONT)


def _calls_for_explanation(mind: Mind, fact: FactId, partner: str) -> bool:
    """Nobody has to account for the player's own doings, or for what was always known of others."""
    about = mind.lore.facts[fact].about
    always_known = isinstance(mind.graph.facts[fact].source, Background)
    return partner in about or not (always_known or about[:1] == (mind.alias,))


def accusation(mind: Mind, held: HeldClaim) -> str:
    return words.sentence(
        mind,
        "player.confront_place",
        subject=words.name_of(mind, held.claim.subject),
        claimed=words.place_in_words(mind, held.claim.zones),
        place=words.place_in_words(mind, (held.conflict.instead,) if held.conflict else ()),
    )
