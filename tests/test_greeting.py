"""Greeting someone who was about to speak to you."""

from game.playthrough import Playthrough
from game.protocol.commands import Leave, Talk, Wait

STORY = """
story: {id: hello}
map: {rows: ["#####", "#...#", "#####"]}
cast:
  me: {name: Me, playable: true, at: [1, 1], facing: e, knows: {people: {ann: knows_of}}}
  ann: {name: Ann, at: [2, 1], knows: {people: {me: knows_of}}}
dialogue:
  - {id: usual, speaker: ann, greeting: true, text: Well.}
  - {id: news, speaker: ann, text: There you are.}
  - {id: more, speaker: ann, after: news, text: I have news.}
beats:
  - {id: bring_news, who: ann, do: [wait 5, say news to me]}
"""


def test_they_open_with_what_they_came_to_say_and_do_not_say_it_again(tmp_path):
    (tmp_path / "story.yaml").write_text(STORY)
    game = Playthrough.start(tmp_path / "story.yaml")
    for command in (Talk("ann"), Leave(), Wait(50), Talk("ann")):
        game.submit(command)
    assert [entry.id for entry in game.snapshot().log] == ["news", "more", "usual"]
