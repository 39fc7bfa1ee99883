"""What the board shows of a theft, and how its marks share a row."""

import random

import pytest

from game.knowledge import Description, DirectObservation, Glimpse, HeldAccount
from game.knowledge.levels import KNOWS_OF
from game.protocol.board import Basis, Board, Figure, Mark, Row, RowKind
from game.protocol.notebook import Belief
from game.ui.canvas import Canvas
from game.ui.screen.board import draw_board
from game.ui.screen.lane_inks import draw_lane
from game.ui.screen.lanes import Axis, lanes_of
from game.ui.screen.sights import Sights
from tests.ui.inquiry import GIL_DOUBTED, REPORTED, STORIES, WREN_DOUBTED, inquiry, line_with, screen_after
from tests.ui.samples import BASE


@pytest.fixture(scope="module")
def doubted():
    return inquiry(WREN_DOUBTED)


def mark(start, end, text, basis=Basis.WITNESSED, word_of="Ann", figure=Figure.STAY):
    return Mark(start, end, text, basis, word_of, Belief(text, "", "", 0), text, text, figure)


def test_being_seen_to_leave_stands_under_the_alibi_that_it_breaks(doubted):
    lines = screen_after(doubted, "f2").splitlines()
    alibi = next(index for index, line in enumerate(lines) if "Wren?" in line)
    assert all(words in lines[alibi] for words in ("claims", "mess?"))
    assert all(words in lines[alibi + 1] for words in ("Tam says", "→left mess ××"))


def test_the_board_opens_on_whoever_has_come_into_doubt_and_reads_as_sentences(doubted):
    screen = screen_after(doubted, "f2", "left")
    assert "? Wren claims to have been in the mess from 14:00" in screen
    assert "• Tam saw Wren leave the mess at 14:07." in screen


def test_an_alibi_that_nobody_backs_is_said_to_be_so(doubted):
    assert "only Gil's word" in screen_after(doubted, "f2", "down")


def test_the_loss_and_its_scene_come_first_and_then_the_suspects(doubted):
    assert [row.handle for row in doubted.board().rows[:5]] == ["seal", "office", "wren", "gil", "tam"]


def test_the_times_fit_the_loss_however_late_it_is():
    times = line_with(screen_after(inquiry(f"{REPORTED}; wait 600"), "w"), "whose word").split()[3:]
    assert (times[0], times[-1]) == ("14:00", "14:30")


def test_a_suspect_who_has_not_been_asked_shows_as_a_gap():
    assert "nothing yet" in line_with(screen_after(inquiry(STORIES), "f2"), "Tam ")


def test_a_door_or_a_walk_never_reads_as_a_stay_in_the_room():
    gil = next(row for row in inquiry(GIL_DOUBTED).board().rows if row.handle == "gil")
    assert [one.text for one in gil.marks if one.word_of == "Wren"] == [
        "at library door",
        "crossing passage",
        "office",
    ]


def test_the_board_is_offered_in_a_conversation_until_it_has_been_seen():
    game = inquiry(STORIES)
    assert "F2 see that on the board" in screen_after(game, "up")
    assert "see that on the board" not in screen_after(game, "f2", "escape")


@pytest.mark.parametrize("seed", range(20))
def test_every_stay_in_the_time_of_a_loss_keeps_its_whole_label(seed):
    dice, axis = random.Random(seed), Axis(0, 50, 0, 300)
    starts = sorted(dice.sample(range(300), 6))
    marks = [
        mark(start, start + dice.randrange(120), letter * dice.randint(3, 18))
        for letter, start in zip("abcdef", starts, strict=True)
    ]
    row, canvas = Row(RowKind.PERSON, "bo", "Bo", tuple(marks)), Canvas(50, 6)
    for y, lane in enumerate(lanes_of(row, axis, Board((row,), (), ((0, 300),)))):
        draw_lane(canvas, y, axis, lane, {})
    assert all(one.text in canvas.text() for one in marks)


def test_witnesses_share_a_line_when_the_suspects_would_not_fit():
    marks = (
        mark(0, 300, "hall", Basis.TAKEN_BACK),
        mark(0, 300, "yard", Basis.OWN_WORD),
        mark(0, 50, "yard", word_of="Ann"),
        mark(200, 300, "yard", word_of="Cy"),
    )
    rows = tuple(Row(RowKind.PERSON, name, name, marks, suspect=True) for name in "ABCDEFGH")
    canvas = Canvas(80, 24)
    draw_board(canvas, BASE, Board(rows, (), ((0, 300),)), Sights())
    assert canvas.text().count("Ann, Cy") == len(rows)


def test_a_long_stay_is_not_pushed_off_by_a_label():
    marks = (mark(0, 280, "hall", Basis.SEEN), mark(290, 294, "took the cup", Basis.SEEN, figure=Figure.DEED))
    row = Row(RowKind.YOU, "me", "You", marks)
    lanes = lanes_of(row, Axis(0, 50, 0, 300), Board((row,), ()))
    assert [piece.label for lane in lanes for piece in lane.pieces] == ["hall", "took the cup at "]


def test_what_the_player_saw_for_themself_is_not_called_their_own_words():
    game = inquiry("go library; go 11,10; face e; wait until 14:20")
    sources = [
        one.belief.source for row in game.board().rows for one in row.marks if one.figure is Figure.DEED
    ]
    assert sources and all(source.startswith("saw it yourself") and "(" not in source for source in sources)


def test_the_label_of_a_loss_stays_inside_its_time():
    row = Row(
        RowKind.THING, "cup", "the cup", (mark(60, 120, "gone from the long gallery", figure=Figure.LOSS),)
    )
    [lane] = lanes_of(row, Axis(0, 50, 0, 300), Board((row,), (), ((60, 120),)))
    assert [(piece.label, piece.spills) for piece in lane.pieces] == [("gone", False)]


def test_a_sighting_of_this_minute_is_labelled_though_it_is_at_the_edge():
    row = Row(RowKind.PERSON, "bo", "Bo", (mark(295, 296, "corridor", Basis.SEEN),))
    [lane] = lanes_of(row, Axis(0, 50, 0, 300), Board((row,), ()))
    assert [(piece.at, piece.label) for piece in lane.pieces] == [(37, "corridor at ")]


def test_the_loss_stays_in_view_while_the_suspects_scroll():
    loss = Row(RowKind.THING, "cup", "the cup", (mark(0, 300, "gone", figure=Figure.LOSS),))
    people = tuple(Row(RowKind.PERSON, f"p{n}", f"Person {n}", (), suspect=True) for n in range(30))
    canvas = Canvas(80, 24)
    draw_board(canvas, BASE, Board((loss, *people), (), ((0, 300),)), Sights(row=30))
    assert "gone" in canvas.text().splitlines()[2]
    assert "› Person 29" in canvas.text()


def test_a_figure_at_the_scene_is_drawn_only_there_and_says_whom_it_fits():
    game = inquiry(STORIES)
    player, coat = game.simulation.player, Description(("a grey coat",))
    for zone, tick in (("office", 120), ("garden", 200)):
        seen = Glimpse(coat, (zone,), tick, tick + 20, player.id)
        player.graph.past.accounts.append(HeldAccount(seen, DirectObservation(tick), KNOWS_OF, tick))
    figure = game.board().rows[2]
    assert [one.zone for one in figure.marks if one.figure is not Figure.ASIDE] == ["office"]
    assert figure.details == ("Of the people whom you have seen, that fits Gil and Wren.",)
