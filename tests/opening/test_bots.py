"""Bots play the opening. `reach soak` plays far more games than these."""

import json

import pytest

from game.cli import main


@pytest.fixture
def soak(capsys, tmp_path, monkeypatch):
    monkeypatch.setenv("REACH_SAVES", str(tmp_path))

    def run(*arguments):
        assert main(["soak", "--json", "--jobs", "1", "--runs", "1", *arguments]) == 0
        return json.loads(capsys.readouterr().out)

    return run


def test_an_hour_of_random_play_breaks_nothing(soak):
    found = soak("--bot", "random", "--ticks", "600")
    assert (found["runs"], found["failures"]) == (2, [])


def test_the_thorough_bot_finishes_and_meets_the_reveal(soak):
    found = soak("--bot", "thorough", "--as", "detective")
    assert (found["runs"], found["finished"], found["failures"]) == (1, 1, [])
    [reveal] = [met for met in found["milestones"]["detective"].values() if met["reveal"]]
    assert reveal["bots"]["thorough"] == 1
