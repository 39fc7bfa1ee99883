"""Telling a liar what they told you."""

from tests.rules.rooms import rooms


def test_a_liar_who_is_told_their_own_lie_plays_along_without_believing_it():
    story = """
        facts: {event.fire: {category: event, text: there was a fire}}
        dialogue:
          - {id: fib, speaker: bea, ask: "Any news?", text: There was a fire., lie: true,
             knowledge_grant: event.fire}
    """
    scene = rooms(story).play("stage place me 3,2; stage place bea 4,2; face e; talk bea; say fib")
    scene.play("tell event.fire; expect not bea knows event.fire")
    assert (
        scene.texts("speech")[-1] in scene.sim.lore.wording["told.new"] + scene.sim.lore.wording["told.known"]
    )
