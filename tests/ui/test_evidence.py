"""Challenging a story, accusing, answering and lying, through the real loop."""

import pytest

from game.core.errors import RefusedError
from game.knowledge.levels import CONTRADICTED
from game.protocol import commands as c
from game.protocol.snapshot import Regard
from tests.rules.scene import Scene
from tests.rules.test_reaching import messaged
from tests.rules.test_theories import ROOMS
from tests.ui.inquiry import GIL_DOUBTED, REPORTED, STORIES, WREN_DOUBTED, inquiry, line_with, screen_after

FACING_WREN = f"{WREN_DOUBTED}; go wren; talk wren"
FACING_BRANDT = f"{GIL_DOUBTED}; go brandt; talk brandt"
BEAS_LOSS = """
    items: {cup: {name: the cup, in: bin, owner: bea, suspects: [me]}}
    objects: {bin: {name: the bin, at: [17, 3]}}
    beats:
      - {id: steal, who: abe, when: after 14:01, do: [use bin, take cup]}
      - {id: miss, who: bea, when: after 14:45, do: [use bin]}
"""
NOTICE = """
    notices: [{id: word, time: "14:01", text: Attention., knowledge_grant: event.drill}]
"""
CHALLENGE = (*"chall", "enter")
ACCUSE_GIL = (*"accu", "space", *"gil", "enter")


def key_for(screen, words):
    return line_with(screen, words).strip(" ›")[0]


def has_owned_up(game):
    return any("garden" in entry.text for entry in game.snapshot().log if entry.speaker == "wren")


@pytest.mark.parametrize(
    ("words", "breaks_it"),
    [("leave the mess", True), ("did not see", True), ("Tam saw Wren in the mess from 14:00", False)],
)
def test_a_story_gives_way_only_to_the_evidence_that_breaks_it(words, breaks_it):
    game = inquiry(FACING_WREN)
    screen_after(game, *CHALLENGE, key_for(screen_after(game, *CHALLENGE), words))
    assert isinstance(game.entries[-1].command, c.Confront)
    assert has_owned_up(game) == breaks_it


def test_a_story_can_be_challenged_before_the_character_doubts_it():
    game = inquiry(STORIES)
    screen_after(game, *CHALLENGE, "1")
    wren = next(person for person in game.snapshot().people if person.handle == "wren")
    assert (game.entries[-1].command, wren.regard) == (c.Confront("wren", "shown/0"), Regard.KNOWN)
    assert not has_owned_up(game)


def test_a_script_names_the_witness_to_challenge_with():
    assert has_owned_up(inquiry(f"{FACING_WREN}; confront wren with tam"))
    with pytest.raises(RefusedError, match="no evidence"):
        inquiry(FACING_WREN).simulation.give(c.Confront("wren", "odile"))


def test_the_evidence_against_someone_is_what_bears_on_the_theft_and_no_more():
    listed = [
        line for line in screen_after(inquiry(FACING_BRANDT), *ACCUSE_GIL).splitlines() if "[ ]" in line
    ]
    wanted = ("Gil claims to have been in the library", "door log", "Wren saw Gil in the office", "door log")
    assert all(words in line for words, line in zip(wanted, listed, strict=True))


def test_the_sighting_that_broke_an_alibi_is_among_the_evidence():
    game = inquiry(f"{WREN_DOUBTED}; go brandt; talk brandt")
    assert "Tam saw Wren leave the mess" in screen_after(game, *"accu", "space", *"wren", "enter")


def test_an_accusation_waits_to_be_confirmed():
    game, keys = inquiry(FACING_BRANDT), (*ACCUSE_GIL, "1", "3", "enter")
    assert "cannot be taken back" in screen_after(game, *keys, "enter", "enter")
    assert game.snapshot().ending is None
    screen_after(game, *keys, "y", "space", "space")
    assert any("good enough" in entry.text or "any other way" in entry.text for entry in game.snapshot().log)


def test_the_board_can_be_looked_at_while_choosing_evidence():
    game = inquiry(FACING_BRANDT)
    assert "whose word" in screen_after(game, *ACCUSE_GIL, "1", "f2")
    assert "[x]" in screen_after(game, *ACCUSE_GIL, "1", "f2", "escape")


