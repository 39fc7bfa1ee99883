"""Answering a question, from one's own graph."""

from collections.abc import Callable
from functools import partial

from game.core.ids import StableId
from game.knowledge import (
    AttributeGrant,
    ClaimGrant,
    FactGrant,
    Grant,
    Introduction,
    KnowledgeSource,
)
from game.knowledge.levels import CONTRADICTED, KNOWS_OF
from game.knowledge.sources import teller
from game.mind import discretion, gossip
from game.mind.errands import take_word_for
from game.mind.gates import all_open, first_sayable, speaker_gates
from game.mind.granting import may_name, name_grant, pass_fact, with_names
from game.mind.intents import Act, Utterance
from game.mind.mind import Mind
from game.mind.reciting import say_line
from game.mind.speaking import say, say_stock
from game.mind.state import Talk, TalkKind
from game.mind.temper import bear_prying, is_cross, shift_contentment, show_feelings
from game.mind.whereabouts import claim_to_share, sighting_to_share, usual_post
from game.mind.words import fact_in_words, label_of, name_of, place_in_words, render, source_in_words
from game.story.facts import Category, Flag
from game.story.fields import Trust
from game.story.people import Trait

_ALWAYS_ANSWERED = (Act.GREET, Act.ASK_LINE, Act.TELL, Act.CONFRONT)


def answer(mind: Mind, talk: Talk, question: Utterance) -> None:
    asker = question.speaker
    _notice_being_asked(mind, question)
    if question.act not in _ALWAYS_ANSWERED and (is_cross(mind, asker) or mind.trust_in(asker) is Trust.NONE):
        _reply(mind, question, "refuse")
    elif _is_needling(mind, question) and not bear_prying(mind):
        show_feelings(mind)
        talk.style = TalkKind.SCENE
        _reply(mind, question, "pestered")
    else:
        _ANSWERS[question.act](mind, question)


def _reply(
    mind: Mind, question: Utterance, key: str, grants: tuple[Grant, ...] = (), /, **values: str
) -> None:
    say_stock(mind, question.speaker, Act.ANSWER, key, grants, **values)


def _is_needling(mind: Mind, question: Utterance) -> bool:
    return question.act in (Act.PROBE, Act.CONFRONT)


def _notice_being_asked(mind: Mind, question: Utterance) -> None:
    lore, topic = mind.lore, question.topic or ""
    about: tuple[str, ...] = ()
    if question.act in (Act.ASK_ABOUT, Act.ASK_WHERE, Act.ASK_WHO):
        about = (topic,) if _can_place(mind, question) or not question.by_looks else ()
    elif question.act in (Act.ASK_LINE, Act.PROBE) and topic in lore.lines:
        required = lore.lines[topic].requires
        about = lore.facts[required].about if required else ()
    asker = mind.alias_of(question.speaker)
    for alias in about:
        if alias not in (asker, mind.alias):
            mind.witness(Flag.ASKED_ABOUT.of(asker, alias), KNOWS_OF)


def _subject(mind: Mind, question: Utterance) -> StableId:
    return mind.lore.ids[question.topic or mind.alias]


def _can_place(mind: Mind, question: Utterance) -> bool:
    person = _subject(mind, question)
    return may_name(mind, person) and (mind.recognises(person) or not question.by_looks)


def _role_to_give(mind: Mind, person: StableId) -> str:
    withheld = mind.withholds(Flag.KNOWS_ROLE.of(mind.alias_of(person)))
    return "" if withheld else mind.graph.entities[person].known_attributes.get("role", "")


def _introduction(mind: Mind, person: StableId) -> tuple[Grant, ...]:
    return (Introduction(person, name_of(mind, person, full=True)),)


def _gives_name(mind: Mind, asker: StableId) -> bool:
    least = Trust.REAL if Trait.RESERVED in mind.person.traits else Trust.SURFACE
    return mind.trust_in(asker) >= least


