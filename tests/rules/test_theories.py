"""The player's own theories: made of what is known, never judged in play, and scored at the end."""

import pytest

from game.playthrough import Playthrough
from game.protocol.commands import TheoryHidden, TheoryTook, TheoryWhere
from game.protocol.snapshot import commands_in
from game.script.parser import parse_script
from game.script.printer import command_in_words
from tests.rules.scene import Scene, cast, holds

ROOMS = """
    ###################
    #O.......#H.......#
    #.@b.....+..a.....#
    #.c......#........#
    ###################
"""
THEFT = """
    story: {end: "14:30"}
    items: {cup: {name: the cup, at: [11, 1], owner: me}}
    objects: {bin: {name: the bin, at: [11, 3]}, desk: {name: the desk, at: [8, 1]}}
    beats: [{id: steal, who: abe, when: after 14:01, do: [take cup, put cup in bin]}]
"""
WHY = """
    story: {end: "14:30"}
    facts:
      bea.leaving: {category: secret, about: [bea], text: Bea is leaving, second_person: you are leaving}
      bea.ill: {category: secret, about: [bea], text: Bea is ill, truth: She is quite well.}
    questions: [{id: why, text: "Why is {bea} packing?", when: after 14:01, answers: [bea.leaving, bea.ill]}]
"""


def scored(scene):
    return [(one.believed, one.right) for one in scene.until(300).game.debrief().theories]


def test_a_theory_takes_no_time_and_is_no_belief():
    scene = Scene(ROOMS, WHY).until(10).play("theory that bea.leaving")
    assert (scene.sim.tick, scene.fact("bea.leaving")) == (10, None)
    assert scene.game.board().questions[0].theory == "Bea is leaving"


def test_a_right_theory_and_a_wrong_one_look_the_same_until_the_end():
    def experience(truth):
        story = f"facts: {{bea.leaving: {{truth: {truth}}}}}" if truth else ""
        scene = Scene(
            ROOMS, WHY, story, holds("bea", "bea.ill: knows_of" if truth else "bea.leaving: knows_of")
        )
        scene.until(10).play("theory that bea.leaving; talk bea; tell theory why")
        return scene.game.snapshot(), scene.game.board(), scene.game.notebook()

    assert experience("") == experience("She is staying.")


def test_it_is_put_to_their_face_and_goes_as_a_suspicion_that_started_with_the_player():
    scene = Scene(ROOMS, WHY).until(10).play("theory that bea.leaving; talk bea; tell theory why")
    assert any(text.endswith("I think you are leaving.") for text in scene.texts())
    held = scene.play("talk cal; tell theory why").fact("bea.leaving", held_by="cal")
    assert (held.confidence.name, held.origin) == ("SUSPECTS", scene.id("me"))


def test_trying_them_all_does_not_pay():
    scene = Scene(ROOMS, WHY).until(10).play("theory that bea.ill; talk bea; tell theory why")
    scene.play("theory that bea.leaving")
    assert "tell_theory" not in [one.kind for one in commands_in(scene.game.snapshot().conversation.options)]
    assert scene.mind("bea").temper.pestering
    assert scored(scene) == [("Bea is leaving", True), ("Bea is ill (put to Bea, and then given up)", False)]


def test_a_change_of_mind_in_private_costs_nothing():
    scene = Scene(ROOMS, WHY).until(10).play("theory that bea.ill; theory that bea.leaving")
    assert scored(scene) == [("Bea is leaving", True)]


def test_a_question_left_open_is_answered_in_the_debrief():
    debrief = (
        Scene(ROOMS, WHY).until(10).play("theory that bea.ill; theory drop why").until(300).game.debrief()
    )
    assert (debrief.theories, [one.truth for one in debrief.unanswered]) == ((), ["Bea is leaving."])


@pytest.mark.parametrize(
    ("theory", "right"),
    [
        ("took abe cup", True),
        ("took bea cup", False),
        ("hidden cup in bin", True),
        ("hidden cup in desk", False),
        ("where abe hold at 14:02", True),
        ("where abe office at 14:02", False),
    ],
)
def test_theories_of_deeds_things_and_places_are_held_against_what_happened(theory, right):
    scene = Scene(ROOMS, THEFT).until(100).play(f"go 10,2; face e; theory {theory}")
    assert [verdict for _, verdict in scored(scene)] == [right]


