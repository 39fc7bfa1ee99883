"""From saved state back to a running simulation."""

from game.core.errors import Location
from game.core.packing import MalformedError, pack, unpack
from game.playthrough.stories import story_inside
from game.sim.simulation import Simulation
from game.sim.state import SimState
from game.store.envelope import damaged
from game.store.saves import Save
from game.story.story import Story


def restore(save: Save) -> Simulation:
    story = story_inside(save.recording.revisions[-1].source, save.where)
    try:
        return Simulation(story, unpack(SimState, save.state))
    except MalformedError as error:
        raise damaged(str(error), save.where) from None


def under_revised_story(simulation: Simulation, story: Story, where: Location) -> Simulation:
    return Simulation(story, unpack(SimState, pack(simulation.state())))
