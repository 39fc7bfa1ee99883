"""Plays a game a tick at a time: when the next tick is due, and what the character does with it."""

from attrs import evolve, frozen

from game.core.clock import TICKS_PER_DAY
from game.core.errors import ReachError
from game.protocol.commands import Command, Face, Follow, Go, Lasting, Listen, Move, Wait
from game.protocol.game import Outcome
from game.ui.live.metronome import Metronome
from game.ui.live.reading import Reading
from game.ui.live.stride import Stride
from game.ui.live.tempo import Tempo
from game.ui.modes.seat import Seat, Then
from game.ui.screen.log import latest

_TO_REACT = 1.5
"""Seconds for which the clock holds after an arrival, so that there is time to press a key."""


@frozen
class _Order:
    command: Command
    then: Then | None = None


_IDLE = _Order(Wait(TICKS_PER_DAY))
"""Standing about is one long wait, so it is recorded as one command however long it goes on."""


class Runner:
    def __init__(self, seat: Seat, tempo: Tempo) -> None:
        self._seat, self._session, self._tempo = seat, seat.session, tempo
        self.metronome, self.stride = Metronome(), Stride()
        self._order: _Order | None = None
        self._next: _Order | None = None
        self._held_until = 0.0
        self.reading = Reading(latest(seat.snapshot).entries)
        if seat.snapshot.tick == seat.snapshot.began:
            # The introduction leaves the screen with the first tick.
            self.reading.add(seat.snapshot.intro, self.metronome.now())
            self._hold_until_read()

    @property
    def command(self) -> Command | None:
        """What the player last asked for, until it is over."""
        order = self._next or self._order
        return order.command if order and order is not _IDLE else None

    @property
    def _talking(self) -> bool:
        return self._seat.snapshot.conversation is not None

    def queue(self, command: Command, then: Then | None) -> None:
        """Set the command for the next tick. Listening and following go on until the player stops them."""
        if isinstance(command, Listen | Follow):
            command = evolve(command, ticks=TICKS_PER_DAY)
        self._next = _Order(command, then)
        self.stride.stop()

    def skip_reading(self, first_unread: int) -> None:
        self.reading, self._held_until = Reading(first_unread), 0

    @property
    def at_pace(self) -> float:
        """When the next tick would be due if there were nothing to read."""
        return self.metronome.last_beat + 1 / self._tempo.pace

    def due(self) -> float:
        """When the next tick is due. Unread text slows the clock, unless the player is on the move."""
        if self._wanted():
            return self.at_pace
        moving = isinstance(self.command, Move | Face | Go)
        read = 0 if moving else self.reading.next_tick(self.metronome.last_beat)
        return max(self.at_pace, self._held_until, read)

    def tick(self) -> None:
        """Play one tick, or none if the order turns out to be over and the player has to answer."""
        self.metronome.beat(self.due(), 1 / self._tempo.pace)
        # A word or a deed cannot be broken off, so whatever is wanted next waits for it.
        if self._order and not isinstance(self._order.command, Lasting) and self._advance(self._order):
            return
        if wanted := self._wanted():
            self._next, self._held_until = None, 0
            self.stride.step_taken()
            self._begin(wanted)
        if self._order is None and not self._talking:
            self._begin(_IDLE)
        if self._order:
            self._advance(self._order)

    def change_pace(self, by: int) -> None:
        """Change the pace. A long wait is begun afresh, since each command is recorded with one pace."""
        order, wanted = self._order, self._next
        if order and isinstance(order.command, Wait | Listen):
            self.stop()
            self._next = wanted or (None if order is _IDLE else order)
        self._tempo.change_pace(by)
        self._session.set_pace(self._tempo.pace)

    def hurry(self) -> None:
        """Play out at once what is being said."""
        wanted, self._next = self._next, None
        if wanted:
            self._begin(wanted)
        self.stop()

    def stop(self, alert: str = "") -> None:
        self._next = None
        if self._order:
            self._session.call_off()
            self._finish(Outcome(self._session.snapshot(), interrupted=True, message=alert))

    def _wanted(self) -> _Order | None:
        way = self.stride.way
        return _Order(Move(way)) if way else self._next

    def _begin(self, order: _Order) -> None:
        """A refusal leaves whatever was under way to go on, so a key held against a wall records nothing."""
        seat = self._seat
        try:
            self._session.give(order.command)
        except ReachError as refusal:
            seat.message = str(refusal)
            if order.then:
                order.then(Outcome(seat.snapshot, refused=True, message=seat.message))
            return
        if self._order:
            self._finish(Outcome(seat.snapshot, interrupted=True))
        if order is not _IDLE:
            seat.message = ""
        self._order = order

    def _advance(self, order: _Order) -> bool:
        """Whether a tick passed."""
        seat, before = self._seat, self._seat.snapshot
        ticked, remark = self._session.advance()
        snapshot = self._session.snapshot()
        if not ticked:
            self._finish(Outcome(snapshot, message=remark))
            if remark:
                self.let_react()
            return False
        seat.snapshot = snapshot
        if remark:
            self._heed(order, remark, in_the_log=len(snapshot.log) > len(before.log))
        if snapshot.discovery:
            self._hold_until_read()
        accosted = self._talking and before.conversation is None
        if accosted or snapshot.discovery:
            self._next = None
            self.stride.halt()
        if snapshot.ending or (accosted and isinstance(order.command, Lasting | Move | Face)):
            self.stop()
        return True

    def _heed(self, order: _Order, alert: str, *, in_the_log: bool) -> None:
        """Something has happened that matters. It ends a journey, as it does in turn-based play."""
        if isinstance(order.command, Go):
            self.stop(alert)
            self.let_react()
        elif not (in_the_log or self._talking):
            self._seat.take_in(Outcome(self._seat.snapshot, interrupted=True, message=alert))
            self.reading.add(self._seat.stopped, self.metronome.now())

    def _finish(self, outcome: Outcome) -> None:
        order, self._order, seat = self._order, None, self._seat
        seat.snapshot = outcome.snapshot
        if outcome.message:
            seat.take_in(outcome)
        if order and order is not _IDLE:
            seat.tutor.note(seat.snapshot)
            if order.then:
                order.then(outcome)

    def let_react(self) -> None:
        self._held_until = max(self._held_until, self.metronome.now() + _TO_REACT)

    def _hold_until_read(self) -> None:
        self.reading.catch_up(self._seat.snapshot, self.metronome.now())
        self._held_until = max(self._held_until, self.reading.until)
