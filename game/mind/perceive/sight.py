"""Making facts out of what is seen."""

from collections.abc import Sequence

from game.core.figure import Figure, Tell
from game.core.ids import StableId
from game.knowledge import DirectObservation, Granted, RelationshipState
from game.knowledge.levels import KNOWS_OF, SUSPECTS
from game.knowledge.past import NOT_LOOKING, POSE
from game.knowledge.remembering import note_pose
from game.mind.conditions import holds
from game.mind.memos import FIGURE, RULES, memoised
from game.mind.mind import Mind
from game.mind.move.whereabouts import recent_posts
from game.mind.perceive.catching import notice_trespass
from game.mind.talk.grants import Giver, grants_from
from game.story.facts import Flag
from game.story.fields import ANYONE
from game.story.plot import Rule


def see(mind: Mind, figures: Sequence[Figure]) -> None:
    """Someone who is just as they were is no news, so a loaded game goes on as the saved one would have."""
    view, changed, awaited = mind.view, [], mind.persona.looks_out_for
    for figure in figures:
        old = view.get(figure.id)
        view[figure.id] = figure
        mind.changed((FIGURE, figure.id))
        if old is None or (old.manner is not figure.manner and old.manner != figure.manner):
            changed.append(figure)
        if awaited and mind.alias_of(figure.id) in awaited and old != figure:
            mind.stir()
    for figure in changed:
        mind.graph.note_looks(figure.id, figure.manner.looks, figure.manner.features)
        size_up(mind, figure)
    if mind.recall.locks_known and not mind.is_played:
        notice_trespass(mind, figures)


def lose_sight(mind: Mind, people: Sequence[StableId]) -> None:
    for person in people:
        mind.view.pop(person, None)
        mind.changed((FIGURE, person))


def close_eyes(mind: Mind) -> None:
    """On leaving the scene, after which nothing tells them that they have lost sight of anyone."""
    people = sorted(mind.view)
    for person in people:
        mind.graph.observe_entity_leaving_los(person, mind.tick + 1, mind.lore.tuning.glance_ticks)
    lose_sight(mind, people)
    note_pose(mind.graph, POSE.pack(mind.tick + 1, 0, 0, NOT_LOOKING, False))


def look_again(mind: Mind) -> None:
    """Time passing, or something learned, can give a new meaning to someone who has not moved."""
    if mind.routines_known or mind.lore.noticing or mind.is_played:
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
        mind.recall.find(person)
    if person in mind.routines_known and _is_out_of_place(mind, figure):
        mind.witness(Flag.OBSERVED_OUT_OF_PLACE.of(alias), KNOWS_OF)
    for rule in _rules_met(mind, alias) if alias in mind.lore.noticing else ():
        mind.recall.apply_rule(rule.id, mind.tick)
        grants = grants_from(mind, rule.knowledge_grant, Giver.STORY)
        mind.emit(Granted(mind.id, mind.tick, DirectObservation(mind.tick), grants))


@memoised
def _rules_met(mind: Mind, alias: str) -> list[Rule]:
    return [rule for rule in mind.lore.noticing[alias] if applies(mind, rule)]


def applies(mind: Mind, rule: Rule) -> bool:
    """Whether the rule is for this mind, has yet to be applied, and has its condition met. Part of a memo."""
    mind.memos.reads(RULES)
    if rule.id in mind.recall.rules_applied or not (ANYONE in rule.who or mind.alias in rule.who):
        return False
    return holds(mind, rule.when)


def _is_out_of_place(mind: Mind, figure: Figure) -> bool:
    """Being on the way somewhere, or having come over to talk, is not out of place; trespass always is."""
    manner = figure.manner
    if not manner.zones or not mind.recognises(figure.id):
        return False
    trespassing = all(mind.lore.zones[zone].restricted for zone in manner.zones)
    if not trespassing and (manner.walking or manner.partner == mind.id):
        return False
    return _usual_zones(mind, figure.id).isdisjoint(manner.zones)


@memoised
def _usual_zones(mind: Mind, person: StableId) -> set[str]:
    return {zone for post in recent_posts(mind, person) if post for zone in post.zones}
