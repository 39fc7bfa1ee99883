"""Someone whose `stalks` holds thinks of nothing else, and homes in on the player's insert."""

from game.core.packing import pack, unpack
from game.mind.move.walking import route_to
from game.sim.simulation import Simulation
from game.sim.state import SimState
from tests.rules.scene import Scene, cast

ROOMS = """
    #########################################
    #O......#P......................#H......#
    #.@b....+.......................+.....a.#
    #.......#.......................#.......#
    #########################################
"""
STORY = """
    story: {end: "15:00"}
    tuning: {follow_up_until: "14:50"}
    dialogue:
      - {id: chatty, speaker: abe, text: Lovely day.}
      - {id: bang, speaker: abe, text: (A door slams.)}
    leads: [{id: hunted, danger: true, pursuer: abe, text: Abe is coming.}]
    beats:
      - {id: chat, who: abe, when: after 14:01, do: [message chatty to me]}
      - {id: hunt, who: abe, priority: 8, repeat: 1, do: [seek me, wait 1]}
"""
STALKER = cast(abe="traits: [prying], stalks: after 14:00")


def test_only_a_pressing_beat_is_begun():
    assert "Lovely day." in Scene(ROOMS, STORY).play("wait 15").texts("insert")
    assert Scene(ROOMS, STORY, STALKER).play("wait 15").texts("insert") == []


def test_the_trace_is_felt_once_for_each_range_and_ends_at_the_player():
    played = Scene(ROOMS, STORY, STALKER).play("face w; wait 80")
    felt = [text for text in played.texts("notice") if "paces" in text]
    assert [text.split(".")[0].split(":")[0] for text in felt] == [
        "Your insert ticks",
        "Your insert is ticking faster",
        "Your insert is buzzing like a wasp",
    ]
    assert played.position("abe")[0] <= 5


def test_a_false_trail_works_once_on_someone_prying():
    played = Scene(ROOMS, STORY, STALKER).play("wait 3; go bea; talk bea; lie where me hold; leave; wait 40")
    assert played.position("abe")[0] > 32
    played.play("wait 70; stage place me 2,2 e; stage place bea 3,2 w; wait 1")
    played.play("talk bea; lie where me passage; leave; wait 40")
    assert any("Not twice" in entry.text for entry in played.game.snapshot().log)


def test_a_message_in_brackets_is_something_that_happens():
    slam = "beats: [{id: slam, who: abe, do: [message bang to me]}]"
    assert "A door slams." in Scene(ROOMS, STORY, slam).play("wait 5").texts("notice")


def test_a_walk_goes_round_the_room_that_the_trace_comes_from():
    loop = """
        #########################################
        #O......#P......................#H......#
        #.@.....+...........a...........+.......#
        #.......#########################.......#
        #.......+.......................+.......#
        #########################################
    """
    held = (
        "beats: [{id: stuck, who: abe, priority: 9, when: after 14:00, do: [wait 1, lurk me for 2, wait 90]}]"
    )
    played = Scene(loop, STORY, STALKER, held).play("wait 4")
    assert played.mind().fresh_trace
    assert {y for x, y in route_to(played.mind(), (36, 2)) if 10 < x < 30} == {4}


def test_the_trace_outlasts_a_save():
    game = Scene(ROOMS, STORY, STALKER).play("stage place me 20,2 w; wait 12").game
    loaded = Simulation(game.simulation.story, unpack(SimState, pack(game.simulation.state())))
    assert loaded.snapshot().worries == game.snapshot().worries
    assert "trace" in loaded.snapshot().worries[0]
