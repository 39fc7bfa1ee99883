"""Which tile is shown in which cell."""

from attrs import frozen

from game.core.geometry import Position
from game.ui.canvas import Box


@frozen
class Camera:
    """A part of the screen, and the tile at its top left."""

    box: Box
    corner: Position
    columns: int = 1
    """How many columns a tile takes. With two, it is about square."""

    @classmethod
    def holding(cls, box: Box, tile: Position, cell: Position, columns: int) -> "Camera":
        """A camera that shows that tile at that cell, or just left of it."""
        return cls(box, (tile[0] - (cell[0] - box.x) // columns, tile[1] - cell[1] + box.y), columns)

    @property
    def tiles_across(self) -> int:
        return -(-self.box.width // self.columns)

    def cell_of(self, tile: Position) -> Position:
        (left, top), box = self.corner, self.box
        return (tile[0] - left) * self.columns + box.x, tile[1] - top + box.y

    def tile_at(self, cell: Position) -> Position:
        (left, top), box = self.corner, self.box
        return (cell[0] - box.x) // self.columns + left, cell[1] - box.y + top

    def shows(self, tile: Position) -> bool:
        return self.box.holds(self.cell_of(tile))
