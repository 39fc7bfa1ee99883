"""The moments worth jumping to. Beliefs remember where they came from, so the final state lists them all."""

from collections.abc import Iterator
from enum import StrEnum

from attrs import frozen

from game.core.ids import INSERT
from game.knowledge import Heard, KnowledgeGraph, KnowledgeSource, ToldBy
from game.knowledge.sources import teller
from game.playthrough import Playthrough
from game.protocol.commands import Note
from game.sim.simulation import Simulation


class Kind(StrEnum):
    NOTE = "note"
    CONTRADICTION = "contradiction"
    RUMOUR = "rumour"


@frozen(order=True)
class Moment:
    tick: int
    kind: Kind
    people: tuple[str, ...]
    """Aliases: the one to whom it happened, and then anyone who told them."""
    text: str


def moments_in(game: Playthrough) -> list[Moment]:
    """In order of time."""
    simulation = game.simulation
    found = {
        Moment(entry.tick, Kind.NOTE, (simulation.character,), f"Note: {entry.command.text}")
        for entry in game.entries
        if isinstance(entry.command, Note)
    }
    for person, graph in simulation.graphs().items():
        alias = simulation.registry.alias_of(person)
        found.update(_contradictions(simulation, alias, graph), _rumours(simulation, alias, graph))
    return sorted(moment for moment in found if 0 <= moment.tick <= simulation.tick)


def _contradictions(simulation: Simulation, alias: str, graph: KnowledgeGraph) -> Iterator[Moment]:
    conflicts = [(held.conflict, fact) for fact, held in graph.facts.items()]
    for subject, entry in graph.entities.items():
        name = _name(simulation, simulation.registry.alias_of(subject))
        conflicts += [(held.conflict, f"{name} is in {held.claim.zone}") for held in entry.claims]
        conflicts += [
            (held.conflict, f"{name}'s {held.key} is {held.value}") for held in entry.attribute_history
        ]
    for conflict, belief in conflicts:
        if conflict:
            text = f"Contradicted for {_name(simulation, alias)}: {belief}"
            yield Moment(conflict.tick, Kind.CONTRADICTION, (alias,), text)


def _rumours(simulation: Simulation, alias: str, graph: KnowledgeGraph) -> Iterator[Moment]:
    news: list[tuple[KnowledgeSource, str]] = [
        (cause.source, fact) for fact, held in graph.facts.items() for cause in held.causes
    ]
    for subject, entry in graph.entities.items():
        name = _name(simulation, simulation.registry.alias_of(subject))
        news += [(held.source, f"{name} is in {held.claim.zone}") for held in entry.claims]
    for source, what in news:
        speaker = teller(source)
        if isinstance(source, ToldBy | Heard) and speaker != INSERT:
            others = () if speaker is None else (simulation.registry.alias_of(speaker),)
            verb = "hears from" if isinstance(source, ToldBy) else "overhears"
            whom = _name(simulation, others[0]) if others else "someone"
            text = f"{_name(simulation, alias)} {verb} {whom}: {what}"
            yield Moment(source.tick, Kind.RUMOUR, (alias, *others), text)


def _name(simulation: Simulation, alias: str) -> str:
    person = simulation.story.cast.get(alias)
    return person.name if person else alias
