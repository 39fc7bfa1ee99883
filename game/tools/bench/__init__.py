"""The benchmark. Whatever is compared is measured turn and turn about, so that both meet the same load."""

from collections.abc import Iterator

from game.tools.bench.graphs import graph_rows
from game.tools.bench.hall import Watcher, hall_rows
from game.tools.bench.live import live_rows
from game.tools.bench.measures import Row
from game.tools.bench.opening import opening_rows
from game.tools.bench.saving import saving_rows
from game.tools.bench.ticks import scaling_rows, tick_rows

__all__ = ["PARTS", "Row", "Watcher", "measure"]

PARTS = ("hall", "tick", "scaling", "graph", "opening", "saving", "live")


def measure(part: str, literal: type[Watcher] | None = None) -> Iterator[Row]:
    """`literal` is another version of perception and knowledge, to set beside the real one."""
    if part == "hall":
        return hall_rows(literal)
    return {
        "tick": tick_rows,
        "scaling": scaling_rows,
        "graph": graph_rows,
        "opening": opening_rows,
        "saving": saving_rows,
        "live": live_rows,
    }[part]()
