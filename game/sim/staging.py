"""Setting a scene for a test. It takes no time, and is perceived on the next tick."""

from game.core.errors import RefusedError, unknown_name
from game.core.text import parse_member
from game.knowledge import Background, FactGrant, Granted, KnowledgeConfidence
from game.mind.lore import Lore
from game.mind.mind import Mind
from game.mind.move.walking import halt
from game.mind.plans.routine import take_post
from game.protocol.commands import StagePlace, StageRemove, StageTeach, Staging
from game.sim.population import Population
from game.story.scalars import below_direct
from game.story.story import Story
from game.world.world import World


def stage(
    command: Staging, story: Story, world: World, population: Population, lore: Lore, tick: int
) -> None:
    if command.person not in story.cast:
        raise RefusedError(unknown_name("person", command.person, story.cast))
    person = lore.ids[command.person]

    def awake() -> Mind:
        mind = population.active.get(person) or population.wake(person, tick)
        if mind is None:
            raise RefusedError(f"there is nowhere for {command.person} to stand")
        return mind

    match command:
        case StagePlace(_, position):
            if not story.station.is_walkable(position):
                raise RefusedError(f"nobody can stand at {position[0]},{position[1]}")
            if (occupant := world.occupants.get(position, person)) != person:
                alias = lore.registry.alias_of(occupant)
                raise RefusedError(f"{alias} is standing at {position[0]},{position[1]}")
            _place(awake(), command, world)
        case StageTeach():
            grant = _lesson(command, story)
            if person in population.dormant and not population.dormant[person].aboard:
                raise RefusedError(f"{command.person} is not on the station")
            awake().emit(Granted(person, tick, Background(), (grant,)))
        case StageRemove():
            if person == lore.player:
                raise RefusedError("the player cannot be removed")
            population.put_away(awake(), aboard=False, for_good=True)


def _place(mind: Mind, command: StagePlace, world: World) -> None:
    """Put someone on a tile. They stay there until their routine's next stop."""
    halt(mind)
    facing = command.facing or mind.body.facing
    take_post(mind, command.position, facing)
    mind.stir()
    world.put(mind.id, command.position, facing, mind.body.manner)
    mind.feel(world.figures[mind.id])


def _lesson(command: StageTeach, story: Story) -> FactGrant:
    if command.fact not in story.catalogue:
        raise RefusedError(unknown_name("fact", command.fact, story.catalogue.near(command.fact)))
    try:
        level = below_direct(parse_member(KnowledgeConfidence, command.level, "level"))
    except ValueError as error:
        raise RefusedError(str(error)) from None
    return FactGrant(command.fact, level)
