"""Puts the main screen together."""

from collections.abc import Callable

from attrs import field, frozen

from game.core.geometry import Position
from game.protocol.snapshot import LeadView, Snapshot
from game.ui.canvas import Box, Canvas
from game.ui.keys import Action, Keymap, key_line
from game.ui.screen.bars import draw_bar, draw_header, usual_keys
from game.ui.screen.camera import Camera
from game.ui.screen.dangers import danger_lines
from game.ui.screen.layout import Layout, lay_out, side_width
from game.ui.screen.log import Bookmark, advanced, latest, read_lines, unread_lines
from game.ui.screen.numbering import Numbering
from game.ui.screen.options import option_lines
from game.ui.screen.people import people_panel
from game.ui.screen.scene import aim, draw_scene
from game.ui.style import GROUND, HEADING, KEY, QUIET, REMARK, RULE, STRONG, TEXT, Emphasis, Style
from game.ui.text import Line, Span, line_width, paragraph, shortened, wrap

_WIDE_SIDE = 39
_ROWS_FOR_PEOPLE = 3
_MORE = [Span(" Space more ", Style(GROUND, KEY.fg, Emphasis.BOLD | Emphasis.SOLID), "space")]


@frozen(kw_only=True)
class View:
    """How a snapshot is shown. Whatever is left out gets what play usually shows."""

    keymap: Keymap = field(factory=Keymap)
    cones: bool = True
    columns: int = 2
    """How many columns a tile takes."""
    bookmark: Bookmark | None = None
    """Without one, the log shows its end."""
    message: str = ""
    status: str = ""
    hint: Line = ()
    """`status` and `hint` are set into the rule under the map, on the left and on the right."""
    banner: Line = ()
    """In the header, in place of the character's name."""
    keys: Line | None = None
    side: Callable[[int, int], list[Line]] | None = None
    """Fills a wider side panel, given its width and height."""
    tray: Callable[[int], list[Line]] | None = None
    """Takes the place of the lead, given the width."""
    cursor: Position | None = None
    marked: Position | None = None
    """Like the cursor, but the map does not move to show it."""
    focus: Position | None = None
    """The tile to centre on, if not the player's."""


@frozen
class Shown:
    camera: Camera
    more: Bookmark | None
    """Where the next page starts, if the log could not show all that is unread."""


def draw_screen(canvas: Canvas, snapshot: Snapshot, view: View) -> Shown:
    width = canvas.width - 2
    bookmark = view.bookmark or latest(snapshot)
    unread = unread_lines(snapshot, bookmark, view.message, width)
    tray = (view.tray(width) if view.tray else _tray(snapshot, view.keymap, width))[: canvas.height - 11]
    side, side_rows = _side_size(canvas, snapshot, view)
    layout = lay_out(
        canvas.width,
        canvas.height,
        side=side,
        side_rows=side_rows,
        unread=len(unread),
        tray=len(tray),
        talking=bool(snapshot.conversation or snapshot.ending),
    )
    rows = layout.log.height
    more = advanced(snapshot, bookmark, rows, width) if view.bookmark and len(unread) > rows else None
    earlier = [] if snapshot.discovery else read_lines(snapshot, bookmark, width, rows - len(unread))
    log = unread if more else earlier + unread[-rows:]

    draw_header(canvas, snapshot, view.banner)
    camera = aim(layout, view.focus or snapshot.position, view.cursor, view.columns)
    draw_scene(
        canvas, camera, layout.usual_map, snapshot, cones=view.cones, cursor=view.cursor or view.marked
    )
    _draw_rules(canvas, layout, view.status, _MORE if more else view.hint)
    canvas.write_lines(layout.side, _side(snapshot, view, layout.side))
    canvas.write_lines(layout.log, log)
    canvas.write_lines(layout.tray, tray)
    keys = _keys(snapshot, view.keymap, canvas.width) if view.keys is None else view.keys
    draw_bar(canvas, canvas.height - 1, keys)
    return Shown(camera, more)


