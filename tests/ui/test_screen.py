from xml.etree import ElementTree

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.protocol.snapshot import COLOURS, ConversationView, LogKind, Option, Regard, SoundMark
from game.ui.capture import screen_svg, screen_text
from game.ui.style import GROUND, to_hex
from game.ui.text import Span, line_width, width_of, wrap
from tests.ui.samples import BASE, drawn, person, said, snapshot


def cell(tile, position=BASE.position):
    """As an index into an 80x24 canvas."""
    return 7 + tile[1] - position[1], 24 + 2 * (tile[0] - position[0])


@pytest.mark.parametrize("position", [(1, 1), (10, 15), (28, 28)])
def test_the_camera_is_locked_on_the_player(position):
    assert screen_text(snapshot(position=position)).splitlines()[7][24] == "@"


def test_ahead_is_brighter_than_beside_than_remembered_than_unknown():
    canvas = drawn(BASE)
    ahead, beside, remembered = (int(canvas.fg[cell(tile)].sum()) for tile in ((15, 15), (10, 17), (5, 15)))
    assert ahead > beside > remembered
    assert (chr(canvas.codes[cell((-2, 15))]), tuple(canvas.bg[cell((-2, 15))])) == (" ", GROUND)


def test_cones_can_be_hidden():
    watched, at = snapshot(watched=frozenset({(15, 15)})), cell((15, 15))
    assert (
        tuple(drawn(watched).bg[at]) != tuple(drawn(BASE).bg[at]) == tuple(drawn(watched, cones=False).bg[at])
    )


def test_the_living_have_their_colour_and_cover_ghosts_which_fade():
    ghosts = [person("Cy", visible=False, strength=strength) for strength in (100, 10)]
    fresh, old = (int(drawn(snapshot(people=(ghost,))).fg[cell((14, 15))].sum()) for ghost in ghosts)
    canvas = drawn(snapshot(people=(person(), ghosts[0])))
    assert chr(canvas.codes[cell((14, 15))]) == "B"
    assert to_hex(canvas.fg[cell((14, 15))].tolist()) == COLOURS["green"]
    assert canvas.fg[cell((14, 15))].sum() > fresh > old


def test_every_relationship_and_every_kind_of_entry_reads_differently_without_colour():
    people = [person(regard=regard, visible=visible) for regard in Regard for visible in (True, False)]
    assert len({screen_text(snapshot(people=(one,))) for one in people}) == len(people)
    assert len({screen_text(snapshot(log=(said("Well.", kind),))) for kind in LogKind}) == len(LogKind)


def test_people_off_the_panel_each_get_a_mark_at_its_edge():
    rows = screen_text(snapshot(people=(person("Bo", (10, 26)), person("Cy", (10, 27))))).splitlines()
    assert "B↓" in rows[15]
    assert "C↓" in rows[15]


def test_the_panel_tells_of_manner_gaze_and_sounds():
    watcher = person(activity="counting", tell="nervous", looking_at_you=True)
    text = screen_text(snapshot(people=(watcher,), sounds=(SoundMark((5, 15), voices=True),)))
    assert all(words in text for words in ("counting", "nervous", "looking at you", "voices, west"))


def test_in_a_crowd_whoever_is_doubted_stays_listed():
    crowd = [person(f"Extra {n}", (12, n)) for n in range(25)]
    liar = person("Zed", regard=Regard.PERSON_OF_INTEREST, contradicted=True)
    text = screen_text(snapshot(people=(*crowd, liar)))
    assert all(words in text for words in ("Z? Zed", "and others"))


@pytest.mark.parametrize("sentences", [1, 10, 14])
def test_the_whole_intro_stands_beside_the_map_until_the_first_move(sentences):
    intro = "You count things for a living, mostly. " * sentences + "Begin."
    first = screen_text(snapshot(tick=0, intro=intro, people=(person(),)))
    assert all(words in first for words in ("@", "Begin.", "Bo Lund"))
    assert "Begin." not in screen_text(snapshot(tick=1, intro=intro))


def test_a_page_of_long_options_all_show():
    options = tuple(Option("A very long question indeed. " * 7) for _ in range(5))
    text = screen_text(snapshot(conversation=ConversationView("bo", "Bo", 0, options)))
    assert all(f" {number}  A very" in text for number in range(1, 6))


@pytest.mark.parametrize("name", ["李明" * 30, "Zoe\u0308 A\u030astro\u0308m", "\x1b[2J\x07", "अनुज", "🙂"])
def test_any_name_leaves_the_panels_aligned(name):
    text = screen_text(snapshot(name=name, place=name, people=(person(name),), log=(said(name, label=name),)))
    assert {width_of(row.partition("│")[0]) for row in text.splitlines() if "│" in row} == {50}
    assert max(map(width_of, text.splitlines())) == 80
    assert "\x1b" not in text


def test_markup_stays_text_in_a_picture():
    remark = "<script>&</script>\x00"
    picture = ElementTree.fromstring(screen_svg(snapshot(title=remark, log=(said(remark),))))
    assert {node.tag.partition("}")[2] for node in picture.iter()} == {"svg", "title", "g", "rect", "text"}
    assert any("<script>&</script>" in (node.text or "") for node in picture.iterfind(".//{*}text"))


@settings(derandomize=True, deadline=None, database=None)
@given(st.text("ab 李é\u0301\n", max_size=120), st.integers(4, 30))
def test_wrapping_fits_and_loses_no_letter(text, width):
    rows = wrap([Span(text)], width, indent=2)
    assert all(line_width(row) <= width for row in rows)
    kept = "".join(span.text for row in rows for span in row)
    assert [c for c in kept if c.isalpha()] == [c for c in text if c.isalpha()]
