"""What is recorded stays true while people wake, are packed away and gossip in the background."""

import pytest

from game.knowledge.index import first_cause
from game.playthrough import Playthrough, Replay, commands
from game.playthrough.session import KeptSession
from game.playthrough.timeline import Timeline
from game.store.chronicle import Learned, every
from game.tools.crowd import Crowd
from tests.saves.playing import state_of


@pytest.fixture(scope="module")
def played_and_killed(tmp_path_factory):
    folder = tmp_path_factory.mktemp("crowd")
    session = KeptSession(Playthrough.from_source(Crowd(background=200).source()), folder)
    simulation = session.game.simulation
    sleeper, post = (
        simulation.population.dormant[max(simulation.population.dormant)],
        simulation.player.position,
    )
    for position in (simulation.world.free_tile_near(sleeper.position), post):
        session.submit(commands.Wait(25))
        session.submit(commands.StagePlace(simulation.character, simulation.world.free_tile_near(position)))
        session.submit(commands.Wait(25))
    killed = Playthrough.as_saved(next(folder.glob("*.reach")))
    session.close()
    return session.game, killed


def test_the_file_in_play_is_the_whole_game(played_and_killed):
    game, killed = played_and_killed
    assert len(game.entries) == 6
    assert (state_of(killed), killed.recording) == (state_of(game), game.recording)


def test_every_checkpoint_is_the_state_at_its_tick(played_and_killed):
    _, killed = played_and_killed
    straight, timeline = Replay(killed.recording), Timeline(killed)
    assert len(killed.recording.checkpoints) > 3
    for checkpoint in killed.recording.checkpoints:
        straight.run(checkpoint.tick)
        timeline.seek(checkpoint.tick)
        assert state_of(timeline) == state_of(straight)


def test_the_chronicle_has_when_everyone_learned_each_fact(played_and_killed):
    simulation, learnings = (
        played_and_killed[0].simulation,
        every(Learned, played_and_killed[0].recording.chronicle),
    )
    held = [
        (simulation.registry.alias_of(person), fact, first_cause(belief).tick)
        for person, graph in simulation.graphs().items()
        for fact, belief in graph.facts.items()
    ]
    assert sorted((one.person, one.fact, one.tick) for one in learnings) == sorted(held)
    assert any(
        one.teller and simulation.registry.id_of(one.person) in simulation.population.dormant
        for one in learnings
    )
