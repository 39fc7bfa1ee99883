"""The player's questions, answers, lies and accusations about the past."""

from collections.abc import Callable
from functools import partial

from attrs import evolve

from game.core.clock import TICKS_PER_MINUTE
from game.core.errors import RefusedError
from game.core.ids import StableId
from game.knowledge import AccountGrant, Claim, ClaimGrant, Deed, Grant, Introduction, Retraction, Verb
from game.knowledge.levels import ACTIVE, KNOWS_OF
from game.knowledge.testimony import Statement, clash, footing
from game.mind.intents import Act, Question, Show, Span
from game.mind.mind import Mind
from game.mind.past.blame import loss_of
from game.mind.past.challenges import Challenge, challenges_to
from game.mind.past.exhibits import MOST_EXHIBITS, Dossier, Exhibit
from game.mind.past.witness import can_name, without_strangers
from game.mind.past_words import list_in_words
from game.mind.player import topics
from game.mind.player.challenging import challenge_with
from game.mind.player.refusals import refusal
from game.mind.player.tips import tips
from game.mind.recall import Passing
from game.mind.talk import testifying
from game.mind.talk.grants import grant_of, pass_fact, statements_in, with_names
from game.mind.talk.questions import accusation, ask, at, confrontation, has_asked
from game.mind.talk.retelling import attributed
from game.mind.talk.speech import say
from game.mind.talk.testifying import Reply, around
from game.mind.words import sentence, stranger_id
from game.protocol import commands
from game.protocol.commands import Exchange

Speech = Callable[[], None]


def prepare(mind: Mind, partner: StableId, command: Exchange) -> Speech | None:
    """A function that says the command, or None if it is not about the past.

    Raises RefusedError, having changed nothing, if it cannot be said.
    """
    if question := _question_in(mind, partner, command):
        return partial(ask, mind, question)
    match command:
        case commands.Accuse(person, item, evidence):
            return _accuse(mind, partner, _named(mind, person), _item(mind, item), evidence)
        case commands.ShowPockets():
            return partial(_show_pockets, mind, partner)
        case commands.Shrug():
            return partial(say, mind, partner, Act.REMARK, sentence(mind, "past.shrug"))
        case commands.Confront(person, str(shown)):
            return challenge_with(mind, partner, person, shown)
        case commands.LieWhere(person, zone, str(time), until):
            subject, span = _named(mind, person), _span_of_lie(mind, time, until)
            lie = Claim(subject, _zone(mind, zone), span.start, span.end, mind.id, recalled=True)
            return partial(_tell_lie, mind, partner, evolve(lie, witnessed=subject != mind.id))
        case commands.LieTook(person, item):
            return partial(
                _tell_lie, mind, partner, _made_up_theft(mind, _named(mind, person), _item(mind, item))
            )
    reply = true_account(mind, partner, command)
    return None if reply is None else partial(_tell, mind, partner, reply, lie=False)


def challenge_over(mind: Mind, partner: StableId, person: StableId) -> Challenge | None:
    """A flaw in what the partner has said of that person, preferring one not yet put to them.

    If the person is the partner, a flaw in anything that they have said will do.
    """
    challenges = [one for one in challenges_to(mind, partner) if person in (partner, one.claim.subject)]
    return min(challenges, key=lambda one: has_asked(mind, confrontation(mind, partner, one)), default=None)


def thefts_known(mind: Mind) -> dict[tuple[StableId, str], Grant]:
    """By who took what: the best founded account that the player can put a name to."""
    accounts = sorted(mind.graph.past.accounts, key=footing)
    return {
        (deed.doer, deed.item): grant_of(without_strangers(mind, deed), min(held.confidence, KNOWS_OF))
        for held in accounts
        if isinstance(deed := held.account, Deed)
        and held.state is ACTIVE
        and deed.verb is Verb.TOOK
        and deed.doer is not None
        and (
            can_name(mind, deed.doer)
            if deed.author == mind.id
            else deed.doer == mind.id or mind.knows_name(deed.doer)
        )
    }


