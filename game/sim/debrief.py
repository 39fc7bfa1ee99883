"""After the ending: what the player thought and was told, beside what was so."""

from collections.abc import Iterator

from game.core.text import capitalised, listed
from game.knowledge import Background, FactGrant, FactKnowledge, HeldClaim, Inferred, Visit
from game.knowledge.levels import CONTRADICTED, KNOWS_OF
from game.knowledge.sources import teller
from game.mind import words
from game.mind.past_words import claim_in_words
from game.mind.player.theories import every_theory
from game.protocol.commands import TheoryThat
from game.protocol.notebook import Comparison, Debrief
from game.sim.alibis import alibis
from game.sim.hindsight import Hindsight
from game.sim.routes import routes
from game.sim.scoring import scored_theories, unanswered_questions
from game.sim.simulation import Simulation
from game.sim.trails import trails

_MOST_NAMES = 4


def build_debrief(simulation: Simulation) -> Debrief:
    truth = Hindsight(simulation)
    beliefs = sorted([*_facts(truth), *_claims(truth)], key=lambda comparison: comparison.right)
    return Debrief(
        tuple(beliefs),
        tuple(_missed(truth)),
        tuple(trails(truth)),
        tuple(scored_theories(truth)),
        tuple(unanswered_questions(truth)),
        tuple(alibis(truth)),
        tuple(
            truth.plainly(step.text)
            for step in truth.story.solution
            if truth.player.lore.in_this_game(step.character)
        ),
        tuple(routes(truth)),
    )


def _missed(truth: Hindsight) -> Iterator[str]:
    player = truth.player
    supposed = [theory.supposed for theory in every_theory(player)]
    for name, fact in truth.story.facts.items():
        unknown = name not in player.graph.facts and TheoryThat(name) not in supposed
        if unknown and fact.key and not fact.truth and player.alias not in fact.about:
            yield truth.plainly(fact.text)


def _facts(truth: Hindsight) -> Iterator[Comparison]:
    """The player's facts beside the truth, less their own guesses and lies, and idle rumour."""
    player = truth.player
    lies = {one.grant.fact for one in player.recall.passed_on if one.lie and isinstance(one.grant, FactGrant)}
    for name, held in player.graph.facts.items():
        fact = truth.story.facts.get(name)
        if fact is None or not player.lore.facts.is_news(name):
            continue
        own = name in lies or held.origin == player.id or isinstance(held.source, Inferred)
        learned = bool(held.causes) or not isinstance(held.source, Background)
        if not own and ((fact.truth and (fact.key or fact.about)) or (fact.key and learned)):
            really = truth.plainly(fact.truth) if fact.truth else _who_else_knew(truth, name)
            yield _compare(truth, words.fact_in_words(player, name), held, really, false=bool(fact.truth))


def _compare(
    truth: Hindsight, text: str, held: FactKnowledge | HeldClaim, really: str, *, false: bool
) -> Comparison:
    doubted = held.state is CONTRADICTED
    if doubted or held.confidence < KNOWS_OF:
        text = words.sentence(truth.player, "debrief.doubted" if doubted else "debrief.suspected", fact=text)
    return Comparison(capitalised(text), really, right=doubted == false)


def _who_else_knew(truth: Hindsight, fact: str) -> str:
    player = truth.player
    knowers = [
        person for person, graph in truth.graphs.items() if person != player.id and fact in graph.facts
    ]
    names = [
        truth.name(person) for person in sorted(knowers, key=lambda person: not player.knows_name(person))
    ]
    if not names:
        return words.sentence(player, "debrief.true_alone")
    few, others = names[:_MOST_NAMES], len(names) - _MOST_NAMES
    many = words.phrase(player, "debrief.many", subject=", ".join(few), others=str(others))
    return words.sentence(player, "debrief.true", subject=many if others > 0 else listed(few))


def _claims(truth: Hindsight) -> Iterator[Comparison]:
    """The false claims that were made to the player's face by their author."""
    player = truth.player
    for entry in player.graph.entities.values():
        for held in entry.claims:
            claim = held.claim
            given = claim.author != player.id and claim.author == teller(held.source) and not claim.facts
            if given and (really := _refutation(truth, held)):
                yield _compare(truth, claim_in_words(player, claim), held, really, false=True)


def _refutation(truth: Hindsight, held: HeldClaim) -> str:
    """Where the person really was, going by the longest stay that breaks the claim; empty if none does."""
    claim = held.claim
    visits = [
        Visit(stay.zones, not stay.stopped, max(stay.start, claim.start), stay.until(claim.end))
        for stay in truth.stays(claim.subject, claim.start, claim.end)
    ]
    breaking = [visit for visit in visits if visit.zones and held.is_contradicted_by(visit)]
    longest = max(breaking, key=lambda visit: visit.end - visit.start, default=None)
    return truth.really(claim.subject, longest.zones, longest.start, longest.end) if longest else ""
