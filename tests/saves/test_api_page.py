import doctest
from pathlib import Path

import pytest

from game.playthrough import Playthrough, ReachError
from game.tools.serve import COMMANDS, plain
from tests.saves.playing import STARTER

ROOT = Path(__file__).parents[2]
PAGE = ROOT / "docs" / "api.md"


def test_the_examples_run(monkeypatch):
    monkeypatch.chdir(ROOT)
    results = doctest.testfile(str(PAGE), module_relative=False, encoding="utf-8")
    assert results.attempted and not results.failed


def test_every_request_and_snapshot_field_is_described():
    snapshot = plain(Playthrough.start(STARTER).snapshot())
    page = PAGE.read_text(encoding="utf-8")
    assert [name for name in (*COMMANDS, *snapshot, *snapshot["people"][0]) if f"`{name}`" not in page] == []


@pytest.mark.parametrize("seed", [2**70, 1.5, "lucky", None])
def test_a_seed_that_could_not_be_saved_is_unusable_input(seed):
    with pytest.raises(ReachError, match="a seed is a whole number"):
        Playthrough.start(STARTER, seed=seed)
