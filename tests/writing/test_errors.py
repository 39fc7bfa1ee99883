"""Each kind of mistake: one message, at its own line, with the nearest name."""

from pathlib import Path

import pytest

from game.story.loader import load_story
from tests.writing.desk import QUAY, STARTER, edited, line_of

DOOR_ROW = "    #...........+...........#"
SPEECH = "text: Everything holds up my count."

# What was there, what is typed instead, and words of the message. It belongs on the last line typed.
IN_THE_STARTER = [
    ("traits: [gossipy]", "trates: [gossipy]", "unknown key 'trates'; did you mean 'traits'?"),
    ("name: Odo Brandt", "nmae: Odo Brandt", "unknown key 'nmae'; did you mean 'name'?"),
    ("monologue:", "monologe:", "did you mean 'monologue'?"),
    ("decay_step: 600", "decay_stpe: 600", "did you mean 'decay_step'?"),
    ("speaker: odo", "speaker: oddo", "unknown person 'oddo'; did you mean 'odo'?"),
    ("zone: office,", "zone: ofice,", "unknown zone 'ofice'; did you mean 'office'?"),
    (
        "requires: cargo.late_freighter",
        "requires: cargo.late_frieghter",
        "did you mean 'cargo.late_freighter'?",
    ),
    ("flag: desk_duty", "flag: desk_dutty", "did you mean 'odo.desk_duty'?"),
    ("flag: desk_duty", "falg: desk_duty", "unknown key 'falg'; did you mean 'flag'?"),
    ("trigger: contradiction", "trigger: contradicton", "did you mean 'contradiction'?"),
    ("category: cargo", "category: crago", "did you mean 'cargo'?"),
    ("id: about_the_freighter", "id: Where_Is_Odo", "duplicate 'where_is_odo'; the first is on line 70"),
    ("    role: dispatcher", "    role: dispatcher\n    role: cook", "duplicate 'role'"),
    ("desk_duty, level: knows_of}", "desk_duty, level: direct}", "'direct' only ever means in sight now"),
    ("desk_duty, level: knows_of}", "desk_duty, level: suspects, level: knows_of}", "duplicate 'level'"),
    (SPEECH, "text: Ask {marra}.", "unknown placeholder 'marra'; did you mean 'mara'?"),
    (SPEECH, "text: Ask {mara.", "a lone {"),
    ("text: A man who", "text: So {source} is a man who", "needs `trigger: contradiction`"),
    ("at: [8, 2]", "at: [12, 2]", "odo is in a wall at [12, 2]"),
    ("at: [8, 2]", "at: [80, 2]", "off the 25x9 map"),
    ("at: [8, 2]", "at: [4, 4]", "same tile as mara"),
    ("at: [8, 2]", "at: [8]", "expected [x, y]"),
    ("at: [18, 4]", "at: [12, 3]", "this stop of odo is in a wall"),
    (DOOR_ROW, DOOR_ROW[:-2] + "#", "ragged map: this row is 24 wide, and most are 25"),
    (DOOR_ROW, "\n" + DOOR_ROW[:-2] + "?#", "unknown map character '?'"),
    ("rect: [13, 1, 23, 7]", "rect: [13, 1, 33, 7]", "runs off the 25x9 map"),
    ('from: "15:00"', 'from: "25:00"', "'25:00' is not a time"),
    ('until: "16:00"', 'until: "13:00"', "`until` comes before its `from`"),
    ('start: "14:00"', 'start: "14:00"\n  end: "13:00"', "`end` must come after `start`"),
    ("contentment: 20", "contentment: 200", "from -100 to 100"),
    ("speaker: odo", "speaker: []", "`speaker` cannot be empty"),
    ("rows: |", "rows: >", "write `rows: |`"),
    # Where YAML would read something other than what was meant.
    (SPEECH, "text: Try bay #4 instead.", "YAML drops '#4 instead.' as a comment"),
    (SPEECH, "text: Try the # key.", "as a comment"),
    ("role: dispatcher", "role: dispatcher # 2", "as a comment"),
    ("ask: Where can", "ask: #1 question. Where can", "`ask` is empty, since YAML drops"),
    (SPEECH, "text: &so on.", "YAML drops '&so'"),
    (SPEECH, "text: !Hola there", "leading !"),
    ("is running late}", "is late, again}", "quote text that holds a comma"),
    ("    facing: n", "\tfacing: n", "indented with a tab"),
    ("    facing: n", "\u00a0\u00a0\u00a0\u00a0facing: n", "no-break"),
    ("    facing: n", "   facing: n", "indentation"),
    ("role: dispatcher", "role dispatcher", "colon"),
    ("role: dispatcher", "role:dispatcher", "space after the colon"),
    (SPEECH, "text: Listen: it all does.", "a colon here starts a new key"),
    (SPEECH, "text: {mara} knows.", "begins with {"),
    (SPEECH, 'text: "No," he says.', "after its closing quotation mark"),
    (SPEECH, 'text: "Never closed.', "never closed"),
    ("name: Odo Brandt", 'name: "Odo Brandt', "never closed"),
    (SPEECH, "text: *sighs* Everything.", "must be put in quotes"),
    ("trust: {auditor: real}", "trust: {auditor: real", "{ is not closed"),
    (STARTER.split("\n")[0], "```yaml", "Markdown"),
    (STARTER.split("\n")[0], "@", "begins with"),
    (SPEECH, 'text: "C:\\hold"', "backslash"),
    ("tuning:", "<<<<<<< HEAD", "merge conflict"),
]
IN_THE_QUAY = [
    ("- go lane", "- go lame", "did you mean 'lane'?"),
    ("- go lane", "- goo lane", "did you mean 'go'?"),
    ("- go lane", "- go 0,0", "in a wall"),
    ("- go lane", "- {stay: false}", "cannot be false"),
    ("- say tip_off", "- say tipoff", "did you mean 'tip_off'?"),
    ("until: after 14:25", "until: after 14:25 after 14:26", "given twice"),
    ("told.new:", "told.neu:", "did you mean 'told.new'?"),
    ('colour: "#a0805a"}', "colour: brown}", "expected a colour"),
    ("members: [bram, cass, dov]", "members: [bram, cass]", "three"),
    ("judge: bram, ", "", "needs a `judge`"),
    ("repeat: 200", "repeat: -5", "true, false or a number"),
    ('time: "13:40"', 'time: "15:40"', "before the start"),
    ('when: sees cass in shed doing "crates"', "when: in shed", "needs a `sees` clause"),
]


