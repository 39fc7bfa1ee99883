import json
from math import comb

import pytest

from game.cli import main
from game.testing import play
from game.tools.report.comparison import chance
from tests.playtest.stories import FERRY, MILESTONES, write_story
from tests.playtest.test_report import Page

ASKS, WAITS = "talk bo\nsay ask_ferry\nwait 400", "wait 400"


@pytest.fixture
def keep(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def keep(folder, script, games=1, text=FERRY, **tuning):
        story = write_story(tmp_path, text, MILESTONES)
        for seed in range(games):
            play(script, story, seed=seed, tuning=tuning).save(f"{folder}{seed}.reach")

    return keep


@pytest.fixture
def report(capsys):
    def report(*arguments):
        assert main(["report", *arguments]) == 0
        printed = capsys.readouterr().out
        return json.loads(printed) if "--json" in arguments else " ".join(printed.split())

    return report


def test_it_says_what_differed_and_what_came_of_it(keep, report, tmp_path):
    keep("old/", WAITS, 4)
    keep("new/", ASKS, 4, FERRY.replace("Any sign?", "Any news?"), patience=90)
    text = report("new", "--against", "old", "--html", "page.html")
    assert "patience 90 100" in text and "story version" in text and "rules" not in text
    assert text.index('- - {id: ask_ferry, speaker: bo, ask: "Any sign?"') < text.index('"Any news?"')
    assert "Got the news (news) 4 of 4 0 of 4 differs Ending: waited 4 of 4 4 of 4 same" in text
    assert "too few games to tell any" not in text
    assert Page(tmp_path / "page.html").count("differs") >= 1


def test_three_games_a_side_are_too_few(keep, report):
    keep("old/", WAITS, 3)
    keep("new/", ASKS, 3)
    text = report("new", "--against", "old")
    assert "too few games to tell any difference from chance. What differed: none" in text
    assert "3 of 3 0 of 3 too few games to tell" in text
    found = report("new", "--against", "old", "--json")
    (comparison,) = found["comparisons"]
    assert (comparison["groups"], comparison["too_few"], comparison["differences"]) == ([0, 1], True, {})
    assert found["groups"][1]["missed_reveal"] == ["0", "1", "2"]
    assert found["groups"][0]["games"][0]["milestones"]["news"]["route"] == "from Bo"


def test_versions_and_tunings_in_one_folder_are_kept_apart(keep, report):
    keep("all/a", WAITS, 2)
    keep("all/b", WAITS, 1, FERRY.replace("Sold.", "Gone."))
    keep("all/c", WAITS, 1, gossip=False)
    groups = report("all", "--json")["groups"]
    assert [[game["name"] for game in group["games"]] for group in groups] == [["a0", "a1"], ["b0"], ["c0"]]
    assert len({group["title"] for group in groups}) == 3 and groups[2]["title"].endswith("gossip false")


def test_chance_agrees_with_counting_the_ways_to_deal():
    assert chance([1, 2, 3, 4], [5, 6, 7, 8]) == pytest.approx(2 / comb(8, 4), abs=0.005)
    assert chance([1, 1, 1], [0, 0, 0, 0, 0]) == pytest.approx(1 / comb(8, 3), abs=0.005)
    assert chance([1, 0], [0, 1]) == 1
