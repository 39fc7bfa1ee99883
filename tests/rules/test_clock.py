"""The loop owns the clock, and a condition is asked only when its answer may have changed."""

import random
from collections import defaultdict
from pathlib import Path

import pytest

from game.core.packing import pack, unpack
from game.mind import conditions
from game.mind.memos import Memos
from game.playthrough import Playthrough, commands
from game.playthrough.unrecorded import Unrecorded
from game.script.parser import read_script
from game.script.runner import run_script
from game.sim.digest import Digest
from game.sim.simulation import Simulation
from game.sim.state import SimState
from tests.rules.scene import Scene, cast
from tests.saves.playing import STARTER, whims

ROOMS = """
    ######################
    #O.....#P.......#H...#
    #.@b.a.+........+....#
    #......#........#....#
    ######################
"""
LEAVER = cast(abe='routine: [{from: "14:01", at: [20, 1], hurry: true}]')
DESK = "objects: {desk: {name: the desk, at: [1, 1], text: Dust.}}"
WALKTHROUGHS = Path(__file__).parent.parent / "walkthroughs"


def test_lingering_lets_time_pass_in_a_conversation_and_waiting_ends_it():
    scene = Scene(ROOMS).play("talk bea")
    greeted = scene.sim.tick
    assert scene.play("linger 20; expect talking bea").sim.tick == greeted + 20
    scene.play("ask about abe; wait; expect not talking")


def test_someone_who_is_kept_waiting_walks_off():
    scene = Scene(ROOMS).play("talk bea; linger 95; expect talking bea; linger 10")
    assert scene.game.snapshot().conversation is None


def test_an_order_takes_no_time_until_the_loop_advances_it():
    sim = Scene(ROOMS).sim
    sim.give(commands.Go("passage"))
    assert (sim.tick, sim.player.position) == (0, (2, 2))
    assert sim.advance() and sim.tick == 1
    while sim.advance():
        pass
    assert (sim.order, sim.player.zones) == (None, ("passage",)) and "passage" in sim.result


@pytest.mark.parametrize(
    ("before", "command"),
    [
        ("wait 12", commands.Follow("abe", 90)),
        ("wait 60", commands.Go("abe")),
        ("", commands.Go("hold")),
        ("", commands.Talk("bea")),
        ("talk bea", commands.AskWhere("abe")),
        ("talk bea", commands.Linger(6)),
        ("", commands.Listen(6)),
        ("", commands.Use("desk")),
    ],
    ids=str,
)
def test_an_order_can_be_saved_at_any_tick_and_goes_on_the_same(before, command):
    straight, broken = (Scene(ROOMS, LEAVER, DESK).play(before).sim for _ in range(2))
    began = straight.tick
    straight.give(command)
    broken.give(command)
    while straight.advance():
        broken = Simulation(broken.story, unpack(SimState, pack(broken.state())))
        assert broken.advance() and pack(broken.state()) == pack(straight.state())
    assert not broken.advance() and broken.result == straight.result and straight.tick > began + 1


def test_a_condition_is_not_asked_again_until_what_it_reads_changes(monkeypatch):
    asked = []
    ask = conditions.clause_holds
    monkeypatch.setattr(conditions, "clause_holds", lambda mind, c: asked.append(mind.tick) or ask(mind, c))
    beat = "beats: [{id: go, who: bea, when: [cargo.late, after 14:30], do: [contentment 1]}]"
    scene = Scene(ROOMS, LEAVER, beat).play("wait 200; stage teach bea cargo.late knows_of; wait 200")
    assert sorted(set(asked)) == [1, 201, 300]
    assert scene.mind("bea").agenda.beats_done == {"go": 300}


@pytest.mark.parametrize("name", ["smuggler_got_him_out", "detective_turned_kael"])
def test_a_kept_answer_is_always_what_asking_would_give(name):
    script = read_script(WALKTHROUGHS / f"{name}.txt")
    game, answers = Unrecorded.start(None, script.character), defaultdict(set)

    def compare():
        for mind in game.simulation.minds.values():
            kept, mind.memos = mind.memos, Memos()
            for key, memo in kept.kept.items() if (mind.tick + mind.id) % 37 == 0 else ():
                if mind.tick < memo.good_until:
                    assert memo.answer == mind.memos.answer(key, mind, memo.question, memo.arguments)
                    answers[memo.question.__name__].add(bool(memo.answer))
            mind.memos = kept

    game.simulation.after_tick = compare
    run_script(script, game)
    assert answers["_all_hold"] == answers["ripe_thoughts"] == answers["_expected_at"] == {True, False}


@pytest.mark.parametrize(("story", "count"), [(STARTER, 80), (None, 40)])
def test_the_running_digest_is_that_of_the_state_alone(story, count):
    game, dice = Playthrough.start(story, seed=2), random.Random(2)
    for command in whims(lambda: game, 2, count):
        game.submit(command)
        if dice.random() < 0.3:
            copy = Simulation(game.simulation.story, unpack(SimState, pack(game.simulation.state())))
            assert Digest(copy).read().hex() == game.digest()
