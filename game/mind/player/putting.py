"""Putting a theory to someone. It goes as a guess, which they may pass on, and it tries their patience."""

from collections.abc import Iterator

from game.core.ids import StableId
from game.core.text import capitalised
from game.knowledge import AccountGrant, Claim, ClaimGrant, Deed, FactGrant, Loss, Verb
from game.knowledge.levels import SUSPECTS
from game.mind import words
from game.mind.intents import Act
from game.mind.mind import Mind
from game.mind.player import theories
from game.mind.recall import Passing
from game.mind.talk.grants import with_names
from game.mind.talk.speech import say
from game.protocol import commands
from game.protocol.commands import Supposition
from game.protocol.snapshot import Option


def theory_options(mind: Mind, partner: StableId) -> Iterator[Option]:
    """Nobody hears two answers to one question, so they cannot be tried in turn."""
    for question, theory in theories.standing(mind).items():
        if partner not in theories.has_heard_one(mind, question):
            yield Option(capitalised(_spoken(mind, theory.supposed, partner)), commands.TellTheory(question))


def put_theory(mind: Mind, partner: StableId, question: str) -> None:
    theory = theories.standing(mind)[question]
    theory.put_to.append(partner)
    grant = _as_grant(mind, theory.supposed)
    mind.recall.pass_on(Passing(mind.tick, partner, grant, lie=False))
    text = words.sentence(mind, "player.theory", fact=_spoken(mind, theory.supposed, partner))
    topic = grant.fact if isinstance(grant, FactGrant) else None
    say(mind, partner, Act.SUPPOSE, text, with_names(mind, [grant]), topic=topic)


def _spoken(mind: Mind, supposed: Supposition, to: StableId) -> str:
    listener = to if mind.recognises(to) else None
    if isinstance(supposed, commands.TheoryThat):
        fact = mind.lore.facts[supposed.fact]
        to_their_face = listener is not None and fact.about[:1] == (mind.alias_of(to),)
        return (
            words.render(mind, fact.second_person, False)
            if to_their_face and fact.second_person
            else theories.in_words(mind, supposed)
        )
    parts = theories.parts_of(mind, supposed, listener)
    return words.phrase(mind, f"theory.{supposed.kind.removeprefix('theory_')}", **parts)


def _as_grant(mind: Mind, supposed: Supposition) -> FactGrant | ClaimGrant | AccountGrant:
    if isinstance(supposed, commands.TheoryThat):
        return FactGrant(supposed.fact, SUSPECTS, mind.id)
    if isinstance(supposed, commands.TheoryWhere):
        tick, person = theories.tick_of(mind, supposed), mind.lore.ids[supposed.person]
        return ClaimGrant(
            Claim(person, supposed.zone, tick, tick, mind.id, recalled=True, guess=True), SUSPECTS
        )
    accounts = (held.account for held in mind.graph.past.accounts)
    loss = next((one for one in accounts if isinstance(one, Loss) and one.item == supposed.item), None)
    start, end = (loss.start, loss.end) if loss else (0, mind.tick)
    if isinstance(supposed, commands.TheoryTook):
        deed = Deed(
            Verb.TOOK,
            supposed.item,
            (),
            start,
            end,
            mind.lore.ids[supposed.person],
            author=mind.id,
            guess=True,
        )
    else:
        deed = Deed(
            Verb.PUT,
            supposed.item,
            (),
            start,
            mind.tick,
            object_id=supposed.thing,
            author=mind.id,
            guess=True,
        )
    return AccountGrant(deed, SUSPECTS)
