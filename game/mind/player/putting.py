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
from game.protocol.commands import Exchange, Supposition
from game.protocol.snapshot import Option


def theory_options(mind: Mind, partner: StableId) -> Iterator[Option]:
    """The theories that can be put to this partner. Nobody hears two answers to one question."""
    for question, theory in theories.standing(mind).items():
        if partner not in theories.has_heard_one(mind, question):
            yield Option(
                capitalised(theories.in_words(mind, theory.supposed, partner)), commands.TellTheory(question)
            )


def put_theory(mind: Mind, partner: StableId, question: str) -> None:
    theory = theories.standing(mind)[question]
    theory.put_to.append(partner)
    grant = _as_grant(mind, theory.supposed)
    mind.recall.pass_on(Passing(mind.tick, partner, grant, lie=False))
    text = words.sentence(mind, "player.theory", fact=theories.in_words(mind, theory.supposed, partner))
    topic = grant.fact if isinstance(grant, FactGrant) else None
    say(mind, partner, Act.SUPPOSE, text, with_names(mind, [grant]), topic=topic)


def note_accusation(mind: Mind, partner: StableId, accusing: Exchange) -> None:
    """To accuse is to put a theory, unless the player knows better or has made the story up."""
    if not isinstance(accusing, commands.Accuse):
        return
    person, item = mind.lore.ids.get(accusing.person), accusing.item
    deeds = mind.deeds_known()
    takings = [deed for deed in deeds if (deed.verb, deed.item) == (Verb.TOOK, item)]
    losses = (held.account for held in mind.graph.past.accounts if isinstance(held.account, Loss))
    lost_by = min((loss.end for loss in losses if loss.item == item), default=mind.tick)
    # Finding it after it was lost is not stealing it.
    own = any(deed.doer == deed.author == mind.id and deed.start <= lost_by for deed in takings)
    lies = [
        one.grant.account for one in mind.recall.passed_on if one.lie and isinstance(one.grant, AccountGrant)
    ]
    framed = any(isinstance(lie, Deed) and (lie.doer, lie.item) == (person, item) for lie in lies)
    if person is not None and not (own or framed):
        theory = theories.adopt(mind, commands.TheoryTook(accusing.person, item))
        theory.put_to += [] if partner in theory.put_to else [partner]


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
