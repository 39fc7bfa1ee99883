"""One person's beliefs."""

from collections.abc import Hashable, Iterable, Iterator, Mapping
from functools import lru_cache

from attrs import define, evolve, field, setters
from sortedcontainers import SortedDict

from game.core.geometry import Position
from game.core.ids import FactId, StableId
from game.core.tracking import WriteLog
from game.knowledge import attributes, conflicts, telling, weighing
from game.knowledge.accounts import Account, Deed, HeldAccount
from game.knowledge.beliefs import Beliefs, unsorted
from game.knowledge.claims import Claim, Excuse, HeldClaim
from game.knowledge.decay import DecayThresholds, Forgetting
from game.knowledge.entries import (
    Acquaintance,
    EntityKnowledge,
    FactKnowledge,
    Held,
    HeldAttribute,
    background_entry,
)
from game.knowledge.findings import FactLearned
from game.knowledge.levels import (
    ACTIVE,
    CONTRADICTED,
    DIRECT,
    KNOWS_DETAILS,
    KNOWS_OF,
    STALE,
    SUSPECTS,
    KnowledgeConfidence,
    not_direct,
)
from game.knowledge.past import FACT_IDS
from game.knowledge.sources import (
    Background,
    Cause,
    DirectObservation,
    Evidence,
    Inferred,
    KnowledgeSource,
    Origin,
    rank,
    teller,
)

GLANCE_TICKS = 5

_BACKGROUND = Background()
_seen_at = lru_cache(maxsize=2)(DirectObservation)


