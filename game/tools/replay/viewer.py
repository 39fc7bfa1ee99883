"""Watching a recording, through anyone's eyes."""

import time
from collections.abc import Callable
from functools import partial

from game.core.clock import TICKS_PER_MINUTE
from game.core.geometry import Position
from game.core.text import printable
from game.playthrough import Playthrough
from game.playthrough.exactness import rules_notice
from game.playthrough.timeline import Timeline
from game.tools.replay.help import read_help
from game.tools.replay.moments import Kind, Moment, moments_in
from game.tools.replay.screen import draw_replay
from game.tools.replay.watching import TRUTH, Watching
from game.ui.display import Display, Quit
from game.ui.editing import edited
from game.ui.keys import key_line
from game.ui.modes.history import read_log
from game.ui.modes.menu import Menu, item
from game.ui.modes.notebook import open_notebook
from game.ui.modes.pages import pick
from game.ui.style import CURSOR, STRONG
from game.ui.text import Span

SPEEDS = (1, 2, 5, 10, 20, 50, 100, 200)
"""Ticks a second."""
USUAL_SPEED = 10

_FRAMES_A_SECOND = 10
_STEPS = {"right": 1, ".": 1, "left": -1, ",": -1, "up": -TICKS_PER_MINUTE, "down": TICKS_PER_MINUTE}
_STEPS |= {"pageup": -10 * TICKS_PER_MINUTE, "pagedown": 10 * TICKS_PER_MINUTE}
_JUMPS = {"c": Kind.CONTRADICTION, "r": Kind.RUMOUR, "n": Kind.NOTE}
_PANS = {"h": (-8, 0), "l": (8, 0), "k": (0, -4), "j": (0, 4)}


