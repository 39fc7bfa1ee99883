import json
from pathlib import Path

from tests.writing.desk import QUAY, STARTER, STARTER_FOLDER
from tests.writing.test_why import ASKED, ROUNDS


def coverage(desk, *arguments):
    status, printed = desk.reach("coverage", *arguments, "--json")
    assert status == 0
    (found,) = json.loads(printed).values()
    return found


def test_each_line_is_shown_outranked_or_never_eligible(desk):
    lines = coverage(desk, desk.play(QUAY, *ROUNDS))["lines"]
    assert {
        name: (lines[name]["status"], lines[name]["by"])
        for name in ("hello", "hello_again", "shed", "confession", "on_dov")
    } == {
        "hello": ("shown", None),
        "hello_again": ("outranked", "hello"),
        "shed": ("outranked", "lane"),
        "confession": ("outranked", None),
        "on_dov": ("never_eligible", None),
    }


def test_a_line_counts_by_its_best_game(desk):
    story = STARTER + "  - {id: vague, trigger: post_conversation, text: Hm.}\n"
    save = desk.play(story, *ASKED)
    assert coverage(desk, save)["lines"]["vague"]["by"] == "desk_duty_noted"
    both = coverage(desk, save, desk.write("idle.txt", "story story.yaml\ntalk mara\nleave"))
    assert both["games"] == 2
    assert (both["lines"]["vague"]["status"], both["lines"]["vague"]["games"]) == ("shown", 1)


def test_a_folder_of_scripts(desk):
    status, printed = desk.reach("coverage", str(STARTER_FOLDER))
    assert status == 0
    assert printed.endswith("Two Rooms: 5 lines in 3 games; 4 shown, 0 outranked, 1 never eligible\n")


def test_bots_play_each_character(desk):
    found = coverage(desk, "--story", desk.write("story.yaml", QUAY), "--runs", "1")
    assert found["games"] == 2
    assert found["lines"]["opening"]["games"] == 1


def test_a_broken_file_in_a_folder_is_passed_over_but_not_when_named(desk):
    desk.play(STARTER, *ASKED)
    desk.write("saves/good.reach", (desk.folder / "game.reach").read_bytes())
    desk.write("saves/bad.reach", b"nonsense")
    status, printed = desk.reach("coverage", "saves")
    assert status == 0
    assert "in 1 game;" in printed
    assert f"skipped {Path('saves/bad.reach')}" in printed
    assert desk.reach("coverage", "saves/bad.reach")[0] == 2


def test_beats_endings_and_epilogues_are_counted(desk):
    save = desk.play(QUAY, *ROUNDS)
    found = coverage(desk, save)
    assert found["beats"] == {"nudge": 1, "finish": 0}
    assert (found["endings"], found["epilogues"]) == (
        {"solved": 0, "talked_about": 0, "quiet": 1},
        {"aftermath": 0},
    )
    assert "Endings: 1 of 3 reached\n  never: solved talked_about\n" in desk.reach("coverage", save)[1]
