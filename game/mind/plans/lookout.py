"""Waiting where the player asked, and sending word of who is there, who comes and who goes."""

from attrs import evolve

from game.core.clock import NEVER
from game.core.ids import StableId
from game.core.text import listed
from game.knowledge import Claim, ClaimGrant
from game.mind.intents import Act
from game.mind.mind import Mind
from game.mind.state import Errand, Lookout
from game.mind.talk.calling import send_word
from game.mind.talk.grants import last_sighting, with_names
from game.mind.talk.speech import say_stock
from game.mind.words import label_of, name_of, phrase, place_in_words
from game.story import steps

_JUST_NOW = 10
_BESIDE = 3
_BETWEEN_LOOKS = 12
_MOST_REPORTS = 3


def take_post(mind: Mind, zone: str, ticks: int, priority: int) -> None:
    """They have arrived, and looked round."""
    here = _people_in(mind, zone)
    if is_beside_player(mind):
        say_stock(mind, mind.lore.player, Act.REMARK, "request.arrived_together")
    else:
        _report(mind, "request.arrived" if here else "request.arrived_alone", zone, here)
    _wait_on(mind, Lookout(zone, mind.tick + ticks, here), priority)


def keep_post(mind: Mind, lookout: Lookout, priority: int) -> None:
    """They have looked round again, or else been called away and must go back."""
    if mind.tick >= lookout.until:
        _stand_down(mind)
        return
    if lookout.zone not in mind.zones:
        _wait_on(mind, lookout, priority, steps.GoTo(lookout.zone, hurry=True))
        return
    here, reports = _people_in(mind, lookout.zone), lookout.reports
    changes = {
        "request.someone_left": [one for one in lookout.company if one not in here],
        "request.someone_came": [one for one in here if one not in lookout.company],
    }
    for key, people in changes.items():
        named = tuple(filter(mind.recognises, people))
        if named and reports < _MOST_REPORTS and mind.lore.player not in mind.view:
            _report(mind, key, lookout.zone, named)
            reports += 1
    _wait_on(mind, evolve(lookout, company=here, reports=reports), priority)


def is_beside_player(mind: Mind) -> bool:
    """Someone who has just looked round may have their back to the player, so a recent sight will do."""
    entry = mind.graph.entities.get(mind.lore.player)
    if entry is None or entry.last_known_position is None or not _is_fresh(mind, entry.last_observed_tick):
        return False
    return mind.chart.within_talk(mind.position, entry.last_known_position, _BESIDE)


def _wait_on(mind: Mind, lookout: Lookout, priority: int, *way_back: steps.Step) -> None:
    doing = phrase(mind, "request.waiting")
    look_round = (evolve(turn, doing=doing) for turn in steps.LOOK_ROUND)
    route: list[steps.Step] = [steps.Stand(_BETWEEN_LOOKS, doing), *way_back, *look_round]
    mind.agenda.errands.insert(0, Errand(None, route, priority, lookout=lookout))


def _stand_down(mind: Mind) -> None:
    """They say whom they have been kept from."""
    ahead = (step for errand in mind.agenda.errands for step in errand.steps)
    sought = (steps.listener_in(step) for step in ahead if isinstance(step, steps.Approach))
    if alias := next((one for one in sought if one and one != mind.lore.character), None):
        send_word(mind, "request.off_to_see", other=name_of(mind, mind.lore.ids[alias]))


def _is_fresh(mind: Mind, tick: int | None) -> bool:
    return (tick or NEVER) >= mind.tick - _JUST_NOW


def _people_in(mind: Mind, zone: str) -> tuple[StableId, ...]:
    return tuple(
        person
        for person, entry in sorted(mind.graph.entities.items())
        if _is_fresh(mind, entry.last_observed_tick) and zone in entry.seen_zones
        if person != mind.lore.player
    )


def _report(mind: Mind, key: str, zone: str, people: tuple[StableId, ...]) -> None:
    sightings = [ClaimGrant(seen) for person in people if (seen := last_sighting(mind, person))]
    sightings.append(ClaimGrant(Claim(mind.id, zone, mind.tick, mind.tick, mind.id, witnessed=True)))
    company = listed(label_of(mind, person) for person in people)
    send_word(mind, key, with_names(mind, sightings), place=place_in_words(mind, (zone,)), company=company)
