"""A game as plain data, for `--json`. People go by alias, and enums are in snake case."""

from typing import Any

from attrs import asdict

from game.core.ids import EntityRegistry, StableId
from game.knowledge import (
    Background,
    ContradictionClaim,
    EntityKnowledge,
    Evidence,
    FactKnowledge,
    Heard,
    HeldAccount,
    HeldClaim,
    Inferred,
    ItemKnowledge,
    KnowledgeGraph,
    KnowledgeSource,
    ToldBy,
    Visit,
)
from game.knowledge.sources import teller
from game.knowledge.testimony import Testimony, footing
from game.mind.mind import Mind
from game.mind.past.pointers import held_to_blame
from game.mind.words import stranger_id
from game.playthrough import Playthrough
from game.protocol.plain import plain
from game.script.spots import spot_as_json

Json = dict[str, Any]


def game_as_json(game: Playthrough) -> Json:
    sim, snapshot = game.simulation, game.snapshot()
    registry = sim.registry

    def alias(handle: str | None) -> str | None:
        stranger = stranger_id(handle or "")
        return handle if stranger is None else registry.alias_of(stranger)

    return {
        "tick": sim.tick,
        "clock": snapshot.time,
        "character": sim.character,
        "ending": sim.ending.id if sim.ending else None,
        "digest": game.digest(),
        "seed": sim.seed,
        "staged": sim.staged,
        "position": snapshot.position,
        "facing": snapshot.facing,
        "log": [
            {
                "tick": entry.tick,
                "kind": entry.kind,
                "id": entry.id,
                "speaker": alias(entry.speaker),
                "text": entry.text,
            }
            for entry in snapshot.log
        ],
        "view": {
            alias(person.handle): {
                "label": person.label,
                "position": person.position,
                "visibility": "visible" if person.visible else "remembered",
                "colour": person.colour,
            }
            for person in snapshot.people
        },
        "items": {item: spot_as_json(spot, registry) for item, spot in sim.things.spots.items()},
        "board": plain(game.board()),
        "blames": {alias: _blames(sim.mind_of(alias)) for alias in sorted(sim.story.cast) if sim.story.items},
        "minds": {
            registry.alias_of(person): graph_as_json(graph, registry)
            for person, graph in sim.graphs().items()
        },
    }


def _blames(mind: Mind) -> Json:
    culprits = {item: held_to_blame(mind, item) for item in sorted(mind.graph.past.items)}
    return {item: mind.alias_of(person) for item, person in culprits.items() if person is not None}


def graph_as_json(graph: KnowledgeGraph, registry: EntityRegistry) -> Json:
    return {
        "entities": {
            registry.alias_of(person): _entity(entry, registry) for person, entry in graph.entities.items()
        },
        "facts": {fact: _fact(held, registry) for fact, held in graph.facts.items()},
        "items": {item: _item(known, registry) for item, known in graph.past.items.items()},
        "accounts": [account_as_json(held, registry) for held in graph.past.accounts],
        "stays": [{"zones": stay.zones, "from": stay.start, "until": stay.end} for stay in graph.past.stays],
    }


def source_as_json(source: KnowledgeSource, registry: EntityRegistry) -> Json:
    fields: Json = {"kind": source.kind}
    if isinstance(source, ToldBy | Heard):
        fields["by"] = _alias(teller(source), registry)
    if isinstance(source, Heard):
        fields["range"] = source.range
    if isinstance(source, Evidence):
        fields["object"] = source.object_id
    if isinstance(source, Inferred):
        fields["basis"] = source.basis
    return fields if isinstance(source, Background | Inferred) else fields | {"tick": source.tick}


def _alias(person: StableId | None, registry: EntityRegistry) -> str | None:
    return None if person is None else registry.alias_of(person)


def _belief(held: EntityKnowledge | FactKnowledge | Testimony, registry: EntityRegistry) -> Json:
    return {
        "confidence": held.confidence.name.lower(),
        "state": held.state,
        "source": source_as_json(held.source, registry),
    }


def _fact(held: FactKnowledge, registry: EntityRegistry) -> Json:
    return _belief(held, registry) | {
        "acquired_tick": held.acquired_tick,
        "disclosure_blocked": held.disclosure_blocked,
    }


def _item(known: ItemKnowledge, registry: EntityRegistry) -> Json:
    return {
        "place": spot_as_json(known.spot, registry),
        "tick": known.tick,
        "source": source_as_json(known.source, registry),
        "missed": known.missed,
    }


def _entity(entry: EntityKnowledge, registry: EntityRegistry) -> Json:
    failed = entry.contradicted_claim
    return _belief(entry, registry) | {
        "relationship": entry.relationship,
        "position": entry.last_known_position,
        "last_observed_tick": entry.last_observed_tick,
        "recognised": entry.recognised,
        "attributes": entry.known_attributes,
        "sightings": [_sighting(visit) for visit in entry.visits],
        "claims": [_claim(held, registry) for held in entry.claims],
        "contradicted_claim": _failed_claim(failed, registry) if failed else None,
    }


def _failed_claim(failed: ContradictionClaim, registry: EntityRegistry) -> Json:
    return {
        "source": source_as_json(failed.source, registry),
        "position": failed.position,
        "tick": failed.tick,
    }


def _claim(held: HeldClaim, registry: EntityRegistry) -> Json:
    claim = held.claim
    window = {
        "zone": claim.zone,
        "from": claim.start,
        "until": claim.end,
        "author": _alias(claim.author, registry),
    }
    marks = {mark: getattr(claim, mark) for mark in ("witnessed", "passing", "guess", "admission")}
    return window | marks | _testimony(held, registry)


def account_as_json(held: HeldAccount, registry: EntityRegistry) -> Json:
    """Its own fields, with `from` and `until` as a claim has them."""
    fields = asdict(held.account)
    for name in fields.keys() & {"doer", "to", "author", "left"}:
        fields[name] = _alias(fields[name], registry)
    if "present" in fields:
        fields["present"] = [registry.alias_of(person) for person in fields["present"]]
    if "object_id" in fields:
        fields["object"] = fields.pop("object_id")
    times = {"kind": held.account.kind, "from": fields.pop("start"), "until": fields.pop("end")}
    return times | fields | _testimony(held, registry)


def _testimony(held: Testimony, registry: EntityRegistry) -> Json:
    return _belief(held, registry) | {"footing": footing(held).name.lower(), "admitted": held.admitted}


def _sighting(visit: Visit) -> Json:
    return {"zones": visit.zones, "from": visit.start, "until": visit.end, "passing": visit.passing}
