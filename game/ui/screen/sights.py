"""Which part of the board is in view, and the chosen cell."""

from attrs import define

from game.core.clock import TICKS_PER_MINUTE, Clock
from game.protocol.board import Board
from game.protocol.snapshot import Regard, Snapshot
from game.ui.screen.lanes import Axis

CELL_MINUTES = (1, 2, 5, 10, 15, 30, 60)
_NARROWEST_CELL = len("12:00 ")
_FEWEST_CELLS = 5


@define
class Sights:
    """It is kept from one look at the board to the next."""

    row: int = 0
    tick: int = 0
    cell_ticks: int = 0
    """Zero until the board is first drawn, when it is set to fit what matters."""
    cells: int = 0
    first: int = 0
    top: int = 0
    as_of: int = 0
    windows: tuple[tuple[int, int], ...] = ()
    chosen: str = ""
    """The handle of the chosen row, which may have moved by the next look."""
    doubted: frozenset[str] = frozenset()

    def open_on(self, board: Board) -> None:
        """Choose anyone who has come into doubt since the last look, or else the same row as then."""
        doubted = [row.handle for row in board.rows if row.regard is Regard.PERSON_OF_INTEREST]
        wanted = next((handle for handle in doubted if handle not in self.doubted), self.chosen)
        self.row = next((index for index, row in enumerate(board.rows) if row.handle == wanted), 0)
        self.doubted, self.top = frozenset(doubted), 0

    def cell(self, clock: Clock) -> range:
        start = self._round(self.tick, clock)
        return range(start, start + self.cell_ticks)

    def nearest_in_view(self, tick: int) -> int:
        return max(min(tick, self.first + self.cells * self.cell_ticks - 1), self.first)

    def aim(self, snapshot: Snapshot, board: Board, x: int, width: int) -> Axis:
        """The stretch of time to show. A new loss fills it; with none, it runs up to now."""
        most = width // _NARROWEST_CELL
        behind = not board.windows and self.as_of != snapshot.tick
        self.as_of = snapshot.tick
        if not self.cell_ticks or self.windows != board.windows or behind:
            self._fit(snapshot, board, most)
        cells, cell = min(self.cells, most), self.cell(snapshot.clock)
        ticks = self.cell_ticks * cells
        self.first = max(min(self._round(self.first, snapshot.clock), cell.start), cell.stop - ticks)
        return Axis(x, width, self.first, ticks)

    def _fit(self, snapshot: Snapshot, board: Board, most: int) -> None:
        start, end = board.windows[-1] if board.windows else (0, snapshot.tick)
        self.windows, self.tick = board.windows, (start + end) // 2 if board.windows else end
        for minutes in CELL_MINUTES[2:]:
            self.cell_ticks = minutes * TICKS_PER_MINUTE
            # A little on either side shows who set off, and who came back.
            self.first = self._round(max(start - self.cell_ticks // 2, min(start, 0)), snapshot.clock)
            self.cells = max((end + self.cell_ticks // 2 - self.first) // self.cell_ticks + 1, _FEWEST_CELLS)
            if self.cells <= most:
                break

    def _round(self, tick: int, clock: Clock) -> int:
        """Cells begin at round times."""
        return tick - (tick + clock.start_minute * TICKS_PER_MINUTE) % self.cell_ticks