def _greet(mind: Mind, question: Utterance) -> None:
    asker = question.speaker
    # `by_looks`: they were hailed as a stranger would be.
    introduce = question.by_looks and _gives_name(mind, asker) and Trait.RESERVED not in mind.person.traits
    grants = _introduction(mind, mind.id) if introduce else ()
    greetings = mind.persona.lines_for("greeting")
    if line := take_word_for(mind, asker) or first_sayable(mind, greetings, asker):
        say_line(mind, line, asker, Act.ANSWER, grants)
    elif introduce:
        _reply(mind, question, "greet.introduce", grants, name=mind.person.name)
    else:
        _reply(
            mind,
            question,
            "greet.cold" if is_cross(mind, asker) or mind.trust_in(asker) is Trust.NONE else "greet",
        )


def _give_line(mind: Mind, question: Utterance) -> None:
    line = mind.lore.lines.get(question.topic or "")
    if line is None:
        _reply(mind, question, "refuse")
        return
    # It was offered; what the asker has just said may have closed a gate since, but the answer stands.
    say_line(mind, line, question.speaker, Act.ANSWER)


def _deflect_probe(mind: Mind, question: Utterance) -> None:
    line = mind.lore.lines.get(question.topic or "")
    if line and line.probe:
        text = render(mind, line.probe.text, listener=label_of(mind, question.speaker))
        say(mind, question.speaker, Act.ANSWER, text)
    else:
        _reply(mind, question, "probe.deflect")


def _about(mind: Mind, question: Utterance) -> None:
    person, asker = _subject(mind, question), question.speaker
    known = person == mind.id or _can_place(mind, question)
    pointed_out = _introduction(mind, person) if question.by_looks and known and person != mind.id else ()
    line = (
        first_sayable(mind, mind.persona.lines_for("about", mind.alias_of(person)), asker) if known else None
    )
    facts = [
        fact
        for built_in in (False, True)
        for fact in discretion.tellable_facts(mind, asker, built_in=built_in)
        if question.topic in mind.lore.facts[fact].about
    ]
    if line and (line.id not in mind.recall.lines_said or not facts):
        say_line(mind, line, asker, Act.ANSWER, pointed_out)
    elif person == mind.id or not known:
        _reply(mind, question, "about.self" if known else "about.unknown")
    elif facts:
        grants = (*pointed_out, *with_names(mind, [pass_fact(mind, facts[0])]))
        _reply(
            mind,
            question,
            "about.fact",
            grants,
            subject=name_of(mind, person),
            fact=fact_in_words(mind, facts[0]),
        )
    elif role := _role_to_give(mind, person):
        grants = (*pointed_out, AttributeGrant(person, "role", role))
        _reply(mind, question, "about.role", grants, subject=name_of(mind, person), role=role)
    else:
        # The question itself may be all that they have ever heard of the name.
        key = "about.nothing" if mind.recognises(person) else "about.unknown"
        _reply(mind, question, key, pointed_out, subject=name_of(mind, person))


def _where(mind: Mind, question: Utterance) -> None:
    person = _subject(mind, question)
    if person == mind.id or not _can_place(mind, question):
        is_me = person == mind.id
        _reply(
            mind,
            question,
            "where.me" if is_me else "about.unknown",
            _introduction(mind, person) if is_me else (),
        )
        return
    # Someone who is looking for a person is also told what they look like.
    describes = mind.recognises(person) and (question.by_looks or question.speaker != mind.lore.player)
    described = _introduction(mind, person) if describes else ()
    sighting, hearsay, post = (
        sighting_to_share(mind, person),
        claim_to_share(mind, person),
        usual_post(mind, person),
    )
    routine = Flag.KNOWS_ROUTINE_LOCATION.of(mind.alias_of(person))
    reply = partial(_reply, mind, question, subject=name_of(mind, person))
    if sighting and (hearsay is None or sighting.end >= min(hearsay.claim.end, hearsay.tick)):
        grants = (*described, *with_names(mind, [ClaimGrant(sighting)]))
        place, when = place_in_words(mind, sighting.zones), mind.lore.clock.time_at(sighting.end)
        reply("where.here" if person in mind.view else "where.seen", grants, place=place, when=when)
    elif hearsay:
        gossip.pass_claim(mind, hearsay, question.speaker, Act.ANSWER)
    elif post and not mind.withholds(routine):
        reply(
            "where.routine",
            (*described, pass_fact(mind, routine)),
            place=place_in_words(mind, mind.lore.station.zones_at(post)),
        )
    else:
        reply("where.unknown", described)


