"""Building the snapshot. This layer cannot import the world, so there is no visibility check to forget."""

from functools import partial
from itertools import chain

import numpy as np
from attrs import frozen

from game.core.figure import Figure, Shape, Tell
from game.core.geometry import Position, distance_squared, tiles_apart
from game.core.ids import StableId
from game.core.optics import Mask, cone, covers, overlap, tiles_of
from game.knowledge import EntityKnowledge
from game.knowledge.beliefs import unsorted
from game.knowledge.levels import CONTRADICTED, KNOWS_DETAILS
from game.knowledge.testimony import all_testimony
from game.mind import words
from game.mind.mind import Mind
from game.mind.perceive.shapes import shape_in_words
from game.mind.player import belongings
from game.mind.player.dangers import worries
from game.mind.player.leads import danger_views, lead_views
from game.mind.player.letters import letters_for
from game.mind.player.menus import menu
from game.mind.player.pursuit import hiding_place, pursuit_in_words
from game.protocol.snapshot import (
    ConversationView,
    EndingView,
    PersonView,
    Place,
    Regard,
    ShapeView,
    Snapshot,
    SoundMark,
    ThingView,
    VesselView,
)

_STRENGTH_LOST_PER_LEVEL = 15
_STRENGTH_LOST_TO_AGE = 60
_MOST_CONES_SHOWN = 12


@frozen
class Senses:
    """What reaches someone this tick and leaves no trace in their graph."""

    field: Mask
    sounds: tuple[SoundMark, ...] = ()
    listening: bool = False
    shapes: tuple[Shape, ...] = ()
    vessels: tuple[VesselView, ...] = ()

    @classmethod
    def none(cls, radius: int) -> "Senses":
        """For someone who is off the scene."""
        return cls(np.zeros((2 * radius + 1, 2 * radius + 1), dtype=np.bool_))


def build_snapshot(mind: Mind, senses: Senses, ending: EndingView | None = None) -> Snapshot:
    lore, here, tuning = mind.lore, mind.position, mind.lore.tuning
    radius = tuning.sight_radius
    ahead = cone(mind.body.facing, radius, 0, radius)
    on_map = senses.field & mind.chart.on_map(here, radius)
    forward, peripheral = (frozenset(tiles_of(on_map & part, here)) for part in (ahead, ~ahead))
    figures = list(mind.view.values())
    figures.sort(key=lambda figure: (distance_squared(figure.position, here), figure.id))
    leads = lead_views(mind)
    remembered = leaving_ghosts(mind)
    letters = letters_for(mind, [*mind.view, *remembered])
    return Snapshot(
        tick=mind.tick,
        clock=lore.clock,
        period=lore.period,
        title=lore.title,
        character=mind.alias,
        name=mind.person.name,
        role=mind.person.role,
        began=mind.lore.arrival,
        testimony=sum(1 for _ in all_testimony(mind.graph)),
        intro=words.render(mind, mind.person.intro),
        position=here,
        facing=mind.body.facing,
        listening=senses.listening,
        place=lore.zones[mind.zones[0]].name if mind.zones else "",
        terrain=mind.chart.rows,
        legend=mind.chart.legend,
        forward=forward,
        peripheral=peripheral,
        watched=frozenset(tiles_of(on_map & _watched_by(mind, figures[:_MOST_CONES_SHOWN]), here)),
        people=(
            *(_living(mind, figure, letters[figure.id]) for figure in figures),
            *(_ghost(mind, person, letters[person]) for person in remembered),
        ),
        things=tuple(
            _thing(mind, thing, senses.field) for thing in mind.recall.objects_known if thing in lore.objects
        ),
        sounds=senses.sounds,
        log=tuple(mind.log or ()),
        lead=leads[0] if leads else None,
        dangers=danger_views(mind),
        worries=(*pursuit_in_words(mind, senses.sounds), *worries(mind)),
        hiding_place=hiding_place(mind),
        vessels=senses.vessels,
        conversation=None if ending else _conversation(mind),
        ending=ending,
        items=belongings.items_lying(mind),
        carrying=belongings.items_carried(mind),
        locks=belongings.locks_known(mind),
        shapes=tuple(ShapeView(shape_in_words(mind, one.features), one.position) for one in senses.shapes),
        places=known_places(mind),
        discovery=_is_shaken(mind),
    )


def _watched_by(mind: Mind, figures: list[Figure]) -> Mask:
    """Which tiles of the square round the mind any of these people can see."""
    radius = mind.lore.tuning.sight_radius
    left, top = mind.position[0] - radius, mind.position[1] - radius
    watched = np.zeros((2 * radius + 1, 2 * radius + 1), dtype=np.bool_)
    for figure in figures:
        x, y = figure.position
        if tiles_apart(figure.position, mind.position) > 2 * radius:
            continue  # A script has moved one of them, and nobody has looked since.
        ours, theirs = overlap(watched, (x - left, y - top), radius)
        watched[ours] |= mind.chart.field_from(figure.position, figure.facing, mind.lore.tuning)[theirs]
    return watched


