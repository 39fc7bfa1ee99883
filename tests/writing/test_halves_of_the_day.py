"""`3:00` is whichever of 03:00 and 15:00 falls inside the story."""

import json

import pytest

from game.core.clock import Clock, parse_time
from game.story.loader import load_story
from game.ui.modes.waiting import ticks_to_wait
from tests.inputs import text_of
from tests.ui.samples import snapshot
from tests.writing.desk import edited

AFTERNOON = text_of("afternoon")
HOURS = 'start: "14:00", end: "18:00"'


def with_bell(time, hours=HOURS):
    return edited(AFTERNOON, "4:05", time, HOURS, hours, "from: 3:00", 'from: "15:00"')


def test_an_afternoon_story_is_read_in_the_afternoon(desk):
    assert desk.check(AFTERNOON, "--strict") == (0, [])
    story = load_story("story.yaml")
    assert (story.cast["odo"].routine[0].from_, story.notices[0].time) == (600, 1250)


@pytest.mark.parametrize(
    ("written", "hours", "meant", "warned"),
    [
        ("4pm", HOURS, "16:00", False),
        ("4 PM", HOURS, "16:00", False),
        ("4:05 p.m.", HOURS, "16:05", False),
        ("4:05 + 10", HOURS, "16:15", False),
        ("04:05", HOURS, "04:05", False),
        ("12:30", HOURS, "12:30", False),
        ("4:05", 'start: "14:00"', "16:05", False),
        ("4:05", "start: 2pm, end: 6:00", "16:05", False),
        ("12:30", "start: 22:00, end: 6:00", "00:30", False),
        ("7:00", HOURS, "07:00", True),
        ("9:00", "start: 08:00, end: 23:00", "09:00", True),
        ("9:00", "start: 14:00, end: 23:00", "21:00", True),
    ],
)
def test_the_reading_inside_the_story_is_taken_and_any_doubt_is_warned_of(
    desk, written, hours, meant, warned
):
    _, problems = desk.check(with_bell(written, hours))
    story = load_story("story.yaml")
    assert story.clock.time_at(story.notices[0].time) == meant
    doubts = [problem for problem in problems if "no doubt" in problem]
    assert [f":14: warning: '{written}' is taken as {meant};" in doubt for doubt in doubts] == [True] * warned


@pytest.mark.parametrize("phrase", ["after 4:05", "after 4:05 p.m.", "after 4 pm + 5", "after bell"])
def test_in_a_phrase_and_through_a_name(desk, phrase):
    text = f"{AFTERNOON}times: {{bell: 4:05}}\nbeats: [{{id: b, who: odo, when: {phrase}, do: go hold}}]"
    assert load_story(desk.write("a.yaml", text)).beats[0].when[0].after == 1250


@pytest.mark.parametrize("text", ["4", "13pm", "4:60", "pm", "4:5"])
def test_what_is_no_time(text):
    with pytest.raises(ValueError, match="is not a time"):
        parse_time(text)


def test_in_a_script_and_an_option(desk):
    save = desk.play(AFTERNOON, "wait until 4:05")
    assert json.loads(desk.reach("inspect", save, "--json")[1])["clock"] == "16:05"
    assert json.loads(desk.reach("inspect", save, "--at", "3:00", "--json")[1])["clock"] == "15:00"
    _, transcript = desk.reach("run", desk.write("b.txt", "wait until 1:00"), "--load", save)
    assert "'1:00' is taken as 01:00" in transcript


def waited(answer, start=14, hours=4, tick=0):
    return ticks_to_wait(answer, snapshot(clock=Clock(start * 60, hours and hours * 60), tick=tick))


def test_waiting_in_play_goes_to_the_reading_that_is_still_to_come():
    assert {waited(answer) for answer in ("4:05", "405", "16:05", "4:05 p.m.")} == {1250}
    assert waited("9:00", start=8, hours=15, tick=1200) == 6600
    assert waited("9:00", start=8, hours=None, tick=6000) == 1800


@pytest.mark.parametrize(
    ("answer", "when", "reply"),
    [
        ("7:00", {}, "7:00 am or 7:00 pm"),
        ("9:00", {"start": 8, "hours": 15}, "9:00 am or 9:00 pm"),
        ("2:30", {"tick": 600}, "already 15:00"),
    ],
)
def test_waiting_in_play_asks_where_that_is_not_plain(answer, when, reply):
    with pytest.raises(ValueError, match=reply):
        waited(answer, **when)
