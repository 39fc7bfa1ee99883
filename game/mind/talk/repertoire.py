"""A summary of what a mind has to gossip about, so that a packed mind need not be unpacked to find out."""

from attrs import Factory, frozen

from game.core.clock import NEVER
from game.core.ids import INSERT, StableId
from game.knowledge import KnowledgeConfidence
from game.knowledge.levels import KNOWS_OF, STALE
from game.knowledge.testimony import all_testimony, statement_of
from game.mind.mind import Mind
from game.mind.talk import discretion
from game.mind.talk.retelling import tellable_accounts
from game.mind.talk.speech import statement_key
from game.story.fields import Trust

Rumours = dict[str, KnowledgeConfidence]
"""How sure they are of each rumour, keyed by a fact's id or a statement's key."""


@frozen(weakref_slot=False)
class Repertoire:
    acquaintances: dict[StableId, int] = Factory(dict)
    """Those known by name and face, with the tick of the last chat."""
    holds: Rumours = Factory(dict)
    tells: Rumours = Factory(dict)
    """What they would tell at least one listener, at the confidence that gossip would pass on."""

    def news_for(self, listener: "Repertoire") -> set[str]:
        holds = listener.holds
        return {key for key, level in self.tells.items() if holds.get(key, 0) < level}


def repertoire_of(mind: Mind) -> Repertoire:
    graph = mind.graph
    acquaintances = {
        person: mind.recall.last_chat.get(person, NEVER)
        for person, entry in graph.entities.items()
        if entry.recognised and "name" in entry.known_attributes
    }
    facts = {
        fact: held.confidence
        for fact, held in graph.facts.items()
        if held.state is not STALE and mind.lore.facts.is_news(fact)
    }
    holds = facts | {statement_key(statement_of(held)): held.confidence for held in all_testimony(graph)}
    # The insert stands for any listener who has been told nothing; only a confidant hears more.
    listeners = [INSERT, *(person for person, trust in mind.temper.trust.items() if trust >= Trust.REAL)]
    tells = {
        key: min(holds[key], KNOWS_OF)
        for listener in listeners
        for key in (
            *discretion.tellable_among(mind, listener, facts),
            *discretion.tellable_claims(mind, listener),
            *tellable_accounts(mind, listener),
        )
    }
    return Repertoire(acquaintances, holds, tells if mind.lore.tuning.gossip else {})
