"""How near a thing was to happening at one moment, and what the player was doing when it could have."""

from collections.abc import Iterator

from attrs import define, frozen

from game.core.geometry import tiles_apart
from game.mind.conditions import clause_holds
from game.mind.player.leads import lead_views
from game.mind.words import place_in_words
from game.sim.simulation import Simulation
from game.story import clauses
from game.story.clauses import Clause, leaves
from game.story.lines import Line
from game.tools.why.findings import Attempt, Distance

_OF_TIME = clauses.After | clauses.Before


@frozen(order=True)
class Remoteness:
    """How far an attempt was from firing. The fields are compared in order, and less is closer."""

    untimely: bool
    unprompted: bool
    distance: int
    tiles: int
    """The distance to the nearest person who had to be seen."""
    unexplained: bool


@define
class Stay:
    """The ticks with a chance that the player spent in one place, with one lead."""

    place: str
    lead: str
    first: int
    last: int
    ticks: int = 0


def remoteness(simulation: Simulation, attempt: Attempt, said: set[str] | None = None) -> Remoteness:
    """How far the attempt was from firing.

    Given the lines `said` in this tick, a line that has to be overheard counts only while it is being said.
    """
    failed = [finding for finding in attempt.findings if not finding.passed]
    wanted = tuple(finding.clause for finding in failed if finding.clause)
    return Remoteness(
        any(finding.distance is Distance.UNTIMELY for finding in failed)
        or not all(_could_hold(simulation, clause, said) for clause in wanted),
        any(finding.distance >= Distance.OCCASION for finding in failed),
        attempt.distance,
        min(_tiles_to_those_sought(simulation, attempt.who, wanted), default=0),
        not attempt.outcome,
    )


def place_and_lead(simulation: Simulation) -> tuple[str, str]:
    player = simulation.player
    return place_in_words(player, player.zones), next((lead.text for lead in lead_views(player)), "")


def _could_hold(simulation: Simulation, clause: Clause, said: set[str] | None) -> bool:
    """Whether the clause could hold now for someone who was in the right place and knew the right things."""
    match clause:
        case clauses.AnyOf(options):
            return any(_could_hold(simulation, option, said) for option in options)
        case clauses.NoneOf(options):
            return not any(
                clause_holds(simulation.player, one) for one in options if isinstance(one, _OF_TIME)
            )
        case clauses.After() | clauses.Before():
            return clause_holds(simulation.player, clause)
        case clauses.Sees():
            return _is_there_to_be_seen(simulation, clause)
        case clauses.MetLine(name) if said is not None:
            line = simulation.story.lines[name]
            return (
                name in said
                or not isinstance(line, Line)
                or bool(line.ask or line.about or line.told or line.greeting or line.given or line.shown)
            )
    return True


def _is_there_to_be_seen(simulation: Simulation, clause: clauses.Sees) -> bool:
    ids = simulation.lore.ids
    figure = simulation.world.figures.get(ids[clause.sees])
    if figure is None:
        sleeper = simulation.population.dormant[ids[clause.sees]]
        return sleeper.aboard and clause.in_ in (None, *simulation.story.station.zones_at(sleeper.position))
    manner = figure.manner
    return (
        clause.in_ in (None, *manner.zones)
        and (clause.with_ is None or manner.partner == ids[clause.with_])
        and (clause.doing or "").lower() in manner.activity.lower()
        and clause.tell in (None, manner.tell)
    )


def _tiles_to_those_sought(simulation: Simulation, who: str, wanted: tuple[Clause, ...]) -> Iterator[int]:
    figures, ids = simulation.world.figures, simulation.lore.ids
    for clause in leaves(wanted):
        if isinstance(clause, clauses.Sees) and {ids[who], ids[clause.sees]} <= figures.keys():
            yield tiles_apart(figures[ids[who]].position, figures[ids[clause.sees]].position)