def _draw_rules(canvas: Canvas, layout: Layout, status: str, hint: Line) -> None:
    x, y = layout.map.right, layout.map.bottom
    canvas.codes[layout.map.y : y, x] = ord("│")
    canvas.fg[layout.map.y : y, x] = RULE.fg
    canvas.put(0, y, "─" * canvas.width, RULE)
    canvas.put(x, y, "┴", RULE)
    start = max(canvas.width - line_width(hint) - 4, 0) if hint else canvas.width
    if hint:
        canvas.write(start, y, [Span(" "), *hint, Span(" ")])
    if status:
        canvas.put(2, y, f" {shortened(status, start - 5)} ", REMARK, start)


def _introducing(snapshot: Snapshot) -> bool:
    return snapshot.tick == snapshot.began and bool(snapshot.intro) and snapshot.conversation is None


def _intro(snapshot: Snapshot, width: int) -> list[Line]:
    return [*paragraph(snapshot.title, width, STRONG), *paragraph(snapshot.intro, width), []]


def _side_size(canvas: Canvas, snapshot: Snapshot, view: View) -> tuple[int, int]:
    """Its width, and the rows that it would like. A long introduction widens it."""
    width = max(_WIDE_SIDE, min(canvas.width // 3, 60))
    if view.side:
        return width, 0
    if not _introducing(snapshot):
        return side_width(canvas.width), 0
    while len(_intro(snapshot, width)) + _ROWS_FOR_PEOPLE > canvas.height - 7 and canvas.width - width > 29:
        width += 4
    return width, len(_intro(snapshot, width)) + _ROWS_FOR_PEOPLE


def _side(snapshot: Snapshot, view: View, box: Box) -> list[Line]:
    if view.side:
        return view.side(box.width, box.height)
    intro = _intro(snapshot, box.width) if _introducing(snapshot) else []
    if intro and len(intro) > box.height - 1:
        rest = key_line((view.keymap.first(Action.NOTEBOOK), "for the rest"))
        intro = [*intro[: box.height - 3], rest]
    elif len(intro) > box.height - _ROWS_FOR_PEOPLE:
        intro = intro[:-1]
    return intro + people_panel(snapshot, box.width, box.height - len(intro))


def _tray(snapshot: Snapshot, keymap: Keymap, width: int) -> list[Line]:
    if snapshot.ending:
        ending = snapshot.ending
        return paragraph(ending.title, width, STRONG) + paragraph(" ".join(ending.paragraphs), width)
    if talk := snapshot.conversation:
        return option_lines(
            [Span(shortened(f"Talking to {talk.label}", width - 20), QUIET)],
            Numbering().top(talk.options),
            width,
        )
    if snapshot.discovery:
        return [[]]
    lead = _lead_lines(snapshot, snapshot.lead, keymap, width) if snapshot.lead else [[]]
    return [*danger_lines(snapshot, width), *lead]


def is_at_lead(snapshot: Snapshot) -> bool:
    target = snapshot.lead and snapshot.lead.target
    return any(place.handle == target and place.name == snapshot.place for place in snapshot.places)


def _lead_lines(snapshot: Snapshot, lead: LeadView, keymap: Keymap, width: int) -> list[Line]:
    """A lead is only a question, so the keys that pursue it stand beside it if there is room."""
    *lines, last = wrap([Span("Lead: ", HEADING), Span(lead.text, TEXT)], width, indent=6)[:2]
    there = is_at_lead(snapshot)
    offers = [(keymap.first(Action.GO), "go")] if lead.target and not there else []
    if any(person.handle == lead.target and person.can_talk for person in snapshot.people):
        offers = [(keymap.first(Action.TALK), "talk")]
    offers += [(keymap.first(Action.WAIT_UNTIL), "wait")] if lead.due or there else []
    offers += [(keymap.first(Action.SKIP), "skip")] if lead.due and there and not snapshot.dangers else []
    action, word = (Action.BOARD, "board") if snapshot.testimony else (Action.WAIT_UNTIL, "wait")
    keys = key_line(*(offers or [(keymap.first(action), word)]))
    gap = width - line_width(last) - line_width(keys)
    return [*lines, [*last, Span(" " * gap), *keys] if gap > 1 else last]


def _keys(snapshot: Snapshot, keymap: Keymap, width: int) -> Line:
    if snapshot.conversation:
        return key_line(
            (" 0-9", "say"), (" a-z", "search"), ("escape", "leave"), (keymap.first(Action.HELP), "help")
        )
    return usual_keys(keymap, width)
