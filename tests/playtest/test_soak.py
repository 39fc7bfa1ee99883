import json
import shlex

import pytest

from game.cli import main
from game.mind.move import walking
from game.playthrough import Playthrough
from game.playthrough.replay import Replay
from game.protocol.commands import Exchange, Talk, Wait
from game.sim import acting
from game.story.source import read_source
from game.tools.bots import BOTS
from game.tools.soak import Run, play_run
from tests.playtest.stories import FERRY, MILESTONES, STARTER, write_story


@pytest.fixture(autouse=True)
def saves(tmp_path, monkeypatch):
    monkeypatch.setenv("REACH_SAVES", str(tmp_path / "saves"))
    return tmp_path / "saves"


@pytest.fixture
def ferry(tmp_path):
    return write_story(tmp_path, FERRY, MILESTONES)


@pytest.fixture
def soak(capsys):
    def run(story, *arguments, status=0, jobs=1):
        assert (
            main(["soak", "--json", "--story", str(story), "--jobs", str(jobs), *map(str, arguments)])
            == status
        )
        printed = capsys.readouterr()
        assert printed.err == ""
        return json.loads(printed.out)

    return run


@pytest.mark.parametrize("bot", BOTS)
def test_a_bot_plays_the_same_game_twice_and_it_replays(ferry, bot):
    first, second = (play_run(read_source(ferry), Run("clerk", bot, 3)) for _ in range(2))
    assert first.entries == second.entries and first.snapshot().ending
    replay = Replay(first.recording)
    replay.run()
    assert replay.divergence is None


def test_the_seed_changes_what_a_bot_does(ferry):
    games = [play_run(read_source(ferry), Run("clerk", "random", seed)) for seed in (1, 2)]
    assert [entry.command for entry in games[0].entries] != [entry.command for entry in games[1].entries]


@pytest.mark.parametrize(("bot", "barred"), [("never-talks", Talk | Exchange), ("idle", None)])
def test_bots_keep_to_their_natures(ferry, bot, barred):
    commands = [entry.command for entry in play_run(read_source(ferry), Run("clerk", bot, 0)).entries]
    assert all(not isinstance(one, barred) if barred else isinstance(one, Wait) for one in commands)


def test_the_callback_sees_every_tick_once(ferry):
    ticks = []
    play_run(read_source(ferry), Run("clerk", "thorough", 0), lambda game: ticks.append(game.simulation.tick))
    assert ticks == list(range(301))


def test_endings_routes_and_lines_are_counted(soak, ferry, saves):
    found = soak(ferry, "--runs", 6, "--bot", "rushing", "--bot", "never-talks", "--bot", "idle")
    assert (found["runs"], found["finished"], found["crashed"], found["stuck"]) == (6, 6, 0, 0)
    assert found["endings"] == {"clerk": {"knew": 4, "waited": 2}}
    news = found["milestones"]["clerk"]["news"]
    assert news["routes"] == {"from Bo": 2, "from the ledger": 2}
    assert news["bots"] == {"rushing": 2, "never-talks": 2}
    assert found["lines"] == {"total": 2, "shown": 1, "shown_by_bots": 1, "never_shown": ["unsayable"]}
    assert found["longest_lulls"]["clerk"]["idle"] == {
        "ticks": 250,
        "from": 50,
        "place": "the quay",
        "lead": "read_it",
        "seed": 2,
    }
    assert not saves.exists()


def test_a_story_without_milestones_is_measured_by_its_key_facts(soak, tmp_path):
    found = soak(write_story(tmp_path, FERRY), "--runs", 1, "--bot", "rushing")["milestones"]["clerk"]
    assert {name: met["routes"] for name, met in found.items()} == {
        "contradiction": {},
        "ferry.late": {"told by Bo": 1},
        "ferry.sold": {"read the ledger": 1},
    }


def test_spawned_processes_find_what_one_process_does(soak, ferry):
    assert soak(ferry, "--runs", 5, jobs=2) == soak(ferry, "--runs", 5, jobs=1)