def known_places(mind: Mind) -> tuple[Place, ...]:
    places = (
        Place(handle, zone.name, mind.chart.areas(handle), zone.transit)
        for handle, zone in mind.lore.zones.items()
    )
    return tuple(place for place in places if place.rects)


def _is_shaken(mind: Mind) -> bool:
    claims = (held.conflict for _, entry in unsorted(mind.graph.entities) for held in entry.claims)
    facts = (held.conflict for _, held in unsorted(mind.graph.facts))
    return any(conflict and conflict.tick == mind.tick for conflict in chain(claims, facts))


def regard_for_face(entry: EntityKnowledge) -> Regard:
    """A stranger is teal, whatever is thought of the name that they may turn out to have."""
    return Regard(entry.relationship) if entry.recognised else Regard.UNKNOWN


def _person(mind: Mind, person: StableId, position: Position, letter: str) -> partial[PersonView]:
    """What a ghost and the living have in common, ready for the rest."""
    entry = mind.graph.entities[person]
    label = words.label_of(mind, person, full=True)
    return partial(
        PersonView,
        words.face_handle(mind, person),
        label,
        letter,
        position,
        person in mind.view,
        regard_for_face(entry),
        entry.recognised and entry.state is CONTRADICTED,
        entry.known_attributes.get("role", "") if entry.recognised else "",
        called=words.name_of(mind, person) if entry.recognised and mind.knows_name(person) else "",
    )


def _living(mind: Mind, figure: Figure, letter: str) -> PersonView:
    manner, tuning = figure.manner, mind.lore.tuning
    radius = tuning.sight_radius
    activity = manner.activity
    if manner.handling:
        activity = words.phrase(mind, "doing.handling")
    elif manner.wary:
        activity = words.phrase(mind, "doing.wary")
    elif manner.partner == mind.id:
        activity = words.phrase(mind, "doing.talking_to_you") if mind.agenda.talk else activity
    elif manner.partner is not None:
        activity = words.phrase(mind, "doing.talking")
    elif manner.walking:
        activity = words.phrase(mind, "doing.walking")
    gaze = cone(figure.facing, tuning.forward_range, 0, radius, adjacent=False)
    view = _person(mind, figure.id, figure.position, letter)
    return view(
        facing=figure.facing,
        activity=activity,
        tell="" if manner.tell is Tell.CALM else manner.tell.value,
        looking_at_you=covers(gaze, figure.position, mind.position) and not _is_hidden_from(mind, figure),
        can_talk=mind.can_talk_to(figure.id),
        carrying=belongings.burdens_of(mind, figure.id),
        wary=manner.wary,
        talking=manner.partner not in (None, mind.id),
    )


def leaving_ghosts(mind: Mind) -> list[StableId]:
    """The freshest first."""
    ages = {
        person: mind.tick - entry.last_observed_tick
        for person, entry in mind.graph.entities.items()
        if entry.last_known_position and entry.last_observed_tick is not None and person not in mind.view
    }
    return sorted(
        (person for person in ages if ages[person] <= mind.lore.tuning.stale_after), key=ages.__getitem__
    )


def _ghost(mind: Mind, person: StableId, letter: str) -> PersonView:
    entry = mind.graph.entities[person]
    assert entry.last_known_position is not None
    assert entry.last_observed_tick is not None
    # What was heard of a name must not brighten the ghost of a face that has not been joined to it.
    doubt = max(KNOWS_DETAILS - entry.confidence, 0) if entry.recognised else 1
    age, lasts = mind.tick - entry.last_observed_tick, mind.lore.tuning.stale_after
    strength = 100 - doubt * _STRENGTH_LOST_PER_LEVEL - _STRENGTH_LOST_TO_AGE * age // lasts
    return _person(mind, person, entry.last_known_position, letter)(age=age, strength=strength)


def _thing(mind: Mind, thing_id: str, field: Mask) -> ThingView:
    thing = mind.lore.objects[thing_id]
    visible, near = covers(field, mind.position, thing.at), mind.can_reach(thing.at)
    return ThingView(
        thing_id,
        thing.name,
        thing.glyph,
        thing.at,
        visible,
        thing_id in mind.recall.objects_used,
        near,
        belongings.items_inside(mind, thing_id),
    )


def _conversation(mind: Mind) -> ConversationView | None:
    talk = mind.conversation
    if talk is None or not mind.is_played:
        return None
    label = words.label_of(mind, talk.partner, full=True)
    return ConversationView(words.face_handle(mind, talk.partner), label, talk.began, menu(mind, talk))


def _is_hidden_from(mind: Mind, figure: Figure) -> bool:
    chart, here = mind.chart, mind.position
    return chart.is_dim(here) and not chart.would_see(figure.position, figure.facing, here, mind.lore.tuning)
