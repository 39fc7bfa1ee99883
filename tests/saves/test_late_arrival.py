"""The recording of a game whose player arrives after a prologue."""

import pytest
from attrs import evolve

from game.playthrough import Playthrough
from game.protocol.commands import Wait
from game.tools.replay.verifying import verify
from game.tools.report.playtest import study


@pytest.fixture
def game(story):
    with story.open("a", encoding="utf-8") as file:
        file.write("\nprologue: {until: '14:10'}\n")
    return Playthrough.start(story)


def test_it_can_be_saved_and_loaded_before_any_command(game, tmp_path, reach):
    game.save(path := tmp_path / "game.reach")
    loaded = Playthrough.load(path)
    assert (loaded.simulation.tick, loaded.digest()) == (100, game.digest())
    assert verify(loaded).same
    assert reach("report", path)[0] == reach("inspect", path)[0] == 0


def test_the_prologue_counts_toward_no_pace(game):
    for ticks, pace in ((2, 3), (8, 20)):
        game.submit(Wait(ticks))
        game.entries[-1] = evolve(game.entries[-1], pace=pace)
    tempo = study("late", game.recording).tempo
    assert (tempo.ticks, tempo.pace) == ({3: 2, 20: 8}, 20)