@define(on_setattr=setters.NO_OP)
class KnowledgeGraph(Beliefs):
    """Two flat maps, with no cap and no deletion. New information never makes a belief weaker."""

    glimpsed: set[StableId] = field(factory=set, init=False, eq=False, repr=False)
    """Who has come into sight, left it or changed places since the digest last cleared this."""
    in_sight: dict[StableId, EntityKnowledge] = field(init=False, eq=False, repr=False)
    _forgetting: Forgetting = field(factory=Forgetting, init=False, eq=False, repr=False)
    _writes: WriteLog = field(factory=WriteLog, init=False, eq=False, repr=False)

    def __attrs_post_init__(self) -> None:
        self.in_sight = {key: entry for key, entry in self.entities.items() if entry.confidence is DIRECT}

    @classmethod
    def with_background(
        cls,
        facts: Mapping[FactId, Held] | Iterable[tuple[FactId, Held]] = (),
        people: Mapping[StableId, Acquaintance] | None = None,
        owner: StableId | None = None,
    ) -> "KnowledgeGraph":
        return cls(
            SortedDict({person: known.entry() for person, known in (people or {}).items()}),
            SortedDict({fact: background_entry(held) for fact, held in dict(facts).items()}),
            owner,
        )

    def knows_entity(self, target: StableId) -> bool:
        return target in self.entities

    def confidence_of(self, target: StableId) -> KnowledgeConfidence | None:
        entry = self.entities.get(target)
        return None if entry is None else entry.confidence

    def knows_fact(self, fact: FactId) -> bool:
        return fact in self.facts

    def fact_at_least(self, fact: FactId, level: KnowledgeConfidence) -> bool:
        """A stale fact satisfies only Suspects."""
        held = self.facts.get(fact)
        return held is not None and (SUSPECTS if held.state is STALE else held.confidence) >= level

    def known_entities_iter(self) -> Iterator[tuple[StableId, EntityKnowledge]]:
        return iter(self.entities.items())

    def known_facts_iter(self) -> Iterator[tuple[FactId, FactKnowledge]]:
        return iter(self.facts.items())

    def subjects_of_claims(self) -> list[StableId]:
        """Everyone about whom a claim is held, in order."""
        return sorted([target for target, entry in unsorted(self.entities) if entry.claims])

    def observe_entity(
        self,
        target: StableId,
        position: Position,
        tick: int,
        zones: tuple[str, ...] = (),
        passing: bool = False,
    ) -> None:
        """They are in sight. `passing` means walking through a transit zone."""
        entry = self.in_sight.get(target)
        if entry is None or zones != entry.seen_zones or passing != entry.seen_passing:
            if entry is None:
                entry = self.in_sight[target] = self.entities.get(target) or self.entry(target)
                entry.confidence_out_of_sight, entry.confidence = entry.confidence, DIRECT
                entry.in_sight_since = tick
                entry.refresh(tick)
            entry.begin_visit(zones, passing, tick)
            self.glimpsed.add(target)
            self.on_touch(target)
        entry.last_known_position = position
        entry.last_observed_tick = entry.last_updated_tick = tick
        entry.source = _seen_at(tick)
        if entry.claims:
            weighing.check_sightings(self, entry, entry.latest_visits, tick)

    def keep_watching(self, tick: int) -> None:
        """Everyone in sight is still as last observed."""
        seen, claimed = _seen_at(tick), False
        for entry in self.in_sight.values():
            entry.last_observed_tick = entry.last_updated_tick = tick
            entry.source = seen
            if entry.claims and any(held.claim.end >= entry.seen_since for held in entry.claims):
                claimed = True
        # By id, because the order of `in_sight` does not survive a save.
        for _, entry in sorted(self.in_sight.items()) if claimed else ():
            if entry.claims:
                weighing.check_sightings(self, entry, entry.latest_visits, tick)

    def observe_entity_leaving_los(self, target: StableId, tick: int, glance: int = GLANCE_TICKS) -> None:
        """`tick` is the first at which they are not seen."""
        entry = self.in_sight.pop(target, None)
        if entry is not None:
            earned = KNOWS_OF if tick - entry.in_sight_since < glance else KNOWS_DETAILS
            before = entry.confidence_out_of_sight
            entry.confidence = earned if earned > before else before
            if entry.last_updated_tick < self._forgetting.last_pass:
                self._forgetting.changed.add(target)
            self.glimpsed.add(target)
            self.on_touch(target)
            self._writes.unstamped.add(target)

    def touch(self, key: Hashable) -> None:
        self.touched.add(key)
        self.on_touch(key)
        self._writes.unstamped.add(key)
        if not isinstance(key, tuple):
            self._forgetting.changed.add(key)

    def stamp(self) -> int:
        return self._writes.stamp()

    def changed_since(self, stamp: int) -> set[Hashable]:
        """The keys that may have changed. A save compares only these; see `game.core.copies.Stamped`."""
        return self._writes.since(stamp).union(self.in_sight)

    def note_looks(self, target: StableId, looks: str, features: tuple[str, ...] = ()) -> None:
        entry = self.entities[target]
        if looks and "looks" not in entry.known_attributes:
            self.entry(target).known_attributes["looks"] = looks
        if features != entry.features:
            self.entry(target).features = features

    def hear_of(
        self, target: StableId, confidence: KnowledgeConfidence, source: KnowledgeSource, tick: int
    ) -> EntityKnowledge:
        """News of someone. It renews the entry, but never moves their last known position."""
        confidence = not_direct(confidence)
        entry = self.entry(target, source, tick)
        entry.refresh(tick)
        if entry.confidence is DIRECT:
            entry.confidence_out_of_sight = max(entry.confidence_out_of_sight, confidence)
        else:
            entry.confidence = max(entry.confidence, confidence)
        if rank(source) > rank(entry.source):
            entry.source = source
        return entry

    def recognise(self, target: StableId, tick: int) -> None:
        """Join name to face, and hold what was said of the one against what was seen of the other."""
        entry = self.entry(target)
        if not entry.recognised:
            entry.recognised = True
            weighing.check_sightings(self, entry, entry.visits, tick)
            telling.weigh_accounts_again(self, tick)

    def learn_fact(
        self,
        fact: FactId,
        confidence: KnowledgeConfidence,
        source: KnowledgeSource = _BACKGROUND,
        tick: int = 0,
        *,
        disclosure_blocked: bool = False,
        origin: Origin = None,
        permanent: bool = False,
    ) -> bool:
        """Returns whether the fact is new, surer or no longer stale. `origin` defaults to the source."""
        if origin is None:
            origin = source.object_id if isinstance(source, Evidence) else teller(source)
        cause = Cause(tick, source, not_direct(confidence), origin)
        held = self.facts.get(fact)
        before = None if held is None else (held.confidence, held.state)
        if held is None:
            held = self.facts[fact] = FactKnowledge(confidence, source, ACTIVE, tick, tick, causes=(cause,))
        else:
            held.reinforce(cause)
            held.corroborate(self.owner)
        held.disclosure_blocked |= disclosure_blocked
        held.permanent |= permanent
        self.touch(fact)
        if before is None:
            self.on_touch(FACT_IDS)
        if before == (held.confidence, held.state):
            return False
        self.findings.append(FactLearned(self.owner, tick, fact, source))
        conflicts.check_fact(self, fact, tick)
        return True

    def block(self, fact: FactId) -> None:
        """Never pass it on."""
        self.facts[fact].disclosure_blocked = True
        self.touch(fact)

    def withdraw_inference(self, fact: FactId) -> None:
        """Mark an inferred fact Stale, because its basis has gone. It can be inferred again."""
        if fact in self.facts and isinstance(self.facts[fact].source, Inferred):
            self.facts[fact].state = STALE
            self.touch(fact)

    def make_permanent(self, fact: FactId) -> None:
        self.facts[fact].permanent = True
        self.touch(fact)

    def learn_attribute(
        self,
        target: StableId,
        key: str,
        value: str,
        confidence: KnowledgeConfidence,
        source: KnowledgeSource,
        tick: int,
    ) -> None:
        self.hear_of(target, confidence, source, tick)
        attributes.keep_attribute(self, target, HeldAttribute(key, value, source, confidence, tick))

    def learn_claim(
        self,
        claim: Claim,
        confidence: KnowledgeConfidence,
        source: KnowledgeSource,
        tick: int,
        excuse: Excuse | None = None,
    ) -> None:
        """Keep a claim, and test it against every sighting and claim already held."""
        self.hear_of(claim.subject, confidence, source, tick)
        telling.keep_claim(self, HeldClaim(claim, source, confidence, tick, excuse=excuse))

    def learn_account(
        self, account: Account, confidence: KnowledgeConfidence, source: KnowledgeSource, tick: int
    ) -> None:
        """Keep a deed, a glimpse, a headcount, or news of a thing, and test it in the same way."""
        doer = account.doer if isinstance(account, Deed) else None
        if doer is not None and doer != self.owner and not isinstance(source, DirectObservation):
            self.hear_of(doer, confidence, source, tick)
        telling.keep_account(self, HeldAccount(account, source, confidence, tick))

    def end_conversation(self, tick: int, grace: int = 0) -> None:
        """Sightings count again. Whoever spoke of their own whereabouts has `grace` ticks to walk off."""
        for target in self.subjects_of_claims():
            for held in self.entities[target].claims:
                if held.excuse and held.excuse.end is None:
                    held.excuse = evolve(held.excuse, end=tick + (0 if held.excuse.zones is None else grace))
                    self.touch(target)

    def excuse(self, person: StableId, start: int, end: int) -> None:
        """Wherever they are seen between those ticks, it breaks no forecast of where they would be."""
        for held in self.entities[person].claims if person in self.entities else ():
            if held.claim.end >= start and not held.claim.witnessed:
                held.excuse = Excuse(min(start, held.excuse.start) if held.excuse else start, end)
                self.touch(person)

    def resolve(self, key: StableId | FactId) -> None:
        """Clear Contradicted from a person or a fact. The claim that failed stays failed."""
        held = self.facts.get(key) if isinstance(key, str) else self.entities.get(key)
        if held is not None and held.state is CONTRADICTED:
            held.state = ACTIVE
            self.touch(key)
            for told in held.claims if isinstance(held, EntityKnowledge) else ():
                told.admitted |= told.state is CONTRADICTED

    def decay(self, tick: int, thresholds: DecayThresholds = DecayThresholds()) -> None:
        """Let old beliefs fade."""
        self._forgetting.catch_up(self, tick, thresholds)
