"""Choosing the player's thoughts."""

from collections.abc import Callable, Container, Iterator

from game.core.ids import StableId
from game.knowledge import RelationshipState
from game.knowledge.levels import CONTRADICTED, KNOWS_OF
from game.mind import words
from game.mind.conditions import holds
from game.mind.gates import Gate, all_open
from game.mind.leads import open_leads
from game.mind.mind import Mind
from game.mind.state import NEVER, Cue, Musing
from game.protocol.snapshot import LogKind
from game.story.clauses import Knows, affirmed
from game.story.lines import AMBIENT_TRIGGERS, Thought, Trigger
from game.story.plot import Lead

_WATCHED_FOR = 10
_WORTH_STOPPING_FOR_AFTER = 150
_OF_A_FACE = (Trigger.OBSERVE_NPC, Trigger.WATCH, Trigger.GHOST, Trigger.POST_CONVERSATION, Trigger.OVERHEAR)
_ON_A_PERSON = (Trigger.OBSERVE_NPC, Trigger.POST_CONVERSATION, Trigger.GHOST)

Onlooker = Callable[[Cue, Thought | None], None]


def think(mind: Mind, musing: Musing, on_occasion: Onlooker | None = None) -> list[Cue]:
    """Have at most one thought for each occasion of this tick. Returns the occasions."""
    cues = sorted([*musing.cues, *_standing_cues(mind, musing)], key=_urgency)
    musing.cues.clear()
    shaken_by: set[StableId | None] = set()
    for cue in cues:
        # The discovery is the one thought about that person this tick.
        if cue.subject is not None and cue.subject in shaken_by and cue.trigger is Trigger.OBSERVE_NPC:
            continue
        fitting = [
            thought for thought in mind.persona.thoughts.get(cue.trigger, ()) if _fits(mind, thought, cue)
        ]
        chosen = max(fitting, key=specificity, default=None)
        if on_occasion:
            on_occasion(cue, chosen)
        if chosen:
            _have(mind, musing, chosen, cue)
        elif cue.stock_thought:
            mind.note(LogKind.THOUGHT, cue.stock_thought)
        if cue.trigger is Trigger.CONTRADICTION:
            shaken_by.add(cue.subject)
            _shake(mind, musing, cue)
    _follow_leads(mind, musing)
    return cues


def _fits(mind: Mind, thought: Thought, cue: Cue) -> bool:
    # Most lines fail on one of these, which are much cheaper than the gates that repeat them.
    if thought.repeat is None and thought.id in mind.recall.lines_met:
        return False
    if (thought.zone and thought.zone not in cue.zones) or (
        thought.at is not None and mind.tick < thought.at
    ):
        return False
    if thought.subject and cue.trigger in _OF_A_FACE and mind.lore.ids[thought.subject] != cue.subject:
        return False
    return holds(mind, thought.prerequisite) and all_open(thought_gates(mind, thought, cue))


def thought_gates(mind: Mind, thought: Thought, cue: Cue) -> Iterator[Gate]:
    musing = mind.musing
    assert musing is not None
    yield from _occasion_gates(mind, thought, cue)
    last = musing.last_shown.get(thought.id)
    yield Gate("not had already", last is None or _may_repeat(mind, thought, cue, last), last)
    yield Gate("prerequisite", holds(mind, thought.condition), thought.condition)
    if thought.trigger is not Trigger.CONTRADICTION and (matter := matter_of(mind.lore.ids, thought)):
        sharpest = musing.sharpest.get(matter, 0)
        graded = (
            sharpness(thought) > 0 or thought.matter is not None or thought.trigger is Trigger.OBSERVE_NPC
        )
        yield Gate("no sharper thought on the matter", not graded or sharpness(thought) >= sharpest, matter)
    talk = mind.agenda.talk
    if thought.trigger is Trigger.OBSERVE_NPC and talk and cue.subject and cue.subject != talk.partner:
        # A passing remark on someone who has only just come by keeps until the talk is over.
        passer_by = mind.graph.entities[cue.subject].in_sight_since > talk.began + 1
        yield Gate("not in conversation", not passer_by or sharpness(thought) > 0)
    if thought.trigger in AMBIENT_TRIGGERS:
        gap = mind.tick - musing.last_ambient
        yield Gate("ambient gap", gap >= mind.lore.tuning.ambient_gap, min(gap, mind.tick))
        yield Gate("not in conversation", mind.agenda.talk is None)


def _occasion_gates(mind: Mind, thought: Thought, cue: Cue) -> Iterator[Gate]:
    lore, person = mind.lore, cue.subject
    if subject := subject_of(mind.lore.ids, thought):
        involved = [mind.alias_of(person)] if person else []
        if cue.trigger is Trigger.LEARN:
            involved = [alias for fact in cue.facts for alias in lore.facts[fact].about]
        yield Gate("subject", subject in involved, involved)
    if person is not None and cue.trigger in _OF_A_FACE:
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


def _may_repeat(mind: Mind, thought: Thought, cue: Cue, last: int) -> bool:
    if thought.repeat is None or mind.tick - last < max(thought.repeat, 1):
        return False
    if cue.trigger is Trigger.OBSERVE_NPC and cue.subject is not None:
        return mind.graph.entities[cue.subject].in_sight_since > last
    return cue.trigger is not Trigger.TIME or mind.tick - last >= mind.lore.tuning.ambient_gap


