"""Acting unprompted on what they care about: warning, hiding, complaining, investigating and checking."""

from collections.abc import Iterator

from game.core.geometry import distance_squared
from game.core.ids import INSERT, StableId
from game.knowledge import Claim, Deed, Loss
from game.knowledge.levels import ACTIVE
from game.knowledge.sources import SECOND_HAND, teller
from game.knowledge.testimony import Footing, footing
from game.mind.conditions import is_unchecked
from game.mind.intents import Act, Question, Span
from game.mind.mind import Mind
from game.mind.past.blame import loss_of
from game.mind.past.challenges import challenges_to
from game.mind.past.pointers import held_to_blame
from game.mind.past.trips import hidden_trips, told_stays
from game.mind.perceive.things import believed_spot, misses
from game.mind.plans.exhibits import follow_up_things
from game.mind.plans.investigation import Move, can_be_found, next_move, step_key
from game.mind.plans.secrets import own_misdeeds
from game.mind.plans.tidings import follows_up
from game.mind.state import Errand
from game.mind.talk.discretion import cares_of, warnings_for
from game.mind.talk.questions import at, confrontation, has_asked
from game.mind.talk.vouching import ring_round
from game.story import steps
from game.story.people import Trait

Plan = tuple[str, list[steps.Step]]
"""A key, which keeps the plan from being tried twice, and the plan's steps."""


def take_up_concerns(mind: Mind) -> None:
    """Start an errand for the most pressing concern, if they have no errand already."""
    if Trait.PRYING in mind.person.traits and follows_up(mind):
        _ring_about_losses(mind)
    if mind.agenda.errands or not (mind.person.cares or mind.graph.past.items):
        return
    if follow_up_things(mind):
        return
    for concern in (_hide_loot, _warn, _pursue_losses, _check_facts, _check_things, _check_people):
        for move in concern(mind):
            if isinstance(move, Question):
                if (
                    move.person in mind.graph.entities
                    and not has_asked(mind, move)
                    and can_be_found(mind, move.person)
                ):
                    mind.agenda.errands.append(Errand(None, [], question=move))
                    return
            elif move[0] not in mind.recall.tried:
                mind.recall.try_once(move[0], mind.tick)
                mind.agenda.errands.append(Errand(None, move[1]))
                return


def _ring_about_losses(mind: Mind) -> None:
    """It takes no time, so it is done whatever else they are about."""
    for item in sorted(mind.graph.past.items):
        is_theirs = item in mind.agenda.inquiries or mind.lore.items[item].owner == mind.id
        loss = loss_of(mind, item) if is_theirs and not mind.carries(item) else None
        if loss and not _is_too_old(mind, loss):
            ring_round(mind, loss)


def _is_too_old(mind: Mind, loss: Loss) -> bool:
    return mind.tick - loss.end > mind.lore.tuning.inquiry_ticks


def open_inquiry(mind: Mind, item: str) -> None:
    if item not in mind.agenda.inquiries:
        mind.agenda.inquiries.append(item)


def investigate(mind: Mind, item: str, priority: int) -> bool:
    """Set out on the next move, ahead of the errand that called for it. Returns False if there is none."""
    open_inquiry(mind, item)
    move = _next_move(mind, item) if loss_of(mind, item) else _first_move(mind, item)
    if isinstance(move, Question):
        mind.agenda.errands.append(Errand(None, [], priority + 1, question=move))
    elif move is not None:
        mind.recall.try_once(step_key(item, move), mind.tick)
        mind.agenda.errands.append(Errand(None, [move], priority + 1))
    return move is not None


def square(mind: Mind, person: StableId, priority: int) -> None:
    """Ask them to back the story for the latest hidden trip, if there is one."""
    for trip in hidden_trips(mind)[-1:]:
        for story in told_stays(mind, trip.span, mind.id)[:1]:
            favour = Question(person, Act.ASK_FAVOUR, story.zone, Span(story.start, story.end))
            mind.agenda.errands.append(Errand(None, [], priority + 1, question=favour))


def frisk(mind: Mind, person: StableId, priority: int) -> None:
    mind.agenda.errands.append(Errand(None, [], priority + 1, question=Question(person, Act.ASK_TO_SHOW)))


def go_and_ask(mind: Mind, step: steps.Ask, priority: int) -> None:
    """Start an errand to ask the step's question, ahead of the errand that the step is part of."""
    act, span = Act.ASK_ABOUT, None
    if step.at is not None and step.about in (*mind.lore.ids, *mind.lore.zones):
        act = Act.ASK_WHERE if step.about in mind.lore.ids else Act.ASK_SEEN
        span = at(min(step.at, mind.tick - 1))
    question = Question(mind.lore.ids[step.ask], act, step.about, span)
    mind.agenda.errands.append(Errand(None, [], priority + 1, question=question))


def give_back(mind: Mind, item: str, to: StableId) -> None:
    if mind.carries(item):
        mind.agenda.errands.append(Errand(None, [steps.Give(item, mind.alias_of(to))], priority=1))


def _next_move(mind: Mind, item: str) -> Move | None:
    """An inquiry is given up once the loss is old. Someone `prying` wants a culprit, and stops at one."""
    loss = loss_of(mind, item)
    if loss and _is_too_old(mind, loss):
        return None
    if Trait.PRYING not in mind.person.traits:
        return next_move(mind, item)
    if mind.carries(item) or held_to_blame(mind, item):
        return None
    move = next_move(mind, item)
    if isinstance(move, Question) and move.person == mind.lore.player and _has_asked_the_like(mind, move):
        # Rather than go through the same question minute by minute, they come to the point.
        pockets = Question(move.person, Act.ASK_TO_SHOW)
        return None if has_asked(mind, pockets) else pockets
    return move


