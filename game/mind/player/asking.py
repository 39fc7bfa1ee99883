"""The player's half of an exchange: from a command to the words said."""

from attrs import evolve

from game.core.ids import StableId
from game.knowledge import Claim, ClaimGrant, FactGrant, Grant, Introduction
from game.knowledge.grants import subject_of
from game.knowledge.levels import KNOWS_OF, SUSPECTS
from game.knowledge.testimony import clash
from game.mind import words
from game.mind.intents import Act, Question
from game.mind.mind import Mind
from game.mind.move.whereabouts import current_claims, is_fresher
from game.mind.player import menus, past_talk, requesting
from game.mind.player.putting import note_accusation, put_theory
from game.mind.player.refusals import refusal
from game.mind.recall import Passing
from game.mind.state import Talk
from game.mind.talk.conversation import drop_question
from game.mind.talk.gates import broken_claim, can_ask
from game.mind.talk.grants import (
    Giver,
    grants_from,
    last_sighting,
    name_grant,
    pass_fact,
    sightings,
    with_names,
)
from game.mind.talk.questions import note_asked
from game.mind.talk.retelling import attributed
from game.mind.talk.speech import say
from game.protocol import commands
from game.protocol.commands import Exchange
from game.story.lines import Line

_PERSON_QUESTIONS = {
    commands.AskAbout: (Act.ASK_ABOUT, "player.ask_about"),
    commands.AskWhere: (Act.ASK_WHERE, "player.ask_where"),
    commands.AskWho: (Act.ASK_WHO, "player.ask_who"),
}


def person_for(mind: Mind, handle: str) -> StableId:
    """A script may give a stranger's alias, since its author knows it."""
    person = mind.lore.ids.get(handle, words.stranger_id(handle))
    if person is None or not mind.graph.knows_entity(person):
        raise refusal(mind, "no.acquaintance")
    return person


def check_offered(mind: Mind, talk: Talk, command: Exchange) -> None:
    """Raises RefusedError unless it can be said."""
    if not (_of_the_past(mind, talk, command) or menus.is_allowed(mind, talk, _as_in_menu(mind, command))):
        raise refusal(mind, "no.option")


def _of_the_past(mind: Mind, talk: Talk, command: Exchange) -> past_talk.Speech | None:
    """A confrontation that the story has a line for gets that line."""
    if isinstance(command, commands.Confront) and _lines_answering(mind, talk, command.evidence):
        return None
    return past_talk.prepare(mind, talk.partner, command)


def _lines_answering(mind: Mind, talk: Talk, evidence: str) -> list[Line]:
    return [
        line for line in menus.offered_lines(mind, talk) if evidence in line.confront and can_ask(mind, line)
    ]


def _as_in_menu(mind: Mind, command: Exchange) -> Exchange:
    if isinstance(command, commands.AskAbout | commands.AskWhere | commands.AskWho):
        person = person_for(mind, command.person)
        if isinstance(command, commands.AskWho) or not mind.knows_name(person):
            return evolve(command, person=words.face_handle(mind, person))
    return command


def speak(mind: Mind, talk: Talk, command: Exchange) -> None:
    lore, partner = mind.lore, talk.partner
    speech = _of_the_past(mind, talk, command)
    drop_question(talk)
    if speech:
        speech()
        note_accusation(mind, partner, command)
        return
    match _as_in_menu(mind, command):
        case commands.Say(line):
            _ask_line(mind, partner, lore.lines[line])
        case commands.TellTheory(question):
            put_theory(mind, partner, question)
        case commands.Probe(line):
            _probe(mind, partner, lore.lines[line])
        case commands.AskAbout(handle) | commands.AskWhere(handle) | commands.AskWho(handle):
            _ask_of_person(mind, partner, handle, *_PERSON_QUESTIONS[type(command)])
        case commands.AskSource(topic):
            say(mind, partner, Act.ASK_SOURCE, _source_question(mind, topic, partner), topic=topic)
        case commands.Tell(fact) | commands.Lie(fact):
            lie = isinstance(command, commands.Lie)
            _tell(mind, partner, FactGrant(fact, KNOWS_OF, mind.id) if lie else pass_fact(mind, fact), lie)
        case commands.TellWhere(alias):
            _tell(mind, partner, _whereabouts(mind, lore.ids[alias]), lie=False)
        case commands.LieWhere(alias, zone):
            claim = Claim(lore.ids[alias], zone, mind.tick, mind.tick + lore.tuning.claim_window, mind.id)
            _tell(mind, partner, ClaimGrant(claim), lie=True)
        case commands.Confront(evidence):
            _confront(mind, talk, evidence)
        case commands.AskGo() | commands.AskFollow() | commands.AskCarry() | commands.AskFor() as request:
            requesting.make(mind, partner, request)


