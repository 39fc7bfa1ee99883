"""Watching a recording, through anyone's eyes."""

import re
import time
from collections.abc import Callable
from functools import partial

from attrs import evolve

from game.core.clock import TICKS_PER_MINUTE, Clock, parse_time
from game.core.geometry import Position, distance_squared
from game.core.text import printable
from game.playthrough import Playthrough
from game.protocol.snapshot import Snapshot
from game.script.printer import command_in_words
from game.sim.truth import truth
from game.tools.replay.help import KEYS, read_help
from game.tools.replay.moments import Kind, Moment, moments_in
from game.tools.replay.strip import strip
from game.tools.replay.timeline import Timeline
from game.ui.canvas import Canvas
from game.ui.display import Display, Quit
from game.ui.keys import key_line
from game.ui.modes.asking import edited
from game.ui.modes.history import read_log
from game.ui.modes.menu import Menu, item
from game.ui.modes.notebook import open_notebook
from game.ui.modes.pages import pick
from game.ui.screen.main import View, draw_screen
from game.ui.style import CURSOR, QUIET, REMARK, STRONG, WARNING
from game.ui.text import Line, Span, paragraph, shortened

TRUTH = ""
SPEEDS = (1, 2, 5, 10, 20, 50, 100, 200)
"""Ticks a second."""
USUAL_SPEED = 10

_FRAMES_A_SECOND = 10
_STEPS = {"right": 1, ".": 1, "left": -1, ",": -1, "up": -TICKS_PER_MINUTE, "down": TICKS_PER_MINUTE}
_STEPS |= {"pageup": -10 * TICKS_PER_MINUTE, "pagedown": 10 * TICKS_PER_MINUTE}
_JUMPS = {"c": Kind.CONTRADICTION, "r": Kind.RUMOUR, "n": Kind.NOTE}
_PANS = {"h": (-8, 0), "l": (8, 0), "k": (0, -4), "j": (0, 4)}
_TICKS_BETWEEN_PROGRESS = 100


