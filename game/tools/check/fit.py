"""Text that does not fit the smallest screen. It is found by drawing that screen."""

from bisect import bisect_left
from collections.abc import Callable, Iterator
from functools import cache, partial

from attrs import evolve

from game.core.errors import Problem
from game.protocol.snapshot import ConversationView, LeadView, LogEntry, LogKind, Option, Snapshot, Tone
from game.sim.simulation import Simulation
from game.story.lines import Line, VagueVersion
from game.story.loader import build_story
from game.story.sites import Sites
from game.story.source import SourceFile, StorySource
from game.story.story import Story
from game.story.wording import with_real_names
from game.ui.canvas import Canvas
from game.ui.screen.layout import LEAST_HEIGHT, LEAST_WIDTH
from game.ui.screen.log import Bookmark
from game.ui.screen.main import View, draw_screen
from game.ui.screen.numbering import PAGE
from game.ui.text import width_of

_BARE_STORY = "{story: {}, map: {rows: ...}, cast: {a: {name: A, at: [0, 0]}, b: {name: B, at: [1, 0]}}}"
_END_MARK = "¤"
_UNNAMED = "somebody"
_LONG_COUNTDOWN = 1000
_PAGED, _CUT = "the rest takes a key press", "the rest is cut off"

Scene = Callable[[str], Snapshot]
"""Puts a text where it would be shown."""
Placed = tuple[object, str, Scene, str]
"""A part of the story, its key, where that text is shown, and what becomes of any that is left over."""


def warnings(story: Story, sites: Sites) -> Iterator[Problem]:
    for part, key, scene, outcome in _placed(story):
        text = with_real_names(getattr(part, key), story.cast, _UNNAMED)
        if (scene is _as_danger or not _is_short(text, key)) and not _fits(scene, text):
            most = min(len(text), LEAST_WIDTH * LEAST_HEIGHT)
            room = bisect_left(range(1, most), True, key=partial(_overflows, scene, text))
            yield Problem(
                sites.of(part, key),
                f"this `{key}` is too long for {LEAST_WIDTH}x{LEAST_HEIGHT}: "
                f"{room} of its {len(text):,} characters fit, and {outcome}",
            )


def _is_short(text: str, key: str) -> bool:
    """Most text is nowhere near the limit, and drawing it all would be slow."""
    surely_fits = {"name": 24, "looks": 30, "ask": LEAST_WIDTH}.get(key, 100)
    return width_of(text[: LEAST_WIDTH * 2]) <= surely_fits and "\n" not in text


def _overflows(scene: Scene, text: str, length: int) -> bool:
    return not _fits(scene, text[:length])


def _fits(scene: Scene, text: str) -> bool:
    if len(text) > LEAST_WIDTH * LEAST_HEIGHT:
        return False
    canvas = Canvas(LEAST_WIDTH, LEAST_HEIGHT)
    draw_screen(canvas, scene(text[:-1] + _END_MARK), View(bookmark=Bookmark()))
    return bool((canvas.codes == ord(_END_MARK)).any())


def _placed(story: Story) -> Iterator[Placed]:
    for line in story.dialogue:
        yield from _dialogue(story, line)
    readings = [reading for thing in story.objects.values() for reading in thing.readings]
    logged = {
        LogKind.THOUGHT: story.monologue,
        LogKind.INSERT: story.notices,
        LogKind.NOTICE: (*story.objects.values(), *readings),
    }
    for kind, parts in logged.items():
        yield from ((part, "text", partial(_in_log, kind, None), _PAGED) for part in parts)
    for lead in story.leads:
        yield lead, "nudge", partial(_in_log, LogKind.THOUGHT, None), _PAGED
        yield lead, "text", _as_danger if lead.danger else _as_worry if lead.worry else _as_lead, _CUT
    for person in story.cast.values():
        yield from ((person, key, _in_sight, _CUT) for key in ("name", "looks"))
        yield person, "intro", partial(_as_intro, story.title), "the rest is only in the notebook"


def _dialogue(story: Story, line: Line) -> Iterator[Placed]:
    names = [story.cast[alias].short_name for alias in line.speaker if alias in story.cast]
    speaker = max(names, key=len, default=_UNNAMED)
    in_talk = line.ask or line.greeting or line.about or line.told
    versions: list[Line | VagueVersion] = [line, line.probe] if line.probe else [line]
    for part in versions:
        answer = partial(_in_talk, with_real_names(part.ask, story.cast, _UNNAMED), speaker)
        yield part, "text", answer if in_talk else partial(_in_log, LogKind.SPEECH, speaker), _PAGED
        yield part, "ask", partial(_in_menu, Tone.CONFRONT if line.confront else Tone.PLAIN), _CUT


@cache
def _bare() -> Snapshot:
    return Simulation.begin(build_story(StorySource((SourceFile("", _BARE_STORY),)))).snapshot()


def _in_log(kind: LogKind, speaker: str | None, text: str) -> Snapshot:
    return evolve(_bare(), log=(LogEntry(0, kind, text, label=speaker),))


def _with_menu(first: Option) -> Snapshot:
    options = (first, *[Option(_UNNAMED, None)] * (PAGE - 1))
    return evolve(_bare(), conversation=ConversationView("b", _UNNAMED, 0, options))


def _in_menu(tone: Tone, text: str) -> Snapshot:
    return _with_menu(Option(text, None, tone=tone))


def _in_talk(question: str, speaker: str, text: str) -> Snapshot:
    """A question that is too long has a warning of its own."""
    asked = [LogEntry(0, LogKind.SPEECH, question[: LEAST_WIDTH * 2], speaker="a")] if question else []
    log = (*asked, LogEntry(0, LogKind.SPEECH, text, label=speaker))
    return evolve(_with_menu(Option(_UNNAMED, None)), log=log)


def _as_lead(text: str) -> Snapshot:
    return evolve(_bare(), lead=LeadView(text))


def _as_danger(text: str) -> Snapshot:
    return evolve(_bare(), dangers=(LeadView(text, due=_LONG_COUNTDOWN),))


def _as_worry(text: str) -> Snapshot:
    return evolve(_bare(), worries=(text,))


def _in_sight(text: str) -> Snapshot:
    return evolve(_bare(), people=(evolve(_bare().people[0], label=text),))


def _as_intro(title: str, text: str) -> Snapshot:
    return evolve(_bare(), title=title, intro=text)
