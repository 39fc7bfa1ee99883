"""A thief goes by where a thing is believed to be, and a picked pocket is missed late."""

from tests.rules.scene import Scene

HALL = """
    ##########################
    #........................#
    #..@..a..............b...#
    #........................#
    ##########################
"""


def scene(held_by, steps):
    items = f"items: {{key: {{name: the key, held_by: {held_by}}}}}"
    return Scene(HALL, items, f"beats: [{{id: theft, who: abe, do: [{steps}]}}]")


def test_a_picked_pocket_is_not_missed_until_the_thief_is_clear():
    played = scene("me", 'steal key from me, wait 30, "go 23,1 hurry", wait 100').play("face e; wait 25")
    assert played.mind("abe").carries("key") and played.mind("me").carries("key")
    played.play("wait for misses key within 40")
    assert not played.mind("me").carries("key") and not played.mind("me").deeds_known()


def test_an_onlooker_sees_it():
    played = scene("me", "wait 5, steal key from me").play("stage place bea 8,1 w; wait 12")
    assert [deed.verb for deed in played.mind("bea").deeds_known()] == ["took"]


def test_an_empty_pocket_is_tried_once_and_the_beat_goes_on():
    played = scene("bea", "steal key from me, steal key, steal key from bea")
    played.play("stage place bea 1,1 n; wait 30")
    assert played.mind("abe").carries("key")


def test_reaching_for_it_finds_the_pocket_empty():
    played = scene("me", "steal key from me, wait 100").play("wait 5; drop key")
    assert "Your pocket is flat" in played.texts("notice")[-1]
