"""What is really going on, in the shape of a snapshot. It is for tools and `--debug`, never for play."""

from attrs import evolve

from game.core.figure import Figure, Tell
from game.core.geometry import Position, distance_squared
from game.core.optics import tiles_of
from game.mind.move.locks import can_open
from game.protocol.snapshot import ItemView, LockView, PersonView, Regard, Snapshot, ThingView
from game.sim.simulation import Simulation

_SIGHT = 48
"""How far from the player the map is lit, and sight cones are drawn. It is doubled from side to side."""


def truth(simulation: Simulation) -> Snapshot:
    """Everyone aboard by their true name, around the player. Those in the background tier show as ghosts."""
    story, player = simulation.story, simulation.player
    station, (x, y) = story.station, player.position
    figures = [figure for figure in simulation.world.figures.values() if figure.id != player.id]
    sleepers = [
        Figure(person, sleeper.position)
        for person, sleeper in sorted(simulation.population.dormant.items())
        if sleeper.aboard
    ]
    figures.sort(key=lambda figure: (distance_squared(figure.position, (x, y)), figure.id))
    lit = frozenset(
        (column, row)
        for column in range(max(x - 2 * _SIGHT, 0), min(x + 2 * _SIGHT, station.width))
        for row in range(max(y - _SIGHT, 0), min(y + _SIGHT, station.height))
    )
    watched = frozenset(
        tile
        for figure in figures
        if figure.position in lit
        for tile in tiles_of(
            player.chart.field_from(figure.position, figure.facing, story.tuning), figure.position
        )
    )
    return evolve(
        simulation.snapshot(),
        terrain=tuple(station.rows),
        forward=lit,
        peripheral=frozenset(),
        watched=watched & lit,
        people=(
            *(_person(simulation, figure, active=True) for figure in figures),
            *(_person(simulation, figure, active=False) for figure in sleepers),
        ),
        things=tuple(
            ThingView(
                handle,
                thing.name,
                thing.glyph,
                thing.at,
                True,
                False,
                False,
                tuple(_item(simulation, item, thing.at) for item in simulation.things.inside(handle)),
            )
            for handle, thing in story.objects.items()
        ),
        items=tuple(
            _item(simulation, item, spot.tile) for item, spot in simulation.things.spots.items() if spot.tile
        ),
        locks=tuple(
            LockView(door, station.zone_name(zone), can_open(player, zone))
            for zone in station.locks
            for door in station.doors_of(zone)
        ),
        shapes=(),
        sounds=(),
        lead=None,
        conversation=None,
    )


def _item(simulation: Simulation, item: str, position: Position) -> ItemView:
    written = simulation.story.items[item]
    owner = simulation.story.cast[written.owner].name if written.owner else ""
    return ItemView(item, written.name, written.glyph, position, visible=True, owner=owner)


def _person(simulation: Simulation, figure: Figure, *, active: bool) -> PersonView:
    casting, manner = simulation.casting, figure.manner
    person = casting.profile(figure.id)
    activity = "walking" if manner.walking else manner.activity
    if manner.partner is not None:
        activity = f"talking to {casting.profile(manner.partner).name}"
    return PersonView(
        simulation.registry.alias_of(figure.id),
        person.name,
        person.name[:1].upper()[:1] or "?",
        figure.position,
        active,
        Regard.KNOWN,
        role=person.role,
        facing=figure.facing if active else None,
        activity=activity,
        tell="" if manner.tell is Tell.CALM else manner.tell.value,
        carrying=tuple(
            item.name
            for name, item in casting.story.items.items()
            if simulation.things.is_held_by(name, figure.id)
        ),
        wary=manner.wary,
    )
