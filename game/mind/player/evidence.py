"""The evidence that the player is offered to choose from, in the words that the board has for it."""

from collections.abc import Iterable

from game.core.clock import TICKS_PER_MINUTE
from game.core.ids import StableId
from game.knowledge import Claim, Glimpse, Headcount
from game.knowledge.testimony import Statement, all_testimony, clash, statement_of
from game.mind.mind import Mind
from game.mind.past.blame import broken_stories, loss_of
from game.mind.past.exhibits import Dossier, Exhibit
from game.mind.player.readings import Telling, absence_in_words, reading_of, telling_of
from game.mind.words import name_of, phrase
from game.protocol.board import Basis


def evidence_against(mind: Mind, dossier: Dossier, item: str, person: StableId) -> list[Exhibit]:
    """The dossier's exhibits, less the steps between places and whatever only repeats another."""
    loss, stories = loss_of(mind, item), broken_stories(mind, person)
    scene, best = loss.zones[:1] if loss else (), dossier.best(person)

    def is_telling(said: Statement) -> bool:
        if any(clash(mind.graph, said, story) for story in stories if said.author != person):
            return True
        if isinstance(said, Claim | Glimpse):
            brief = said.passing or (said.author == person and said.end - said.start < TICKS_PER_MINUTE)
            return not brief or any(zone in scene for zone in said.zones)
        return not isinstance(said, Headcount) or (said.zone in scene and said.author != person)

    exhibits = [one for one in dossier.exhibits(person) if is_telling(one.statement)]
    exhibits.sort(key=lambda one: (one not in best, one.statement.start - one.statement.end))
    kept = distinct(one.statement for one in exhibits)
    return [one for one in exhibits if one.statement in kept]


def distinct(statements: Iterable[Statement]) -> list[Statement]:
    """Of the times that one witness saw the same thing in the same place, only the first listed."""
    found: dict[object, Statement] = {}
    for said in statements:
        found.setdefault(_gist(said), said)
    return list(found.values())


def _gist(said: Statement) -> object:
    if isinstance(said, Claim):
        return said.author, said.subject, said.zone, said.admission
    if isinstance(said, Headcount):
        return said.author, said.zone, said.left, said.present
    return (said.author, said.seen_as, said.zones) if isinstance(said, Glimpse) else said


def labelled(mind: Mind, exhibits: list[Exhibit], person: StableId) -> tuple[tuple[str, str], ...]:
    """Each one's handle, and the sentence that it has on that person's row."""
    if not exhibits:
        return ()
    held = {statement_of(one): one for one in all_testimony(mind.graph)}

    def telling(said: Statement) -> Telling:
        if said in held:
            return telling_of(mind, held[said])
        if said.author == mind.id:
            return Telling(said, Basis.SEEN, phrase(mind, "name.you"))
        return Telling(said, Basis.WITNESSED, name_of(mind, said.author))

    def in_words(said: Statement) -> str:
        claims = mind.graph.entities[person].claims
        if (
            isinstance(said, Headcount)
            and said.whole
            and any(clash(mind.graph, said, one.claim) for one in claims)
        ):
            return absence_in_words(mind, telling(said), person)
        return reading_of(mind, telling(said))

    return tuple((one.handle, in_words(one.statement)) for one in exhibits)
