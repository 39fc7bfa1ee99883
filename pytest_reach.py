"""Has pytest collect each `*.reach.txt` script as a test.

pytest loads this for every suite on the machine, so it stands outside `game` and imports none of it until a
script is run.
"""

from collections.abc import Iterator
from pathlib import Path

import pytest


def pytest_collect_file(file_path: Path, parent: pytest.Collector) -> pytest.File | None:
    wanted = file_path.name.lower().endswith(".reach.txt")
    return ScriptFile.from_parent(parent, path=file_path) if wanted else None


class ScriptFile(pytest.File):
    def collect(self) -> Iterator[pytest.Item]:
        yield ScriptTest.from_parent(self, name=self.path.name[: -len(".reach.txt")])


class ScriptTest(pytest.Item):
    def runtest(self) -> None:
        from game.playthrough import ReachError
        from game.testing import play_file

        try:
            play_file(self.path)
        except (AssertionError, ReachError) as failure:
            raise pytest.fail.Exception(str(failure), pytrace=False) from None

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, 0, self.name