class Viewer:
    def __init__(self, display: Display, game: Playthrough, mind: str | None = None) -> None:
        self._display, self._player, self._cast = (
            display,
            game.simulation.character,
            game.simulation.story.cast,
        )
        self._timeline, self._moments = Timeline(game.recording), moments_in(game)
        self._minds = [self._player, TRUTH, *(alias for alias in self._cast if alias != self._player)]
        self._mind = self._player if mind is None else mind
        self._playing, self._speed = True, SPEEDS.index(USUAL_SPEED)
        self._message = ""
        self._cursor: Position | None = None
        self._keys = self._bindings()

    def run(self) -> Playthrough:
        """Returns the game if it is taken over, and otherwise raises Quit."""
        while True:
            speed = SPEEDS[self._speed]
            ticks = max(speed // _FRAMES_A_SECOND, 1)
            began = time.monotonic()
            if self._playing:
                self._timeline.seek(self._timeline.tick + ticks)
                self._playing = not self._timeline.replay.finished
            pause = max(ticks / speed - (time.monotonic() - began), 0.001)
            key = self._display.key(self._draw, pause if self._playing else None)
            if key in ("q", "escape"):
                raise Quit
            if key == "t":
                return self._timeline.replay.take_over()
            if key in self._keys:
                self._message = ""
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
            "m": lambda: read_log(self._display, self._snapshot()),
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
        self._playing, self._cursor = not self._playing, None

    def _change_speed(self, change: int) -> None:
        self._speed = min(max(self._speed + change, 0), len(SPEEDS) - 1)

    def _step(self, ticks: int) -> None:
        self._go_to(self._timeline.tick + ticks)

    def _go_to(self, tick: int) -> None:
        def give_up() -> bool:
            if (
                self._timeline.tick % _TICKS_BETWEEN_PROGRESS
                or tick - self._timeline.tick < _TICKS_BETWEEN_PROGRESS
            ):
                return False
            self._display.show(partial(self._draw, keys=key_line(("escape", "stop here"))))
            return self._display.called_off(0)

        self._playing = False
        self._timeline.seek(tick, give_up)

    def _ask_when(self) -> None:
        self._playing, text = False, ""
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
            self._go_to(tick_meant(text, self._timeline.simulation.story.clock))
        except ValueError as error:
            self._message = str(error)

    def _jump(self, kind: Kind, way: int) -> None:
        """To the viewed person's next, or if they have no more, to anybody's."""
        now = self._timeline.tick
        ahead = [each for each in self._moments[::way] if each.kind is kind and (each.tick - now) * way > 0]
        if ahead:
            self._visit(next(filter(self._concerns, ahead), ahead[0]))
        else:
            self._message = f"There is no {'later' if way > 0 else 'earlier'} {kind}."

    def _pick_moment(self) -> None:
        clock, now = self._timeline.simulation.story.clock, self._timeline.tick
        moments = [each for each in self._moments if self._concerns(each)]
        if not moments:
            self._message = "No contradiction, rumour or note concerns this person."
            return
        items = [item(each, f"{clock.time_at(each.tick)}  {printable(each.text)}") for each in moments]
        coming = min(sum(each.tick < now for each in moments), len(moments) - 1)
        if chosen := pick(self._display, self._whose_view(), Menu(items, coming, numbered=False)):
            self._visit(chosen)

    def _visit(self, moment: Moment) -> None:
        self._go_to(moment.tick)
        if self._timeline.tick == moment.tick:
            self._message = moment.text
            if self._mind == TRUTH and moment.people[0] in self._timeline.simulation.story.cast:
                self._cursor = self._timeline.simulation.mind_of(moment.people[0]).position

    def _concerns(self, moment: Moment) -> bool:
        return self._mind == TRUTH or moment.kind is Kind.NOTE or self._mind in moment.people

    def _look_through(self, mind: str) -> None:
        self._mind, self._cursor = mind, None

    def _next_mind(self, way: int) -> None:
        self._look_through(self._minds[(self._minds.index(self._mind) + way) % len(self._minds)])

    def _pick_mind(self) -> None:
        items = [
            item(alias, self._cast[alias].name, self._cast[alias].role) if alias else item(TRUTH, "The truth")
            for alias in self._minds
        ]
        chosen = pick(self._display, "Whose view?", Menu(items, self._minds.index(self._mind)))
        if chosen is not None:
            self._look_through(chosen)

    def _pan(self, offset: Position) -> None:
        station = self._timeline.simulation.story.station
        x, y = self._cursor or self._snapshot().position
        self._cursor = (
            min(max(x + offset[0], 0), station.width - 1),
            min(max(y + offset[1], 0), station.height - 1),
        )

    def _read_notebook(self) -> None:
        alias = self._present_mind() or self._player
        open_notebook(self._display, self._timeline.view_of(alias), self._timeline.simulation.notebook(alias))

    def _present_mind(self) -> str:
        """Someone who was added to the story part of the way through has no view before that."""
        return self._mind if self._mind in self._timeline.simulation.story.cast else TRUTH

    def _snapshot(self) -> Snapshot:
        alias = self._present_mind()
        return self._timeline.view_of(alias) if alias else truth(self._timeline.simulation)

    def _whose_view(self) -> str:
        alias = self._present_mind()
        return f"{shortened(self._cast[alias].name, 19)}'s view" if alias else "The truth"

    def _draw(self, canvas: Canvas, keys: Line = KEYS, prompt: Line = ()) -> None:
        timeline = self._timeline
        state = (
            f"{SPEEDS[self._speed]} ticks/s"
            if self._playing
            else "end"
            if timeline.replay.finished
            else "paused"
        )

        def tray(width: int) -> list[Line]:
            marks = strip(filter(self._concerns, self._moments), timeline.tick, timeline.end, width)
            return [*([prompt] if prompt else self._remarks(width)), marks]

        view = View(
            banner=[Span(self._whose_view(), STRONG if self._mind == self._player else WARNING)],
            status=self._command(),
            hint=[Span(f"{state}  tick {timeline.tick}/{timeline.end}", QUIET)],
            keys=keys,
            tray=tray,
            cursor=self._cursor,
        )
        snapshot = evolve(self._snapshot(), conversation=None, ending=None, intro="")
        if self._present_mind() == TRUTH:
            snapshot = _only_those_on_screen(snapshot, view, canvas)
        draw_screen(canvas, snapshot, view)

    def _remarks(self, width: int) -> list[Line]:
        timeline = self._timeline
        simulation, drift = timeline.simulation, timeline.replay.divergence
        notes = [each.text for each in self._moments if each.kind is Kind.NOTE and self._is_recent(each)]
        if self._message:
            return paragraph(printable(self._message), width, REMARK)[:3]
        if drift and timeline.tick >= drift.began:
            warning = f"From command {drift.number} on, this is not what the player saw; try --verify."
            return paragraph(warning, width, WARNING)[:1]
        if notes:
            return paragraph(printable(notes[-1]), width, REMARK)[:3]
        alias = self._present_mind()
        if alias and simulation.registry.id_of(alias) not in simulation.minds:
            return paragraph("They are off the station or in the background, and see nothing.", width, QUIET)[
                :1
            ]
        return (
            paragraph(f"Ending: {simulation.ending.title}", width, STRONG)[:1] if simulation.ending else [[]]
        )

    def _is_recent(self, moment: Moment) -> bool:
        return 0 <= self._timeline.tick - moment.tick < 3 * TICKS_PER_MINUTE

    def _command(self) -> str:
        entry = self._timeline.replay.latest
        return printable(command_in_words(entry.command)) if entry else ""


def _only_those_on_screen(snapshot: Snapshot, view: View, canvas: Canvas) -> Snapshot:
    """Otherwise the whole cast would crowd the map's edge and the panel."""
    camera = draw_screen(Canvas(canvas.width, canvas.height), evolve(snapshot, people=()), view).camera
    centre = view.cursor or snapshot.position
    people = [person for person in snapshot.people if camera.shows(person.position)]
    people.sort(key=lambda person: (not person.visible, distance_squared(person.position, centre)))
    return evolve(snapshot, people=tuple(people))


def tick_meant(text: str, clock: Clock) -> int:
    """Raises ValueError."""
    return int(text) if re.fullmatch(r"\s*[0-9]{1,9}\s*", text) else clock.tick_at(parse_time(text))
