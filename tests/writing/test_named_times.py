"""Times and true names are stated once."""

import re

import pytest

from game.core.paths import shipped_story
from game.playthrough import Playthrough
from game.script.parser import parse_script
from game.script.runner import run_script
from game.story.loader import build_story
from game.story.source import SourceFile, StorySource, read_source

from .desk import line_of

STORY = """\
story: {start: dawn, end: parting + 10}
times: {parting: meeting + 95, meeting: "14:35", dawn: meeting-35}
map: {rows: ["#####", "#...#", "#####"]}
cast:
  ada: {name: Ada Lee Quill, short: "Dr {ada.last}", at: [1, 1]}
notices:
  - {id: call, time: meeting - 30, text: "TEXT"}
leads:
  - {id: go, text: Go., when: [after meeting -5, before Parting+1 or after 14:00 + 2]}
"""
SOVA = read_source(shipped_story())


def built(text):
    return build_story(StorySource((SourceFile("story.yaml", text),)))


def sova_with(old, new):
    assert sum(file.text.count(old) for file in SOVA.files) == 1
    return StorySource(tuple(SourceFile(file.name, file.text.replace(old, new)) for file in SOVA.files))


def test_a_named_time_does_wherever_a_time_does():
    story = built(STORY)
    after, either = story.leads[0].when
    assert (story.story.start, story.story.end, story.notices[0].time) == (14 * 60, 1400, 50)
    assert (after.after, either.any_[0].before, either.any_[1].after) == (300, 1310, 20)


@pytest.mark.parametrize(
    ("written", "shown"),
    [
        ("{meeting}, {parting - 10}", "14:35, 16:00"),
        ("{meeting.spoken}", "twenty-five to three"),
        ("{dawn.spoken}, {dawn.Oclock}, {dawn.SPOKEN + 30}", "two, Two o'clock, HALF PAST TWO"),
        ("{dawn.oclock + 15}, {dawn.spoken - 75}", "a quarter past two, a quarter to one"),
        ("{dawn.spoken - 119}, {dawn.spoken + 598}", "a minute past twelve, two minutes to twelve"),
        ("{ada.name}, {ada.short}, {ada.first}", "Ada Lee Quill, Dr Quill, Ada"),
        ("{ada.LAST} {ada.initial}.", "QUILL A."),
        ("{ada} at {time}, {{meeting}}", "{ada} at {time}, {{meeting}}"),
    ],
)
def test_text_shows_times_and_true_names(written, shown):
    assert built(STORY.replace("TEXT", written)).notices[0].text == shown


def test_a_story_can_say_times_in_its_own_way():
    text = STORY.replace("TEXT", "{dawn.spoken + 30}") + "wording: {time.half_past: 'half {hour}'}"
    assert built(text).notices[0].text == "half two"


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("after meeting", "after meting", "unknown time 'meting'; did you mean 'meeting'?"),
        ("meeting + 95", "meting + 95", "unknown time 'meting'; did you mean 'meeting'?"),
        ('"14:35"', "parting - 95", "in a circle: parting from meeting from parting"),
        ('"14:35"', "meeting", "in a circle: meeting from meeting"),
        ('"14:35"', '"14:75"', "'14:75' is not a time"),
        ('"14:35"', "[14, 35]", "expected one value"),
        ("meeting - 30", "meeting - soon", "'meeting - soon' is not a time"),
        ("times: {", 'times: {ada: "14:00", ', "{ada} already has a meaning"),
        ("times: {", 'times: {b-7: "14:00", ', "'b-7' cannot name a time"),
        ("TEXT", "{meting.spoken}", "unknown time 'meting'; did you mean 'meeting'?"),
        ("TEXT", "{meting}", "unknown placeholder 'meting'; did you mean 'meeting'?"),
        ("TEXT", "{meeting.spokne}", "did you mean 'spoken'?"),
        ("TEXT", "{adda.name}", "unknown person 'adda'; did you mean 'ada'?"),
        ("TEXT", "{ada.surname}", "unknown form of a name 'surname'"),
    ],
)
def test_one_fault_is_one_error_on_its_line(desk, old, new, message):
    status, (problem,) = desk.check(STORY.replace(old, new))
    assert status
    assert problem.startswith(f"story.yaml:{line_of(STORY, old)}:")
    assert message in problem


def test_scripts_and_the_command_line_take_named_times(desk):
    save = desk.play(STORY, "wait until meeting + 5")
    assert "14:40" in desk.reach("inspect", save)[1]
    assert "14:34" in desk.reach("inspect", save, "--at", "meeting - 1")[1]
    status, printed = desk.reach("run", desk.write("s.txt", "wait\nwait until noon"), "--story", "story.yaml")
    assert (status, printed.count("s.txt:2: unknown time 'noon'"), "> wait" in printed) == (2, 1, False)


def test_the_shipped_story_has_clock_times_only_where_it_names_them():
    assert re.findall(r"\d\d:\d\d", "".join(SOVA.texts)) == ["14:00", "14:35", "18:00"]


def test_moving_the_meeting_is_one_edit():
    game = Playthrough.from_source(sova_with('"14:35"', '"14:55"'), "smuggler", 0)
    story = game.simulation.story
    for time, clock, there in (("meeting - 15", "14:40", False), ("meeting + 5", "15:00", True)):
        run_script(parse_script(f"wait until {time}"), game)
        assert game.snapshot().time == clock
        for alias in ("kael_davan", "hael"):
            assert ("corridor_b7" in game.simulation.mind_of(alias).zones) == there
    assert any("would like you at ten to three" in line.text for line in story.dialogue)
    assert "What does {voss} want with me at 14:50?" in [lead.text for lead in story.leads]


def test_renaming_anyone_is_one_edit():
    old_names = [person.name for person in build_story(SOVA).cast.values()]
    files = SOVA.files
    for number, name in enumerate(old_names):
        assert sum(file.text.count(f"name: {name}\n") for file in files) == 1
        files = [
            SourceFile(file.name, file.text.replace(f"name: {name}\n", f"name: Xan{number} Yew\n"))
            for file in files
        ]
    everything = repr(build_story(StorySource(tuple(files))))
    words = {form for name in old_names for word in name.split() for form in (word, word.upper())}
    assert sorted(words & set(re.findall(r"[A-Z]\w+", everything))) == []
    assert "Signed X. Yew, intake" in everything
