"""What the player can say, from their own graph and what their partner has shown willing to discuss."""

from collections.abc import Iterator

from game.core.ids import FactId, StableId
from game.core.text import capitalised
from game.knowledge import Background, FactGrant, HeldClaim
from game.knowledge.levels import CONTRADICTED
from game.knowledge.sources import teller
from game.mind import words
from game.mind.conditions import holds
from game.mind.mind import Mind
from game.mind.move.whereabouts import current_claims
from game.mind.player import topics
from game.mind.player.challenging import challenge_options, fresh_challenges
from game.mind.player.false_places import false_places, labelled_places
from game.mind.player.handling import offerings
from game.mind.player.inquiry import suspects
from game.mind.player.past_menus import PastMenus, filled, group
from game.mind.player.past_talk import challenge_over
from game.mind.player.putting import theory_options
from game.mind.player.requesting import request_options
from game.mind.state import Talk
from game.mind.talk.gates import TOPIC_GATE, asker_gates, broken_claim, is_evidence
from game.mind.talk.grants import last_sighting
from game.protocol import commands
from game.protocol.commands import Exchange
from game.protocol.snapshot import Option, Tone, commands_in
from game.story.fields import ANYONE
from game.story.lines import Line


def offered_lines(mind: Mind, talk: Talk) -> list[Line]:
    return [mind.lore.lines[line] for line in talk.offers if line in mind.lore.lines]


def menu(mind: Mind, talk: Talk) -> tuple[Option, ...]:
    """Answers first, if a question has been put; then the story's lines; then the general headings."""
    past, partner = PastMenus(mind, talk.partner), talk.partner
    authored = list(_authored(mind, talk))
    old = [option for option in authored if _rakes_up_old_news(mind, option)]
    fresh = (option for option in authored if option not in old)
    inquiring = suspects(mind) and not any(line.tone is Tone.DECISION for line in authored)
    return filled(
        [
            *(past.answers(talk.question) if talk.question else ()),
            *sorted(fresh, key=lambda option: option.tone is not Tone.DECISION),
            *(fresh_challenges(mind, partner) if inquiring else ()),
            *(past.routine_questions() if inquiring else ()),
            group(mind, "menu.ask", _questions(mind, partner, past)),
            group(mind, "menu.tell", [*_tellings(mind, partner, past)]),
            group(mind, "menu.lie", [*_lies(mind, partner), *past.lies()], Tone.LIE),
            group(mind, "menu.theory", theory_options(mind, partner)),
            group(
                mind,
                "menu.confront",
                [*challenge_options(mind, partner), *_evidence(mind, talk), *old],
                Tone.CONFRONT,
            ),
            *past.accusations(),
            *offerings(mind),
        ]
    )


def is_allowed(mind: Mind, talk: Talk, command: Exchange) -> bool:
    """The menu leaves out what makes no sense with this person, but a script may still say it."""
    if talk.question and command in commands_in(tuple(PastMenus(mind, talk.partner).answers(talk.question))):
        return True
    match command:
        case commands.AskSource(topic) if topic in mind.lore.ids:
            person = mind.lore.ids[topic]
            return mind.knows_name(person) and bool(mind.graph.entities[person].claims)
        case commands.AskSource(fact):
            return fact in topics.facts(mind)
        case commands.Tell(fact):
            return fact in _tellable(mind)
        case commands.Confront(alias) if alias in mind.lore.ids:
            return (
                mind.knows_name(mind.lore.ids[alias]) and broken_claim(mind, mind.lore.ids[alias]) is not None
            )
        case commands.Confront(fact):
            return fact in _facts_to_face(mind, talk)
    return any(command in commands_in((option,)) for option in _likeliest_first(mind, talk))


def _likeliest_first(mind: Mind, talk: Talk) -> Iterator[Option]:
    """The whole menu is slow to build, and most of what is said is a line or a question."""
    yield from _authored(mind, talk)
    yield from _questions(mind, talk.partner, PastMenus(mind, talk.partner))
    yield from menu(mind, talk)


