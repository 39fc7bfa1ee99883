"""The board, from a small real game, through the real loop."""

import random
from pathlib import Path

import pytest

from game.playthrough.session import KeptSession
from game.protocol.board import Basis
from game.protocol.commands import TheoryThat, TheoryWhere
from game.testing import play_file
from game.tools.serve import Bridge
from game.ui.display import using
from game.ui.drivers.fake import FakeDriver
from game.ui.keys import Keymap
from game.ui.modes.play import play_until_ending
from game.ui.modes.seat import Seat
from tests.rules.scene import Scene, cast
from tests.rules.test_theories import ROOMS, THEFT, WHY

WORD = """
    dialogue:
      - {id: word, speaker: bea, ask: Where is Abe?, text: At his desk.,
         knowledge_grant: [{entity_ref: abe, position_claim: office}]}
"""


@pytest.fixture
def play(tmp_path):
    def played(scene, *keys, size=(80, 24)):
        driver, session = FakeDriver(keys, size), KeptSession(scene.game, tmp_path)
        with using(driver, Keymap()) as display:
            play_until_ending(Seat(display, session))
        session.close()
        return driver.screens[-1]

    return played


def caught_out():
    return Scene(ROOMS, WORD).play("talk bea; say word; leave; wait 100; go 10,2; face e")


def row_of(scene, handle):
    return next(row for row in scene.game.board().rows if row.handle == handle)


def test_a_conflict_stands_side_by_side_each_on_its_own_word(play):
    said, seen = play(caught_out(), "w").splitlines()[2:4]
    assert all(words in said for words in ("Bea says", "office?"))
    assert all(words in seen for words in ("you saw", "hold"))


def test_a_cell_is_one_key_from_its_sources(play):
    assert all(words in play(caught_out(), "w", "enter") for words in ("Bea told you", "saw it yourself"))


def test_a_gap_shows(play):
    assert "A gap" in play(Scene(ROOMS).until(50), "w")


def test_a_page_has_what_they_said_and_what_was_asked(play):
    page = play(caught_out(), "w", "down", "p")
    assert all(
        words in page for words in ("What they said", "What you asked", "Where is Abe?", "At his desk.")
    )


def test_what_is_only_overheard_is_kept_apart_as_rumour():
    beat = """
        dialogue:
          - {id: aside, speaker: bea, text: Abe is in.,
             knowledge_grant: [{entity_ref: abe, position_claim: hold}]}
        beats: [{id: tell, who: bea, do: [say aside to cal]}]
    """
    row = row_of(Scene(ROOMS, beat).until(40), "abe")
    assert ([mark.basis for mark in row.marks], [section.title for section in row.page]) == (
        [Basis.RUMOUR],
        ["Rumour"],
    )


def test_a_name_and_a_face_that_are_not_joined_have_separate_rows():
    scene = Scene(ROOMS, cast(me="knows: {people: {bea: {face: false}}}"), strangers=True).until(5)
    assert (row_of(scene, "bea").marks, row_of(scene, f"stranger/{scene.id('bea')}").named) == ((), False)


def test_a_loss_turns_the_board_to_its_time(play):
    scene = Scene(ROOMS, THEFT).until(100).play("go 10,2; face e")
    assert all(words in play(scene, "w") for words in ("Who took the cup?", "gone from the hold"))


def test_theories_are_made_from_the_board(play):
    scene = Scene(ROOMS, WHY).until(100)
    last = play(scene, "w", "n", *"hol", "enter", *"1403", "enter", "t", "1", *"leav", "enter", "escape")
    made = [entry.command for entry in scene.game.entries[1:]]
    assert made == [TheoryWhere("abe", "hold", "14:03"), TheoryThat("bea.leaving")]
    assert all(words in last for words in ("you think", "Bea is leaving"))


@pytest.mark.parametrize("size", [(80, 24), (161, 53)])
def test_no_key_takes_the_board_out_of_bounds(play, size):
    keys = [
        key for key in ("-", "left", "down", "tab", "+", "right", "up", "end", "pagedown") for _ in range(9)
    ]
    assert "whose word" in play(caught_out(), "w", *keys, size=size)


def test_the_bridge_offers_it():
    reply = Bridge(caught_out().game).answer({"kind": "board"})
    assert [mark["basis"] for mark in reply["board"]["rows"][0]["marks"]] == ["witnessed", "seen"]


@pytest.mark.parametrize("seed", range(2))
def test_no_run_of_keys_crashes_a_real_inquiry(tmp_path, seed):
    dice = random.Random(seed)
    game = play_file(Path(__file__).parents[2] / "docs/images/board.txt")
    keys = [
        *"wrMtgx,dpn+-?Z",
        *"112234560",
        *["enter", "escape"] * 6,
        "tab",
        "up",
        "down",
        "left",
        "right",
        "f2",
    ]
    driver, session = FakeDriver(dice.choices(keys, k=400)), KeptSession(game, tmp_path)
    with using(driver, Keymap()) as display:
        play_until_ending(Seat(display, session))
    session.close()
    assert any("whose word" in screen for screen in driver.screens)


def test_a_story_with_no_places_and_no_people_still_has_a_board(play):
    assert "You" in play(Scene("### #@# ###"), "w", "tab", "n", "left")