def test_a_story_with_no_ending_is_played_out_and_passes(soak):
    found = soak(STARTER, "--runs", 2, "--bot", "rushing", "--bot", "idle")
    assert (found["finished"], found["endings"], found["failures"]) == (2, {"auditor": {}}, [])
    assert found["milestones"]["auditor"]["contradiction"]["reveal"]


def test_scripts_count_toward_the_lines_shown(soak, ferry, tmp_path):
    (tmp_path / "ask.txt").write_text("talk bo\nsay ask_ferry\n")
    lines = soak(ferry, "--runs", 1, "--bot", "idle", "--scripts", tmp_path)["lines"]
    assert (lines["shown_by_bots"], lines["shown"]) == (0, 1)


def test_a_script_that_no_longer_plays_fails_the_soak_without_stopping_it(ferry, tmp_path, capsys):
    (tmp_path / "old.txt").write_text("use ledger\n")
    assert main(["soak", "--story", str(ferry), "--runs", "1", "--scripts", str(tmp_path)]) == 1
    printed = capsys.readouterr()
    assert "1 finished" in printed.out and "old.txt:1: use ledger" in printed.err


def test_a_crash_leaves_a_save_and_a_command_that_reproduce_it(soak, ferry, monkeypatch):
    def torn(*_):
        raise KeyError("torn page")

    monkeypatch.setattr(acting, "read", torn)
    found = soak(ferry, "--runs", 2, "--bot", "rushing", "--bot", "idle", status=1)
    assert (found["finished"], found["crashed"]) == (1, 1)
    [failure] = found["failures"]
    assert "KeyError: 'torn page'" in failure["faults"][0]
    with pytest.raises(KeyError, match="torn page"):
        main(shlex.split(failure["reproduce"])[1:])


def test_someone_who_gets_nowhere_is_reported_with_a_save(soak, tmp_path, monkeypatch):
    story = write_story(tmp_path, FERRY, "beats: [{id: off, who: bo, do: [go shed]}]")
    assert soak(story, "--runs", 1, "--bot", "idle")["stuck"] == 0
    take_step = walking._step_along
    monkeypatch.setattr(
        walking, "_step_along", lambda mind, way: mind.position == (8, 2) or take_step(mind, way)
    )
    [failure] = soak(story, "--runs", 1, "--bot", "idle", status=1)["failures"]
    assert failure["faults"][0].startswith("bo was stuck in the doorway at 8,2")
    assert Playthrough.load(shlex.split(failure["reproduce"])[-1]).simulation.mind_of("bo").position == (8, 2)


def test_endings_that_nothing_calls_for_fail_unless_the_run_was_cut_short(soak, tmp_path):
    story = write_story(tmp_path, FERRY.replace(', end: "09:30"', ""))
    [failure] = soak(story, "--runs", 1, "--bot", "idle", status=1)["failures"]
    assert failure["faults"] == ["had not ended after 14,400 ticks"]
    assert soak(story, "--runs", 1, "--ticks", 50)["finished"] == 0


def test_the_text_names_what_was_never_met(ferry, capsys):
    assert main(["soak", "--story", str(ferry), "--runs", "1", "--bot", "idle"]) == 0
    rows = [line.split() for line in capsys.readouterr().out.splitlines()]
    assert ["knew", "0"] in rows and ["waited", "1"] in rows and ["ask_ferry", "unsayable"] in rows


@pytest.mark.parametrize(
    ("arguments", "says"),
    [
        ("--bot thorugh", "did you mean 'thorough'?"),
        ("--as bo", "unknown playable character 'bo'"),
        ("--runs 0", "from 1 to 100,000"),
        ("--scripts nowhere.txt", "no such file"),
    ],
)
def test_bad_arguments_are_refused_in_a_line(ferry, capsys, arguments, says):
    assert main(["soak", "--story", str(ferry), *arguments.split()]) == 2
    [line] = capsys.readouterr().err.splitlines()
    assert says in line


def test_a_milestone_that_names_nothing_is_refused(tmp_path, capsys):
    story = write_story(tmp_path, FERRY, MILESTONES.replace("used ledger", "used leger"))
    assert main(["soak", "--story", str(story)]) == 2
    assert "did you mean 'ledger'?" in capsys.readouterr().err
