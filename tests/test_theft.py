"""The small story with no dialogue in it."""

import pytest
import yaml

from game.core.paths import data_folder
from game.testing import play

FOLDER = data_folder() / "theft"
STORY = FOLDER / "story.yaml"
OPENING = "wait for talking odile\nleave\ngo tam\ntalk tam\nask seen office at 14:11\n"


def test_it_has_no_line_of_dialogue_or_monologue():
    assert {"dialogue", "monologue"}.isdisjoint(yaml.safe_load(STORY.read_text(encoding="utf-8")))


def test_the_player_solves_it_by_questions_alone():
    script = (FOLDER / "solve.txt").read_text(encoding="utf-8").replace("story story.yaml", "")
    assert play(script, STORY).json["ending"] == "solved"


@pytest.mark.parametrize("seed", range(2))
def test_the_mate_solves_it_while_the_player_stands_still(seed):
    assert play("wait for ending", STORY, seed=seed).json["blames"]["brandt"] == {"seal": "gil"}


def test_an_accusation_with_no_evidence_is_not_proved():
    play(
        "wait for talking odile\ngo brandt\ntalk brandt\naccuse gil of seal\nwait for ending unproved", STORY
    )


def test_moving_one_witness_changes_the_way_to_solve_it(tmp_path):
    play(f"{OPENING}expect not places gil in office", STORY)
    moved = tmp_path / "story.yaml"
    moved.write_text(STORY.read_text(encoding="utf-8").replace("at: [24, 2]", "at: [9, 3]"), encoding="utf-8")
    play(f"{OPENING}expect places gil in office", moved)


def before_the_accusation():
    script = (FOLDER / "solve.txt").read_text(encoding="utf-8").replace("story story.yaml", "")
    return script.partition("go brandt")[0]


def evidence_against_gil(game):
    menu = game.snapshot().conversation.options
    [accusing] = [
        one for group in menu for one in group.options if one.evidence and one.command.person == "gil"
    ]
    return {label: handle for handle, label in accusing.evidence}


def test_an_admission_is_enough_without_the_story_that_it_replaced():
    game = play(f"{before_the_accusation()}go gil\ntalk gil\nconfront gil\ngo brandt\ntalk brandt", STORY)
    evidence = evidence_against_gil(game)
    assert any(label.startswith("Gil first claimed") for label in evidence)
    owned = next(label for label in evidence if label.startswith("Gil claims to have been in the office"))
    game.play(f"accuse gil of seal with {evidence[owned]}\nwait for ending solved")


def test_the_judge_says_what_is_missing():
    game = play(f"{before_the_accusation()}go brandt\ntalk brandt\naccuse gil of seal with wren", STORY)
    assert any("You've shown me no lie from Gil" in entry.text for entry in game.simulation.log)


def test_the_question_on_offer_is_about_the_time_in_the_door_log():
    game = play("wait for talking odile\nleave\ngo door_log\nuse door_log\ngo gil\ntalk gil", STORY)
    assert game.snapshot().conversation.options[0].command.at == "14:11"
