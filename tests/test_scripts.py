"""`reach run`, from the outside."""

import json
from pathlib import Path

import pytest

from game.cli import main
from game.core.geometry import Facing
from game.core.paths import data_folder
from game.protocol import commands
from game.script.parser import parse_script, read_script
from game.script.printer import command_in_words
from game.script.statements import Repeat

STARTER = data_folder() / "starter"
STORY = STARTER / "two_rooms.yaml"
WALKTHROUGHS = sorted((Path(__file__).parent / "walkthroughs").glob("*.txt"))


@pytest.fixture
def run(tmp_path, capsys, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(text, *flags):
        Path("script.txt").write_text(text, encoding="utf-8")
        status = main(["run", "script.txt", "--story", str(STORY), *flags])
        return status, *capsys.readouterr()

    return run


@pytest.mark.parametrize(
    "script", [*sorted(STARTER.glob("*.txt")), *WALKTHROUGHS], ids=lambda path: path.stem
)
def test_shipped_script_passes(script):
    assert main(["run", str(script)]) == 0


@pytest.mark.parametrize("script", WALKTHROUGHS, ids=lambda path: path.stem)
def test_walkthrough_is_not_staged(script):
    assert not any(isinstance(line.action, commands.Staging) for line in read_script(script).statements)


def test_json_is_one_object_in_the_documented_shape(capsys):
    assert main(["run", str(STARTER / "caught_out.txt"), "--json"]) == 0
    game = json.loads(capsys.readouterr().out)
    assert (game["character"], game["clock"], game["ending"]) == ("auditor", "15:31", None)
    assert game["view"]["odo"] == {
        "label": "Odo Brandt",
        "position": [18, 4],
        "visibility": "visible",
        "colour": "#e8c547",
    }
    assert all(entry.keys() == {"tick", "kind", "id", "speaker", "text"} for entry in game["log"])
    answer = next(entry for entry in game["log"] if entry["id"] == "where_is_odo")
    told = {"kind": "told_by", "by": "mara", "tick": answer["tick"]}
    mind = game["minds"]["auditor"]
    assert (answer["speaker"], answer["kind"]) == ("mara", "speech")
    assert mind["entities"]["odo"]["contradicted_claim"]["source"] == told
    assert mind["entities"]["odo"]["source"] == {"kind": "direct_observation", "tick": game["tick"]}
    assert mind["facts"]["odo.desk_duty"]["state"] == "contradicted"
    assert game["minds"].keys() == {"auditor", "mara", "odo"}


def test_a_failed_expectation_prints_its_line_what_was_found_and_the_screen(run):
    status, _, errors = run("wait\nexpect colour mara amber\n")
    assert status == 1
    assert errors.startswith("script.txt:2: failed: expect colour mara amber\n  found: mara is green\n")
    assert "Mara Oyel" in errors


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("wiat 3", "unknown command 'wiat'; did you mean 'wait'?"),
        ("talk marra", "unknown person 'marra'; did you mean 'mara'?"),
        ("expect knows odo.desk_dutty", "did you mean 'odo.desk_duty'?"),
        ("expect not line odo_in_the_holt", "did you mean 'odo_in_the_hold'?"),
        ("move up", "unknown direction 'up'"),
        ("wait -1", "expected a whole number"),
        ("wait 1000001", "limit of 1,000,000 ticks"),
        ("wait until 25:00", "is not a time"),
        ('note "open', "never closed"),
        ("face e e e", "did not expect 'e e'"),
        ("seed 3", "belongs at the top"),
        ("talk odo", "Odo is too far away"),
        ("say where_is_odo", "You aren't talking to anyone"),
        ("stage place odo 0,0", "nobody can stand at 0,0"),
        ("stage teach odo odo.desk_duty direct", "'direct'"),
    ],
)
def test_a_bad_line_is_named_and_nothing_is_overwritten(run, line, message):
    Path("kept.reach").write_text("as it was")
    status, _, errors = run(f"wait\n{line}\n", "--save", "kept.reach")
    assert status == 2
    assert errors.startswith("script.txt:2: ")
    assert message in errors
    assert errors.count("\n") == 1
    assert Path("kept.reach").read_text() == "as it was"


def test_walking_into_a_wall_ends_the_walk_and_takes_no_time(run):
    status, output, _ = run("move w 10\n", "--json")
    game = json.loads(output)
    assert (status, game["position"], game["tick"]) == (0, [1, 4], 2)


def test_wait_for_stops_on_the_tick_and_fails_if_it_never_comes(run):
    status, output, _ = run("wait for knows cargo.late_freighter\n", "--json")
    assert (status, json.loads(output)["tick"]) == (0, 10)
    assert run("wait for knows secret.short_count within 50\n")[0] == 1


def test_the_digest_follows_the_state_and_not_the_commands(run):
    def digest(text, *flags):
        return json.loads(run(text, "--json", *flags)[1])["digest"]

    assert digest("wait 30\n") == digest("wait 10\nnote hello\nwait 20\n")
    taught = "wait 30\nstage teach odo cargo.late_freighter {}\n"
    others = [digest("wait 31\n"), digest(taught.format("suspects")), digest(taught.format("knows_of"))]
    assert len({digest("wait 30\n"), *others}) == 4


@pytest.mark.parametrize(
    "command",
    [
        commands.Face(Facing.NW),
        commands.Wait(7),
        commands.Go("hold"),
        commands.Go((3, 4), 12),
        commands.Follow("stranger/3", 9),
        commands.AskSource("odo.desk_duty"),
        commands.TellWhere("odo"),
        commands.LieWhere("odo", "hold"),
        commands.Confront("odo"),
        commands.Leave(),
        commands.Note('a "quote", a \\ and a # in it'),
        commands.StagePlace("odo", (18, 4), Facing.S),
        commands.StageTeach("odo", "odo.desk_duty", "knows_of"),
    ],
    ids=command_in_words,
)
def test_a_printed_command_reads_back_the_same(command):
    assert parse_script(command_in_words(command)).statements[0].action == command


def test_a_printed_move_reads_back_as_one_step():
    move = commands.Move(Facing.SE)
    assert parse_script(command_in_words(move)).statements[0].action == Repeat(move, 1)


@pytest.mark.parametrize("name", ["notes.txt", "story.yaml", "old.reach"])
@pytest.mark.parametrize("line", ["screenshot {}", "save {}"])
def test_output_is_not_written_over_work_of_another_kind(run, line, name):
    Path(name).write_text("mine")
    status, _, errors = run(line.format(name))
    if (line, name) == ("save {}", "old.reach"):
        assert status == 0
    else:
        assert (status, Path(name).read_text()) == (2, "mine")
        assert "is not replaced" in errors


def test_a_save_is_known_by_its_contents_and_not_written_over(run):
    run("save monday")
    before = Path("monday").read_bytes()
    status, _, errors = run("screenshot monday")
    assert (status, Path("monday").read_bytes()) == (2, before)
    assert "this is a save" in errors


def test_a_failed_run_keeps_the_save_that_was_there(run):
    run("wait 5", "--save", "game.reach")
    before = Path("game.reach").read_bytes()
    status, _, errors = run("expect colour mara red", "--save", "game.reach")
    assert (status, Path("game.reach").read_bytes()) == (1, before)
    assert "kept as it was" in errors


def test_a_loaded_game_keeps_its_seed(run):
    run("wait 5", "--seed", "3", "--save", "game.reach")
    assert run("wait", "--load", "game.reach", "--seed", "3")[0] == 0
    status, _, errors = run("wait", "--load", "game.reach", "--seed", "4")
    assert status == 2 and "has seed 3" in errors
