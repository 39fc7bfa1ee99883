"""Testing what a script expects."""

from collections.abc import Callable
from functools import lru_cache

from game.core.text import listed, parse_member, straighten_quotes
from game.knowledge import Deed, KnowledgeConfidence, KnowledgeState
from game.mind.conditions import clause_holds
from game.mind.mind import Mind
from game.mind.past.pointers import held_to_blame
from game.mind.past_words import account_in_words, claim_in_words
from game.mind.perceive.things import misses
from game.mind.player.menus import menu
from game.mind.player.snapshot import leaving_ghosts, regard_for_face
from game.protocol.commands import Say
from game.protocol.snapshot import COLOUR_NAMES, Regard, commands_in
from game.script.statements import Expectation
from game.sim.simulation import Simulation
from game.story import clauses

Finding = tuple[bool, str]
"""Whether it is so, and what was found."""


def check(simulation: Simulation, expectation: Expectation) -> Finding:
    is_so, found = _TESTS[expectation.test](simulation, *expectation.arguments)
    return is_so != expectation.negated, found


def _mind(sim: Simulation, alias: str) -> Mind:
    """The player's, if the expectation names nobody."""
    return sim.mind_of(alias) if alias else sim.player


def _visibility(sim: Simulation, alias: str) -> str:
    player, person = sim.player, sim.registry.id_of(alias)
    if person in player.view:
        return "in sight"
    remembered = person in leaving_ghosts(player)
    return "a ghost" if remembered else "neither in sight nor a ghost"


def _is(wanted: str) -> Callable[[Simulation, str], Finding]:
    def test(sim: Simulation, alias: str) -> Finding:
        found = _visibility(sim, alias)
        return found == wanted, f"{alias} is {found}"

    return test


def _colour(sim: Simulation, alias: str, colour: str) -> Finding:
    entry = sim.player.graph.entities.get(sim.registry.id_of(alias))
    regard = Regard.UNKNOWN
    if entry is not None:
        regard = Regard(entry.relationship) if entry.last_observed_tick is None else regard_for_face(entry)
    return COLOUR_NAMES[regard] == colour, f"{alias} is {COLOUR_NAMES[regard]}"


def _contradicted(sim: Simulation, alias: str) -> Finding:
    entry = sim.player.graph.entities.get(sim.registry.id_of(alias))
    if entry is None:
        return False, f"nothing is known of {alias}"
    return entry.state is KnowledgeState.CONTRADICTED, f"{alias} is {entry.state}"


def _line(sim: Simulation, line: str) -> Finding:
    entry = next((entry for entry in sim.log if entry.id == line), None)
    return entry is not None, f"it came at tick {entry.tick}" if entry else "it is not in the log"


def _text(sim: Simulation, text: str) -> Finding:
    wanted = _plain(text)
    entry = next((entry for entry in sim.log if wanted in _plain(entry.text)), None)
    return entry is not None, f"at tick {entry.tick}: {entry.text}" if entry else "it is not in the log"


@lru_cache(maxsize=4096)
def _plain(words: str) -> str:
    """Cached, since `wait for text` reads the whole log after each tick."""
    return " ".join(straighten_quotes(words).casefold().split())


def _option(sim: Simulation, line: str) -> Finding:
    talk = sim.player.conversation
    if talk is None:
        return False, "there is no conversation"
    lines = [command.line for command in commands_in(menu(sim.player, talk)) if isinstance(command, Say)]
    return line in lines, f"the options are: {', '.join(lines) or 'none'}"


def _talking(sim: Simulation, alias: str) -> Finding:
    talk = sim.player.conversation
    if talk is None:
        return False, "there is no conversation"
    partner = sim.registry.alias_of(talk.partner)
    return alias in ("", partner), f"the conversation is with {partner}"


def _ending(sim: Simulation, ending: str) -> Finding:
    if sim.ending is None:
        return False, "the story has not ended"
    return ending in ("", sim.ending.id), f"the ending is {sim.ending.id}"


def _knows(sim: Simulation, alias: str, fact: str, level: str) -> Finding:
    mind = _mind(sim, alias)
    held = mind.graph.facts.get(fact)
    found = f"holds it at {held.confidence.name.lower()}, {held.state}" if held else "does not know it"
    least = parse_member(KnowledgeConfidence, level, "level")
    return mind.graph.fact_at_least(fact, least), f"{mind.alias} {found}"


def _carries(sim: Simulation, alias: str, item: str) -> Finding:
    mind = _mind(sim, alias)
    return mind.carries(item), f"{mind.alias} carries {listed(mind.carried()) or 'nothing'}"


def _misses(sim: Simulation, alias: str, item: str) -> Finding:
    mind = _mind(sim, alias)
    return misses(mind, item), f"{mind.alias} {'has' if misses(mind, item) else 'has not'} found it gone"


def _places(sim: Simulation, alias: str, person: str, zone: str, time: str) -> Finding:
    mind = _mind(sim, alias)
    tick = sim.lore.clock.tick_meant(time) if time else None
    entry = mind.graph.entities.get(sim.registry.id_of(person))
    said = [f"{claim_in_words(mind, held.claim)} ({held.state})" for held in (entry.claims if entry else ())]
    found = f"{mind.alias} has been told: {'; '.join(said[-5:]) or 'nothing'}"
    return clause_holds(mind, clauses.Places(person, zone, at=tick)), found


def _believes(sim: Simulation, alias: str, person: str, verb: str, item: str) -> Finding:
    mind = _mind(sim, alias)
    deeds = [
        held
        for held in mind.graph.past.accounts
        if isinstance(held.account, Deed) and held.account.item == item
    ]
    said = "; ".join(f"{account_in_words(mind, held.account)} ({held.state})" for held in deeds)
    return clause_holds(
        mind, clauses.Believes(person, **{verb: item})
    ), f"{mind.alias} holds: {said or 'no deed with it'}"


def _blames(sim: Simulation, alias: str, person: str, item: str) -> Finding:
    mind = _mind(sim, alias)
    culprit = held_to_blame(mind, item)
    named = "nobody" if culprit is None else sim.registry.alias_of(culprit)
    return culprit == sim.registry.id_of(person), f"{mind.alias} blames {named}"


def _accused(sim: Simulation, alias: str, person: str) -> Finding:
    mind = _mind(sim, alias)
    accused = [sim.registry.alias_of(one) for one in mind.recall.accusations]
    return person in accused, f"{mind.alias} has heard the player accuse {listed(accused) or 'nobody'}"


_TESTS: dict[str, Callable[..., Finding]] = {
    "sees": _is("in sight"),
    "remembers": _is("a ghost"),
    "colour": _colour,
    "contradicted": _contradicted,
    "line": _line,
    "text": _text,
    "option": _option,
    "talking": _talking,
    "ending": _ending,
    "knows": _knows,
    "carries": _carries,
    "misses": _misses,
    "places": _places,
    "believes": _believes,
    "blames": _blames,
    "accused": _accused,
}
