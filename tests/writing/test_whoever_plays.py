"""`player` in a beat."""

import pytest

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


@pytest.mark.parametrize(
    ("own", "step"),
    [
        ("objects: {player: {name: the record player, at: [2, 3]}}", "use player"),
        ("dialogue: [{id: player, speaker: bea, text: Hello}]", "message player to me"),
    ],
)
def test_a_story_that_has_its_own_use_for_the_word_keeps_it(own, step):
    played = Scene(ROOMS, own, f"beats: [{{id: tune, who: bea, do: [{step}]}}]")
    assert [beat.id for beat in played.sim.story.beats] == ["tune"]
