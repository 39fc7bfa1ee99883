"""Making facts out of what is seen."""

from collections.abc import Sequence

from game.core.figure import Figure, Tell
from game.core.geometry import Position, tiles_apart
from game.core.ids import StableId
from game.knowledge import DirectObservation, Granted, RelationshipState
from game.knowledge.levels import KNOWS_OF, SUSPECTS
from game.mind.conditions import holds
from game.mind.mind import Mind
from game.mind.move.whereabouts import current_claims, usual_post
from game.mind.state import NEVER, Cue
from game.mind.talk.grants import Giver, grants_from
from game.story.facts import Flag
from game.story.fields import ANYONE
from game.story.lines import Trigger
from game.story.plot import Rule

_POST_RANGE = 7
_JUST_SEEN_TICKS = 30


def see(mind: Mind, figures: Sequence[Figure]) -> None:
    """Someone who is just as they were is no news, so a loaded game goes on as the saved one would have."""
    view, changed, awaited = mind.view, [], mind.persona.looks_out_for
    for figure in figures:
        old = view.get(figure.id)
        view[figure.id] = figure
        if old is None or (old.manner is not figure.manner and old.manner != figure.manner):
            changed.append(figure)
        if awaited and mind.alias_of(figure.id) in awaited and old != figure:
            mind.stir()
    for figure in changed:
        if figure.manner.looks:
            mind.graph.entities[figure.id].known_attributes.setdefault("looks", figure.manner.looks)
        size_up(mind, figure)


def lose_sight(mind: Mind, people: Sequence[StableId]) -> None:
    for person in people:
        figure = mind.view.pop(person, None)
        if figure and mind.musing is not None:
            mind.cue(Cue(Trigger.GHOST, person, figure.manner.zones))


def look_again(mind: Mind) -> None:
    """Time passing, or something learned, can give a new meaning to someone who has not moved."""
    if mind.routines_known or mind.lore.noticing or mind.musing is not None:
        for person in sorted(mind.view):
            size_up(mind, mind.view[person])


def size_up(mind: Mind, figure: Figure) -> None:
    manner, person = figure.manner, figure.id
    alias = mind.alias_of(person)
    if manner.tell is not Tell.CALM:
        if mind.recognises(person) and mind.graph.relationship_with(person) is not RelationshipState.UNKNOWN:
            mind.witness(Flag.BEHAVIOR_CHANGE.of(alias), SUSPECTS)
        if manner.tell is not Tell.ANGRY:
            mind.witness(Flag.OBSERVED_NERVOUS.of(alias), KNOWS_OF)
    if manner.partner is not None and manner.partner in mind.view:
        other = mind.alias_of(manner.partner)
        mind.witness(Flag.OBSERVED_MEETING.of(alias, other), KNOWS_OF)
        mind.witness(Flag.OBSERVED_MEETING.of(other, alias), KNOWS_OF)
    if manner.using is not None:
        mind.witness(Flag.OBSERVED_USING.of(alias, manner.using), KNOWS_OF)
    if mind.recall.empty_posts and mind.recognises(person):
        mind.recall.empty_posts.pop(person, None)
    if person in mind.routines_known and _is_out_of_place(mind, figure):
        mind.witness(Flag.OBSERVED_OUT_OF_PLACE.of(alias), KNOWS_OF)
    for rule in mind.lore.noticing.get(alias, ()):
        if applies(mind, rule):
            grants = grants_from(mind, rule.knowledge_grant, Giver.STORY)
            mind.emit(Granted(mind.id, mind.tick, DirectObservation(mind.tick), grants))


def applies(mind: Mind, rule: Rule) -> bool:
    """True the first time that a rule's condition holds for this mind."""
    if rule.id in mind.recall.rules_applied or not (ANYONE in rule.who or mind.alias in rule.who):
        return False
    if not holds(mind, rule.when):
        return False
    mind.recall.rules_applied[rule.id] = mind.tick
    return True


def _is_out_of_place(mind: Mind, figure: Figure) -> bool:
    """Being on the way somewhere, or having come over to talk, is not out of place; trespass always is."""
    manner, station = figure.manner, mind.lore.station
    if not manner.zones or not mind.recognises(figure.id):
        return False
    trespassing = all(station.zones[zone].restricted for zone in manner.zones)
    if not trespassing and (manner.walking or manner.partner == mind.id):
        return False
    posts = (usual_post(mind, figure.id, ago) for ago in (0, min(mind.lore.tuning.routine_slack, mind.tick)))
    return not any(zone in manner.zones for post in posts if post for zone in station.zones_at(post))


def check_posts(mind: Mind) -> None:
    """Notice who is missing from where a routine, or somebody's word, puts them."""
    claimed = mind.graph.subjects_of_claims() if mind.musing else []
    for person in dict.fromkeys([*mind.routines_known, *claimed]):
        if person in mind.view or person in mind.recall.empty_posts:
            continue
        post = _expected_at(mind, person)
        if post and _can_see(mind, post) and not _seen_lately(mind, person):
            mind.recall.empty_posts[person] = mind.tick
            mind.witness(Flag.MISSING_FROM_POST.of(mind.alias_of(person)), KNOWS_OF)
            mind.cue(Cue(Trigger.EMPTY_POST, person, mind.lore.station.zones_at(post)))


def _expected_at(mind: Mind, person: StableId) -> Position | None:
    slack, station = mind.lore.tuning.routine_slack, mind.lore.station
    post = usual_post(mind, person)
    for held in current_claims(mind, person):
        if not held.claim.witnessed and mind.tick - held.tick >= slack:
            agrees = post is not None and held.claim.zone in station.zones_at(post)
            return post if agrees else _where_to_look(mind, person, held.claim.zone)
    return post if post and post == usual_post(mind, person, min(slack, mind.tick)) else None


def _where_to_look(mind: Mind, person: StableId, zone: str) -> Position:
    """The middle of a room being empty says nothing against someone last seen in its corner."""
    entry, station = mind.graph.entities[person], mind.lore.station
    last = entry.last_known_position
    if last and entry.recognised and zone in entry.seen_zones and not station.is_door(last):
        return last
    return station.anchor(zone)


def _can_see(mind: Mind, tile: Position) -> bool:
    (x, y), tuning = mind.position, mind.lore.tuning
    radius = tuning.sight_radius
    reach = min(_POST_RANGE, radius, tuning.listening_sight // 2 if mind.agenda.listening else radius)
    if tiles_apart(tile, (x, y)) > reach:
        return False
    field = mind.chart.field_from((x, y), mind.body.facing, tuning)
    return bool(field[tile[1] - y + radius, tile[0] - x + radius])


def _seen_lately(mind: Mind, person: StableId) -> bool:
    entry = mind.graph.entities.get(person)
    last = NEVER if entry is None or entry.last_observed_tick is None else entry.last_observed_tick
    return mind.tick - last < _JUST_SEEN_TICKS
