"""The player's seat at a game: what is on the screen, and the one way in which commands are sent."""

from collections.abc import Callable
from itertools import count

from attrs import evolve

from game.core.geometry import Position
from game.protocol.commands import Command, Face, Follow, Go, Lasting, Listen, Move
from game.protocol.game import Outcome
from game.protocol.lobby import Session
from game.protocol.snapshot import LogKind, Snapshot, Tone
from game.ui.canvas import Canvas
from game.ui.display import Display, Draw
from game.ui.drivers import Input
from game.ui.keys import key_line
from game.ui.modes.conversation import Choosing
from game.ui.modes.tutor import Tutor
from game.ui.screen.log import Bookmark, latest
from game.ui.screen.main import Shown, View, draw_screen
from game.ui.screen.sights import Sights
from game.ui.style import WARNING
from game.ui.text import Line, Span, wrap

# Seconds that each tick stays on screen. Past the first ticks, and for a wait, play runs as fast as it can.
_PACES: dict[type, float] = {Go: 0.012, Follow: 0.025, Listen: 0.015}
_PACED_TICKS, _TICKS_A_FRAME = 90, 20

Then = Callable[[Outcome], None]
"""What to do once a command is over, which in live play is some time after it is given."""
Until = Callable[[], bool]
"""Asked after each tick of a wait: whether it has served its purpose."""


class Seat:
    def __init__(self, display: Display, session: Session, *, debug: bool = False) -> None:
        self.display, self.session, self.debug = display, session, debug
        self.keymap = display.keymap
        self.tutor = Tutor(self.keymap)
        self.cones, self.columns = True, 2
        self.message = ""
        self.stopped = ""
        """Why play stopped, unless a thought or a conversation makes that plain."""
        self.unreached: str | None = None
        """Where the player was going when something stopped them."""
        self.stopped_short_at: int | None = None
        self.followed: str | None = None
        self.was_talking = False
        """Whether the last key was pressed in a conversation."""
        self.sights = Sights()
        self.times_asked: list[str] = []
        self._shown: Shown | None = None
        self.refresh()

    def refresh(self) -> None:
        """Take up the game as it stands, when it has got there by other means than commands."""
        self.snapshot = self.session.snapshot()
        self._bookmark = self._read_to = latest(self.snapshot)

    def view(self) -> View:
        warning = self.session.warning()
        hint = wrap([Span(warning, WARNING)], 74)[0] if warning else self._hint()
        return View(
            keymap=self.keymap,
            cones=self.cones,
            columns=self.columns,
            bookmark=self._bookmark,
            message=self.message,
            status=self.stopped,
            hint=hint,
        )

    def _hint(self) -> Line:
        return self.tutor.hint(self.snapshot)

    def read(self, choosing: Choosing | None) -> Input | None:
        """The next input on the main screen. None if there is none, but the game has moved on."""
        return self.display.read(self.screen(choosing.applied_to(self.view()) if choosing else self.view()))

    def screen(self, view: View) -> Draw:
        def draw(canvas: Canvas) -> None:
            self._shown = draw_screen(canvas, self.snapshot, view)
            self._read_to = self._shown.more or Bookmark(len(self.snapshot.log))

        return draw

    def tile_at(self, cell: Position) -> Position | None:
        shown = self._shown
        return shown.camera.tile_at(cell) if shown and shown.camera.box.holds(cell) else None

    @property
    def more_to_read(self) -> bool:
        return self._shown is not None and self._shown.more is not None

    def is_too_late(self, key: str) -> bool:
        """Whether it is a digit meant for a conversation that has just closed, and not for walking."""
        return self.was_talking and key.isdigit() and self.snapshot.conversation is None

    def turn_page(self) -> None:
        self._bookmark = self._read_to

    def skip_to_end(self) -> None:
        self._bookmark = Bookmark(len(self.snapshot.log))

    def do(self, command: Command, then: Then | None = None, until: Until | None = None) -> Outcome:
        """Send a command. The log moves on by only as much as has been on screen for long enough to read."""
        if self.more_to_read or not self.display.hurried:
            self.turn_page()
        self.message = self.stopped = ""
        if isinstance(command, Lasting):
            outcome = self.session.submit(command, interruptible=True, stop=self._animation(command, until))
        else:
            outcome = self.session.submit(command)
        self.take_in(outcome)
        self.tutor.note(self.snapshot)
        accosted = self.snapshot.conversation is not None
        repeatable = isinstance(command, Lasting | Move | Face)
        startling = repeatable and (outcome.interrupted or accosted or self._overflows())
        if not outcome.refused and (startling or _must_choose(self.snapshot)):
            self.display.drop_typed_ahead()
        if then:
            then(outcome)
        return outcome

    def take_in(self, outcome: Outcome) -> None:
        self.snapshot = outcome.snapshot
        if outcome.interrupted:
            self.stopped = "" if _speaks_for_itself(self.snapshot) else outcome.message
        else:
            self.message = outcome.message

    def _overflows(self) -> bool:
        """Whether there is more to read than the log can show at once."""
        if self._bookmark.entries == len(self.snapshot.log) or not self.display.hurried:
            return False
        return draw_screen(Canvas(*self.display.size), self.snapshot, self.view()).more is not None

    def _animation(self, command: Lasting, until: Until | None) -> Callable[[], bool]:
        ticks, pace = count(1), _PACES.get(type(command), 0)
        view = evolve(self.view(), hint=(), keys=key_line(("escape", "stop")))

        def stop() -> bool:
            if until and until():
                return True
            tick = next(ticks)
            paced = pace > 0 and tick <= _PACED_TICKS
            if (paced or tick % _TICKS_A_FRAME == 0) and not self.display.typed_ahead:
                self.display.show(lambda canvas: draw_screen(canvas, self.session.snapshot(), view))
            return command.ticks > 1 and self.display.called_off(pace if paced else 0)

        return stop


def _must_choose(snapshot: Snapshot) -> bool:
    """Whether the next digit would say something that cannot be taken back."""
    options = snapshot.conversation.options if snapshot.conversation else ()
    return any(option.answers or option.tone is Tone.DECISION for option in options)


def _speaks_for_itself(snapshot: Snapshot) -> bool:
    return (
        snapshot.discovery
        or snapshot.conversation is not None
        or any(
            entry.kind is LogKind.THOUGHT and entry.tick == snapshot.tick
            for entry in snapshot.log[latest(snapshot).entries :]
        )
    )