def questioned_about_whereabouts():
    scene = Scene(ROOMS, BEAS_LOSS).play("wait for talking bea")
    while not isinstance((answer := scene.game.snapshot().conversation.options[0]).command, c.TellWhere):
        scene.game.submit(answer.command if answer.answers else c.Linger())
        scene.play("wait for talking bea within 200")
    return scene.game


def test_a_question_puts_the_rest_of_the_menu_away_and_shows_what_the_truth_is():
    screen = screen_after(questioned_about_whereabouts(), "f3", "escape")
    assert "Answering Bea" in screen
    assert "office" in line_with(screen, "1  The truth")
    assert "Tell them" not in screen


def test_a_liar_chooses_the_times_that_a_lie_covers():
    game = questioned_about_whereabouts()
    screen_after(game, "2", *"hold", "enter", *"1402", "enter", *"1440", "enter")
    assert game.entries[-1].command == c.LieWhere("me", "hold", "14:02", "14:40")
    [(start, end)] = [
        (held.claim.start, held.claim.end)
        for held in game.simulation.mind_of("bea").graph.entities[game.simulation.player.id].claims
        if held.claim.zone == "hold"
    ]
    assert (start, end) == (20, 400)


def test_a_lie_cannot_end_before_it_begins():
    with pytest.raises(RefusedError, match="before it began"):
        inquiry(STORIES).simulation.give(c.LieWhere("ilse", "hold", "14:20", "14:10"))


def test_the_debrief_follows_the_thief_and_gives_the_times_that_were_spoken():
    game = inquiry(f"{FACING_BRANDT}; accuse gil of seal; wait for ending solved")
    [(title, steps)] = game.debrief().routes
    assert title == "How Gil took the customs seal"
    assert [step.split()[1] for step in steps][:4] == ["Left", "Through", "In", "Took"]
    assert any("In the office, seen by Wren" in step for step in steps)
    assert any("almanac shelf" in step for step in steps)
    assert "from nine minutes past two until two nineteen" in " ".join(
        entry.text for entry in game.snapshot().log
    )
    assert any("garden from 14:09 until 14:19" in story.truth for story in game.debrief().stories)


def test_talk_goes_straight_to_whoever_was_walked_to():
    game = inquiry(f"{REPORTED}; go tam")
    screen_after(game, "g", *"wren", "enter", "t")
    assert sum(person.can_talk for person in game.snapshot().people) == 2
    assert game.entries[-1].command == c.Talk("wren")


@pytest.mark.parametrize(
    ("steps", "question"),
    [
        ("wait 1", "need a constable"),
        (REPORTED, "When was the office opened?"),
        (STORIES, "Where was everyone"),
        (f"{STORIES}; go tam; talk tam; ask where tam at 14:11", "Who could see"),
    ],
)
def test_the_lead_is_the_next_question_of_an_inquiry(steps, question):
    assert question in inquiry(steps).snapshot().lead.text


def test_a_suspect_with_no_story_is_first_on_the_list_of_where_to_go():
    game = inquiry(f"{STORIES}; leave")
    assert "Tam Okoro  no story yet" in line_with(screen_after(game, "g"), "›1")


def test_the_board_goes_to_the_chosen_person():
    game = inquiry(f"{STORIES}; leave")
    screen_after(game, "w", "down", "down", "g")
    assert game.entries[-1].command == c.Go("gil")


def test_the_two_questions_that_every_suspect_gets_are_a_key_each_and_then_go():
    game = inquiry(f"{REPORTED}; go tam; talk tam")
    screen = screen_after(game, "1", "1")
    assert [entry.command for entry in game.entries[-2:]] == [
        c.AskWhere("tam", "14:14"),
        c.AskSeen("mess", "14:14"),
    ]
    assert "Who else" not in screen


def test_a_wait_that_was_cut_short_is_taken_up_again():
    game = inquiry("wait 1")
    screen_after(game, "z", *"1450", "enter", "escape", "z", "enter")
    assert game.snapshot().time == "14:50"