def _has_asked_the_like(mind: Mind, question: Question) -> bool:
    asked = (one.question for one in mind.recall.questions)
    return any((one.person, one.act) == (question.person, question.act) for one in asked)


def _first_move(mind: Mind, item: str) -> Move | None:
    """Someone who is set to investigate, and knows of no loss, looks for themself or asks the owner."""
    owner, look = mind.lore.items[item].owner, _look_at(mind, item)
    if look and step_key(item, look) not in mind.recall.tried:
        return look
    if owner is None or owner == mind.id or owner not in mind.graph.entities:
        return None
    question = Question(owner, Act.ASK_ABOUT, item)
    return question if can_be_found(mind, owner) and not has_asked(mind, question) else None


def _look_at(mind: Mind, item: str) -> steps.Step | None:
    spot = believed_spot(mind, item)
    if spot and spot.object_id:
        return steps.UseObject(spot.object_id)
    return steps.GoTo(spot.tile) if spot and spot.tile else None


def _hide_loot(mind: Mind) -> Iterator[Plan]:
    """Told that somebody is asking about them, they move whatever they took."""
    latest = {deed.item: deed for deed in own_misdeeds(mind) if deed.item not in mind.recall.confessed}
    alarms = [mind.graph.facts[fact].acquired_tick for fact in warnings_for(mind, mind.id)] if latest else []
    for item, deed in latest.items():
        spot, objects = believed_spot(mind, item), mind.lore.objects
        if spot is None or spot.holder not in (None, mind.id) or max(alarms, default=deed.end) <= deed.end:
            continue
        used = {one.object_id for one in own_misdeeds(mind) if one.item == item}
        places = [
            name
            for name, one in objects.items()
            if mind.chart.knows(one.at) and not one.logs and name not in used
        ]
        if places:
            nearest = min(places, key=lambda name: distance_squared(objects[name].at, mind.position))
            yield f"hide/{item}/{max(alarms)}", [steps.Take(item), steps.Put(item, nearest)]


def _warn(mind: Mind) -> Iterator[Plan]:
    for alias in mind.person.cares if mind.lore.tuning.gossip else ():
        if alias in mind.lore.ids and (person := mind.lore.ids[alias]) != mind.id:
            told = mind.recall.exchanged.get(person, ())
            for fact in (fact for fact in warnings_for(mind, person) if fact not in told):
                yield f"warn/{fact}", [steps.Chat(alias, hurry=True)]


def _pursue_losses(mind: Mind) -> Iterator[Plan | Question]:
    superior = mind.person.reports_to
    for item in sorted(mind.graph.past.items):
        found_gone = mind.lore.items[item].owner == mind.id and misses(mind, item)
        if found_gone and superior:
            yield Question(mind.lore.ids[superior], Act.COMPLAIN, item=item)
        elif found_gone:
            open_inquiry(mind, item)
        if item in mind.agenda.inquiries and _next_move(mind, item):
            yield f"investigate/{item}/{mind.tick}", [steps.Investigate(item)]


def _check_facts(mind: Mind) -> Iterator[Question]:
    """Questions that trace a rumour they care about back to its source, one teller at a time."""
    for fact in mind.person.cares:
        held = mind.graph.facts.get(fact)
        if held and held.state is ACTIVE and is_unchecked(mind, fact):
            source = mind.recall.referrals.get(fact, teller(held.source))
            if source is not None and source != INSERT:
                yield Question(source, Act.ASK_WHETHER, fact)


def _check_things(mind: Mind) -> Iterator[Plan | Question]:
    cared_for = cares_of(mind, mind.id)
    for index, held in enumerate(mind.graph.past.accounts):
        said = held.account
        is_hearsay = held.state is ACTIVE and isinstance(held.source, SECOND_HAND)
        if (
            isinstance(said, Deed | Loss)
            and said.item in cared_for
            and is_hearsay
            and said.item not in mind.agenda.inquiries
        ):
            if mind.graph.past.items[said.item].tick < said.end and (look := _look_at(mind, said.item)):
                yield f"look/{index}", [look]
            if said.author is not None and footing(held) < Footing.EYEWITNESS:
                yield Question(said.author, Act.ASK_ABOUT, said.item)


def _check_people(mind: Mind) -> Iterator[Plan | Question]:
    for alias in filter(mind.lore.ids.__contains__, mind.person.cares):
        person = mind.lore.ids[alias]
        claims = mind.graph.entities[person].claims if person in mind.graph.entities else ()
        for held in claims:
            claim = held.claim
            if held.state is ACTIVE and claim.author not in (None, mind.id, teller(held.source)):
                yield from _check_claim(mind, claim, alias)
        for author in dict.fromkeys(held.claim.author for held in claims):
            if author is not None and author != mind.id:
                challenges = (one for one in challenges_to(mind, author) if one.claim.subject == person)
                yield from (confrontation(mind, author, challenge) for challenge in challenges)


def _check_claim(mind: Mind, claim: Claim, alias: str) -> Iterator[Plan | Question]:
    if claim.author is not None and (claim.witnessed or claim.recalled):
        yield Question(claim.author, Act.ASK_WHERE, alias, at((claim.start + claim.end) // 2))
    elif claim.start <= mind.tick <= claim.end:
        yield f"look/{alias}/{claim.zone}/{claim.start}", [steps.GoTo(claim.zone)]
