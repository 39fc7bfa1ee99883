"""The `conditions` section, `sees ... lately` and `line ... within`."""

import pytest

from tests.rules.scene import Scene
from tests.rules.test_tidings import ROOMS, messages
from tests.writing.desk import STARTER

CALL = "dialogue: [{id: call, speaker: abe, text: Hello}]"


def calls(when, *story, script="wait 5"):
    beat = f"beats: [{{id: ring, who: abe, when: {when}, do: [message call to me]}}]"
    return bool(messages(Scene(ROOMS, CALL, beat, *story).play(script)))


@pytest.mark.parametrize(
    ("when", "holds"),
    [
        ("both", True),
        ("half", False),
        ("not half", True),
        ("not Both", False),
        ("half or in hold", False),
        ("[half or both, in office]", True),
    ],
)
def test_a_named_condition_holds_or_fails_as_a_whole(when, holds):
    named = "conditions: {both: [in office, not in hold], half: [in office, in hold]}"
    assert calls(when, named) == holds


@pytest.mark.parametrize(
    ("named", "complaint"),
    [
        ("{loop: [loop, after 14:00]}", "a named condition cannot use another"),
        ("{loop: sees nobody}", "nobody"),
    ],
)
def test_a_faulty_named_condition_is_reported_once_where_it_is_written(desk, named, complaint):
    status, problems = desk.check(f"conditions: {named}\n{STARTER}")
    [problem] = [problem for problem in problems if complaint in problem]
    assert status != 0 and problem.startswith("story.yaml:1:")


@pytest.mark.parametrize(
    ("clause", "holds"),
    [
        ("sees me", False),
        ("sees me lately", True),
        ("sees me in office within 3 lately", True),
        ("sees me in hold lately", False),
        ("sees me lately, after 14:04", False),
        ("sees cal lately", False),
    ],
)
def test_someone_who_has_just_gone_out_of_sight_is_borne_in_mind_for_two_minutes(clause, holds):
    script = "stage place abe 6,2 w; wait 3; stage place abe 6,2 e; wait 50"
    assert calls(f"[after 14:01, {clause}]", script=script) == holds


@pytest.mark.parametrize(
    ("clause", "holds"),
    [
        ("line first within 30", True),
        ("line first within 15", False),
        ("line first ago 10 within 30", True),
        ("line first ago 25 within 30", False),
    ],
)
def test_a_line_counts_only_within_its_window(clause, holds):
    story = f"""
        dialogue: [{{id: first, speaker: abe, text: Hm}}, {{id: call, speaker: abe, text: Hello}}]
        beats:
          - {{id: begin, who: abe, do: [message first to bea]}}
          - {{id: ring, who: abe, when: [after 14:02, {clause}], until: after 14:03, do: message call to me}}
    """
    assert bool(messages(Scene(ROOMS, story).play("wait 40"))) == holds
