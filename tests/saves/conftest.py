import shutil

import pytest

from game.cli import main
from game.playthrough.lobby import open_lobby
from tests.saves.playing import STARTER, played


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("REACH_SAVES", str(tmp_path / "saves"))
    return tmp_path / "saves"


@pytest.fixture(autouse=True)
def _short_wait_for_a_lock(monkeypatch):
    monkeypatch.setattr("game.core.files._PATIENCE_SECONDS", 0.05)


@pytest.fixture
def lobby(folder):
    return open_lobby(STARTER, seed=0)


@pytest.fixture
def story(tmp_path):
    """A copy of the starter story, to edit."""
    return shutil.copyfile(STARTER, tmp_path / "my story.yaml")


@pytest.fixture
def save(tmp_path, story):
    played(story).save(tmp_path / "game.reach")
    return tmp_path / "game.reach"


@pytest.fixture
def reach(capsys):
    def run(*arguments):
        status = main([str(argument) for argument in arguments])
        return status, *capsys.readouterr()

    return run
