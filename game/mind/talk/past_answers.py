"""Being questioned about the past, confronted with it, accused, or asked to cover for someone."""

from collections.abc import Sequence

from attrs import evolve

from game.core.ids import StableId
from game.knowledge import Claim, Deed, Grant, Verb
from game.knowledge.levels import SUSPECTS
from game.knowledge.sources import teller
from game.knowledge.testimony import Statement
from game.mind.intents import Act, Show, Span, Utterance
from game.mind.mind import Mind
from game.mind.past.blame import broken_stories, cases, established, loss_of
from game.mind.past.pointers import held_to_blame
from game.mind.past.trips import Trip, hidden_trips, is_half_admitted, told_stays
from game.mind.past.witness import own_accounts
from game.mind.past_words import list_in_words
from game.mind.plans.concerns import give_back, open_inquiry
from game.mind.plans.secrets import own_misdeeds
from game.mind.plans.tidings import take_as_a_tip
from game.mind.recall import Favour
from game.mind.talk import testifying
from game.mind.talk.admissions import admit_deed, admit_favour, admit_trip, is_passing
from game.mind.talk.discretion import may_repeat
from game.mind.talk.grants import introduction_of, name_grant, pass_fact, statements_in
from game.mind.talk.speech import reply_to, say
from game.mind.talk.stock_answers import can_place, gives_name
from game.mind.talk.testifying import Reply, reply_of
from game.mind.talk.tipping_off import recount_questioning
from game.mind.temper import bear_prying, feel_asked_after, set_mood, shift_contentment, show_feelings
from game.mind.words import sentence, who
from game.story.facts import Flag
from game.story.fields import Mood, Trust
from game.story.people import Trait


def answer_where_then(mind: Mind, question: Utterance, span: Span) -> None:
    person, asker = mind.lore.ids[question.topic or mind.alias], question.speaker
    if person != mind.id and not can_place(mind, question):
        reply_to(mind, question, "about.unknown")
    elif person != mind.id:
        _testify(mind, question, testifying.sighting_near(mind, person, span.start, asker), span.start)
    elif gives_name(mind, asker) or not question.by_looks:
        _squirm(mind, span)
        # An account of oneself is worth nothing to someone who could not say whose it is.
        introduction = introduction_of(mind, mind.id) if gives_name(mind, asker) else ()
        _reply(mind, question, testifying.own_whereabouts(mind, span.start, asker), introduction)
    else:
        reply_to(mind, question, "past.private")


def answer_seen(mind: Mind, question: Utterance) -> None:
    tick = question.span.start if question.span else mind.tick
    _squirm(mind, testifying.around(mind, tick))
    _testify(mind, question, testifying.company_in(mind, question.topic or "", tick, question.speaker), tick)


def answer_about_thing(mind: Mind, question: Utterance) -> None:
    topic = question.topic or ""
    for deed in own_misdeeds(mind):
        if deed.item == topic and topic not in mind.recall.confessed:
            _show_tell(mind)
    _testify(mind, question, testifying.news_of(mind, topic, question.speaker), None)


def answer_whether(mind: Mind, question: Utterance) -> None:
    """Asked if a fact is true, they vouch for it or say who told them."""
    fact, asker = question.topic or "", question.speaker
    if not may_repeat(mind, fact, asker):
        reply_to(mind, question, "whether.no")
        return
    source = teller(mind.graph.facts[fact].source)
    if source is None:
        reply_to(mind, question, "whether.yes", (evolve(pass_fact(mind, fact), origin=mind.id),))
    else:
        text = sentence(mind, "whether.heard", source=who(mind, source, asker, as_object=True))
        say(mind, asker, Act.ANSWER, text, name_grant(mind, source), topic=fact, referral=source)


def face_challenge(mind: Mind, question: Utterance) -> bool:
    """Answer evidence against a lie, by patching the story or owning up.

    Returns False, and says nothing, if the evidence touches no lie of theirs.
    """
    evidence, disputed = statements_in(question.grants), mind.lore.ids[question.topic or mind.alias]
    asker, telling = question.speaker, [one for one in evidence if not is_passing(one)]
    trips = _trips_exposed(mind, evidence, asker) if disputed == mind.id else []
    if trips and not telling:
        _patch_story(mind, question, evidence)
        return True
    favours = _favours_exposed(mind, disputed, trips, telling)
    replies = [
        admit_trip(mind, asker, trip, telling, "admit.another" if later else "admit.trip")
        for later, trip in enumerate(trips)
    ]
    opening = "admit.favour_too" if replies else "admit.favour"
    replies += (admit_favour(mind, asker, favour, opening) for favour in favours)
    if replies:
        grants = tuple(grant for reply in replies for grant in reply.grants)
        _reply(mind, question, Reply(" ".join(reply.text for reply in replies), grants))
    return bool(replies)


def _trips_exposed(mind: Mind, evidence: Sequence[Statement], asker: StableId) -> list[Trip]:
    """One story may cover several trips, and they cannot take it back for only one of them."""
    lied_about = [trip for trip in hidden_trips(mind) if not is_half_admitted(mind, trip)]
    first = next((trip for trip in lied_about if _meets(trip.span, evidence)), None)
    stories = told_stays(mind, first.span, asker) if first else []
    return [trip for trip in lied_about if trip is first or _meets(trip.span, stories)]


