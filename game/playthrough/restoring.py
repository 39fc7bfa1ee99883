"""From saved state back to a running simulation, under the same story or a revised one."""

from collections.abc import Sequence

import numpy as np
from attrs import evolve

from game.core.changes import with_changes
from game.core.errors import Location, ReachError, SaveError
from game.core.packing import MalformedError, build, pack, unpack
from game.core.text import listed
from game.mind.state import MindState
from game.mind.talk.gates import offers
from game.playthrough.fitting import Minds, inconsistencies, mentions_in, what_is_gone
from game.sim.simulation import Simulation
from game.sim.state import SimState
from game.store.checkpoints import Checkpoint
from game.store.envelope import damaged, inflate_all
from game.store.saves import Save, well_formed
from game.story.loader import story_from
from game.story.source import StorySource
from game.story.station import Station
from game.story.story import Story

_MOST_NAMED = 5


class StoryChangedError(SaveError):
    """The story has lost something that a game needs."""


def restore(save: Save) -> Simulation:
    """The simulation in a save, fully checked, as a checksum does not show that the game wrote the file."""
    recording = save.recording
    with well_formed(save.where):
        state, minds = _unpacked(save.state)
    if (state.character, state.seed, state.tick) != (
        recording.character,
        recording.seed,
        recording.last_tick,
    ):
        raise damaged("its state and its commands are of different games", save.where)
    story = _story_inside(recording.revisions[-1].source, save.where)
    if fault := next(inconsistencies(state, minds, mentions_in(state, minds), story), None):
        raise damaged(fault, save.where)
    with well_formed(save.where):
        return resumed(state, story)


def state_at(checkpoints: Sequence[Checkpoint], index: int) -> SimState:
    """Raises MalformedError."""
    start = next(earlier for earlier in range(index, -1, -1) if checkpoints[earlier].whole)
    parts = inflate_all(checkpoint.data for checkpoint in checkpoints[start : index + 1])
    return build(SimState, with_changes(next(parts), parts))


def resumed(state: SimState, story: Story) -> Simulation:
    """The simulation of a state, with fewer checks than `restore` for speed. Raises MalformedError."""
    try:
        simulation = Simulation(story, state)
        simulation.snapshot()
        simulation.notebook()
    except (LookupError, ValueError, TypeError, AssertionError, ArithmeticError) as error:
        raise MalformedError(f"its state cannot be shown ({error!r:.60})") from error
    return simulation


def under_revised_story(simulation: Simulation, story: Story, where: Location) -> Simulation:
    """A new simulation; the old one is left as it is. Raises StoryChangedError."""
    state, minds = _unpacked(pack(simulation.state()))
    if gone := what_is_gone(state, mentions_in(state, minds), story):
        more = [f"{len(gone) - _MOST_NAMED} more"] if len(gone) > _MOST_NAMED else []
        raise StoryChangedError(f"the story no longer has {listed([*gone[:_MOST_NAMED], *more])}", where)
    old = simulation.story
    for mind in minds.values():
        _reword(mind, state, old, story)
        recall = mind.recall
        recall.objects_known = {
            key: tick for key, tick in recall.objects_known.items() if key in story.objects
        }
        recall.locks_known = {
            key: tick for key, tick in recall.locks_known.items() if key in story.station.locks
        }
        if recall.terrain is not None:
            recall.terrain = _redrawn(recall.terrain, old.station, story.station)
    if (old.map.rows, old.map.legend, old.tuning) != (story.map.rows, story.map.legend, story.tuning):
        state.unperceived.update(state.figures)
    for figures in (state.figures, *(mind.view for mind in minds.values())):
        for person, figure in figures.items():
            now = story.cast[state.registry.alias_of(person)]
            figures[person] = evolve(
                figure, manner=evolve(figure.manner, looks=now.looks, features=now.features)
            )
    for person, sleeper in state.dormant.items():
        sleeper.mind = pack(minds[person])
    # A lock may have gone, or another have come, in the middle of an unlocking.
    state.deeds = {person: deed for person, deed in state.deeds.items() if deed.door is None}
    revised = Simulation(story, state)
    _renew_menu(revised)
    return revised


def _renew_menu(simulation: Simulation) -> None:
    """Work out again what the player may ask, since the last offers were made under the old story."""
    player = simulation.player
    if mine := player.conversation:
        partner = simulation.mind_of(player.alias_of(mine.partner))
        if (theirs := partner.conversation) and theirs.partner == player.id:
            mine.offers = theirs.offers = offers(partner, player.id)


def _unpacked(packed: bytes) -> tuple[SimState, Minds]:
    state = unpack(SimState, packed)
    dormant = {person: unpack(MindState, sleeper.mind) for person, sleeper in state.dormant.items()}
    for person, mind in dormant.items():
        # The digest hashes these bytes, and an older version may have packed the same mind into others.
        state.dormant[person].mind = pack(mind)
    return state, {**state.minds, **dormant}


def _reword(mind: MindState, state: SimState, old: Story, new: Story) -> None:
    """Whoever knew someone's true name or role knows it as it is now written."""
    for person, entry in mind.graph.entities.items():
        alias = state.registry.alias_of(person)
        if entry.features:
            entry.features = new.cast[alias].features
        for key in ("name", "role", "looks") if alias in old.cast else ():
            was, now = getattr(old.cast[alias], key), getattr(new.cast[alias], key)
            if entry.known_attributes.get(key) == was:
                entry.known_attributes[key] = now
            for held in entry.attribute_history:
                if (held.key, held.value) == (key, was):
                    held.value = now


def _redrawn(terrain: bytes, old: Station, new: Station) -> bytes:
    """Remembered terrain is a bit for each tile, so it must be laid out again for a map of another size."""
    known = np.unpackbits(np.frombuffer(terrain, np.uint8), count=old.floor.size).reshape(old.floor.shape)
    height, width = min(old.height, new.height), min(old.width, new.width)
    redrawn = np.zeros(new.floor.shape, np.uint8)
    redrawn[:height, :width] = known[:height, :width]
    return np.packbits(redrawn).tobytes()


def _story_inside(source: StorySource, save: Location) -> Story:
    try:
        return story_from(source)
    except ReachError as error:
        raise SaveError(f"this version of the game cannot read the story inside it: {error}", save) from None
