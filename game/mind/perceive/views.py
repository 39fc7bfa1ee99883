"""What someone had in sight of a zone. It is worked out, when asked, from where they stood and looked."""

from collections.abc import Iterator
from functools import cache
from itertools import groupby, pairwise

from attrs import define, frozen

from game.core.geometry import FACINGS, Position
from game.core.optics import cone
from game.knowledge.past import NOT_LOOKING, POSE
from game.mind.mind import Mind

_LOOK_ROUND_TICKS = 8


@frozen
class View:
    """The ticks are inclusive."""

    start: int
    end: int
    whole: bool
    """Every floor tile of the zone was in sight."""
    swept: bool = False
    """It took a look round, from `start` to `end`, to take in the whole."""


@define
class _Look:
    start: int
    end: int
    origin: Position
    seen: int
    """A set bit for each floor tile. Only looks from one origin can be joined."""


def views_of(mind: Mind, zone: str, start: int, end: int) -> list[View]:
    looks, size = list(_looks(mind, zone, start, end)), mind.chart.floor_size(zone)
    views = []
    for (some, whole), group in groupby(looks, lambda look: (look.seen > 0, look.seen.bit_count() == size)):
        stretch = list(group)
        views += [View(stretch[0].start, stretch[-1].end, whole)] if some else []
    for origin, group in groupby(looks, lambda look: None if look.seen.bit_count() == size else look.origin):
        views += _looks_round(list(group), size) if origin else ()
    return sorted(
        (_less_sure_in_company(mind, zone, view) for view in views), key=lambda view: (view.start, view.end)
    )


def _less_sure_in_company(mind: Mind, zone: str, view: View) -> View:
    """Nobody vouches for a whole zone that had dormant people in it, since those leave no sightings."""
    return (
        View(view.start, view.end, whole=False)
        if mind.lore.had_sleepers(zone, view.start, view.end)
        else view
    )


def _looks(mind: Mind, zone: str, start: int, end: int) -> Iterator[_Look]:
    tuning = mind.lore.tuning

    @cache
    def seen_from(origin: Position, facing: int, listening: bool) -> int:
        if facing == NOT_LOOKING or not mind.chart.is_near(zone, origin, tuning.sight_radius):
            return 0
        field = mind.chart.field_from(origin, FACINGS[facing], tuning)
        if listening:
            near = tuning.listening_sight
            field = field & cone(FACINGS[facing], near, near, tuning.sight_radius)
        return mind.chart.floor_seen(zone, origin, field)

    poses = POSE.iter_unpack(b"".join([stay.poses for stay in mind.graph.past.stays]))
    for (tick, x, y, facing, listening), following in pairwise([*poses, (mind.tick,)]):
        if tick <= end and start < following[0]:
            first, last = max(tick, start), min(following[0] - 1, end)
            if first <= last:
                yield _Look(first, last, (x, y), seen_from((x, y), facing, listening))


def _looks_round(looks: list[_Look], size: int) -> Iterator[View]:
    """Turns on one spot that between them, and quickly enough, take in every tile."""
    first = 0
    while first < len(looks) - 1:
        seen, began = looks[first].seen, looks[first].end
        first += 1
        for index in range(first, len(looks)):
            seen |= looks[index].seen
            if looks[index].start - began > _LOOK_ROUND_TICKS:
                break
            if seen.bit_count() == size:
                yield View(began, looks[index].start, whole=True, swept=True)
                first = index
                break