@pytest.mark.parametrize(
    ("story", "old", "new", "message"),
    [(story, *case) for story, cases in ((STARTER, IN_THE_STARTER), (QUAY, IN_THE_QUAY)) for case in cases],
    ids=lambda value: value[:24] if len(value) < 200 else "",
)
def test_a_mistake_is_reported_once_at_its_line(desk, story, old, new, message):
    status, problems = desk.check(edited(story, old, new))
    assert status == 1
    assert len(problems) == 1, problems
    assert problems[0].startswith(f"story.yaml:{line_of(story, old) + new.count(chr(10))}: ")
    assert message in problems[0]
    assert desk.reach("run", desk.write("s.txt", "wait"), "--story", "story.yaml") == (2, problems[0] + "\n")


def test_a_stop_behind_a_wall_cannot_be_reached(desk):
    status, problems = desk.check(edited(STARTER, "...+...", "...#..."))
    assert status == 1
    assert problems == [
        "story.yaml:60: this routine stop cannot be reached: odo has no way from [8, 2] to [18, 4]"
    ]


def test_a_map_row_that_yaml_would_take_for_a_comment_is_not_lost(desk):
    status, (problem,) = desk.check(edited(STARTER, DOOR_ROW, DOOR_ROW[1:]))
    assert status == 1
    assert f"the row on line {line_of(STARTER, DOOR_ROW)} is indented less" in problem


def test_every_problem_comes_in_one_pass_in_order(desk):
    story = edited(
        STARTER,
        *("traits:", "trates:"),
        *("at: [3, 4]", "at: [0, 0]"),
        *("...+...", '..."...'),
        *("subject: odo\n", "subject: oddo\n"),
        *("requires: cargo.late_freighter", "requires: secret.short_count"),
    )
    status, problems = desk.check(story)
    assert status == 1
    assert [int(problem.split(":")[1]) for problem in problems] == [30, 42, 60, 81, 87, 95]
    assert ["warning" in problem for problem in problems] == [False, False, False, True, True, False]


def test_a_file_that_is_not_yaml_does_not_hide_the_mistakes_in_another(desk):
    desk.write("tale/a.yaml", edited(STARTER, "traits:", "trates:", "speaker: odo", "speaker: ned"))
    desk.write("tale/b.yaml", "cast:\n\tned: {name: Ned, at: [1, 1]}\n")
    status, printed = desk.reach("check", "tale")
    assert status == 1
    assert [row.split(": ")[0][5:] for row in printed.splitlines()[:-1]] == ["a.yaml:42", "b.yaml:2"]


def test_a_duplicate_in_another_file_names_both(desk):
    desk.write("tale/a.yaml", STARTER)
    desk.write("tale/b.yaml", "cast:\n  Mara: {name: Twin, at: [1, 1]}\n")
    first = Path("tale/a.yaml")
    assert f"b.yaml:2: duplicate 'mara'; the first is at {first}:36" in desk.reach("check", "tale")[1]


@pytest.mark.parametrize("content", ["", "just words", "- a\n- b", "story: {}"])
def test_a_file_with_no_story_in_it_fails(desk, content):
    status, problems = desk.check(content)
    assert (status, len(problems)) == (1, 1)


@pytest.mark.parametrize(
    ("content", "cause"),
    [(None, "no such file"), ("é".encode("latin-1"), "not UTF-8"), ("story:".encode("utf-16-le"), "UTF-16")],
)
def test_a_story_that_cannot_be_read_is_unusable_input(desk, content, cause):
    status, printed = desk.reach("check", desk.write("a.yaml", content) if content else "a.yaml")
    assert status == 2
    assert cause in printed


def test_a_message_cannot_drive_the_terminal(desk):
    _, problems = desk.check(edited(STARTER, "traits:", '"\\e[2J\\n":'))
    assert len(problems) == 1
    assert "\x1b" not in problems[0]


def test_the_test_story_loads_whole(desk):
    assert len(load_story(desk.write("quay.yaml", QUAY)).lines) == 26
