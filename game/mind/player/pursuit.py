"""How near whoever is after the player seems to be, by eye and ear, and where there is to hide."""

from collections.abc import Sequence
from enum import IntEnum

from game.core.geometry import Position, bearing, distance_squared, tiles_apart
from game.core.ids import StableId
from game.mind import words
from game.mind.mind import Mind
from game.mind.move.walking import route_to
from game.mind.player.dangers import open_dangers
from game.mind.player.player import Player
from game.protocol.snapshot import LogKind, SoundMark

_CLOSE = 4
_AT_HEEL = 6
"""Footsteps as near as this are taken for an escort's, if there is one."""
_STILL_ABOUT = 30
"""For this many ticks after a pursuer was in sight, any footsteps might be theirs."""
_ALARM_LASTS = 15
_FURTHEST_HIDING_PLACE = 30
_NEAR_THE_TRACE = 8


class Nearness(IntEnum):
    """Each names a phrase."""

    NO_SIGN = 0
    TRACED = 1
    LAST_SEEN = 2
    STEPS = 3
    STEPS_CLOSE = 4
    UNAWARE = 5
    AWARE = 6
    UPON_ME = 7


def pursuers(mind: Mind) -> list[StableId]:
    people = (mind.lore.ids[lead.pursuer] for lead in open_dangers(mind) if lead.pursuer)
    return [person for person in dict.fromkeys(people) if mind.recognises(person)]


def pursuit_in_words(mind: Mind, sounds: Sequence[SoundMark]) -> tuple[str, ...]:
    return tuple(_reckon(mind, person, sounds)[1] for person in pursuers(mind) if not mind.conversation)


def heed_pursuit(player: Player, sounds: Sequence[SoundMark]) -> None:
    """Stop whenever a pursuer seems nearer than they have lately."""
    nearness, text = max(_reckon(player, person, sounds) for person in pursuers(player))
    worst, when = player.closest_call
    if player.tick - when > _ALARM_LASTS:
        worst = Nearness.LAST_SEEN
    if nearness > max(worst, Nearness.LAST_SEEN) and not player.conversation:
        player.alert = player.alert or text
    if nearness >= worst:
        player.closest_call = nearness, player.tick
    _note_who_is_waiting(player)


def _note_who_is_waiting(player: Player) -> None:
    """Nobody breaks in on a talk, so the player is told of a pursuer who stands by for it to end."""
    talk = player.conversation
    if talk is None:
        return
    for person in pursuers(player):
        key, figure = f"waiting/{person}/{talk.began}", player.view.get(person)
        is_close = figure and tiles_apart(figure.position, player.position) <= _CLOSE
        if is_close and person != talk.partner and key not in player.recall.tried:
            player.recall.try_once(key, player.tick)
            text = words.sentence(player, "pursuit.waiting", subject=words.name_of(player, person))
            player.note(LogKind.THOUGHT, text)


def hiding_place(mind: Mind) -> Position | None:
    """The far corner of the nearest shadow that is known, away from doors, and out of any pursuer's sight.

    No shadow hides an insert from a trace.
    """
    if not pursuers(mind) or _traced_from(mind):
        return None
    chart, watchers = mind.chart, [mind.view[one].position for one in pursuers(mind) if one in mind.view]
    watched = {tile for eye in watchers for tile in chart.floor_in_line(eye, mind.lore.tuning.sight_radius)}
    dark = chart.dark_corners(mind.position, _FURTHEST_HIDING_PLACE)
    corners = sorted(
        (tile for tile in dark if tile not in watched and not chart.doors_near(tile, _CLOSE)),
        key=lambda tile: distance_squared(tile, mind.position),
    )
    walks = [(len(route), tile) for tile in corners[:12] if (route := route_to(mind, tile)) is not None]
    return min((walk for walk in walks if walk[0] <= _FURTHEST_HIDING_PLACE), default=(0, None))[1]


def _traced_from(mind: Mind) -> Position | None:
    """Where a pursuer who is homing in on the insert was a moment ago."""
    trace = mind.fresh_trace if isinstance(mind, Player) else None
    if trace is None or not pursuers(mind):
        return None
    figure = mind.view.get(trace.by)
    return figure.position if figure else trace.origin


def _reckon(mind: Mind, person: StableId, sounds: Sequence[SoundMark]) -> tuple[Nearness, str]:
    here, entry = mind.position, mind.graph.entities[person]
    age = None if entry.last_observed_tick is None else mind.tick - entry.last_observed_tick
    lurking = mind.chart.is_dim(here) or any(mind.lore.zones[zone].private for zone in mind.zones)
    steps = [mark.position for mark in sounds if not mark.voices]
    if isinstance(mind, Player) and mind.tick < mind.train.escorted_until:
        steps = [tile for tile in steps if tiles_apart(tile, here) > _AT_HEEL]
    if traced := _traced_from(mind):
        steps = [tile for tile in steps if tiles_apart(tile, traced) <= _NEAR_THE_TRACE]
    where = here
    if figure := mind.view.get(person):
        where = figure.position
        if not mind.chart.would_see(where, figure.facing, here, mind.lore.tuning):
            nearness = Nearness.UNAWARE
        else:
            nearness = Nearness.UPON_ME if tiles_apart(where, here) <= _CLOSE else Nearness.AWARE
    elif steps and (lurking or (age is not None and age <= _STILL_ABOUT)):
        where = min(steps, key=lambda tile: distance_squared(tile, here))
        nearness = Nearness.STEPS_CLOSE if tiles_apart(where, here) <= _CLOSE else Nearness.STEPS
    elif traced:
        where, nearness = traced, Nearness.TRACED
    else:
        nearness = Nearness.LAST_SEEN if age is not None and age <= _STILL_ABOUT else Nearness.NO_SIGN
    return nearness, words.sentence(
        mind,
        f"pursuit.{nearness.name.lower()}",
        subject=words.name_of(mind, person),
        count=str(tiles_apart(where, here)),
        way=bearing(here, where).word,
        place=words.place_in_words(mind, entry.seen_zones),
    )