def _ask_line(mind: Mind, partner: StableId, line: Line) -> None:
    mind.recall.say_line(line.id, mind.tick)
    grants = grants_from(mind, line.tells, Giver.LIAR if line.bluff else Giver.HONEST)
    _remember_passing(mind, partner, grants, line.bluff)
    text = words.render(mind, line.ask, listener=words.label_of(mind, partner))
    say(mind, partner, Act.ASK_LINE, text, grants, topic=line.id, volume=line.volume)


def _probe(mind: Mind, partner: StableId, line: Line) -> None:
    mind.recall.say_line(menus.probe_key(line), mind.tick)
    # The stock question spells the suspicion out; an authored one is as vague as its writer made it.
    spelt_out = [pass_fact(mind, line.requires, SUSPECTS)] if line.requires and not line.probe else []
    grants = with_names(mind, [grant for grant in spelt_out if not mind.withholds(grant.fact)])
    _remember_passing(mind, partner, grants, lie=False)
    say(mind, partner, Act.PROBE, menus.probe_words(mind, line, partner), grants, topic=line.id)


def _ask_of_person(mind: Mind, partner: StableId, handle: str, act: Act, key: str) -> None:
    person, by_looks = person_for(mind, handle), words.stranger_id(handle) is not None
    if by_looks and person == partner:
        act, key = Act.ASK_WHO, "player.ask_name"
    elif person == partner and mind.recognises(person):
        key = "player.ask_yourself"
    call = words.label_of if by_looks else words.name_of
    text = words.sentence(mind, key, subject=call(mind, person))
    grants = () if by_looks else name_grant(mind, person, SUSPECTS)
    to_their_face = person == partner and mind.recognises(person)
    note_asked(mind, Question(partner, act, "" if by_looks else handle), text)
    say(mind, partner, act, text, grants, topic=mind.alias_of(person), by_looks=by_looks or to_their_face)


def _source_question(mind: Mind, topic: str, partner: StableId) -> str:
    if topic in mind.lore.ids:
        subject = words.name_of(mind, mind.lore.ids[topic])
        return words.sentence(mind, "player.ask_source_where", subject=subject)
    return words.sentence(mind, "player.ask_source", fact=words.fact_in_words(mind, topic, partner))


def _whereabouts(mind: Mind, person: StableId) -> ClaimGrant:
    sighting, hearsay = last_sighting(mind, person), current_claims(mind, person)
    if sighting and (not hearsay or is_fresher(sighting, hearsay[0])):
        return ClaimGrant(sighting)
    return ClaimGrant(hearsay[0].claim, min(hearsay[0].confidence, KNOWS_OF))


def _tell(mind: Mind, partner: StableId, grant: FactGrant | ClaimGrant, lie: bool) -> None:
    if isinstance(grant, FactGrant):
        text = words.sentence(mind, "player.tell", fact=words.fact_in_words(mind, grant.fact, partner))
    elif grant.claim.subject == mind.id:
        text = words.sentence(mind, "player.tell_self", place=words.place_in_words(mind, grant.claim.zones))
    else:
        text = attributed(mind, grant.claim, partner)
    _remember_passing(mind, partner, (grant,), lie)
    grants = with_names(mind, [grant])
    if subject_of(grant) == mind.id:
        # Even a stranger can hold a speaker to what they said of themselves.
        grants = (Introduction(mind.id, mind.person.name), *grants)
    say(mind, partner, Act.TELL, text, grants, topic=grant.fact if isinstance(grant, FactGrant) else None)


def _confront(mind: Mind, talk: Talk, evidence: str) -> None:
    if askable := _lines_answering(mind, talk, evidence):
        _ask_line(mind, talk.partner, min(askable, key=lambda line: line.id in mind.recall.lines_said))
        return
    grants: tuple[Grant, ...] = ()
    if evidence in mind.lore.ids and (held := broken_claim(mind, mind.lore.ids[evidence])):
        text = menus.accusation(mind, held, talk.partner)
        seen = sightings(mind, held.claim.subject, held.conflict.instead if held.conflict else "")
        grants = tuple(ClaimGrant(sighting) for sighting in seen if clash(mind.graph, sighting, held.claim))
    else:
        text = words.sentence(mind, "player.confront", fact=words.fact_in_words(mind, evidence, talk.partner))
        grants = (pass_fact(mind, evidence),)
    _remember_passing(mind, talk.partner, grants, lie=False)
    say(mind, talk.partner, Act.CONFRONT, text, with_names(mind, grants), topic=evidence)


def _remember_passing(mind: Mind, partner: StableId, grants: tuple[Grant, ...], lie: bool) -> None:
    for grant in grants:
        if isinstance(grant, FactGrant | ClaimGrant):
            mind.recall.pass_on(Passing(mind.tick, partner, grant, lie))