def test_evidence_is_chosen_under_that_persons_row_of_the_board():
    screen = screen_after(inquiry(FACING_WREN), *CHALLENGE)
    assert "→left mess" in line_with(screen, "Tam says")
    assert "library" not in screen


def test_the_thought_says_whose_story_is_wrong_and_leaves_how_to_the_player():
    [thought] = [entry.text for entry in inquiry(WREN_DOUBTED).snapshot().log if entry.kind == "thought"]
    assert "Wren" in thought
    assert not any(word in thought for word in ("Tam", "mess", "14:"))


def test_an_accusation_calls_a_broken_story_a_lie():
    log = inquiry(f"{FACING_BRANDT}; accuse gil of seal").snapshot().log
    assert any("in the library, and that was a lie" in entry.text for entry in log)


def test_a_journey_that_is_cut_short_says_so_and_goes_on_with_one_key():
    game = Scene(ROOMS, NOTICE).until(8).game
    assert "Your insert buzzes. Tab goes on to the hold." in screen_after(game, "g", *"hold", "enter")
    game = Scene(ROOMS, NOTICE).until(8).game
    screen_after(game, "g", *"hold", "enter", "tab")
    assert game.snapshot().place == "the hold"


def test_a_hiding_place_that_was_found_is_no_open_question():
    search = (
        "go shelf; use shelf; take seal; go brandt; talk brandt; accuse gil of seal; wait for ending solved"
    )
    game = inquiry(f"{GIL_DOUBTED}; {search}")
    assert game.debrief().unanswered == ()
    assert any("She counts it" in text for text in game.snapshot().ending.paragraphs)


def test_looking_at_someone_gives_what_a_witness_would_know_them_by():
    assert "tall, a grey coat" in screen_after(inquiry(f"{REPORTED}; go gil"), "x")


def test_talk_asks_nothing_of_one_candidate_even_when_a_journey_has_just_stopped_short():
    game = Scene(ROOMS, NOTICE).until(9).game
    assert "Talking to" in screen_after(game, "g", *"hold", "enter", "t")


def test_a_name_with_no_whereabouts_is_not_said_to_be_unknown():
    game = Scene(ROOMS).game
    assert "where to find Abe Ash" in screen_after(game, "g", *"abe")


def test_the_suspects_in_somebody_elses_inquiry_are_not_shown_as_such():
    scene = Scene(ROOMS, BEAS_LOSS, "items: {cup: {suspects: [cal, me]}}").play("wait for talking bea")
    board = scene.game.board()
    assert board.windows and not any(row.suspect for row in board.rows)


def test_trying_every_piece_of_evidence_in_turn_ends_the_conversation():
    game = inquiry(FACING_WREN)
    for _ in range(6):
        if game.snapshot().conversation:
            game.submit(c.Confront("wren", "shown/0"))
    assert game.snapshot().conversation is None
    assert not has_owned_up(game)


def test_an_accusation_to_someones_face_is_not_called_final():
    screen = screen_after(inquiry(f"{GIL_DOUBTED}; go gil; talk gil"), *ACCUSE_GIL, "0")
    assert "not your one report" in screen
    assert "ends the game" not in screen


def test_accusing_has_the_same_key_before_there_is_anything_to_confront_as_after():
    game = inquiry(f"{REPORTED}; go door_log; use door_log; go gil; talk gil")
    assert "8 Lie ›  0 Accuse ›" in screen_after(game, "f3", "escape")
    game = inquiry(f"{REPORTED}; go door_log; use door_log; go gil; talk gil")
    assert "9 Confront ›  0 Accuse ›" in screen_after(game, "1")


def test_a_witness_who_is_in_doubt_can_still_be_quoted():
    game = inquiry(f"{GIL_DOUBTED}; go gil; talk gil")
    player = game.simulation.player
    for held in player.graph.entities[player.lore.ids["gil"]].claims:
        held.state = CONTRADICTED
    assert "Wren saw Gil in the office" in screen_after(game, *CHALLENGE)


def test_space_stops_at_a_message_that_would_not_break_a_wait():
    game = messaged().game
    assert "Eat something." in screen_after(game, "space")
    assert game.snapshot().tick < 10
