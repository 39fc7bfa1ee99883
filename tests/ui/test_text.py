"""Text in any script keeps its letters and its columns, and sentences get their capitals."""

import pytest

from game.story.wording import fill
from game.ui.canvas import Canvas
from game.ui.drivers.painter import Painter
from game.ui.keys import Keymap
from game.ui.style import TEXT
from game.ui.text import Span, padded, split_at, width_of, wrap
from tests.ui.table import Table

FAMILY = "👩\u200d👩\u200d👧"
WIDTHS = {"प्रिया शर्मा": 8, "🇳🇴": 2, FAMILY: 2, "❤\ufe0f": 2, "👍🏽": 2, "Zoe\u0308": 3, "李明": 4, "น้ำ": 2}


def row_of(text):
    canvas = Canvas(20, 1)
    canvas.put(0, 0, text, TEXT)
    return canvas


@pytest.mark.parametrize(("text", "width"), WIDTHS.items())
def test_text_keeps_every_character_and_takes_its_columns(text, width):
    assert width_of(text) == width
    canvas = row_of(padded(text, 10) + "|")
    assert canvas.text() == text + " " * (10 - width) + "|"
    assert canvas.codes[0, 10] == ord("|")


@pytest.mark.parametrize("grapheme", ["🇳🇴", FAMILY, "प्रि"])
def test_a_grapheme_is_never_cut(grapheme):
    assert split_at(grapheme * 3, 3) == (grapheme, grapheme * 2)
    assert [row[0].text for row in wrap([Span(grapheme * 5)], 5)] == [grapheme * 2, grapheme * 2, grapheme]


def test_a_terminal_that_measures_otherwise_loses_no_letter_and_keeps_its_panels():
    painter = Painter(0, ascii_only=False, to_256=max)
    painter.paint(row_of("abcdefghijkl│ x"))
    sent = painter.paint(row_of("प्रिया शर्मा    │ x")).replace("\x1b[0m", "")
    assert sent == "\x1b[1;1H" + " " * 19 + "\x1b[1;1Hप्रिया शर्मा\x1b[1;13H│ x"


@pytest.mark.parametrize(
    ("text", "filled"),
    [
        ("Ask someone, e.g. {x}.", "Ask someone, e.g. the cook."),
        ("One of them (i.e. {x}) lied.", "One of them (i.e. the cook) lied."),
        ("({x} nods.)", "(The cook nods.)"),
        ("Quiet. [{x} nods.] {x} leaves.", "Quiet. [The cook nods.] The cook leaves."),
        ("Someone ({x}) nods.", "Someone (the cook) nods."),
        ('"Go." {x} goes.', '"Go." The cook goes.'),
        ('"Who?" {x} asks.', '"Who?" the cook asks.'),
        ("Who? ‘{x}.’", "Who? ‘The cook.’"),
        ("Ask the devs. {x} will not say.", "Ask the devs. The cook will not say."),
    ],
)
def test_a_placeholder_gets_a_capital_only_at_the_start_of_a_sentence(text, filled):
    assert fill(text, lambda _: "the cook") == filled


@pytest.mark.parametrize(
    ("key", "advice"), [("T", "Caps Lock"), ("е", "Latin layout"), ("Е", "Latin layout"), ("é", "? for help")]
)
def test_a_key_that_does_nothing_is_told_its_likely_cause(key, advice):
    assert advice in Keymap().advice(key)
    assert advice in Table().play(key)[-1]
