"""What a hunter does on hearing where the player has said that they will be."""

from attrs import evolve

from game.core.ids import StableId
from game.knowledge import Claim, ClaimGrant
from game.knowledge.sources import teller
from game.mind.conditions import is_single_minded, is_stealthy
from game.mind.memos import FAVOURS
from game.mind.mind import Mind
from game.mind.move.whereabouts import guesses
from game.mind.plans.news import has_been_fooled
from game.mind.state import Errand, Tiding
from game.mind.talk.calling import has_called_round, hunts, plans_heard_of, send_word
from game.mind.words import name_of, phrase, place_in_words
from game.story import steps
from game.story.people import Trait

_AMBUSH, _FRESH = 100, 150
_AMBUSHED = "trail/ambushed"


def take_up(mind: Mind, errand: Errand) -> bool:
    """Leave a hunt for the place that the player has named to somebody. Returns whether they do."""
    player = mind.lore.player
    if not has_called_round(mind) or errand not in hunts(mind):
        return False
    for held in plans_heard_of(mind, _FRESH):
        said, source = held.claim, teller(held.source)
        key = f"trail/{said.zone}/{said.start}"
        if key in mind.recall.tried or source is None or source == player:
            continue
        if is_stealthy(mind):
            mind.recall.try_once(key, mind.tick)
            return lie_in_wait(mind, said.zone)
        if player not in mind.view:
            mind.recall.try_once(key, mind.tick)
            return _follow(mind, said, source)
    return False


def lie_in_wait(mind: Mind, zone: str) -> bool:
    """It takes the place of any other ambush. Returns False for someone `prying` who has tried it before."""
    if Trait.PRYING in mind.person.traits and _AMBUSHED in mind.recall.tried:
        send_word(mind, "calling.not_twice", place=place_in_words(mind, (zone,)))
        return False
    mind.recall.try_once(_AMBUSHED, mind.tick)
    if is_single_minded(mind):
        send_word(mind, "homing.stopped", subject=mind.person.short_name, place=place_in_words(mind, (zone,)))
    waiting = steps.Stand(_AMBUSH, phrase(mind, "calling.lying_in_wait"))
    mind.agenda.errands[:] = [one for one in mind.agenda.errands if waiting not in one.steps]
    _break_off(mind, Errand(None, [steps.GoTo(zone, hurry=True), waiting]))
    return True


def _follow(mind: Mind, said: Claim, source: StableId) -> bool:
    """Once fooled, they go instead to whoever had it from the player."""
    said_in = [zone for guess in guesses(mind, source)[:1] for zone in guess.zones[:1]]
    zones = [*said_in, said.zone] if has_been_fooled(mind) else [said.zone, *said_in]
    zone = next(filter(mind.chart.way_into, zones), None)
    if zone is None:
        return False
    send_word(
        mind,
        "calling.relayed" if zone == said.zone else "calling.not_fooled",
        source=name_of(mind, source),
        place=place_in_words(mind, (said.zone,)),
        seen=place_in_words(mind, (zone,)),
    )
    tiding = Tiding(ClaimGrant(evolve(said, zone=zone)), mind.tick, None, first_hand=False)
    _break_off(mind, Errand(None, [steps.GoTo(zone, hurry=True), *steps.LOOK_ROUND], tiding=tiding))
    return True


def _break_off(mind: Mind, errand: Errand) -> None:
    errand.priority = max(hunt.priority for hunt in hunts(mind))
    mind.agenda.errands.insert(0, errand)
    mind.changed(FAVOURS)
