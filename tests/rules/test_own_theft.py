"""The player is not set to find out who took what they took themself."""

from tests.rules.scene import Scene

ROOMS = """
    ###############
    #O......#P....#
    #..@....+...a.#
    #.......#.....#
    ###############
"""
STORY = """
    objects: {bin: {name: the bin, at: [1, 3]}}
    items: {key: {name: the key, at: [4, 1], owner: abe}}
    beats: [{id: looks, who: abe, when: after 14:04, do: [take key]}]
"""


def test_a_thing_that_the_player_took_and_hid_is_no_mystery():
    played = Scene(ROOMS, STORY).play("take key; face w; go bin; put key in bin; face e; wait 80")
    assert "The key went from the office" in " ".join(played.texts())
    assert played.game.notebook().leads == ()
