"""Whether a saved state hangs together, and whether a story still has all that it refers to."""

from collections.abc import Container, Iterator, Mapping

from game.core.ids import INSERT, StableId
from game.knowledge.levels import DIRECT
from game.mind.state import MindState
from game.playthrough.mentions import Mentions
from game.sim.state import SimState
from game.story.fields import ANYONE
from game.story.story import Story

Minds = Mapping[StableId, MindState]
"""Everyone's state of mind, with the dormant unpacked."""

_LARGEST_NUMBER = 2**40


def mentions_in(state: SimState, minds: Minds) -> Mentions:
    mentions = Mentions()
    presences = [presence for log in state.door_logs.zones.values() for presence in log]
    for record in (*minds.values(), *state.figures.values(), *state.dormant.values(), *state.log, *presences):
        mentions.gather(record)
    for record in (*state.items.values(), *state.deeds.values(), *state.door_logs.unlockings, state.stints):
        mentions.gather(record)
    mentions.names |= {(("item",), item) for item in state.items}
    mentions.people |= state.listeners | state.unperceived
    return mentions


def what_is_gone(state: SimState, mentions: Mentions, story: Story) -> list[str]:
    """In words, everything that the state refers to and the story does not have. People come first."""
    station = story.station
    declared: Mapping[str, Container[str]] = {
        "person": story.cast,
        "anyone": (ANYONE,),
        "zone": station.zones,
        "object": story.objects,
        "item": story.items,
        "dialogue line": {line.id for line in story.dialogue},
    }
    gone = [f"the person '{alias}'" for alias in sorted(state.registry) if alias not in story.cast]

    def exists(kind: str, name: str) -> bool:
        # A condition on a line or a beat that is gone simply never holds.
        return name in story.catalogue if kind == "fact" else name in declared.get(kind, (name,))

    gone += sorted(
        {
            f"the {' or '.join(kinds)} '{name}'"
            for kinds, name in mentions.names
            if not any(exists(kind, name) for kind in kinds)
        }
    )
    standing = {person: figure.position for person, figure in state.figures.items()}
    standing |= {person: sleeper.position for person, sleeper in state.dormant.items()}
    for person, (x, y) in standing.items():
        if not station.is_walkable((x, y)):
            gone.append(f"the floor at {x},{y}, where '{state.registry.alias_of(person)}' stands")
    for item, spot in state.items.items():
        if spot.tile and not station.can_hold_a_thing(spot.tile):
            gone.append(f"the floor at {spot.tile[0]},{spot.tile[1]}, where '{item}' lies")
    beyond = sorted(tile for tile in mentions.tiles if not station.contains(tile))
    return gone + [f"the part of the map around {x},{y}" for x, y in beyond[:1]]


def inconsistencies(state: SimState, minds: Minds, mentions: Mentions, story: Story) -> Iterator[str]:
    """The faults in a state, under the story that it was saved with.

    Take only the first, since each check assumes that the earlier ones passed.
    """
    people = set(state.registry.ids.values())
    if people != set(range(1, len(state.registry.ids) + 1)) or set(state.registry) != story.cast.keys():
        yield "its list of people is not its story's"
    if state.minds.keys() != state.figures.keys() or sorted([*state.minds, *state.dormant]) != sorted(people):
        yield "not everyone has one mind and one body"
    player = state.registry.ids.get(state.character)
    if player not in state.minds or [each for each in minds if minds[each].train is not None] != [player]:
        yield "the player is missing"
    if not mentions.people <= {*people, INSERT} or not state.listeners <= state.figures.keys():
        yield "it refers to someone who does not exist"
    if max(map(abs, mentions.numbers), default=0) > _LARGEST_NUMBER:
        yield "it holds an impossible number"
    if len({figure.position for figure in state.figures.values()}) < len(state.figures):
        yield "two people stand on one tile"
    if any(figure.id != person for person, figure in state.figures.items()):
        yield "someone has another's body"
    yield from _inconsistent_things(state)
    for person, mind in minds.items():
        if not _is_sound(mind, people - {person}, story) or mind.graph.owner != person:
            yield f"the mind of '{state.registry.alias_of(person)}' does not hang together"
    for thing in what_is_gone(state, mentions, story):
        yield f"it refers to {thing}, which its story does not have"


def _inconsistent_things(state: SimState) -> Iterator[str]:
    if any(sum(map(bool, (spot.tile, spot.object_id, spot.holder))) != 1 for spot in state.items.values()):
        yield "a thing is not in one place"
    if any(current.deed.doer != person for person, current in state.deeds.items()):
        yield "someone is doing another's deed"


def _is_sound(mind: MindState, others: set[StableId], story: Story) -> bool:
    graph, terrain, talk = mind.graph, mind.recall.terrain, mind.agenda.talk
    return (
        mind.view.keys() == graph.in_sight.keys() <= others
        and all(figure.id == person for person, figure in mind.view.items())
        and all(held.confidence is not DIRECT for held in graph.facts.values())
        and (talk is None or talk.partner in others)
        and (terrain is None or len(terrain) == -(-story.station.floor.size // 8))
    )
