"""Ways in which a player or a story's own steps could lose a line that the plot needs."""

import pytest

from game.playthrough import Playthrough
from game.protocol.commands import Talk, Wait
from tests.playtest.stories import FERRY, write_story

SPEECH = """
---
dialogue:
  - {id: one, speaker: bo, text: One.}
  - {id: two, speaker: bo, after: one, text: Two.}
  - {id: three, speaker: bo, after: two, text: Three.}
  - {id: four, speaker: bo, after: three, text: Four.}
  - {id: news, speaker: bo, text: It is sold., knowledge_grant: ferry.sold}
"""


def start(tmp_path, steps):
    beat = f"beats: [{{id: speak, who: bo, when: after 09:01, do: [{steps}]}}]"
    return Playthrough.start(write_story(tmp_path, FERRY, SPEECH, beat))


def lines(game):
    return [entry.id for entry in game.snapshot().log if entry.id]


@pytest.mark.parametrize("wait", [10, 11, 12])
def test_hailing_someone_in_the_middle_of_a_speech_loses_none_of_it(tmp_path, wait):
    game = start(tmp_path, "say one to clerk")
    game.submit(Wait(wait))
    assert "one" in lines(game) and "four" not in lines(game)
    game.submit(Talk("bo"))
    assert lines(game) == ["one", "two", "three", "four"]
    assert game.snapshot().conversation.options


@pytest.mark.parametrize(
    "telling", ["message news to clerk", "say news to clerk", "converse clerk with news"]
)
def test_a_beat_can_pass_on_what_it_has_just_learned(tmp_path, telling):
    game = start(tmp_path, f"learn ferry.sold, {telling}")
    game.submit(Wait(20))
    assert lines(game) == ["news"]
    game.submit(Wait(10))
    assert "speak" in game.simulation.mind_of("bo").agenda.beats_done