def _authored(mind: Mind, talk: Talk) -> Iterator[Option]:
    listener, probed, said = words.label_of(mind, talk.partner), set(), mind.recall.lines_said
    for line in offered_lines(mind, talk):
        shut = [gate.name for gate in asker_gates(mind, line) if not gate.open]
        if not shut:
            label = words.render(mind, line.ask, listener=listener)
            if line.stakes:
                label += f" ({words.render(mind, line.stakes, listener=listener)})"
            if line.bluff and line.choice:
                label = words.sentence(mind, "menu.bluff", words=label)
            yield Option(
                label, commands.Say(line.id), tone=_tone_of(line), asked=_has_given(mind, talk.partner, line)
            )
        elif shut == [TOPIC_GATE] and line.requires in mind.graph.facts and line.requires not in probed:
            probed.add(line.requires)
            label = probe_words(mind, line, talk.partner)
            yield Option(label, commands.Probe(line.id), tone=Tone.PROBE, asked=probe_key(line) in said)


def _has_given(mind: Mind, partner: StableId, line: Line) -> bool:
    """Whether this partner has said the line. One that several can say may have come from someone else."""
    if line.id not in mind.recall.lines_said or (len(line.speaker) == 1 and ANYONE not in line.speaker):
        return line.id in mind.recall.lines_said
    handles = (mind.alias_of(partner), words.stranger_handle(partner))
    return any(entry.id == line.id and entry.speaker in handles for entry in mind.log or ())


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
    return words.sentence(mind, "player.probe", fact=words.fact_in_words(mind, line.requires, partner))


def _fact_label(mind: Mind, fact: FactId, partner: StableId) -> str:
    return capitalised(words.fact_in_words(mind, fact, partner))


def _questions(mind: Mind, partner: StableId, past: PastMenus) -> Iterator[Option]:
    """The headings under Ask. Those that come and go are last, so that the others keep their numbers."""
    people, held = topics.people(mind), mind.graph.facts
    strangers = [page for page in people if words.stranger_id(page.handle) is not None]
    others = [page for page in people if page.handle != words.face_handle(mind, partner)]
    placed = (
        Option(words.sentence(mind, "menu.whereabouts", subject=label), commands.AskSource(handle))
        for person, handle, label in topics.named_people(mind)
        if person != partner
        and any(teller(one.source) == partner for one in mind.graph.entities[person].claims)
    )
    sources = (
        Option(_fact_label(mind, fact, partner), commands.AskSource(fact))
        for fact in topics.facts(mind)
        if any(teller(cause.source) == partner for cause in held[fact].causes)
    )
    of_people = (
        group(mind, "menu.about", (Option(label, commands.AskAbout(handle)) for _, handle, label in people)),
        group(mind, "menu.where", (Option(label, commands.AskWhere(handle)) for _, handle, label in others)),
    )
    yield group(mind, "menu.request", request_options(mind, partner))
    # With suspects to question, the past is what there is to ask about.
    yield from (*past.questions(), *of_people) if suspects(mind) else (*of_people, *past.questions())
    yield from past.demands()
    yield group(mind, "menu.who", (Option(label, commands.AskWho(handle)) for _, handle, label in strangers))
    yield group(mind, "menu.source", [*placed, *sources])


def _can_speak_of(mind: Mind, fact: FactId) -> bool:
    """What was seen of a stranger cannot be told of a name."""
    built_in = mind.lore.facts.undeclared(fact)
    people = [mind.lore.ids[alias] for alias in built_in.about] if built_in else []
    return not mind.graph.facts[fact].disclosure_blocked and all(map(mind.recognises, people))


def _tellable(mind: Mind) -> list[FactId]:
    held = mind.graph.facts
    return [
        fact
        for fact in topics.facts(mind)
        if held[fact].state is not CONTRADICTED and _can_speak_of(mind, fact)
    ]


def _tellings(mind: Mind, partner: StableId, past: PastMenus) -> Iterator[Option]:
    """What the player can tell this partner, less whatever the partner told them."""
    declared = mind.lore.facts.declared
    told = {
        one.grant.fact
        for one in mind.recall.passed_on
        if one.listener == partner and isinstance(one.grant, FactGrant)
    }
    options = {
        fact: Option(_fact_label(mind, fact, partner), commands.Tell(fact), asked=fact in told)
        for fact in _tellable(mind)
        if fact in told or fact not in mind.recall.exchanged.get(partner, ())
    }
    placed = (
        Option(label, commands.TellWhere(handle))
        for person, handle, label in topics.named_people(mind)
        if person != partner and (last_sighting(mind, person) or current_claims(mind, person))
    )
    yield group(mind, "menu.tell_where", placed)
    yield from past.tellings()
    yield group(
        mind, "menu.tell_noticed", (option for fact, option in options.items() if fact not in declared)
    )
    yield from (option for fact, option in options.items() if fact in declared)