def _who(mind: Mind, question: Utterance) -> None:
    person = _subject(mind, question)
    if person == mind.id:
        willing = _gives_name(mind, question.speaker)
        grants = _introduction(mind, person) if willing else ()
        _reply(mind, question, "name.mine" if willing else "name.withheld", grants, name=mind.person.name)
    elif not _can_place(mind, question):
        _reply(mind, question, "who.unknown")
    else:
        role = _role_to_give(mind, person)
        grants = (*_introduction(mind, person), *([AttributeGrant(person, "role", role)] if role else []))
        key = "who.role" if role else "who.known"
        _reply(mind, question, key, grants, name=name_of(mind, person, full=True), role=role)


def _source(mind: Mind, question: Utterance) -> None:
    found = _source_of(mind, question)
    if found is None:
        _reply(mind, question, "source.unknown")
        return
    source, tick = found
    speaker = teller(source)
    grants = name_grant(mind, speaker) if speaker else ()
    key = "source.you" if speaker == question.speaker else f"source.{source.kind}"
    _reply(
        mind, question, key, grants, source=source_in_words(mind, source), when=mind.lore.clock.time_at(tick)
    )


def _source_of(mind: Mind, question: Utterance) -> tuple[KnowledgeSource, int] | None:
    """None for what they do not hold, and equally for what they will not admit to holding."""
    topic = question.topic or ""
    if topic in mind.lore.ids:
        person = mind.lore.ids[topic]
        if hearsay := claim_to_share(mind, person):
            return hearsay.source, hearsay.tick
        return (mind.graph.entities[person].source, mind.tick) if sighting_to_share(mind, person) else None
    held = mind.graph.facts.get(topic)
    secret = mind.lore.facts[topic].category is Category.SECRET
    if held is None or held.disclosure_blocked or (secret and mind.trust_in(question.speaker) < Trust.REAL):
        return None
    return held.source, getattr(held.source, "tick", held.acquired_tick)


def _told(mind: Mind, question: Utterance) -> None:
    asker, talk = question.speaker, mind.agenda.talk
    if line := first_sayable(mind, mind.persona.lines_for("told", question.topic or ""), asker):
        say_line(mind, line, asker, Act.ANSWER)
    elif any(_is_doubted(mind, grant) for grant in question.grants):
        _reply(mind, question, "told.doubted")
    elif talk and talk.news:
        shift_contentment(mind, 2)
        _reply(mind, question, "told.new")
    else:
        _reply(mind, question, "told.known")


def _is_doubted(mind: Mind, grant: Grant) -> bool:
    if isinstance(grant, FactGrant):
        return mind.graph.facts[grant.fact].state is CONTRADICTED
    if not isinstance(grant, ClaimGrant):
        return False
    claim = grant.claim
    entry = mind.graph.entities.get(claim.subject)
    if entry is None:
        return False
    # Somebody else in plain view is doubted at once, though the contradiction waits for the talk to end.
    in_view = entry.recognised and claim.subject in mind.view and claim.subject != claim.author
    if in_view and mind.tick <= claim.end and claim.is_broken_by(entry.seen_zones, entry.seen_passing):
        return True
    return any(held.claim == claim and held.state is CONTRADICTED for held in entry.claims)


def _confronted(mind: Mind, question: Utterance) -> None:
    lines = (line for line in mind.persona.lines_for("ask") if question.topic in line.confront)
    shift_contentment(mind, -5)
    mind.temper.asked_after_at = mind.tick
    show_feelings(mind)
    unmoved = any(all_open(speaker_gates(mind, line, question.speaker)) for line in lines)
    _reply(mind, question, "probe.deflect" if unmoved else "confront.deflect")


_ANSWERS: dict[Act, Callable[[Mind, Utterance], None]] = {
    Act.GREET: _greet,
    Act.ASK_LINE: _give_line,
    Act.PROBE: _deflect_probe,
    Act.ASK_ABOUT: _about,
    Act.ASK_WHERE: _where,
    Act.ASK_WHO: _who,
    Act.ASK_SOURCE: _source,
    Act.TELL: _told,
    Act.CONFRONT: _confronted,
}
