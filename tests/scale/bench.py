"""`make bench`: `reach bench`, with the oracle set beside the real path."""

import argparse

from game.cli import bench
from tests.scale.oracle import Oracle


class LiteralWatcher(bench.Watcher):
    def __init__(self, simulation):
        super().__init__(simulation)
        self.watch = Oracle(simulation).watch


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    bench.configure(parser)
    bench.run(parser.parse_args(), LiteralWatcher)