def _favours_exposed(
    mind: Mind, disputed: StableId, trips: Sequence[Trip], evidence: Sequence[Statement]
) -> list[Favour]:
    """Those that the evidence touches. Someone who was not where they said saw no friend there either."""
    return [
        favour
        for favour in mind.recall.favours
        if any(favour.span.meets(trip.span.start, trip.span.end) for trip in trips)
        or (
            _meets(favour.span, evidence)
            and (favour.person == disputed or (disputed == mind.id and not favour.zone))
        )
    ]


def _patch_story(mind: Mind, question: Utterance, sightings: Sequence[Statement]) -> None:
    """Own to having been seen in passing, and to nothing more."""
    patches = [
        evolve(one, subject=mind.id, author=mind.id, witnessed=False)
        for one in sightings
        if isinstance(one, Claim)
    ]
    _show_tell(mind)
    _reply(mind, question, reply_of(mind, [sentence(mind, "admit.patch")], patches))


def _meets(span: Span, statements: Sequence[Statement]) -> bool:
    return any(span.meets(one.start, one.end) for one in statements)


def weigh_accusation(mind: Mind, question: Utterance) -> None:
    accused, item = mind.lore.ids[question.topic or ""], question.item
    if question.speaker == mind.lore.player:
        mind.recall.note_accusation(accused, mind.tick)
    if accused == mind.id:
        _be_accused(mind, question)
        return
    culprit = held_to_blame(mind, item)
    key = "convinced" if culprit == accused else "otherwise" if culprit else _gap_in_case(mind, accused, item)
    values = {"subject": who(mind, accused, question.speaker), "other": who(mind, culprit, question.speaker)}
    reply_to(mind, question, f"accuse.{key}", **values)
    if culprit != accused:
        take_as_a_tip(mind, question, accused)


def _gap_in_case(mind: Mind, accused: StableId, item: str) -> str:
    """What the judge still lacks, as a key of the wording."""
    if loss_of(mind, item) is None or cases(mind, item, established(mind)):
        return "unconvinced"
    return "not_placed" if broken_stories(mind, accused) else "story_stands"


def turn_out_pockets(mind: Mind, question: Utterance) -> None:
    """Show what they carry. Someone searched for nothing resents it, unless the asker is a friend."""
    carried, asker = mind.carried(), question.speaker
    mind.intents.append(Show(asker, tuple(carried)))
    names = list_in_words(mind, [mind.lore.items[item].name for item in carried])
    reply_to(mind, question, "pockets.some" if carried else "pockets.empty", items=names)
    found_out = any(deed.item in carried for deed in own_misdeeds(mind))
    if not found_out and mind.trust_in(asker) < Trust.REAL:
        shift_contentment(mind, -10)
        set_mood(mind, Mood.ANGRY, mind.lore.tuning.unease_ticks)
        show_feelings(mind)


def consider_favour(mind: Mind, question: Utterance) -> None:
    """A friend will lie for the asker, and so will anyone else who has been given something worth having."""
    asker, span = question.speaker, question.span or Span(mind.tick, mind.tick)
    gifts = [
        deed.item
        for deed in own_accounts(mind, Span(0, mind.tick))
        if isinstance(deed, Deed) and (deed.verb, deed.doer, deed.to) == (Verb.GAVE, asker, mind.id)
    ]
    paid = sum(mind.carries(item) and loss_of(mind, item) is None for item in set(gifts))
    others = (favour for favour in mind.recall.favours if not favour.span.meets(span.start, span.end))
    paid -= sum(favour.person == asker for favour in others)
    if mind.agenda.inquiries or mind.trust_in(asker) < (Trust.SURFACE if paid > 0 else Trust.REAL):
        mind.witness(Flag.OBSERVED_LYING.of(mind.alias_of(asker)), SUSPECTS)
        reply_to(mind, question, "favour.refused")
        return
    mind.recall.promise(Favour(asker, span, question.topic or ""))
    reply_to(mind, question, "favour.backed" if question.topic else "favour.forgotten")


def take_complaint(mind: Mind, question: Utterance) -> None:
    open_inquiry(mind, question.item)
    reply_to(mind, question, "complaint.taken")


def _reply(mind: Mind, question: Utterance, reply: Reply, first: tuple[Grant, ...] = ()) -> None:
    say(mind, question.speaker, Act.ANSWER, reply.text, (*first, *reply.grants))


def _testify(mind: Mind, question: Utterance, reply: Reply, tick: int | None) -> None:
    _reply(mind, question, reply)
    recount_questioning(mind, question, reply.grants, None if tick is None else testifying.around(mind, tick))


def _squirm(mind: Mind, asked: Span) -> None:
    lies = (*(trip.span for trip in hidden_trips(mind)), *(favour.span for favour in mind.recall.favours))
    if any(asked.meets(lie.start, lie.end) for lie in lies):
        _show_tell(mind)


def _show_tell(mind: Mind) -> None:
    if Trait.COMPOSED not in mind.person.traits:
        feel_asked_after(mind)
        show_feelings(mind)


def _be_accused(mind: Mind, question: Utterance) -> None:
    item, asker, evidence = question.item, question.speaker, statements_in(question.grants)
    if confession := admit_deed(mind, asker, item, evidence):
        _reply(mind, question, confession)
        give_back(mind, item, asker)
        return
    reply_to(mind, question, "accuse.denied" if bear_prying(mind) else "pestered")
    feel_asked_after(mind)
    show_feelings(mind)
