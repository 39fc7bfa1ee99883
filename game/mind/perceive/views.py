"""What someone had in sight of a zone. It is worked out, when asked, from where they stood and looked."""

from collections.abc import Iterator
from functools import cache
from itertools import groupby, pairwise

import numpy as np
from attrs import frozen

from game.core.geometry import FACINGS, Position
from game.core.optics import Mask, cone
from game.knowledge.past import NOT_LOOKING, POSE, Pose
from game.mind.mind import Mind

_LOOK_ROUND_TICKS = 8
_NOTHING = np.zeros(1, np.bool_)


@frozen
class View:
    """The ticks are inclusive."""

    start: int
    end: int
    whole: bool
    """Every floor tile of the zone was in sight."""
    swept: bool = False
    """It took a look round, from `start` to `end`, to take in the whole."""


@frozen
class _Look:
    start: int
    end: int
    origin: Position
    seen: Mask


def views_of(mind: Mind, zone: str, start: int, end: int) -> list[View]:
    looks = list(_looks(mind, zone, start, end))
    views = []
    for (some, whole), group in groupby(looks, lambda look: (bool(look.seen.any()), bool(look.seen.all()))):
        stretch = list(group)
        views += [View(stretch[0].start, stretch[-1].end, whole)] if some else []
    for _, group in groupby(looks, lambda look: None if look.seen.all() else look.origin):
        views += _looks_round(list(group))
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
    def seen_from(origin: Position, facing: int, listening: bool) -> Mask:
        field = mind.chart.field_from(origin, FACINGS[facing], tuning)
        if listening:
            near = tuning.listening_sight
            field = field & cone(FACINGS[facing], near, near, tuning.sight_radius)
        return mind.chart.floor_seen(zone, origin, field)

    poses = [Pose(*one) for stay in mind.graph.past.stays for one in POSE.iter_unpack(stay.poses)]
    for pose, following in pairwise([*poses, Pose(mind.tick, 0, 0, NOT_LOOKING, False)]):
        first, last, origin = max(pose.tick, start), min(following.tick - 1, end), (pose.x, pose.y)
        if first <= last:
            blind = pose.facing == NOT_LOOKING or not mind.chart.is_near(zone, origin, tuning.sight_radius)
            seen = _NOTHING if blind else seen_from(origin, pose.facing, pose.listening)
            yield _Look(first, last, origin, seen)


def _looks_round(looks: list[_Look]) -> Iterator[View]:
    """Turns on one spot that between them, and quickly enough, take in every tile."""
    first = 0
    while first < len(looks) - 1 and not looks[first].seen.all():
        seen, began = looks[first].seen, looks[first].end
        first += 1
        for index in range(first, len(looks)):
            seen = seen | looks[index].seen
            if looks[index].start - began > _LOOK_ROUND_TICKS:
                break
            if seen.all():
                yield View(began, looks[index].start, whole=True, swept=True)
                first = index
                break