def _tick(mind: Mind, time: str) -> int:
    clock = mind.lore.clock
    try:
        tick = clock.tick_at(clock.minute_meant(time))
    except ValueError as error:
        raise RefusedError(str(error)) from None
    if tick >= mind.tick:
        raise refusal(mind, "no.future", when=clock.time_at(tick))
    return tick


def _span_of_lie(mind: Mind, time: str, until: str | None) -> Span:
    start = _tick(mind, time)
    if until is None:
        return around(mind, start)
    end = mind.tick - 1 if until == mind.lore.clock.time_at(mind.tick) else _tick(mind, until)
    if end < start:
        raise refusal(mind, "no.backwards")
    return Span(start, end)


def _named(mind: Mind, handle: str) -> StableId:
    person = mind.lore.ids.get(handle)
    if person is None or not (person == mind.id or mind.knows_name(person)):
        raise refusal(mind, "no.acquaintance")
    return person


def _zone(mind: Mind, zone: str) -> str:
    if zone not in topics.zones(mind):
        raise refusal(mind, "no.place")
    return zone


def _item(mind: Mind, item: str) -> str:
    if item not in mind.graph.past.items:
        raise refusal(mind, "no.item")
    return item


def _question_in(mind: Mind, partner: StableId, command: Exchange) -> Question | None:
    ids = mind.lore.ids
    match command:
        case commands.AskWhere(handle, str(time)):
            is_partner = partner in (ids.get(handle), stranger_id(handle))
            person = partner if is_partner else _named(mind, handle)
            return Question(partner, Act.ASK_WHERE, mind.alias_of(person), at(_tick(mind, time)))
        case commands.AskSeen(zone, time):
            return Question(partner, Act.ASK_SEEN, _zone(mind, zone), at(_tick(mind, time)))
        case commands.AskAbout(topic) if topic not in ids and stranger_id(topic) is None:
            if topic not in topics.things(mind):
                raise refusal(mind, "no.item" if topic in mind.lore.items else "no.place")
            return Question(partner, Act.ASK_ABOUT, topic)
        case commands.AskPockets():
            return Question(partner, Act.ASK_TO_SHOW)
        case commands.AskBack(zone, time):
            return Question(partner, Act.ASK_FAVOUR, _zone(mind, zone), around(mind, _tick(mind, time)))
        case commands.AskForget(time):
            return Question(partner, Act.ASK_FAVOUR, span=around(mind, _tick(mind, time)))
        case commands.Confront(handle, None) if handle in ids and (
            one := challenge_over(mind, partner, ids[handle])
        ):
            return confrontation(mind, partner, one)
    return None


def true_account(mind: Mind, partner: StableId, command: Exchange) -> Reply | None:
    match command:
        case commands.TellSeen(zone, time):
            return testifying.company_in(mind, _zone(mind, zone), _tick(mind, time), partner)
        case commands.TellTook(person, item):
            grant = thefts_known(mind).get((_named(mind, person), item))
            grants = with_names(mind, [grant] if grant else [])
            reply = Reply(" ".join(attributed(mind, said, partner) for said in statements_in(grants)), grants)
        case commands.TellAbout(item):
            said = tips(mind).get(item)
            reply = (
                testifying.reply_of(mind, [attributed(mind, said, partner)], [said])
                if said
                else Reply("", ())
            )
        case commands.TellWhere(handle, str(time)):
            reply = _whereabouts(mind, partner, _named(mind, handle), _tick(mind, time))
        case _:
            return None
    asked = mind.conversation is not None and mind.conversation.question is not None
    if not (statements_in(reply.grants) or (asked and reply.text)):
        raise refusal(mind, "no.telling")
    return reply


