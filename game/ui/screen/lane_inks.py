"""How a lane of the board looks. A bar's glyph says what kind of mark it is, and its colour says where."""

from collections import Counter
from collections.abc import Mapping

from game.protocol.board import Basis, Board, Figure, Mark
from game.ui.canvas import Canvas
from game.ui.screen.lanes import Axis, Lane, Piece
from game.ui.style import DOUBT, FAINT, RGB, TEXT, WARNING, Emphasis, Style, fade

SCENE_INK: RGB = (250, 140, 190)
WALK, AWAY = "›", "×"
PINS = {Figure.DEED: "◆", Figure.LEAVING: "→", Figure.PASSING: WALK}
FILLS = {Basis.SEEN: "━", Basis.WITNESSED: "━", Basis.RECORDED: "=", Basis.RUMOUR: "~"}
"""Anything else is somebody's own word, and is a thin line."""

_PLACE_INKS: tuple[RGB, ...] = (
    (120, 190, 250),
    (130, 215, 170),
    (185, 165, 250),
    (110, 215, 220),
    (175, 205, 120),
    (150, 160, 235),
    (200, 200, 215),
)
"""None is amber, orange or pink, which mean doubt, absence and the scene."""
_BEING_AWAY = (Figure.LEAVING, Figure.ABSENCE)
_GROUNDS = {Basis.SEEN: 30, Basis.RECORDED: 28, Basis.WITNESSED: 28, Basis.OWN_WORD: 15}


def place_inks(board: Board) -> dict[str, RGB]:
    """A colour for each place, so that people who were together show at a glance."""
    stays = Counter(mark.zone for row in board.rows for mark in row.marks if mark.figure is Figure.STAY)
    zones = sorted(zone for zone, _ in stays.most_common(2 * len(_PLACE_INKS)))
    inks = {zone: _PLACE_INKS[index % len(_PLACE_INKS)] for index, zone in enumerate(zones)}
    return inks | dict.fromkeys(board.scenes, SCENE_INK)


def ink_of(mark: Mark, inks: Mapping[str, RGB]) -> RGB:
    if mark.basis is Basis.TAKEN_BACK:
        return FAINT.fg
    if mark.belief.conflict:
        return DOUBT.fg
    return WARNING.fg if mark.figure in _BEING_AWAY else inks.get(mark.zone, TEXT.fg)


def draw_lane(canvas: Canvas, y: int, axis: Axis, lane: Lane, inks: Mapping[str, RGB]) -> None:
    for walk in lane.walks:
        canvas.put(axis.x + walk.start, y, WALK * len(walk), FAINT)
    for piece in sorted(lane.pieces, key=lambda piece: piece.extent.start):
        _draw_bars(canvas, axis.x, y, piece, ink_of(piece.mark, inks))
    for piece in lane.pieces:
        weak = piece.mark.basis in (Basis.RUMOUR, Basis.TAKEN_BACK) or piece.mark.figure is Figure.PASSING
        if piece.at is not None:
            # A label that is too long for its bar is lighter, so that a short stay does not look long.
            style = Style(
                ink_of(piece.mark, inks), emphasis=Emphasis.NONE if weak or piece.spills else Emphasis.BOLD
            )
            end = canvas.put(axis.x + piece.at, y, piece.label, style)
            if any(piece.at in bar and end - axis.x + 1 in bar for bar in piece.bars):
                canvas.put(end, y, " ", style)


def _draw_bars(canvas: Canvas, x: int, y: int, piece: Piece, ink: RGB) -> None:
    mark = piece.mark
    away = mark.figure in _BEING_AWAY
    fill = AWAY if away else WALK if mark.figure is Figure.PASSING else FILLS.get(mark.basis, "─")
    filled = mark.basis in _GROUNDS and mark.figure is not Figure.PASSING
    ground = fade(ink, 14 if away else _GROUNDS[mark.basis]) if filled else None
    for bar in piece.bars:
        canvas.put(x + bar.start, y, fill * len(bar), Style(fade(ink, 70), ground))
        canvas.put(x + bar.start, y, PINS.get(mark.figure, ""), Style(ink, emphasis=Emphasis.BOLD))