def _facts_needed(thought: Thought) -> list[Knows]:
    return [clause for clause in affirmed(thought.prerequisite) if isinstance(clause, Knows)]


def _person_concerned(cast: Container[str], thought: Thought) -> str | None:
    flags = (clause.knows.partition(".")[0] for clause in _facts_needed(thought))
    return thought.subject or next((alias for alias in flags if alias in cast), None)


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


def specificity(thought: Thought) -> tuple[int, int, int]:
    narrowed = (thought.subject, thought.source, thought.zone, thought.fact, thought.doing)
    return thought.priority, sharpness(thought), len(thought.condition) + sum(map(bool, narrowed))


def _urgency(cue: Cue) -> tuple[bool, bool, bool]:
    return (
        cue.trigger is not Trigger.CONTRADICTION,
        cue.trigger is not Trigger.START,
        cue.trigger in AMBIENT_TRIGGERS,
    )


def _standing_cues(mind: Mind, musing: Musing) -> Iterator[Cue]:
    """The occasions that are a state of affairs, as against an event."""
    for person in sorted(mind.view):
        zones = mind.view[person].manner.zones
        yield Cue(Trigger.OBSERVE_NPC, person, zones)
        if mind.tick - mind.graph.entities[person].in_sight_since >= _WATCHED_FOR:
            yield Cue(Trigger.WATCH, person, zones)
    if mind.zones != musing.zones and not mind.lore.station.is_door(mind.position):
        entered = tuple(zone for zone in mind.zones if zone not in musing.zones)
        musing.zones = mind.zones
        if entered and mind.tick > 0:
            yield Cue(Trigger.ENTER_ZONE, None, entered)
    yield Cue(Trigger.TIME, None, mind.zones)
    if mind.tick - max(musing.last_news, musing.last_ambient) >= mind.lore.tuning.idle_after:
        yield Cue(Trigger.IDLE, None, mind.zones)


def _have(mind: Mind, musing: Musing, thought: Thought, cue: Cue) -> None:
    values = {"zone": words.zone_in_words(mind, cue.zones)}
    if cue.subject is not None:
        call = words.label_of if cue.trigger in _OF_A_FACE else words.name_of
        values["subject"] = values[mind.alias_of(cue.subject)] = call(mind, cue.subject)
    mind.note(LogKind.THOUGHT, words.render(mind, thought.text, **(values | cue.words)), thought.id)
    mind.recall.lines_met.setdefault(thought.id, mind.tick)
    musing.last_shown[thought.id] = mind.tick
    if matter := matter_of(mind.lore.ids, thought):
        musing.sharpest[matter] = max(musing.sharpest.get(matter, 0), sharpness(thought))
    if thought.trigger in AMBIENT_TRIGGERS:
        musing.last_ambient = mind.tick
    else:
        musing.last_news = mind.tick
        if thought.trigger is Trigger.EMPTY_POST or (
            thought.trigger is Trigger.OBSERVE_NPC and sharpness(thought)
        ):
            mind.alert = mind.alert or words.sentence(mind, "stop.thought")
    mind.stir()


def _shake(mind: Mind, musing: Musing, cue: Cue) -> None:
    """After a discovery about someone, mere unease about them would be a step back."""
    mind.alert, musing.last_news = words.sentence(mind, "stop.contradiction"), mind.tick
    if cue.subject is not None:
        alias = mind.alias_of(cue.subject)
        musing.sharpest[alias] = max(musing.sharpest.get(alias, 0), KNOWS_OF.value)


def _follow_leads(mind: Mind, musing: Musing) -> None:
    leads = open_leads(mind)
    for lead in leads:
        if lead.id not in musing.leads_seen:
            musing.leads_seen[lead.id] = musing.last_news = mind.tick
            if lead.go and lead.go in mind.lore.things:
                mind.recall.things_known.setdefault(lead.go, mind.tick)
            mind.alert = mind.alert or words.sentence(mind, "stop.lead")
    if mind.tick - musing.last_news >= mind.lore.tuning.nudge_after and mind.agenda.talk is None:
        lead_to_nudge = next((lead for lead in leads if lead.nudge and lead.id not in musing.nudged), None)
        if lead_to_nudge:
            musing.nudged[lead_to_nudge.id] = musing.last_news = mind.tick
            mind.note(LogKind.THOUGHT, words.render(mind, lead_to_nudge.nudge), lead_to_nudge.id)
            mind.alert = mind.alert or words.sentence(mind, "stop.thought")
    for person in sorted(mind.view):
        if _is_worth_stopping_for(mind, person, leads[:1]):
            mind.alert = mind.alert or words.sentence(
                mind, "stop.sighted", subject=words.label_of(mind, person)
            )


def _is_worth_stopping_for(mind: Mind, person: StableId, leads: list[Lead]) -> bool:
    entry = mind.graph.entities[person]
    if entry.in_sight_since != mind.tick or not entry.recognised:
        return False
    last = entry.earlier_visits[-1].end if entry.earlier_visits else NEVER
    troubling = entry.state is CONTRADICTED or entry.relationship is RelationshipState.HOSTILE
    wanted = troubling or any(lead.go == mind.alias_of(person) for lead in leads)
    return wanted and mind.tick - last >= _WORTH_STOPPING_FOR_AFTER
