"""`make bench`: `reach bench`, with the oracle set beside the real path."""

import sys
from functools import partial

from game.cli import bench, main
from tests.scale.oracle import Oracle


class LiteralWatcher(bench.Watcher):
    def __init__(self, simulation):
        super().__init__(simulation)
        self.watch = Oracle(simulation).watch


if __name__ == "__main__":
    bench.run = partial(bench.run, literal=LiteralWatcher)
    raise SystemExit(main(["bench", *sys.argv[1:]]))
