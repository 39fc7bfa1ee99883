import pytest

from tests.writing.desk import STARTER, edited


@pytest.fixture
def script(desk):
    desk.write("story.yaml", STARTER)
    return desk.write("ask.txt", "story story.yaml\ntalk mara\nsay where_is_odo")


def test_an_approved_transcript_passes_until_the_story_changes(desk, script):
    assert desk.reach("run", script, "--approve") == (0, "approved ask.approved\n")
    assert (desk.folder / "ask.approved").read_text(encoding="utf-8") == desk.reach("run", script)[1]
    assert desk.reach("run", script, "--compare") == (0, "ask.txt is as approved\n")
    desk.write("story.yaml", edited(STARTER, "eats lunch", "naps"))
    status, printed = desk.reach("run", script, "--compare")
    assert status == 1
    assert printed.splitlines()[-2:] == [
        "-14:00  Mara: Here in the office until four. He eats lunch at that desk.",
        "+14:00  Mara: Here in the office until four. He naps at that desk.",
    ]


def test_line_ends_and_trailing_spaces_are_no_change(desk, script):
    desk.write("ask.approved", desk.reach("run", script)[1].replace("\n", " \r\n"))
    assert desk.reach("run", script, "--compare")[0] == 0


def test_a_failing_script_is_not_approved(desk, script):
    desk.write(script, "story story.yaml\nexpect not sees odo")
    assert desk.reach("run", script, "--approve")[0] == 1
    assert not (desk.folder / "ask.approved").exists()


@pytest.mark.parametrize("flags", [("--compare",), ("--approve", "--compare"), ("--approve", "--json")])
def test_what_cannot_be_done_is_refused(desk, script, flags):
    status, printed = desk.reach("run", script, *flags)
    assert status == 2
    assert "--approve" in printed
