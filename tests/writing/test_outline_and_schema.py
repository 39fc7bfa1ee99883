import json
import re
from pathlib import Path

import pytest
import yaml
from jsonschema import Draft7Validator

from game.core.paths import data_folder
from game.story.json_schema import story_schema
from game.story.shapes import slots_of
from game.story.story import Story
from tests.playtest.test_report import HOSTILE, Page
from tests.writing.desk import QUAY, STARTER, edited

VALIDATOR = Draft7Validator(story_schema())
STORY_FILES = [
    *(
        path
        for path in sorted(data_folder().rglob("*.yaml"))
        if {"wording", "cases"}.isdisjoint(path.relative_to(data_folder()).parts)
        and path.name != "crowd.yaml"
    ),
    data_folder() / "sova" / "crowd.yaml",
    Path(__file__).with_name("quay.yaml"),
]


def faults(text):
    return [error.json_path for error in VALIDATOR.iter_errors(yaml.load(text, yaml.CSafeLoader))]


def test_the_schema_is_a_schema_with_every_section(desk):
    status, printed = desk.reach("check", "--schema")
    schema = json.loads(printed)
    Draft7Validator.check_schema(schema)
    assert (status, list(schema["properties"])) == (0, [slot.key for slot in slots_of(Story).values()])


@pytest.mark.parametrize("path", STORY_FILES, ids=lambda path: f"{path.parent.name}/{path.name}")
def test_the_shipped_stories_fit_the_schema(path):
    assert faults(path.read_text(encoding="utf-8")) == []


@pytest.mark.parametrize(
    "text",
    [
        "dialogs: []",
        "cast: {ann: {name: Ann}}",
        "cast: {ann: {name: Ann, at: [1, 2, 3]}}",
        "cast: {ann: {name: Ann, at: [1, 2], traits: [chatty]}}",
        "tuning: {talk_range: 9}",
        "leads: [{id: a, text: A, when: {sees: ann, inn: hall}}]",
        "beats: [{id: a, who: ann, do: [{wait: soon}]}]",
    ],
)
def test_the_schema_marks_a_fault(text):
    assert len(faults(text)) == 1


def outline(desk, story):
    assert desk.reach("outline", desk.write("story.yaml", story), "--html", "page.html") == (
        0,
        "Wrote page.html\n",
    )
    return Path("page.html").read_text(encoding="utf-8")


def row_of(page, words):
    row = next(row for row in re.findall("<tr>(.*?)</tr>", page) if words in row)
    return [re.sub("<.*?>", "", cell) for cell in re.findall("<td.*?>(.*?)</td>", row)]


def test_the_outline_has_the_timetable_the_facts_and_the_ids(desk):
    page = outline(desk, QUAY)
    assert row_of(page, "tip_off")[1] == "Dov and Wren"
    assert re.search(r"<title>14:\d\d–14:\d\d the shed</title>", page)
    _, sources, needs = row_of(page, ">cass.suspect<")
    assert (sources, needs) == ("inference opportunity", "monologue chance")
    assert "objects › ledger › readings › short_page › when › in" in page


def test_the_outline_follows_times_names_and_things(desk):
    more = """
times: {lunch: "14:30"}
items: {pen: {name: "{odo.last}'s pen", held_by: odo}}
leads: [{id: a, text: "By {lunch.spoken}", when: [after lunch - 5, carries pen]}]
"""
    page = outline(desk, STARTER + more)
    for path in (
        "leads › a › text",
        "leads › a › when › after",
        "leads › a › when › carries",
        "items › pen › name",
    ):
        assert path in page


def test_a_storys_text_stays_text_in_the_outline(desk):
    outline(
        desk,
        edited(
            STARTER, "Odo Brandt", json.dumps(HOSTILE), "title: Two Rooms", f"title: {json.dumps(HOSTILE)}"
        ),
    )
    page = Page(Path("page.html"))
    assert HOSTILE in page.text and not {tag for tag, _ in page.elements} & {"script", "img"}


def test_the_outline_refuses_a_broken_story_and_never_replaces_one(desk):
    status, printed = desk.reach(
        "outline", desk.write("story.yaml", STARTER + "lead: []"), "--html", "page.html"
    )
    assert (status, "did you mean 'leads'?" in printed, Path("page.html").exists()) == (2, True, False)
    assert desk.reach("outline", "--html", "story.yaml")[0] == 2
