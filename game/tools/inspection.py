"""What someone believes and why, and who knows a fact and by which path. Everyone goes by their alias."""

from collections.abc import Callable, Iterator

from game.core.errors import ReachError, unknown_name
from game.core.ids import FactId, StableId
from game.core.text import listed
from game.knowledge import (
    Background,
    EntityKnowledge,
    Evidence,
    FactKnowledge,
    Heard,
    Hop,
    Inferred,
    KnowledgeSource,
    ToldBy,
)
from game.knowledge.index import first_cause
from game.knowledge.levels import ACTIVE
from game.knowledge.testimony import Statement, Testimony, footing
from game.mind.mind import Mind
from game.mind.past.blame import cases, established
from game.mind.past.pointers import held_to_blame
from game.mind.past.trips import hidden_trips
from game.mind.past_words import account_in_words, statement_in_words
from game.script.as_json import Json, graph_as_json, source_as_json
from game.script.spots import spot_in_words
from game.sim.simulation import Simulation
from game.story.clauses import Knows, affirmed
from game.story.lines import Thought
from game.story.wording import fill, with_real_names


class Inspector:
    def __init__(self, simulation: Simulation) -> None:
        self._sim, self._index = simulation, simulation.index()
        self._alias = simulation.registry.alias_of
        self._time = simulation.story.clock.time_at

    def mind_as_json(self, alias: str) -> Json:
        mind = self._sim.mind_of(alias)
        plain = graph_as_json(mind.graph, self._sim.registry)
        for fact, held in plain["facts"].items():
            held["path"] = self._path_as_json(fact, mind.id)
        for person, entry in mind.graph.entities.items():
            for told, claim in zip(
                entry.claims, plain["entities"][self._alias(person)]["claims"], strict=True
            ):
                claim["path"] = self._path_as_json(told.claim, mind.id)
        for kept, account in zip(mind.graph.past.accounts, plain["accounts"], strict=True):
            account["path"] = self._path_as_json(kept.account, mind.id)
        thoughts = [{"tick": tick, "id": line, "basis": basis} for tick, line, basis in self._thoughts(alias)]
        return self._heading() | {"mind": alias} | plain | {"thoughts": thoughts}

    def fact_as_json(self, fact: FactId, only: str | None = None) -> Json:
        holders = {}
        for person in self._narrowed(self._holders(fact), only):
            held = self._sim.mind_of(self._alias(person)).graph.facts[fact]
            path = self._path_as_json(fact, person)
            holders[self._alias(person)] = {
                "confidence": held.confidence.name.lower(),
                "state": held.state,
                "path": path,
            }
        return self._heading() | {"fact": fact, "holders": holders}

    def mind_in_words(self, alias: str) -> Iterator[str]:
        mind = self._sim.mind_of(alias)
        yield f"{mind.person.name} ({alias}) at {self._moment()}: {mind.mood}, looks {mind.temper.tell}"
        yield "\nPeople"
        for person in mind.graph.entities:
            yield from self._person_in_words(mind, person)
        yield "\nFacts"
        for fact in sorted(mind.graph.facts, key=lambda fact: fact not in self._sim.story.facts):
            held = mind.graph.facts[fact]
            yield f"  {fact}: {_grade(held)}{', blocked' if held.disclosure_blocked else ''}"
            if held.causes:
                yield from self._causes_in_words(fact, mind.id, held)
        if mind.graph.past.items:
            yield "\nThings"
            yield from (self._item_in_words(mind, item) for item in sorted(mind.graph.past.items))
        if mind.graph.past.accounts:
            yield "\nWhat happened"
            for kept in mind.graph.past.accounts:
                yield f"  {account_in_words(mind, kept.account)}: {_weighed(kept)}"
                yield f"      {self._path_in_words(kept.account, mind.id)}"
        if conclusions := list(self._conclusions(mind)):
            yield "\nHides and blames"
            yield from conclusions
        if thoughts := list(self._thoughts(alias)):
            yield "\nThoughts"
            for tick, line, basis in thoughts:
                yield f"  {self._time(tick)} {line}" + (f", from {', '.join(basis)}" if basis else "")

    def fact_in_words(self, fact: FactId, only: str | None = None) -> Iterator[str]:
        holders = self._holders(fact)
        yield f"{fact}: {self._as_an_outsider_says(fact)}"
        yield f"Held by {len(holders)} of {len(self._sim.story.cast)} at {self._moment()}"
        for person in self._narrowed(holders, only):
            held = self._sim.mind_of(self._alias(person)).graph.facts[fact]
            yield f"  {self._alias(person)}: {_grade(held)}"
            yield from self._causes_in_words(fact, person, held)

    def _as_an_outsider_says(self, fact: FactId) -> str:
        """In the third person and with real names, whoever holds it."""
        story = self._sim.story
        built_in = story.catalogue.undeclared(fact)
        if built_in is None:
            return with_real_names(story.facts[fact].text, story.cast)
        names = (story.cast[alias].short_name for alias in built_in.about)
        values = dict(zip(("subject", "other"), names, strict=False))
        wording = self._sim.lore.wording
        values |= {"whom": values["subject"], "has": wording["verbs.they"][-1]}
        if thing := story.objects.get(built_in.thing or "") or story.items.get(built_in.thing or ""):
            values["thing"] = thing.name
        text, *_ = wording[f"fact.{built_in.flag}"]
        return fill(text, lambda name: values.get(name, name), sentence=False)

    def _causes_in_words(self, fact: FactId, person: StableId, held: FactKnowledge) -> Iterator[str]:
        """The path by which it first came, and then each later source."""
        yield f"      {self._path_in_words(fact, person)}"
        for cause in held.causes:
            if cause != first_cause(held):
                yield f"      also {how_learned(cause.source, self._alias)} {self._time(cause.tick)}"

    def _conclusions(self, mind: Mind) -> Iterator[str]:
        for trip in hidden_trips(mind):
            really = listed(dict.fromkeys(zone for stay in trip.secret for zone in stay.zones[:1]))
            story = mind.recall.covers.get(trip.key, "not yet asked") or "none"
            yield f"  hides {self._window(trip.span.start, trip.span.end)} in {really}; cover story: {story}"
        for favour in mind.recall.favours:
            what = f"backs {favour.zone}" if favour.zone else "keeps quiet"
            when = self._window(favour.span.start, favour.span.end)
            yield f"  {what} for {self._alias(favour.person)}, {when}"
        for item in sorted(mind.graph.past.items):
            culprit = held_to_blame(mind, item)
            if culprit is not None or item in mind.agenda.inquiries:
                yield f"  blames {'nobody' if culprit is None else self._alias(culprit)} for {item}"
            for case in cases(mind, item, established(mind)):
                proof = "; ".join(statement_in_words(mind, said) for said in case.proof)
                yield f"      against {self._alias(case.person)}, {case.ground.name.lower()}: {proof}"

    def _window(self, start: int, end: int) -> str:
        return f"{self._time(start)}-{self._time(end)}"

    def _item_in_words(self, mind: Mind, item: str) -> str:
        known, registry = mind.graph.past.items[item], self._sim.registry
        believed, really = (
            spot_in_words(spot, registry) for spot in (known.spot, self._sim.things.spots[item])
        )
        how = (
            "knew already" if isinstance(known.source, Background) else how_learned(known.source, self._alias)
        )
        notes = [f"{believed} ({how}) as of {self._time(known.tick)}"]
        notes += ["missed"] * known.missed + [f"really {really}"] * (really != believed)
        return f"  {item}: {'; '.join(notes)}"

    def _person_in_words(self, mind: Mind, person: StableId) -> Iterator[str]:
        entry, trust = mind.graph.entities[person], mind.trust_in(person).name.lower()
        face = "" if entry.recognised else ", not recognised"
        yield f"  {self._alias(person)}: {_grade(entry)}, {entry.relationship}{face}, trust {trust}"
        if visit := entry.latest_visit:
            zone, tile = next(iter(visit.zones), "no zone"), list(entry.last_known_position or ())
            yield f"      last seen in {zone} {tile} at {self._time(visit.end)}"
        for told in entry.claims:
            window = self._window(told.claim.start, told.claim.end)
            yield f"      said to be in {told.claim.zone} {window}: {_weighed(told)}"
            yield f"        {self._path_in_words(told.claim, mind.id)}"

    def _holders(self, fact: FactId) -> list[StableId]:
        """In the order in which they came to hold it."""
        catalogue = self._sim.story.catalogue
        if fact not in catalogue:
            raise ReachError(unknown_name("fact", fact, catalogue.near(fact)))
        causes = {person: self._index.trace(fact, person)[-1].cause for person in self._index.who_knows(fact)}
        ticks = {person: cause.tick if cause else 0 for person, cause in causes.items()}
        return sorted(ticks, key=ticks.__getitem__)

    def _narrowed(self, people: list[StableId], only: str | None) -> list[StableId]:
        if only is None:
            return people
        person = self._sim.mind_of(only).id
        return [person] if person in people else []

    def _thoughts(self, alias: str) -> Iterator[tuple[int, str, list[FactId]]]:
        """Each authored thought had, with the facts that it rested on."""
        sim = self._sim
        for entry in sim.log if alias == sim.character else ():
            line = sim.story.lines.get(entry.id or "")
            if isinstance(line, Thought):
                needed = [clause.knows for clause in affirmed(line.prerequisite) if isinstance(clause, Knows)]
                basis = [fact for fact in (line.fact, *needed) if fact and fact in sim.player.graph.facts]
                yield entry.tick, line.id, list(dict.fromkeys(basis))

    def _heading(self) -> Json:
        return {"tick": self._sim.tick, "clock": self._time(self._sim.tick)}

    def _moment(self) -> str:
        return f"{self._time(self._sim.tick)} (tick {self._sim.tick})"

    def _path_as_json(self, belief: FactId | Statement, person: StableId) -> list[Json]:
        return [
            {
                "person": self._alias(hop.person),
                "tick": hop.cause and hop.cause.tick,
                "clock": hop.cause and self._time(hop.cause.tick),
                "source": hop.cause and source_as_json(hop.cause.source, self._sim.registry),
            }
            for hop in self._index.trace(belief, person)
        ]

    def _path_in_words(self, belief: FactId | Statement, person: StableId) -> str:
        return " -> ".join(self._hop(hop, belief) for hop in self._index.trace(belief, person))

    def _hop(self, hop: Hop, belief: FactId | Statement) -> str:
        if hop.cause is None:
            how = (
                "made it up"
                if isinstance(belief, str)
                else "guessed"
                if getattr(belief, "guess", False)
                else "said so"
            )
        elif isinstance(hop.cause.source, Background):
            how = "knew already"
        else:
            how = f"{how_learned(hop.cause.source, self._alias)} {self._time(hop.cause.tick)}"
        return f"{self._alias(hop.person)} ({how})"


def how_learned(source: KnowledgeSource, alias_of: Callable[[StableId], str]) -> str:
    match source:
        case ToldBy(speaker):
            return f"told by {alias_of(speaker)}"
        case Heard(speaker=speaker):
            return f"overheard {'a voice' if speaker is None else alias_of(speaker)}"
        case Evidence(thing):
            return f"read {thing}"
        case Inferred(basis):
            return f"inferred from {' and '.join(basis)}" if basis else "concluded"
    return "taught" if isinstance(source, Background) else "saw it"


def _grade(held: EntityKnowledge | FactKnowledge | Testimony) -> str:
    confidence = held.confidence.name.lower()
    return confidence if held.state is ACTIVE else f"{confidence}, {held.state}"


def _weighed(held: Testimony) -> str:
    return f"{_grade(held)}{', admitted' * held.admitted} ({footing(held).name.lower().replace('_', ' ')})"
