"""A map keeps every row, however its first one is indented."""

import random
from textwrap import indent

import pytest

from game.story.loader import examine, load_story
from game.story.source import read_source
from tests.inputs import story, text_of
from tests.writing.desk import edited

VAULT = text_of("indented_first_row")
ROWS = ("  #####", "  #...#", "  #...#", "###...###", "#.......#", "#########")


def test_a_first_row_that_is_indented():
    assert load_story(story("indented_first_row")).map.rows == ROWS


@pytest.mark.parametrize(
    "change",
    [
        ("rows: |", "rows: |-  # the vault"),
        ("rows: |", "rows: |2"),
        ("rows: |\n", "rows: |\n\n"),
        ("cast:", "   # the vault ends here\ncast:"),
        ("cast:", "  # ####\n  zones: {}\ncast:"),
    ],
)
def test_whatever_is_written_round_it(desk, change):
    assert load_story(desk.write("a.yaml", edited(VAULT, *change))).map.rows == ROWS


@pytest.mark.parametrize("seed", range(20))
def test_any_ragged_shape(desk, seed):
    dice = random.Random(seed)
    rows = [" " * dice.randint(0, 12) + "".join(dice.choices("#.+", k=width)) for width in range(2, 9)]
    rows[dice.randrange(1, len(rows))] = dice.choice("#.+") + "#"
    text = edited(VAULT, indent("\n".join(ROWS), "    "), indent("\n".join(rows), "    "))
    found = examine(read_source(desk.folder / desk.write("a.yaml", text)))
    assert found.story.map.rows == tuple(rows)


def test_a_fault_in_it_keeps_its_line(desk):
    _, problems = desk.check(edited(VAULT, "#.......#", "#...%...#"))
    assert problems[0].startswith("story.yaml:8:")