def _false_facts(mind: Mind, partner: StableId) -> Iterator[Option]:
    lore, held = mind.lore, mind.graph.facts
    believed = {
        fact
        for fact, entry in held.items()
        if entry.state is not CONTRADICTED and not mind.has_lied_about(fact)
    }
    for fact, declared in lore.facts.declared.items():
        invented = mind.alias in declared.invented_by and holds(mind, declared.invent_when)
        opposite = not believed.isdisjoint(lore.conflict_rules.exclusive_facts.get(fact, ()))
        if fact not in believed and not declared.unlisted and (invented or opposite or fact in held):
            yield Option(_fact_label(mind, fact, partner), commands.Lie(fact), tone=Tone.LIE)


def _lies(mind: Mind, partner: StableId) -> Iterator[Option]:
    """Only headings, so that a number typed from memory cannot tell a lie that has newly taken its place."""
    yield group(mind, "menu.lie_fact", _false_facts(mind, partner), Tone.LIE)
    places = labelled_places(mind, topics.zones(mind))
    others = (page for page in topics.named_people(mind) if page.person != partner)
    yield group(
        mind,
        "menu.lie_is",
        (Option(label, None, false_places(places, handle), Tone.LIE) for _, handle, label in others),
        Tone.LIE,
    )
    yield group(mind, "menu.lie_where_self", false_places(places, mind.alias), Tone.LIE)


def _awaited(mind: Mind, talk: Talk) -> set[str]:
    """The evidence to which the partner has a written answer."""
    return {topic for line in offered_lines(mind, talk) for topic in line.confront}


def _evidence(mind: Mind, talk: Talk) -> Iterator[Option]:
    partner, alias, awaited = talk.partner, mind.alias_of(talk.partner), _awaited(mind, talk)
    for person, handle, _ in topics.named_people(mind):
        held = broken_claim(mind, person)
        is_theirs = (
            held and partner in (person, held.claim.author, teller(held.source)) and not held.claim.recalled
        )
        if held and (handle in awaited or is_theirs) and not challenge_over(mind, partner, person):
            yield Option(accusation(mind, held, partner), commands.Confront(handle), tone=Tone.CONFRONT)
    facts = mind.lore.facts
    for fact in sorted(_facts_to_face(mind, talk), key=lambda fact: alias not in facts[fact].about):
        # That somebody else looks nervous is nothing for this person to answer for.
        concerns_them = fact in awaited or fact in facts.declared or alias in facts[fact].about
        if concerns_them and not _is_old_news(mind, fact):
            yield Option(_fact_label(mind, fact, partner), commands.Confront(fact), tone=Tone.CONFRONT)


def _facts_to_face(mind: Mind, talk: Talk) -> list[FactId]:
    awaited, alias = _awaited(mind, talk), mind.alias_of(talk.partner)
    sure = (fact for fact in topics.facts(mind) if is_evidence(mind, fact) and not mind.withholds(fact))
    return [fact for fact in sure if fact in awaited or _calls_for_explanation(mind, fact, alias)]


def _calls_for_explanation(mind: Mind, fact: FactId, partner: str) -> bool:
    """Nobody has to account for the player's own doings, or for what was always known of others."""
    about = mind.lore.facts[fact].about
    return partner in about or not (_is_old_news(mind, fact) or about[:1] == (mind.alias,))


def _is_old_news(mind: Mind, topic: str) -> bool:
    return topic in mind.graph.facts and isinstance(mind.graph.facts[topic].source, Background)


def _rakes_up_old_news(mind: Mind, option: Option) -> bool:
    """Such a line is no discovery, and so waits under Confront instead of heading the menu."""
    evidence = (
        mind.lore.lines[option.command.line].confront if isinstance(option.command, commands.Say) else ()
    )
    return bool(evidence) and all(_is_old_news(mind, topic) for topic in evidence)


def accusation(mind: Mind, held: HeldClaim, partner: StableId) -> str:
    return words.sentence(
        mind,
        "player.confront_place",
        **words.agreeing(mind, held.claim.subject, partner),
        claimed=words.place_in_words(mind, held.claim.zones),
        place=words.place_in_words(mind, (held.conflict.instead,) if held.conflict else ()),
    )
