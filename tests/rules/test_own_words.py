"""What is really said, and by whom."""

from tests.rules.scene import Scene

ROOM = """
    ##########
    #O.......#
    #..@a.b..#
    #........#
    ##########
"""
PROMISE = """
    dialogue:
      - {id: promise, speaker: [abe, bea], ask: "Keep quiet.", stakes: "It costs.", text: "I will."}
      - {id: heard_it, speaker: [abe, bea], text: "I heard."}
      - {id: kept_it, speaker: [abe, bea], text: "I kept it."}
    beats:
      - {id: hears, who: [abe, bea], when: line promise ago 20, do: [message heard_it to me]}
      - {id: keeps, who: [abe, bea], when: line promise ago 20 said, do: [message kept_it to me]}
"""


def test_the_stakes_are_shown_in_the_menu_and_not_spoken():
    played = Scene(ROOM, PROMISE).play("talk abe")
    assert played.sim.snapshot().conversation.options[0].label == "Keep quiet. (It costs.)"
    assert "Keep quiet." in played.play("say promise").texts("speech")


def test_a_line_that_is_only_overheard_has_not_been_said():
    played = Scene(ROOM, PROMISE).play("talk abe; say promise; leave; wait 40")
    assert (played.texts().count("I heard."), played.texts().count("I kept it.")) == (2, 1)