def _whereabouts(mind: Mind, partner: StableId, person: StableId, tick: int) -> Reply:
    """Their own sighting, or else what they were told. The truth about themself takes back any lie."""
    if person == mind.id:
        reply = testifying.own_whereabouts(mind, tick, partner)
        told = statements_in(
            one.grant for one in mind.recall.passed_on if one.lie and one.listener == partner
        )
        for stay in statements_in(reply.grants):
            if isinstance(stay, Claim) and (
                lies := [one for one in told if isinstance(one, Claim) and clash(mind.graph, one, stay)]
            ):
                grants: tuple[Grant, ...] = (*map(Retraction, lies), ClaimGrant(evolve(stay, admission=True)))
                return Reply(f"{sentence(mind, 'admit.trip')} {reply.text}", grants)
        return reply
    reply, minute = (
        testifying.sighting_near(mind, person, tick, partner),
        Span(tick, tick + TICKS_PER_MINUTE - 1),
    )
    standing = (held for held in mind.graph.entities[person].claims if held.state is ACTIVE)
    heard = max(
        (held for held in standing if minute.meets(held.claim.start, held.claim.end)),
        key=footing,
        default=None,
    )
    if reply.grants or heard is None:
        return reply
    grants = with_names(mind, [grant_of(heard.claim, min(heard.confidence, KNOWS_OF))])
    return Reply(attributed(mind, heard.claim, partner), grants)


def _made_up_theft(mind: Mind, person: StableId, item: str) -> Deed:
    """A false account of the theft, fitted to what the player knows of when and where the thing went."""
    deeds = (held.account for held in mind.graph.past.accounts if held.state is ACTIVE)
    real = next(
        (one for one in deeds if isinstance(one, Deed) and (one.verb, one.item) == (Verb.TOOK, item)), None
    )
    known = real or loss_of(mind, item)
    if known is None:
        return Deed(Verb.TOOK, item, (), 0, mind.tick - 1, person, author=mind.id)
    return Deed(
        Verb.TOOK,
        item,
        known.zones,
        known.start,
        known.end,
        person,
        object_id=known.object_id,
        author=mind.id,
    )


def _tell_lie(mind: Mind, partner: StableId, lie: Statement) -> None:
    _tell(mind, partner, testifying.reply_of(mind, [attributed(mind, lie, partner)], [lie]), lie=True)


def _tell(mind: Mind, partner: StableId, reply: Reply, *, lie: bool) -> None:
    for grant in reply.grants:
        if isinstance(grant, ClaimGrant) or (
            isinstance(grant, AccountGrant) and isinstance(grant.account, Deed)
        ):
            mind.recall.pass_on(Passing(mind.tick, partner, grant, lie))
    of_self = any(isinstance(said, Claim) and said.subject == mind.id for said in statements_in(reply.grants))
    introduction = (Introduction(mind.id, mind.person.name),) if of_self else ()
    say(mind, partner, Act.TELL, reply.text, (*introduction, *reply.grants))


def _show_pockets(mind: Mind, partner: StableId) -> None:
    carried = mind.carried()
    mind.intents.append(Show(partner, tuple(carried)))
    names = list_in_words(mind, [mind.lore.items[item].name for item in carried])
    say(
        mind, partner, Act.REMARK, sentence(mind, "pockets.some" if carried else "pockets.empty", items=names)
    )


def _accuse(
    mind: Mind, partner: StableId, person: StableId, item: str, chosen: tuple[str, ...] | None
) -> Speech:
    if chosen is not None and len(chosen) > MOST_EXHIBITS:
        raise refusal(mind, "no.more_evidence")
    dossier = Dossier(mind, item)
    known = dossier.exhibits(person)
    facts = [name for name in chosen or () if name in mind.graph.facts]
    evidence: list[Exhibit] = [] if chosen is not None else dossier.best(person)
    for name in (name for name in chosen or () if name not in facts):
        fitting = [one for one in known if name in (one.handle, one.source) and one not in evidence]
        if not fitting:
            raise refusal(mind, "no.evidence", name=name[:60])
        evidence.append(fitting[0])

    def speak() -> None:
        mind.recall.note_accusation(person, mind.tick)
        question = accusation(mind, partner, person, item)
        ask(
            mind,
            question,
            evidence if chosen is None else dossier.with_stories_given_up(person, evidence),
            [pass_fact(mind, fact) for fact in facts],
        )

    return speak
