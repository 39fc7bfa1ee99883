"""What the notebook lets on about leads, and keeping on someone's trail."""

from tests.rules.scene import Scene

CORNER = """
    ##########
    #######.##
    #######.##
    #######.##
    #######.##
    #######.##
    #######.##
    #.@a.....#
    ##########
"""


def test_a_lead_still_waiting_its_turn_is_not_in_the_notebook():
    leads = """
        leads:
          - {id: urgent, text: Urgent, when: after 14:02}
          - {id: first, text: First}
          - {id: later, text: Later}
    """
    scene = Scene(CORNER, leads)
    assert [lead.text for lead in scene.game.notebook().leads] == ["First"]
    assert [lead.text for lead in scene.until(20).game.notebook().leads] == ["Urgent", "First"]


def test_someone_who_turns_a_corner_is_followed_round_it():
    scene = Scene(CORNER, "cast: {abe: {routine: [{from: '14:00', at: [7, 1], hurry: true}]}}")
    scene.play("follow abe 30; expect sees abe")
    assert (scene.sim.tick, scene.position("abe")) == (30, (7, 1))
