"""Keeping watch: looking round, turning at footsteps, and dealing with a tail."""

from attrs import define

from game.core.clock import NEVER
from game.core.figure import Figure
from game.core.geometry import Facing, Position, bearing, tiles_apart
from game.core.ids import StableId
from game.knowledge import KnowledgeEvent
from game.mind.conditions import is_single_minded
from game.mind.intents import Turn
from game.mind.mind import Mind
from game.mind.move.walking import halt, route_to
from game.mind.perceive.catching import catch, challenge
from game.mind.plans.secrets import is_hiding
from game.mind.state import Errand, Onlooker
from game.mind.temper import feel_watched
from game.story import steps
from game.story.fields import Offence, Trust
from game.story.people import Trait

WARNING_TICKS = 3
"""They stop, and can be seen to be about to look round, for this long before they do."""
_WALKING_GAP, _STANDING_GAP = 16, 60
"""The fewest ticks between two looks round. The most is twice that."""
_SETTLING_TICKS = 10
_TAIL_MEMORY_TICKS = 150
_TAIL_TILES = 5
"""How far both must have come between two looks for it to be more than chance."""
_LYING_LOW_TICKS = 30
_DODGING_PRIORITY = 1000


@define
class FootstepsHeard(KnowledgeEvent):
    """Someone is walking close by and out of sight. Only wary people get this event."""

    position: Position


def hear_footsteps(mind: Mind, position: Position) -> None:
    vigil = mind.state.vigil
    if not (vigil.facings or mind.agenda.talk) and mind.tick - vigil.last_look >= _SETTLING_TICKS:
        vigil.footsteps = position
        mind.stir()


def keep_watch(mind: Mind) -> bool:
    """Returns True if looking about takes up the tick."""
    vigil = mind.state.vigil
    if vigil.facings:
        _mark_onlookers(mind)
    elif vigil.wary and (facings := _look_due(mind)):
        vigil.facings, vigil.expected = facings[::-1], sorted(mind.view)
    else:
        return False
    halt(mind)
    mind.agenda.using = None
    mind.intents.append(Turn(vigil.facings.pop()))
    mind.rest_until(mind.tick + 1)
    vigil.last_look, vigil.on_the_move, vigil.just_arrived = mind.tick, False, False
    vigil.next_look = mind.tick + _gap(mind, _STANDING_GAP)
    return True


def plan_next_look(mind: Mind) -> None:
    """Decide when they will next look round. Call it after they have chosen this tick's action."""
    vigil, walking = mind.state.vigil, mind.agenda.walking
    vigil.footsteps = None
    if mind.agenda.talk:
        vigil.facings = []
    if vigil.last_look == mind.tick:
        return
    vigil.hiding = is_hiding(mind)
    vigil.wary = (vigil.hiding or Trait.WATCHFUL in mind.person.traits) and not is_single_minded(mind)
    if not vigil.wary:
        vigil.on_the_move = False
        return
    if walking and not vigil.on_the_move:
        vigil.next_look, vigil.just_arrived = mind.tick + _gap(mind, _WALKING_GAP), False
    elif vigil.on_the_move and not walking and mind.tick - vigil.last_look >= _SETTLING_TICKS:
        vigil.next_look, vigil.just_arrived = mind.tick + 1, True
    vigil.on_the_move = walking
    mind.rest_until(min(mind.agenda.wake_at, vigil.next_look))


def _gap(mind: Mind, least: int) -> int:
    return least + mind.roll(least, "next look")


def _look_due(mind: Mind) -> list[Facing]:
    """The ways to face, one for each tick of a look round; empty if it is not yet time for one."""
    vigil, facing = mind.state.vigil, mind.body.facing
    if vigil.footsteps:
        return [*[bearing(mind.position, vigil.footsteps)] * WARNING_TICKS, facing]
    busy = mind.agenda.using or (mind.body.manner.handling and not vigil.just_arrived)
    if mind.tick < vigil.next_look or busy or mind.chart.is_door(mind.position):
        return []
    return [*[facing] * WARNING_TICKS, *(facing.turned(eighths) for eighths in (2, 4, 6, 8))]


def _mark_onlookers(mind: Mind) -> None:
    """A tail is someone found watching twice, who has come a good way with them in between."""
    vigil = mind.state.vigil
    for person in sorted(mind.view.keys() - set(vigil.expected)):
        figure, before = mind.view[person], vigil.onlookers.get(person)
        vigil.expected.append(person)
        if not _is_watching(mind, figure):
            continue
        vigil.onlookers[person] = Onlooker(mind.tick, figure.position, mind.position)
        if before and mind.tick - before.tick <= _TAIL_MEMORY_TICKS:
            come = tiles_apart(before.position, figure.position), tiles_apart(before.seen_from, mind.position)
            if min(come) >= _TAIL_TILES:
                _deal_with_tail(mind, person)


def _is_watching(mind: Mind, figure: Figure) -> bool:
    toward = bearing(figure.position, mind.position)
    facing_them = figure.facing in (toward.turned(-1), toward, toward.turned(1))
    near = tiles_apart(figure.position, mind.position) <= mind.lore.tuning.tail_range
    return near and facing_them and figure.manner.partner is None and mind.trust_in(figure.id) < Trust.REAL


def _deal_with_tail(mind: Mind, tail: StableId) -> None:
    """Someone with a secret tries to lose a tail the first time. Otherwise they challenge the tail."""
    first_time = mind.recall.last_catch(mind.id, tail, Offence.FOLLOWING) == NEVER
    catch(mind, tail, Offence.FOLLOWING)
    feel_watched(mind)
    del mind.state.vigil.onlookers[tail]
    if first_time and mind.state.vigil.hiding and (decoy := _decoy(mind, mind.view[tail].position)):
        dodge: list[steps.Step] = [steps.GoTo(decoy, hurry=True), steps.Stand(_LYING_LOW_TICKS)]
        mind.agenda.errands.append(Errand(None, dodge, _DODGING_PRIORITY))
    else:
        challenge(mind, tail, Offence.FOLLOWING, "caught.following")


def _decoy(mind: Mind, tail: Position) -> str | None:
    """The nearest innocent place that lies away from the tail, or else any."""
    found = []
    for name, zone in mind.lore.zones.items():
        if zone.lock or name in (*mind.zones, *mind.zones_avoided, *mind.person.hides):
            continue
        if (goal := mind.chart.way_into(name)) and (route := route_to(mind, goal)):
            found.append((tiles_apart(goal, tail) < tiles_apart(goal, mind.position), len(route), name))
    return min(found)[-1] if found else None
