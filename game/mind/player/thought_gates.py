"""Which thoughts fit an occasion, and how they rank."""

from collections.abc import Container, Iterator

from game.core.ids import StableId
from game.knowledge.levels import CONTRADICTED
from game.mind.conditions import holds
from game.mind.memos import LINE, memoised
from game.mind.mind import Mind
from game.mind.player.player import Player
from game.mind.player.pursuit import pursuers
from game.mind.state import Cue
from game.mind.talk.gates import Gate
from game.story.clauses import Doubts, Knows, affirmed
from game.story.lines import AMBIENT_TRIGGERS, FACE_TRIGGERS, Thought, Trigger

_ON_A_PERSON = (Trigger.OBSERVE_NPC, Trigger.POST_CONVERSATION, Trigger.GHOST)


@memoised
def ripe_thoughts(
    mind: Player, trigger: Trigger, subject: StableId | None, zones: tuple[str, ...]
) -> list[Thought]:
    """Those that are worth putting through the gates. Nearly all fail on what seldom changes."""
    ripe = []
    for thought in mind.persona.thoughts.get(trigger, ()):
        if thought.subject and trigger in FACE_TRIGGERS and mind.lore.ids[thought.subject] != subject:
            continue
        if thought.zone and thought.zone not in zones:
            continue
        mind.memos.reads((LINE, thought.id))
        mind.memos.turns_at(thought.at)
        spent = thought.repeat is None and thought.id in mind.recall.lines_met
        if not spent and (thought.at is None or mind.tick >= thought.at) and holds(mind, thought.condition):
            ripe.append(thought)
    return ripe


def thought_gates(mind: Player, thought: Thought, cue: Cue) -> Iterator[Gate]:
    yield from _occasion_gates(mind, thought, cue)
    last = mind.train.last_shown.get(thought.id)
    yield Gate("not had already", last is None or _may_repeat(mind, thought, cue, last), last)
    yield Gate("prerequisite", holds(mind, thought.condition), thought.condition)
    refuted = _refuted_premises(mind, thought)
    yield Gate("rests on nothing contradicted", not refuted, refuted)
    if thought.trigger is not Trigger.CONTRADICTION and (matter := matter_of(mind.lore.ids, thought)):
        outdone = gives_way_to_sharper(thought) and sharpness(thought) < mind.train.sharpest.get(matter, 0)
        yield Gate("no sharper thought on the matter", not outdone, matter)
    talk = mind.agenda.talk
    if thought.trigger is Trigger.OBSERVE_NPC and talk and cue.subject and cue.subject != talk.partner:
        # A passing remark on someone who has only just come by keeps until the talk is over.
        passer_by = mind.graph.entities[cue.subject].in_sight_since > talk.began + 1
        yield Gate("not in conversation", not passer_by or sharpness(thought) > 0)
    if thought.trigger in AMBIENT_TRIGGERS:
        gap = mind.tick - mind.train.last_ambient
        yield Gate("ambient gap", gap >= mind.lore.tuning.ambient_gap, min(gap, mind.tick))
        yield Gate("not in conversation", mind.agenda.talk is None)
        yield Gate("not pursued", not pursuers(mind))


def _occasion_gates(mind: Mind, thought: Thought, cue: Cue) -> Iterator[Gate]:
    lore, person = mind.lore, cue.subject
    if subject := subject_of(mind.lore.ids, thought):
        involved = [mind.alias_of(person)] if person else []
        if cue.trigger is Trigger.LEARN:
            involved = [alias for fact in cue.facts for alias in lore.facts[fact].about]
        yield Gate("subject", subject in involved, involved)
    if person is not None and cue.trigger in FACE_TRIGGERS:
        known = mind.recognises(person)
        unspoilt = not (subject and mind.has_two_pages(person))
        yield Gate("recognition", unspoilt if thought.stranger is None else thought.stranger != known, known)
    if thought.source:
        yield Gate("source", lore.ids[thought.source] in cue.sources, [mind.alias_of(p) for p in cue.sources])
    if thought.zone:
        yield Gate("zone", thought.zone in cue.zones, cue.zones)
    if thought.fact:
        yield Gate("fact", thought.fact in cue.facts, cue.facts)
    if thought.doing:
        doing = mind.view[person].manner.activity if person is not None and person in mind.view else ""
        yield Gate("doing", thought.doing.lower() in doing.lower(), doing)
    if thought.at is not None:
        yield Gate("time", mind.tick >= thought.at, lore.clock.time_at(mind.tick))


def _refuted_premises(mind: Mind, thought: Thought) -> list[str]:
    """Only a thought about a fact's failure outlives the fact."""
    clauses = affirmed(thought.prerequisite)
    if thought.trigger is Trigger.CONTRADICTION or any(isinstance(clause, Doubts) for clause in clauses):
        return []
    needed = (clause.knows for clause in thought.prerequisite if isinstance(clause, Knows))
    facts = mind.graph.facts
    return [fact for fact in needed if fact in facts and facts[fact].state is CONTRADICTED]


def _may_repeat(mind: Mind, thought: Thought, cue: Cue, last: int) -> bool:
    if thought.repeat is None or mind.tick - last < max(thought.repeat, 1):
        return False
    if cue.trigger is Trigger.OBSERVE_NPC and cue.subject is not None:
        return mind.graph.entities[cue.subject].in_sight_since > last
    return cue.trigger is not Trigger.TIME or mind.tick - last >= mind.lore.tuning.ambient_gap


def subject_of(cast: Container[str], thought: Thought) -> str | None:
    """A thought on seeing someone, with no `subject`, is about the person whose flag it asks for."""
    return _person_concerned(cast, thought) if thought.trigger is Trigger.OBSERVE_NPC else thought.subject


def matter_of(cast: Container[str], thought: Thought) -> str | None:
    if thought.matter:
        return thought.matter
    needed = _facts_needed(thought)
    if thought.trigger in _ON_A_PERSON and (person := _person_concerned(cast, thought)):
        return person
    return thought.fact or (needed[0].knows if needed else None)


def sharpness(thought: Thought) -> int:
    return max((clause.level.value for clause in _facts_needed(thought)), default=0)


def gives_way_to_sharper(thought: Thought) -> bool:
    graded = sharpness(thought) > 0 or thought.matter is not None or thought.trigger is Trigger.OBSERVE_NPC
    return graded and thought.trigger is not Trigger.CONTRADICTION


def specificity(thought: Thought) -> tuple[int, int, int]:
    narrowed = (thought.subject, thought.source, thought.zone, thought.fact, thought.doing)
    return thought.priority, sharpness(thought), len(thought.condition) + sum(map(bool, narrowed))


def _facts_needed(thought: Thought) -> list[Knows]:
    return [clause for clause in affirmed(thought.prerequisite) if isinstance(clause, Knows)]


def _person_concerned(cast: Container[str], thought: Thought) -> str | None:
    flags = (clause.knows.partition(".")[0] for clause in _facts_needed(thought))
    return thought.subject or next((alias for alias in flags if alias in cast), None)
