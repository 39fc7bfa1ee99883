import subprocess

import pytest

from game.playthrough import Playthrough, RefusedError, commands
from game.sim.digest import Digest
from game.store.saves import read_save
from tests.saves.playing import STARTER, played, python, state_of, whims


def test_equal_runs_give_equal_bytes_whatever_the_hash_seed_and_folder(tmp_path):
    script = tmp_path / "walk.txt"
    script.write_text('seed 5\nwait 120\nnote "é"\n', encoding="utf-8")
    runs = []
    for hash_seed in ("1", "2"):
        (tmp_path / hash_seed).mkdir()
        run = python("-m", "game", "run", script, "--json", "--save", "game.reach", PYTHONHASHSEED=hash_seed)
        runs.append(subprocess.Popen(**run, cwd=tmp_path / hash_seed, stdout=subprocess.DEVNULL))
    assert [run.wait() for run in runs] == [0, 0]
    assert (tmp_path / "1/game.reach").read_bytes() == (tmp_path / "2/game.reach").read_bytes()


def test_how_the_story_path_was_typed_leaves_no_mark(story, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    played(story).save("one.reach")
    played(story.name).save("other.reach")
    assert (tmp_path / "one.reach").read_bytes() == (tmp_path / "other.reach").read_bytes()


def test_a_script_records_no_wall_clock_time(save):
    recording = read_save(save).recording
    assert {recording.began_ms, *(entry.wall_ms for entry in recording.entries)} == {None}


@pytest.mark.parametrize(
    ("story", "character", "count"),
    [(STARTER, "auditor", 40), (None, "smuggler", 10)],
)
def test_saving_and_loading_after_every_command_changes_nothing(story, character, count, tmp_path):
    straight, broken = (Playthrough.start(story, character, seed=4) for _ in range(2))
    path, in_conversation = tmp_path / "game.reach", 0
    for command in whims(lambda: straight, 4, count):
        assert broken.submit(command) == straight.submit(command)
        broken.save(path)
        broken = Playthrough.load(path)
        assert state_of(broken) == state_of(straight)
        # One has been kept up to date since tick 0, and the other is made afresh.
        assert broken.digest() == straight.digest()
        in_conversation += broken.snapshot().conversation is not None
    straight.save(tmp_path / "straight.reach")
    assert path.read_bytes() == (tmp_path / "straight.reach").read_bytes()
    assert in_conversation


def test_what_was_staged_is_perceived_alike_after_a_load(tmp_path):
    staging = [commands.StageRemove("odo"), commands.StagePlace("odo", (6, 4))]
    game = played(script=[commands.StagePlace("odo", (6, 4), "w"), commands.Wait(), *staging])
    game.save(tmp_path / "game.reach")
    loaded = Playthrough.load(tmp_path / "game.reach")
    for each in (game, loaded):
        each.submit(commands.Wait())
    assert state_of(loaded) == state_of(game)
    assert game.simulation.mind_of("odo").view


def test_looking_through_other_minds_changes_nothing():
    watched, unwatched = (Playthrough.start(STARTER) for _ in range(2))
    for command in whims(lambda: unwatched, 6, 40):
        watched.submit(command)
        unwatched.submit(command)
        watched.simulation.snapshot("mara")
        watched.simulation.notebook("odo")
    assert Digest(watched.simulation).read().hex() == unwatched.digest()
    assert watched.recording == unwatched.recording


@pytest.mark.parametrize(
    "command",
    [commands.Wait(-1), commands.Wait(10**30), commands.Wait("3"), commands.Move("up"), "wait", None],
)
def test_a_command_that_a_save_could_not_hold_is_refused(command):
    game = Playthrough.start(STARTER)
    with pytest.raises(RefusedError):
        game.carry_out(command)
    assert not game.entries
