"""`player` in a beat."""

from tests.rules.scene import Scene
from tests.rules.test_tidings import ROOMS, messages

CALL = """
    cast: {me: {playable: true}, cal: {playable: true}}
    dialogue: [{id: call, speaker: bea, text: Hello}]
    beats: [{id: ring, who: bea, do: [message call to player, 'wait 50 doing "minding the player"']}]
"""


def test_a_beat_that_names_the_player_is_one_for_each_character():
    played = Scene(ROOMS, CALL).play("wait 5")
    assert messages(played) == [("bea", "Hello")]
    assert [(beat.id, beat.character) for beat in played.sim.story.beats] == [
        ("ring_me", "me"),
        ("ring_cal", "cal"),
    ]
    assert played.mind("bea").agenda.activity == "minding the player"