class Viewer:
    def __init__(self, display: Display, game: Playthrough, mind: str | None = None) -> None:
        self._display, self._timeline = display, Timeline(game)
        self._player, self._cast = game.simulation.character, game.simulation.story.cast
        self._minds = [self._player, TRUTH, *(alias for alias in self._cast if alias != self._player)]
        mind = self._player if mind is None else mind
        self._watching = Watching(self._timeline, moments_in(game), mind, USUAL_SPEED)
        if notice := rules_notice(game.recording):
            self._watching.message, self._watching.playing = notice, False
        self._draw = partial(draw_replay, self._watching)
        self._keys = self._bindings()

    def run(self) -> Playthrough:
        """Returns the game if it is taken over, and otherwise raises Quit."""
        while True:
            speed = self._watching.speed
            ticks = max(speed // _FRAMES_A_SECOND, 1)
            began = time.monotonic()
            if self._watching.playing:
                self._timeline.seek(self._timeline.tick + ticks)
                self._watching.playing = not self._timeline.replay.finished
            pause = max(ticks / speed - (time.monotonic() - began), 0.001)
            key = self._display.key(self._draw, pause if self._watching.playing else None)
            if key == "q":
                raise Quit
            if key == "t":
                return self._timeline.replay.take_over()
            if key in self._keys:
                self._watching.message = ""
                self._keys[key]()

    def _bindings(self) -> dict[str, Callable[[], None]]:
        keys: dict[str, Callable[[], None]] = {
            "space": self._toggle,
            **dict.fromkeys("+=", partial(self._change_speed, 1)),
            "-": partial(self._change_speed, -1),
            "home": lambda: self._go_to(0),
            "end": lambda: self._go_to(self._timeline.end),
            "g": self._ask_when,
            "e": self._pick_moment,
            "tab": partial(self._next_mind, 1),
            "shift+tab": partial(self._next_mind, -1),
            "v": self._pick_mind,
            "p": partial(self._look_through, self._player),
            "T": partial(self._look_through, TRUTH),
            "i": self._read_notebook,
            "m": lambda: read_log(self._display, self._watching.snapshot()),
            "?": partial(read_help, self._display),
        }
        keys |= {key: partial(self._step, ticks) for key, ticks in _STEPS.items()}
        keys |= {key: partial(self._pan, offset) for key, offset in _PANS.items()}
        for key, kind in _JUMPS.items():
            keys |= {key: partial(self._jump, kind, 1), key.upper(): partial(self._jump, kind, -1)}
        return keys

    def _toggle(self) -> None:
        if self._timeline.replay.finished:
            self._timeline.seek(0)
        self._watching.playing, self._watching.cursor = not self._watching.playing, None

    def _change_speed(self, change: int) -> None:
        index = SPEEDS.index(self._watching.speed) + change
        self._watching.speed = SPEEDS[min(max(index, 0), len(SPEEDS) - 1)]

    def _step(self, ticks: int) -> None:
        self._go_to(self._timeline.tick + ticks)

    def _go_to(self, tick: int) -> None:
        self._watching.playing = False
        self._timeline.seek(tick)

    def _ask_when(self) -> None:
        self._watching.playing, text = False, ""
        keys = key_line(("enter", "go"), ("escape", "cancel"))
        while True:
            prompt = [Span("Go to a time (15:30) or a tick: ", STRONG), Span(text[-30:]), Span("_", CURSOR)]
            event = self._display.read(partial(self._draw, keys=keys, prompt=prompt))
            if event == "escape":
                return
            if event == "enter":
                break
            text = edited(text, event)
        try:
            self._go_to(self._timeline.simulation.story.clock.tick_meant(text))
        except ValueError as error:
            self._watching.message = str(error)

    def _jump(self, kind: Kind, way: int) -> None:
        """Go to the next moment of this kind for the viewed person, or for anybody if they have no more."""
        now = self._timeline.tick
        ahead = [
            each
            for each in self._watching.moments[::way]
            if each.kind is kind and (each.tick - now) * way > 0
        ]
        if ahead:
            self._visit(next(filter(self._watching.concerns, ahead), ahead[0]))
        else:
            self._watching.message = f"There is no {'later' if way > 0 else 'earlier'} {kind}."

    def _pick_moment(self) -> None:
        clock, now = self._timeline.simulation.story.clock, self._timeline.tick
        moments = [each for each in self._watching.moments if self._watching.concerns(each)]
        if not moments:
            self._watching.message = "No contradiction, rumour or note concerns this person."
            return
        items = [item(each, f"{clock.time_at(each.tick)}  {printable(each.text)}") for each in moments]
        coming = min(sum(each.tick < now for each in moments), len(moments) - 1)
        if chosen := pick(self._display, self._watching.title, Menu(items, coming, numbered=False)):
            self._visit(chosen)

    def _visit(self, moment: Moment) -> None:
        self._go_to(moment.tick)
        if self._timeline.tick == moment.tick:
            self._watching.message = moment.text
            simulation, alias = self._timeline.simulation, moment.people[0]
            if self._watching.chosen_mind == TRUTH and alias in simulation.story.cast:
                self._watching.cursor = simulation.mind_of(alias).position

    def _look_through(self, mind: str) -> None:
        self._watching.chosen_mind, self._watching.cursor = mind, None

    def _next_mind(self, way: int) -> None:
        index = self._minds.index(self._watching.chosen_mind) + way
        self._look_through(self._minds[index % len(self._minds)])

    def _pick_mind(self) -> None:
        items = [
            item(alias, self._cast[alias].name, self._cast[alias].role) if alias else item(TRUTH, "The truth")
            for alias in self._minds
        ]
        menu = Menu(items, self._minds.index(self._watching.chosen_mind))
        chosen = pick(self._display, "Whose view?", menu)
        if chosen is not None:
            self._look_through(chosen)

    def _pan(self, offset: Position) -> None:
        station = self._timeline.simulation.story.station
        x, y = self._watching.cursor or self._watching.snapshot().position
        self._watching.cursor = (
            min(max(x + offset[0], 0), station.width - 1),
            min(max(y + offset[1], 0), station.height - 1),
        )

    def _read_notebook(self) -> None:
        alias = self._watching.mind or self._player
        open_notebook(self._display, self._timeline.view_of(alias), self._timeline.simulation.notebook(alias))
