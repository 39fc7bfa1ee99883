"""Bots for a theft: one finds the thief, and two are the thief."""

from collections.abc import Callable
from functools import partial

from game.core.clock import MAX_TICKS
from game.core.geometry import Facing, Position, distance_squared, tiles_apart
from game.protocol import commands
from game.protocol.game import Outcome
from game.protocol.snapshot import ThingView, TileKind, TileView
from game.tools.bots.controls import Controls

_LOOK_ROUND = (Facing.N, Facing.E, Facing.S, Facing.W)
_A_WINDOWS_VIEW, _ONE_ROOM, _A_LURKERS_SIGHT = 6, 8, 12
_MOST_WAITS, _PLACES_TO_TRY = 12, 3
_TICKS_TO_SETTLE = 250


def investigate(game: Controls) -> None:
    """Asks what the game's own investigator would, and takes the answer to whoever briefed it.

    First it has a word with anyone who is about to get away.
    """
    judge = next((person.handle for person in game.in_sight()), None)
    followed = set()
    while True:
        for danger in game.view.dangers:
            if danger.target and danger.text not in followed and _approach(game, danger.target, talk=True):
                followed.add(danger.text)
        advice = game.advice()
        target = advice and (advice.target or judge)
        if advice and target and _approach(game, target, talk=not isinstance(advice.command, commands.Use)):
            game.do(advice.command)
        else:
            game.do(commands.Wait(1 if advice else 20))


def steal(game: Controls) -> None:
    """Takes the thing unseen, hides it at home or once all is quiet, and tells no lies."""
    start, [prize, *_] = game.view.position, game.view.items
    while game.view.lead and game.view.lead.due:
        game.do(commands.Wait(game.view.lead.due - game.view.tick))
    _walk(game, prize.handle)
    for _ in range(_MOST_WAITS):
        if _is_alone(game):
            game.do(commands.Take(prize.handle))
            break
        game.do(commands.Wait(5))
    _walk(game, start)
    places = _hiding_places(game)
    at_home = [place for place in places[:1] if tiles_apart(place.position, start) <= _ONE_ROOM]
    _hide(game, prize.handle, [place for place in at_home if not _is_overlooked(game, place)])
    _bide_time(game, game.view.tick + _TICKS_TO_SETTLE)
    _hide(game, prize.handle, sorted(places, key=partial(_is_overlooked, game)) * 2)
    _walk(game, start)
    _bide_time(game, MAX_TICKS)


def _hide(game: Controls, item: str, places: list[ThingView]) -> None:
    for place in places:
        if game.view.carrying and _walk(game, place.handle) and _is_alone(game):
            _do(game, commands.Put(item, place.handle))


def steal_carelessly(game: Controls) -> None:
    [prize, *_] = game.view.items
    _walk(game, prize.handle)
    game.do(commands.Take(prize.handle))
    _stand_still(game)


def _bide_time(game: Controls, until: int) -> None:
    while game.view.tick < until:
        _do(game, commands.Wait(until - game.view.tick))


def _do(game: Controls, command: commands.Command) -> Outcome:
    """Carry out the command, and if then asked where it was, say where it began the shift.

    That is true and beside the point. Silence would get it searched, and so would having been at the scene.
    """
    outcome = game.do(command)
    for option in game.view.conversation.options[:1] if game.view.conversation else ():
        if isinstance(option.command, commands.TellWhere):
            game.do(commands.TellWhere(option.command.person, game.view.clock.time_at(0)))
    return outcome


def _stand_still(game: Controls) -> None:
    while True:
        game.do(commands.Wait(300))


def _walk(game: Controls, target: str | tuple[int, int]) -> bool:
    """Walk there, whatever interrupts. Returns False if there is no way."""
    while (outcome := _do(game, commands.Go(target))).interrupted:
        pass
    return not outcome.refused


def _approach(game: Controls, target: str, *, talk: bool) -> bool:
    if not talk:
        return _walk(game, target)
    for _ in range(_PLACES_TO_TRY):
        if not _can_talk_to(game, target):
            _walk(game, target)
    if _can_talk_to(game, target) and not (
        game.view.conversation and game.view.conversation.partner == target
    ):
        game.do(commands.Talk(target))
    return game.view.conversation is not None and game.view.conversation.partner == target


def _can_talk_to(game: Controls, handle: str) -> bool:
    return any(person.handle == handle and person.can_talk for person in game.in_sight())


def _is_alone(game: Controls) -> bool:
    """Nobody is in sight, and nobody is heard coming."""
    checks: list[commands.Command] = [*map(commands.Face, _LOOK_ROUND), commands.Listen(1)]
    views = (_do(game, check).snapshot for check in checks)
    return not any(
        view.shapes or any(one.visible for one in view.people) or any(not one.voices for one in view.sounds)
        for view in views
    )


def _is_overlooked(game: Controls, place: ThingView) -> bool:
    windows = _tiles(game, lambda tile: tile.tile is TileKind.WINDOW)
    return any(tiles_apart(place.position, tile) <= _A_WINDOWS_VIEW for tile in windows)


def _tiles(game: Controls, wanted: Callable[[TileView], bool]) -> list[Position]:
    view = game.view
    glyphs = {glyph for glyph, tile in view.legend.items() if wanted(tile)}
    return [(x, y) for y, row in enumerate(view.terrain) for x, glyph in enumerate(row) if glyph in glyphs]


def _hiding_places(game: Controls) -> list[ThingView]:
    """The nearest first, less any that someone could be watching from the dark."""
    view = game.view
    dark = _tiles(game, lambda tile: tile.dim)
    lit = [
        one for one in view.things if all(tiles_apart(one.position, tile) > _A_LURKERS_SIGHT for tile in dark)
    ]
    return sorted(lit, key=lambda one: distance_squared(one.position, view.position))
