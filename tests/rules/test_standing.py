"""A beat's wait keeps its place, and keeps out of doorways."""

from tests.rules.scene import Scene
from tests.rules.test_tidings import ROOMS


def test_nobody_waits_in_a_doorway():
    played = Scene(ROOMS, "beats: [{id: idle, who: bea, do: ['go 8,2', wait 100]}]").play("wait 40")
    assert played.position("bea") != (8, 2) and played.mind("bea").agenda.errands


def test_someone_called_away_from_a_wait_goes_back_to_it():
    beats = """
        beats:
          - {id: idle, who: bea, do: ['go 10,1', wait 200]}
          - {id: called, who: bea, when: after 14:02, priority: 1, do: ['go 20,3']}
    """
    played = Scene(ROOMS, beats)
    assert played.play("wait for bea places bea in hold at 14:04; wait 60").position("bea") == (10, 1)
