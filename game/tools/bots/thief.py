"""Bots that play the thief in a case."""

from collections.abc import Iterator

from attrs import frozen

from game.core.clock import MAX_TICKS
from game.core.geometry import Facing, Position, distance_squared, tiles_apart
from game.protocol import commands
from game.protocol.game import Outcome
from game.protocol.snapshot import Snapshot, ThingView, TileKind
from game.tools.bots.controls import Controls, sayable

_LOOK_ROUND = (Facing.N, Facing.E, Facing.S, Facing.W)
_A_WINDOWS_VIEW, _ONE_ROOM = 6, 8
_MOST_WAITS, _TICKS_TO_SETTLE, _TICKS_TO_DELIVER = 12, 120, 170


@frozen
class Plan:
    lies: bool
    """It says that it never left the room where it began. Otherwise it tells the truth."""
    patient: bool
    """It goes home first, and hides the thing once other people's trips are over."""
    bold: bool = False
    """It works behind people's backs, and takes the thing on to the drop."""


BOLD = Plan(lies=True, patient=False, bold=True)
PLANS = tuple(Plan(lies, patient) for lies in (False, True) for patient in (False, True))
"""The safest first."""


def steal(game: Controls, plan: Plan) -> None:
    _Thief(game, plan).play()


def steal_carelessly(game: Controls) -> None:
    """Takes the thing under its owner's nose, and stands there."""
    [prize, *_] = game.view.items
    while game.do(commands.Go(prize.handle)).interrupted:
        pass
    game.do(commands.Take(prize.handle))
    while True:
        game.do(commands.Wait(300))


class _Thief:
    def __init__(self, game: Controls, plan: Plan) -> None:
        self.game, self.plan, self.home = game, plan, game.view.position
        self.home_zone = next((one.handle for one in game.view.places if one.name == game.view.place), None)
        self.prize = game.view.items[0].handle

    def play(self) -> None:
        game = self.game
        self._wait_until(game.view.lead.due or 0 if game.view.lead else 0)
        self._walk(self.prize)
        self._when_unwatched(commands.Take(self.prize), _MOST_WAITS)
        suggested = game.view.lead.target if game.view.lead else None
        if self.plan.patient:
            self._walk(self.home)
            self._wait_until(game.view.tick + _TICKS_TO_SETTLE)
        cache = next(filter(self._put_in, self._hiding_places(suggested)), None)
        self._walk(self.home)
        if cache and self.plan.bold:
            self._deliver_from(cache)
        self._wait_until(MAX_TICKS)

    def _deliver_from(self, cache: str) -> None:
        """The drop is where the countdown points."""
        while not (drops := [one for one in self.game.view.dangers if one.due and one.target]):
            self._do(commands.Wait(50))
        self._wait_until((drops[0].due or 0) - _TICKS_TO_DELIVER)
        if drops[0].target and drops[0].target != cache and self._walk(cache):
            self._when_unwatched(commands.Take(self.prize), _MOST_WAITS)
            self._put_in(drops[0].target)
            self._walk(self.home)

    def _put_in(self, place: str) -> bool:
        return self._walk(place) and self._when_unwatched(commands.Put(self.prize, place), 1)

    def _when_unwatched(self, command: commands.Command, tries: int) -> bool:
        for _ in range(tries):
            if self._is_unwatched():
                done = not self._do(command).refused
                self._buy_off_a_witness()
                return done
            self._do(commands.Wait(5))
        return False

    def _buy_off_a_witness(self) -> None:
        """If it was seen after all, whoever saw it says so, and becomes a danger."""
        game, when = self.game, self.game.view.time
        self._do(commands.Wait(2))
        witnesses = [one.target for one in game.view.dangers if one.target and not one.due]
        gifts = [one.handle for one in game.view.carrying if one.handle != self.prize]
        if witnesses and gifts and self._walk(witnesses[0]):
            for command in (commands.Talk(witnesses[0]), commands.Give(gifts[0]), commands.AskForget(when)):
                game.do(command)

    def _is_unwatched(self) -> bool:
        checks: list[commands.Command] = [*map(commands.Face, _LOOK_ROUND), commands.Listen(1)]
        return not any(self._looks_risky(self._do(check).snapshot) for check in checks)

    def _looks_risky(self, view: Snapshot) -> bool:
        """Footsteps, a shape in the dark, or anyone in sight. A bold thief minds only those looking."""
        in_sight = (
            view.position in view.watched if self.plan.bold else any(one.visible for one in view.people)
        )
        return in_sight or bool(view.shapes) or any(not one.voices for one in view.sounds)

    def _wait_until(self, tick: int) -> None:
        while self.game.view.tick < tick:
            self._do(commands.Wait(tick - self.game.view.tick))

    def _walk(self, target: str | Position) -> bool:
        """Walk there, whatever interrupts. Returns False if there is no way."""
        while (outcome := self._do(commands.Go(target))).interrupted:
            pass
        return not outcome.refused

    def _do(self, command: commands.Command) -> Outcome:
        """Carry out the command, and then answer if asked where it was."""
        outcome, talk = self.game.do(command), self.game.view.conversation
        answers = sayable(option for option in (talk.options if talk else ()) if option.answers)
        for said in (option.command for option in answers):
            lie = isinstance(said, commands.LieWhere) and said.zone == self.home_zone
            if said and (lie if self.plan.lies else isinstance(said, commands.TellWhere)):
                self.game.do(said)
                break
        return outcome

    def _hiding_places(self, suggested: str | None) -> Iterator[str]:
        """Each in turn, twice round. After the suggested one: away from home, with no window, and near.

        Near is to wherever it has got to, since the thing must be hidden before the search closes in.
        """
        view = self.game.view
        windows = [
            (x, y)
            for y, row in enumerate(view.terrain)
            for x, glyph in enumerate(row)
            if (tile := view.legend.get(glyph)) and tile.tile is TileKind.WINDOW
        ]

        def risk(place: ThingView) -> tuple[bool, bool, bool, int]:
            return (
                place.handle != suggested,
                tiles_apart(place.position, self.home) <= _ONE_ROOM,
                any(tiles_apart(place.position, at) <= _A_WINDOWS_VIEW for at in windows),
                distance_squared(place.position, self.game.view.position),
            )

        for untried in (list(view.things), list(view.things)):
            while untried:
                untried.remove(best := min(untried, key=risk))
                yield best.handle
