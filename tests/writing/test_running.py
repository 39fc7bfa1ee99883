"""`game.testing`, the pytest plugin, several scripts in one run, and `--set`."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from game.cli import main
from game.playthrough import Playthrough, commands
from game.playthrough.lobby import open_lobby
from game.testing import play
from tests.writing.desk import STARTER, STARTER_FOLDER

STORY = STARTER_FOLDER / "two_rooms.yaml"
ASK = "talk mara\nsay where_is_odo\nleave\n"


@pytest.fixture(autouse=True)
def story(desk):
    desk.write("story.yaml", STARTER)


def test_play_returns_the_game_as_json_gives_it_and_can_go_on(desk):
    game = play(ASK, STORY, seed=3).play("wait 5")
    _, printed = desk.reach(
        "run", desk.write("s.txt", ASK + "wait 5"), "--story", str(STORY), "--seed", "3", "--json"
    )
    assert game.json == json.loads(printed)
    assert play("seed 4\nwait", STORY).json["seed"] == 4


@pytest.mark.parametrize("line", ["expect colour mara amber", "talk odo"])
def test_a_failure_is_an_assertion_with_the_line_and_the_screen(line):
    with pytest.raises(AssertionError, match=rf"(?s)<script>:2: .*{line}.*In sight"):
        play(f"wait\n{line}", STORY)


def test_a_graph_takes_aliases_beside_ids_and_the_game_is_none_the_worse(desk):
    game = play(ASK, STORY)
    graph = game.simulation.mind_of("auditor").graph
    assert (
        graph.entities["odo"]
        is graph.entities.get("odo")
        is graph.entities[game.simulation.registry.id_of("odo")]
    )
    assert graph.knows_entity("mara") and "auditor" not in graph.entities
    game.play("wait 200").save("game.reach")
    assert game.digest() == play(ASK + "wait 200", STORY).digest()
    assert main(["replay", "game.reach", "--verify"]) == 0


def test_pytest_collects_scripts_and_loads_no_game_for_other_tests(desk):
    desk.write("test_a_other.py", "import sys\ndef test_other():\n    assert 'game' not in sys.modules\n")
    desk.write("z/good.reach.txt", "story ../story.yaml\nexpect sees mara")
    desk.write("z/bad.reach.txt", "story ../story.yaml\nexpect not sees mara")
    desk.write("z/notes.txt", "not a script")
    environment = os.environ | {
        "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1",
        "PYTHONPATH": str(Path(__file__).parents[2]),
    }
    command = [sys.executable, "-m", "pytest", "-q", "-p", "pytest_reach"]
    printed = subprocess.run(command, env=environment, capture_output=True, text=True).stdout
    assert "1 failed, 2 passed" in printed
    assert "bad.reach.txt:2: failed: expect not sees mara" in printed


def test_every_script_is_run_and_tallied_and_the_failures_are_kept(desk):
    lines = {"typo": "wiat", "refused": "talk odo", "failed": "expect talking", "good": "expect sees mara"}
    names = [desk.write(f"{name}.txt", f"story story.yaml\nwait 5\n{line}") for name, line in lines.items()]
    status, printed = desk.reach("run", "missing.txt", *names, "--keep", "kept")
    assert status == 2
    assert (
        "refused: refused.txt\nfailed: failed.txt\n5 scripts: 1 passed, 1 failed, 1 refused, 2 unusable\n"
        in printed
    )
    assert sorted(path.name for path in Path("kept").iterdir()) == ["failed.reach", "refused.reach"]
    assert "It did not fire" in desk.reach("why", "where_is_odo", "kept/refused.reach")[1]


def test_a_crash_in_one_script_does_not_stop_the_next(desk, monkeypatch):
    monkeypatch.setattr(Playthrough, "save", lambda game, path: 1 / 0)
    names = desk.write("a.txt", "save x"), desk.write("b.txt", "wait")
    status, printed = desk.reach("run", *names, "--story", "story.yaml")
    assert (status, "2 scripts: 1 passed, 1 crashed" in printed, "ZeroDivisionError" in printed) == (
        1,
        True,
        True,
    )


def test_a_refused_run_is_saved_where_there_was_no_save(desk):
    desk.reach("run", desk.write("s.txt", "wait 5\ntalk odo"), "--story", "story.yaml", "--save", "new.reach")
    assert Playthrough.as_saved("new.reach").simulation.tick == 5


def test_set_overrides_the_story_and_stays_with_the_save(desk):
    desk.write("story.yaml", STARTER.replace("tuning:\n", "tuning:\n  contentment_floor: 0\n"))
    quiet = desk.write("s.txt", "wait 30\nexpect not line freighter_is_late")
    assert desk.reach("run", quiet, "--story", "story.yaml")[0] == 1
    flags = "--set", "Contentment-Floor = 50", "--save", "game.reach"
    assert desk.reach("run", quiet, "--story", "story.yaml", *flags)[0] == 0
    desk.write("story.yaml", STARTER.replace("tuning:\n", "tuning:\n  long_range: 21\n"))
    tuning = Playthrough.load("game.reach").simulation.story.tuning
    assert (tuning.contentment_floor, tuning.long_range) == (50, 21)
    assert desk.reach("replay", "game.reach", "--verify", "--story", "story.yaml")[0] == 0
    script = desk.reach("replay", "game.reach", "--script")[1]
    assert "set contentment_floor=50" in script
    assert desk.reach("run", desk.write("again.txt", script + "expect not line freighter_is_late"))[0] == 0


def test_set_changes_a_loaded_game_from_there_on(desk):
    save = desk.play(STARTER, "wait 5")
    assert desk.reach("run", "script.txt", "--load", save, "--set", "gossip=no", "--save", "on.reach")[0] == 0
    revisions = Playthrough.as_saved("on.reach").recording.revisions
    assert [one.source.settings for one in revisions] == [(), (("gossip", "false"),)]
    assert desk.reach("replay", "on.reach", "--verify")[0] == 0


def test_set_reaches_bots_and_live_play(desk, monkeypatch):
    monkeypatch.setenv("REACH_SAVES", "live")
    flags = "--runs", "1", "--ticks", "5", "--keep", "bots", "--set", "patience=7"
    assert desk.reach("soak", "--story", "story.yaml", *flags)[0] == 0
    session = open_lobby(STORY, 0, {"patience": 7}).new_game("auditor")
    session.submit(commands.Wait())
    for save in (*Path("bots").iterdir(), session.close()):
        assert Playthrough.as_saved(save).simulation.story.tuning.patience == 7


def test_why_can_try_another_number(desk):
    save = desk.play(STARTER, "wait 30")
    assert "It fired" in desk.reach("why", "freighter_is_late", save)[1]
    assert "above 50" in desk.reach("why", "freighter_is_late", save, "--set", "contentment_floor=50")[1]


@pytest.mark.parametrize(
    ("setting", "message"),
    [
        ("gosip=false", "did you mean 'gossip'?"),
        ("gossip", "expected KEY=VALUE"),
        ("talk_range=9", "talk_range: expected a number from 1 to 3"),
    ],
)
def test_a_bad_setting_is_refused_before_anything_starts(desk, setting, message):
    status, printed = desk.reach("play", "--set", setting)
    assert (status, message in printed) == (2, True)


def test_the_example_in_the_manual_passes(monkeypatch):
    monkeypatch.chdir(Path(__file__).parents[2])
    names = {}
    exec(Path("docs/scripting.md").read_text(encoding="utf-8").split("```python")[1].split("```")[0], names)
    names["test_mara_vouches_for_odo"]()


def test_games_that_are_shared_out_print_what_they_would_have_one_after_another(desk, monkeypatch):
    texts = [
        *(f"story story.yaml\nseed {seed}\nwait {seed}" for seed in range(1, 6)),
        "expect not sees mara",
        "story story.yaml\nno such command",
        "story story.yaml\ntalk mara",
        "say where_is_odo",
    ]
    scripts = [desk.write(f"{number}.txt", text) for number, text in enumerate(texts)]
    shared = desk.reach("run", *scripts, "--jobs", "2")
    monkeypatch.setattr("game.cli.run._GAMES_WORTH_SHARING_OUT", 99)
    assert shared == desk.reach("run", *scripts)
    assert "9 scripts: 7 passed, 1 failed, 1 unusable" in shared[1]


def test_a_run_that_saves_nothing_plays_just_as_one_that_does(desk):
    script = str(Path(__file__).parents[1] / "walkthroughs" / "rumour_comes_back.txt")
    unrecorded = desk.reach("run", script, "--json")
    assert unrecorded[0] == 0 and unrecorded == desk.reach("run", script, "--json", "--save", "game.reach")


def test_a_later_script_can_save_the_game_of_an_earlier_one_and_another_can_read_that_save(desk):
    texts = [*["story story.yaml\nwait 3"] * 6, "wait 2\nsave game.reach", "story game.reach\nwait 1"]
    scripts = [desk.write(f"{number}.txt", text) for number, text in enumerate(texts)]
    assert "8 scripts: 8 passed" in desk.reach("run", *scripts, "--jobs", "2")[1]
    assert desk.reach("replay", "game.reach", "--verify")[0] == 0
