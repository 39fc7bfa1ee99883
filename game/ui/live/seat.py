"""A seat at which play can be live: it waits for a key or the next tick, whichever comes first."""

from attrs import evolve

from game.core.clock import MAX_TICKS
from game.protocol.commands import Command, Face, Follow, Lasting, Listen, Note, Talk, Theorising, Wait
from game.protocol.game import Outcome
from game.protocol.lobby import Session
from game.ui.display import Display
from game.ui.drivers import Input
from game.ui.keys import MOVES, PACE_CHANGES, Action, key_line, label
from game.ui.live.banner import State, banner
from game.ui.live.metronome import GLANCE
from game.ui.live.runner import Runner
from game.ui.live.tempo import Tempo
from game.ui.modes.conversation import Choosing
from game.ui.modes.seat import Seat, Then, Until
from game.ui.screen.log import Bookmark, latest
from game.ui.screen.main import View
from game.ui.screen.options import title_rule
from game.ui.style import QUIET
from game.ui.text import Line, Span

_REMARKS_STAY = 6.0
"""Seconds for which a message stays up, since in live play no next command may come to clear it."""
_NEAR_ENOUGH = 0.001


class LiveSeat(Seat):
    """Time passes only inside `read`, so every page, menu and question holds the clock by not calling it."""

    def __init__(self, display: Display, session: Session, tempo: Tempo, *, debug: bool = False) -> None:
        self._tempo, self._paused, self._skipping = tempo, False, False
        self._remarks, self._remarked = ("", ""), 0.0
        super().__init__(display, session, debug=debug)
        if tempo.live:
            session.set_pace(tempo.pace)

    def refresh(self) -> None:
        super().refresh()
        self._runner = Runner(self, self._tempo)

    def view(self) -> View:
        state = State.WAITING if self._skipping else State.PAUSED if self._paused else State.HELD
        return evolve(super().view(), banner=self._banner(state)) if self._tempo.live else super().view()

    def do(self, command: Command, then: Then | None = None, until: Until | None = None) -> Outcome:
        """A command is carried out by the ticks to come, unless it takes no time or is meant to skip some."""
        if not self._tempo.live:
            return super().do(command, then, until)
        if isinstance(command, Wait | Note | Theorising):
            self._runner.stop()
            self._skipping = True
            outcome = super().do(command, then, until)
            self._skipping = False
            self._runner.skip_reading(self._bookmark.entries)
            self._runner.let_react()
            return outcome
        # These are done in answer to a line, and before it has been read.
        if not isinstance(command, Face | Listen | Follow):
            self.turn_page()
        self.message = self.stopped = ""
        self._runner.queue(command, then)
        return Outcome(self.snapshot)

    def turn_page(self) -> None:
        super().turn_page()
        self._runner.skip_reading(self._bookmark.entries)

    def skip_to_end(self) -> None:
        super().skip_to_end()
        self._runner.skip_reading(self._bookmark.entries)

    def read(self, choosing: Choosing | None) -> Input | None:
        event = self._key_or_tick(choosing) if self._tempo.live else super().read(choosing)
        if not isinstance(event, str):
            return event
        for_choosing = choosing is not None and choosing.takes(event)
        if (self._speaking or not for_choosing) and self._works_the_clock(event):
            return None
        if self._speaking and (for_choosing or choosing is None) and event != "space":
            # It was typed ahead, for the choices that follow these words.
            if not self._paused:
                self._runner.hurry()
                self.display.put_back(event)
            return None
        if event == "escape" and self._runner.command and not self.more_to_read:
            self._runner.stop()
            return None
        return event

    @property
    def _speaking(self) -> bool:
        command = self._runner.command
        return command is not None and (self.snapshot.conversation is not None or isinstance(command, Talk))

    @property
    def _stands_still(self) -> bool:
        """Whether the clock is stopped until a key is pressed."""
        to_answer = self.snapshot.conversation is not None and not self._speaking
        return self._paused or to_answer or self.snapshot.tick >= MAX_TICKS

    def _key_or_tick(self, choosing: Choosing | None) -> Input | None:
        """Draws one frame. Keys that walk are taken here, so that a held one costs no frames of its own."""
        self._keep_up()
        draw = self.screen(self._live_view(choosing))
        self.display.show(draw)
        while event := self.display.read(draw, self._patience(), drawn=True):
            if not self._walks(event):
                return event
            if self._is_due() and not self.display.typed_ahead:
                break
        if self._is_due():
            self._runner.tick()
        return None

    def _patience(self) -> float | None:
        now = self._runner.metronome.now()
        if self._stands_still:
            return None
        if self.more_to_read:
            # Reading what is on the screen may make room for the rest.
            return GLANCE if now < self._runner.reading.until else None
        return min(max(self._runner.due() - now, 0), GLANCE)

    def _is_due(self) -> bool:
        runner = self._runner
        held = self._stands_still or self.more_to_read
        return not held and runner.metronome.now() >= runner.due() - _NEAR_ENOUGH

    def _walks(self, event: Input) -> bool:
        """Whether the key has been dealt with. One left over from a walk must not choose what is said."""
        action = self.keymap.action(event) if isinstance(event, str) else None
        if action not in MOVES or (isinstance(event, str) and self.is_too_late(event)):
            return False
        stride = self._runner.stride
        if self.snapshot.conversation or self._speaking:
            return stride.swallows_key()
        self.was_talking = False
        if not (self._paused or self.more_to_read):
            stride.press(MOVES[action])
        return True

    def _works_the_clock(self, key: str) -> bool:
        action, tempo, runner = self.keymap.action(key), self._tempo, self._runner
        if action is Action.LIVE:
            self._switch()
        elif action in (Action.PAUSE, *PACE_CHANGES) and not tempo.live:
            self.message = f"Time passes only when you act. {self._key(Action.LIVE)} makes play live."
        elif action is Action.PAUSE or (key == "space" and self._paused and not self.more_to_read):
            self._paused = not self._paused
            runner.stride.stop()
        elif action in PACE_CHANGES:
            runner.change_pace(PACE_CHANGES[action])
        elif key == "space" and tempo.live and not self.more_to_read and (self._unread or runner.command):
            runner.skip_reading(len(self.snapshot.log))
        else:
            return False
        return True

    def _switch(self) -> None:
        tempo = self._tempo
        if self._speaking:
            self._runner.hurry()
        self._runner.stop()
        self._runner.stride.stop()
        self._runner.skip_reading(self._bookmark.entries if self.more_to_read else len(self.snapshot.log))
        tempo.live, self._paused = not tempo.live, False
        self.session.set_pace(tempo.pace if tempo.live else None)
        self.message = (
            f"Live: the station moves while you think. {self._key(Action.FASTER)} and "
            f"{self._key(Action.SLOWER)} change the pace."
            if tempo.live
            else "Turn-based: time passes only when you act."
        )

    @property
    def _unread(self) -> bool:
        runner = self._runner
        return runner.due() > runner.at_pace or runner.metronome.now() < runner.reading.until

    def _keep_up(self) -> None:
        """Dim what has had time to be read, except the latest, and clear remarks that have gone stale."""
        now = self._runner.metronome.now()
        read = min(self._runner.reading.catch_up(self.snapshot, now), latest(self.snapshot).entries)
        if (read := min(read, self._read_to.entries)) > self._bookmark.entries:
            self._bookmark = Bookmark(read)
        if self._remarks != (self.message, self.stopped):
            self._remarks, self._remarked = (self.message, self.stopped), now
        elif now > self._remarked + _REMARKS_STAY:
            self.message = self.stopped = ""

    def _live_view(self, choosing: Choosing | None) -> View:
        view, runner = self.view(), self._runner
        if not self._stands_still:
            slowed = self.more_to_read or runner.due() > runner.at_pace
            view = evolve(view, banner=self._banner(State.READING if slowed else State.RUNNING))
        if self._speaking and (talk := self.snapshot.conversation):
            title = [Span(f"Talking to {talk.label}", QUIET)]
            return evolve(
                view, tray=lambda width: [title_rule(title, width)], keys=key_line(("space", "skip ahead"))
            )
        if isinstance(runner.command, Lasting):
            return evolve(view, keys=key_line(("escape", "stop"), (self.keymap.first(Action.HELP), "help")))
        return choosing.applied_to(view) if choosing else view

    def _hint(self) -> Line:
        """The tutor's hint. One that answers what was just said stays for as long as that is being read."""
        snapshot = self.snapshot
        if isinstance(self._runner.command, Lasting):
            return ()
        if self._tempo.live and snapshot.log and self._unread:
            snapshot = evolve(snapshot, tick=snapshot.log[-1].tick)
        return self.tutor.hint(snapshot)

    def _banner(self, state: State) -> Line:
        return banner(state, self._tempo.pace, self.keymap)

    def _key(self, action: Action) -> str:
        return label(self.keymap.first(action))
