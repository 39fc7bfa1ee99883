"""Saves of every format that has been released. Never remake one to mend a test: add a migration."""

from pathlib import Path

import pytest

from game.playthrough import Playthrough, commands
from game.store.envelope import read_envelope
from game.store.migrations import FORMAT
from tests.saves.dumps import differences, dump, read_dump

FIXTURES = sorted((Path(__file__).parent / "fixtures").glob("*.reach"))


def test_there_is_a_fixture_of_every_format():
    assert {read_envelope(path).format for path in FIXTURES} == set(range(1, FORMAT))


@pytest.mark.parametrize("path", FIXTURES, ids=lambda path: path.stem)
def test_an_old_save_loads_whole_and_plays_on(path, tmp_path):
    game = Playthrough.as_saved(path)
    before = game.snapshot()
    assert before.tick == game.entries[-1].tick > 0
    assert differences(read_dump(path)["state"], dump(game.simulation.state())) == []
    recorded = [entry["command"] for entry in read_dump(path)["recording"]["entries"]]
    assert [dump(entry.command) for entry in game.entries] == recorded
    assert any(person.contradicted for person in before.people) and game.notebook().claims
    assert game.submit(commands.Wait(100)).snapshot.tick == before.tick + 100
    game.save(tmp_path / "again.reach")
    assert Playthrough.as_saved(tmp_path / "again.reach").snapshot() == game.snapshot()


@pytest.mark.parametrize("path", FIXTURES, ids=lambda path: path.stem)
def test_a_fixture_names_no_folder_of_any_machine(path):
    recording = Playthrough.as_saved(path).recording
    assert recording.home.startswith("data:")
    assert not any("/" in file.name for file in recording.revisions[0].source.files)
