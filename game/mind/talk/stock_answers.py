"""The questions that anyone can be asked: about someone, where they are, who they are, and who said so."""

from functools import partial

from game.core.ids import FactId, StableId
from game.knowledge import AttributeGrant, ClaimGrant, KnowledgeSource
from game.knowledge.sources import teller, tick_of
from game.mind.intents import Act, Utterance
from game.mind.mind import Mind
from game.mind.move.whereabouts import claim_to_share, is_fresher, sighting_to_share, usual_post
from game.mind.past.reticence import shields
from game.mind.persona import Prompt
from game.mind.talk import gossip
from game.mind.talk.discretion import tellable_facts
from game.mind.talk.gates import first_sayable
from game.mind.talk.grants import introduction_of, may_name, name_grant, pass_fact, with_names
from game.mind.talk.lines import say_line
from game.mind.talk.speech import reply_to
from game.mind.words import fact_in_words, name_of, place_in_words, source_in_words
from game.story.facts import Category, Flag
from game.story.fields import Trust
from game.story.people import Trait


def answer_about(mind: Mind, question: Utterance) -> None:
    person, asker = _subject(mind, question), question.speaker
    is_me = person == mind.id
    if _plays_dumb(mind, question) if is_me else not can_place(mind, question):
        reply_to(mind, question, "about.unknown")
        return
    alias = mind.alias_of(person)
    pointed_out = introduction_of(mind, person) if question.by_looks and not is_me else ()
    line = first_sayable(mind, mind.persona.lines_for(Prompt.ABOUT, alias), asker)
    fact = _news_of(mind, alias, asker)
    reply = partial(reply_to, mind, question, subject=name_of(mind, person))
    if line and (line.id not in mind.recall.lines_said or fact is None):
        say_line(mind, line, asker, Act.ANSWER, pointed_out)
    elif is_me:
        reply("about.self")
    elif fact:
        grants = (*pointed_out, *with_names(mind, [pass_fact(mind, fact)]))
        reply("about.fact", grants, fact=fact_in_words(mind, fact, asker))
    elif role := _role_to_give(mind, person):
        reply("about.role", (*pointed_out, AttributeGrant(person, "role", role)), role=role)
    else:
        # The question itself may be all that they have ever heard of the name.
        reply("about.nothing" if mind.recognises(person) else "about.unknown", pointed_out)


def _news_of(mind: Mind, alias: str, listener: StableId) -> FactId | None:
    """The story's own facts go before built-in flags."""
    for built_in in (False, True):
        for fact in tellable_facts(mind, listener, built_in=built_in):
            if alias in mind.lore.facts[fact].about:
                return fact
    return None


def answer_where(mind: Mind, question: Utterance) -> None:
    person = _subject(mind, question)
    if _plays_dumb(mind, question):
        reply_to(mind, question, "where.unknown", subject=name_of(mind, person))
    elif person == mind.id:
        reply_to(mind, question, "where.me", introduction_of(mind, person))
    elif can_place(mind, question):
        _give_directions(mind, question, person)
    else:
        reply_to(mind, question, "about.unknown")


def _give_directions(mind: Mind, question: Utterance, person: StableId) -> None:
    # Someone who is looking for a person is also told what they look like.
    describes = mind.recognises(person) and (question.by_looks or question.speaker != mind.lore.player)
    described = introduction_of(mind, person) if describes else ()
    sighting, hearsay = sighting_to_share(mind, person), claim_to_share(mind, person)
    routine = Flag.KNOWS_ROUTINE_LOCATION.of(mind.alias_of(person))
    reply = partial(reply_to, mind, question, subject=name_of(mind, person))
    if sighting and (hearsay is None or is_fresher(sighting, hearsay)):
        grants = (*described, *with_names(mind, [ClaimGrant(sighting)]))
        place, when = place_in_words(mind, sighting.zones), mind.lore.clock.time_at(sighting.end)
        reply("where.here" if person in mind.view else "where.seen", grants, place=place, when=when)
    elif hearsay:
        gossip.pass_claim(mind, hearsay, question.speaker, Act.ANSWER)
    elif shields(mind, person):
        reply("where.withheld", described)
    elif (post := usual_post(mind, person)) and not mind.withholds(routine):
        place = place_in_words(mind, post.zones)
        reply("where.routine", (*described, pass_fact(mind, routine)), place=place)
    else:
        reply("where.unknown", described)


def answer_who(mind: Mind, question: Utterance) -> None:
    person = _subject(mind, question)
    if person == mind.id:
        willing = gives_name(mind, question.speaker)
        grants = introduction_of(mind, person) if willing else ()
        reply_to(mind, question, "name.mine" if willing else "name.withheld", grants, name=mind.person.name)
    elif not can_place(mind, question):
        reply_to(mind, question, "who.unknown")
    else:
        role = _role_to_give(mind, person)
        grants = (*introduction_of(mind, person), *([AttributeGrant(person, "role", role)] if role else []))
        key = "who.role" if role else "who.known"
        reply_to(mind, question, key, grants, name=name_of(mind, person, full=True), role=role)


def answer_source(mind: Mind, question: Utterance) -> None:
    found = _source_of(mind, question)
    if found is None:
        reply_to(mind, question, "source.unknown")
        return
    source, tick = found
    speaker = teller(source)
    grants = name_grant(mind, speaker) if speaker else ()
    key = "source.you" if speaker == question.speaker else f"source.{source.kind}"
    when = mind.lore.clock.time_at(tick)
    reply_to(mind, question, key, grants, source=source_in_words(mind, source), when=when)


def _source_of(mind: Mind, question: Utterance) -> tuple[KnowledgeSource, int] | None:
    """How and when they learned of the topic. None if they do not know of it, or will not admit to it."""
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
    return held.source, tick_of(held.source, held.acquired_tick)


def can_place(mind: Mind, question: Utterance) -> bool:
    person = _subject(mind, question)
    return may_name(mind, person) and (mind.recognises(person) or not question.by_looks)


def gives_name(mind: Mind, asker: StableId) -> bool:
    least = Trust.REAL if Trait.RESERVED in mind.person.traits else Trust.SURFACE
    return mind.trust_in(asker) >= least


def _plays_dumb(mind: Mind, question: Utterance) -> bool:
    """Asked by name about themself, someone who withholds that name answers as any stranger would."""
    return _subject(mind, question) == mind.id and not (
        question.by_looks or gives_name(mind, question.speaker)
    )


def _subject(mind: Mind, question: Utterance) -> StableId:
    return mind.lore.ids[question.topic or mind.alias]


def _role_to_give(mind: Mind, person: StableId) -> str:
    withheld = mind.withholds(Flag.KNOWS_ROLE.of(mind.alias_of(person)))
    return "" if withheld else mind.graph.entities[person].known_attributes.get("role", "")
