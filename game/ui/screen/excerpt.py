"""The part of the board that bears on one person, to stand above a list of evidence."""

from attrs import define, evolve, field

from game.protocol.board import Board, RowKind
from game.protocol.snapshot import Snapshot
from game.ui.canvas import Canvas
from game.ui.screen.board import draw_grid
from game.ui.screen.sights import Sights


@define
class Excerpt:
    _board: Board
    _sights: Sights = field(factory=Sights)

    @classmethod
    def about(cls, board: Board, person: str) -> "Excerpt":
        return cls(
            evolve(
                board,
                rows=tuple(
                    row
                    for row in board.rows
                    if row.is_of_a_loss
                    or row.handle == person
                    or (row.kind is RowKind.FIGURE and row.suspect)
                ),
            )
        )

    def draw(self, canvas: Canvas, snapshot: Snapshot, sentence: str) -> int:
        """The mark that has that sentence is the chosen cell. Returns the first free line."""
        rows, sights = self._board.rows, self._sights
        if not rows:
            return 2
        sights.aim(snapshot, self._board, 0, canvas.width * 2 // 3)
        sights.row = len(rows) - 1
        for index, row in enumerate(rows):
            for mark in (mark for mark in row.marks if mark.sentence == sentence):
                sights.row, sights.tick = index, sights.nearest_in_view((mark.start + mark.end) // 2)
        return draw_grid(canvas, snapshot, self._board, sights, canvas.height // 3)[0]