def test_a_loss_opens_its_questions():
    scene = Scene(ROOMS, THEFT)
    assert scene.game.board().questions == ()
    (who, where) = scene.until(100).play("go 10,2; face e").game.board().questions
    assert (who.text, where.text) == ("Who took the cup?", "Where was the cup hidden?")
    assert [answer.label for answer in who.answers] == [
        f"{name} took the cup" for name in ("Abe", "Bea", "Cal")
    ]


@pytest.mark.parametrize(
    ("line", "complaint"),
    [
        ("theory that bea.ill", "has not come up"),
        ("theory that cargo.late", "has not come up"),
        ("theory took abe cup", "nobody by that name"),
        ("theory where bea office at 15:00", "still to come"),
        ("theory hidden cup in bin", "where that is"),
        ("theory drop why", "no theory"),
        ("theory maybe", "sort of theory"),
    ],
)
def test_a_theory_is_made_only_of_what_is_known(line, complaint):
    scene = Scene(ROOMS, WHY, THEFT, cast(me="knows: {people: {bea: {}}}"), strangers=True)
    assert complaint in scene.refusal(line)
    assert not scene.game.entries


@pytest.mark.parametrize(
    "command", [TheoryWhere("bea", "office", "soon"), TheoryTook("nobody", "cup"), TheoryHidden("no", "bin")]
)
def test_nonsense_from_a_program_is_refused(command):
    assert Scene(ROOMS, THEFT).game.submit(command).refused


def test_theories_are_saved_and_written_back_as_script(tmp_path):
    lines = (
        "theory took abe cup; theory where abe hold at 14:00; theory hidden cup in desk; theory drop took/cup"
    )
    game = Scene(ROOMS, THEFT).play(f"{lines}; talk bea; tell theory hidden/cup").game
    game.save(tmp_path / "a.reach")
    loaded = Playthrough.as_saved(tmp_path / "a.reach")
    assert (loaded.board(), loaded.digest()) == (game.board(), game.digest())
    commands = [entry.command for entry in game.entries]
    script = parse_script("\n".join(map(command_in_words, commands)))
    assert [statement.action for statement in script.statements] == commands


def test_the_debrief_leaves_out_idle_rumour_and_the_players_own_lie():
    story = """
        facts:
          event.sale: {category: event, text: the station is for sale, truth: It is not.}
          bea.ill: {invented_by: [me], key: true}
    """
    scene = Scene(ROOMS, WHY, story).play("stage teach me event.sale knows_of; talk cal; lie bea.ill")
    assert scene.play("stage teach me bea.ill knows_of").until(300).game.debrief().beliefs == ()


def test_the_trail_has_a_telling_even_after_an_overhearing():
    scene = Scene(ROOMS, WHY, holds("me", "cargo.late: knows_of"))
    scene.play("talk bea; tell cargo.late; talk cal; tell cargo.late")
    ((_, hops),) = scene.until(300).game.debrief().words
    assert [hop.split("  ")[1] for hop in hops[:3]] == ["you told Bea", "Cal overheard you", "you told Cal"]


def test_an_accusation_counts_as_a_theory_that_was_put():
    scene = Scene(ROOMS, THEFT).until(100).play("go 10,2; face e; go bea; talk bea")
    scene.play("accuse cal of cup; accuse abe of cup; leave")
    assert scored(scene) == [
        ("Abe took the cup (put to Bea)", True),
        ("Cal took the cup (put to Bea, and then given up)", False),
    ]


def test_a_guess_at_a_hiding_place_does_not_move_the_thing_in_the_hearers_mind():
    scene = Scene(ROOMS, THEFT).play("theory hidden cup in desk; talk bea; tell theory hidden/cup")
    assert scene.mind("bea").graph.past.items["cup"].spot is None


def test_where_a_thing_was_hidden_is_no_longer_asked_once_it_is_found():
    scene = Scene(ROOMS, THEFT).until(100).play("stage place me 10,1 e; wait 2")
    asked = [question.text for question in scene.game.board().questions]
    assert asked == ["Who took the cup?", "Where was the cup hidden?"]
    scene.play("go bin; use bin; take cup")
    assert [question.text for question in scene.game.board().questions] == asked[:1]


def test_a_question_whose_answer_was_learned_is_not_left_open():
    scene = Scene(ROOMS, WHY).until(100)
    assert len(scene.game.debrief().unanswered) == 1
    scene.play("stage teach me bea.leaving knows_details")
    assert scene.game.debrief().unanswered == ()
