"""Walls, names, letters and the plan, drawn from small real games."""

from string import ascii_lowercase

import pytest

from game.playthrough import Playthrough
from game.protocol.snapshot import Place, Regard, TileKind, TileView
from game.ui.canvas import Box, Canvas
from game.ui.capture import screen_text
from game.ui.screen.plan import draw_plan
from game.ui.search import search
from tests.rules.scene import Scene, cast
from tests.ui.samples import LEGEND, TERRAIN, drawn, person, said, snapshot

ROOMS = """
    ##############
    #O....##H....#
    #.@.a.+......#
    #.....##.....#
    ##############
"""


def test_walls_join_and_the_other_room_has_its_name():
    rows = screen_text(Scene(ROOMS).game.snapshot()).splitlines()
    assert [row[20:47] for row in rows[5:10]] == [
        "┏━━━━━━━━━━━┓ ┏━━━━━━━━━━━┓",
        "┃ · · · · · ┣━┛ · ·HOLD · ┃",
        "┃ · @→· A←· + · · · · · · ┃",
        "┃ · · · · · ┣━┓ · · · · · ┃",
        "┗━━━━━━━━━━━┛ ┗━━━━━━━━━━━┛",
    ]


@pytest.mark.parametrize("glyph", [",", "~"])
def test_a_dim_room_has_its_name_whatever_its_floor_is_drawn_with(glyph):
    rows = tuple(row.replace(".", glyph) for row in TERRAIN)
    legend = LEGEND | {glyph: TileView(TileKind.FLOOR, "floor", dim=True)}
    cellar = Place("cellar", "the cellar", ((1, 1, 28, 28),), False)
    assert "CELLAR" in screen_text(snapshot(terrain=rows, legend=legend, places=(cellar,)))


def test_narrow_tiles_show_the_same_room():
    assert "┃·@→A·+" in drawn(Scene(ROOMS).game.snapshot(), columns=1).text()


def test_whoever_has_just_spoken_is_named_on_the_map():
    def map_of(tick):
        text = screen_text(snapshot(tick=tick, people=(person(),), log=(said("Well."),)))
        return "".join(row[:50] for row in text.splitlines()[1:15])

    assert "♪ Bo" in map_of(5)
    assert "♪" not in map_of(50)


@pytest.mark.parametrize(
    ("regard", "shown"), [(Regard.UNKNOWN, False), (Regard.KNOWN, False), (Regard.PERSON_OF_INTEREST, True)]
)
def test_an_old_ghost_stays_only_if_they_matter(regard, shown):
    ghost = person("Zed", (8, 15), regard, visible=False, age=100)
    assert ("Z" in screen_text(snapshot(people=(ghost,)))) == shown


def test_lost_sight_is_explained_while_listening():
    assert "only what is near" in " ".join(
        row[53:].strip() for row in screen_text(snapshot(listening=True)).splitlines()
    )


@pytest.mark.parametrize("strangers", [False, True])
def test_no_two_people_in_view_share_a_letter(strangers):
    hall = "\n".join(
        ["#" * 14, *["#" + "." * 12 + "#"] * 3, "#@" + "." * 11 + "#", *["#" + "." * 12 + "#"] * 3, "#" * 14]
    )
    crowd = {
        f"p{letter}": f"name: Ann Ash, looks: a clerk, at: [{6 + n // 5}, {2 + n % 5}]"
        for n, letter in enumerate(ascii_lowercase)
    }
    known = (
        ""
        if strangers
        else cast(me=f"knows: {{people: {{{', '.join(f'{alias}: {{}}' for alias in crowd)}}}}}")
    )
    people = Scene(hall, cast(**crowd), known).game.snapshot().people
    assert len({one.glyph for one in people}) == len(people) == len(crowd)


def test_a_letter_stays_put_when_its_rival_comes_into_view():
    scene = Scene(ROOMS.replace("H.", "Hb"), cast(abe="name: Bo Abbot"))
    alone = scene.shown("abe").glyph
    scene.play("stage place bea 4,1; wait")
    assert scene.shown("abe").glyph == alone != scene.shown("bea").glyph


@pytest.mark.parametrize("size", [(80, 22), (120, 40)])
def test_the_plan_of_a_large_station_fits_and_keeps_its_rooms(size):
    view, canvas = Playthrough.start().snapshot(), Canvas(*size)
    draw_plan(canvas, Box(0, 0, *size), view, [], None)
    assert all(name in canvas.text() for name in ("DOCK", "BAR", "CLINIC", "CONCOURSE", "BUNKHOUSE"))


def test_search_prefers_the_start_of_a_name_and_ignores_accents():
    names = ["A patroller", "Old Lerner", "Léra Sand", "Bo"]
    assert search("ler", names, str) == ["Léra Sand", "Old Lerner", "A patroller"]
    assert search("LÈR san", names, str) == ["Léra Sand"]
