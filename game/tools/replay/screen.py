"""The main screen, with the replay's own rows under the log."""

from attrs import evolve

from game.core.clock import TICKS_PER_MINUTE
from game.core.geometry import distance_squared
from game.core.text import printable
from game.protocol.snapshot import Snapshot
from game.script.printer import command_in_words
from game.tools.replay.help import KEYS
from game.tools.replay.moments import Kind
from game.tools.replay.watching import TRUTH, Watching
from game.ui.canvas import Canvas
from game.ui.screen.main import View, draw_screen
from game.ui.style import DOUBT, FAINT, HEADING, QUIET, REMARK, STRONG, WARNING
from game.ui.text import Line, Span, paragraph

_MARKS = {
    Kind.RUMOUR: Span("~", QUIET),
    Kind.CONTRADICTION: Span("?", DOUBT),
    Kind.NOTE: Span("!", HEADING),
}
"""Where several fall on one cell, the last of these shows."""
_TICKS_A_NOTE_STAYS = 3 * TICKS_PER_MINUTE


def draw_replay(watching: Watching, canvas: Canvas, keys: Line = KEYS, prompt: Line = ()) -> None:
    timeline, replay = watching.timeline, watching.timeline.replay
    state = f"{watching.speed} ticks/s" if watching.playing else "end" if replay.finished else "paused"
    view = View(
        banner=[Span(watching.title, STRONG if watching.mind == timeline.simulation.character else WARNING)],
        status=printable(command_in_words(replay.latest.command)) if replay.latest else "",
        hint=[Span(f"{state}  tick {timeline.tick}/{timeline.end}", QUIET)],
        keys=keys,
        tray=lambda width: [*([prompt] if prompt else _remark(watching, width)), _strip(watching, width)],
        cursor=watching.cursor,
    )
    snapshot = evolve(watching.snapshot(), conversation=None, ending=None, intro="")
    if watching.mind == TRUTH:
        snapshot = _only_those_on_screen(snapshot, view, canvas)
    draw_screen(canvas, snapshot, view)


def _remark(watching: Watching, width: int) -> list[Line]:
    simulation, doubt = watching.timeline.simulation, watching.timeline.doubt
    if watching.message or doubt:
        message = paragraph(printable(watching.message), width, REMARK)[:3] if watching.message else []
        return [*message, *(paragraph(doubt, width, WARNING) if doubt else ())]
    for moment in reversed(watching.moments):
        if moment.kind is Kind.NOTE and 0 <= simulation.tick - moment.tick < _TICKS_A_NOTE_STAYS:
            return paragraph(printable(moment.text), width, REMARK)[:3]
    if watching.mind != TRUTH and simulation.registry.id_of(watching.mind) not in simulation.minds:
        return paragraph("They are off the station or in the background, and see nothing.", width, QUIET)
    return paragraph(f"Ending: {simulation.ending.title}", width, STRONG)[:1] if simulation.ending else [[]]


def _strip(watching: Watching, width: int) -> Line:
    end = watching.timeline.end

    def column_of(tick: int) -> int:
        return min(tick, end) * (width - 1) // max(end, 1)

    now = column_of(watching.timeline.tick)
    cells = [Span("─", STRONG if column < now else FAINT) for column in range(width)]
    for kind, mark in _MARKS.items():
        for moment in watching.moments:
            if moment.kind is kind and watching.concerns(moment):
                cells[column_of(moment.tick)] = mark
    cells[now] = Span("@", STRONG)
    return cells


def _only_those_on_screen(snapshot: Snapshot, view: View, canvas: Canvas) -> Snapshot:
    """Otherwise the whole cast would crowd the map's edge and the panel."""
    camera = draw_screen(Canvas(canvas.width, canvas.height), evolve(snapshot, people=()), view).camera
    centre = view.cursor or snapshot.position
    people = [person for person in snapshot.people if camera.shows(person.position)]
    people.sort(key=lambda person: (not person.visible, distance_squared(person.position, centre)))
    return evolve(snapshot, people=tuple(people))
