"""Drawing cases until one is fair."""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache

from attrs import frozen

from game.cases.casebook import Casebook, open_casebook
from game.cases.draft import ITEM
from game.cases.floor import Floor
from game.cases.luck import Luck, UnfairError
from game.cases.proof import Interviews, Outcome
from game.cases.staging import stage
from game.cases.writing import Writer
from game.core.errors import ReachError, unknown_name
from game.core.figure import Tell
from game.knowledge import Deed, Verb
from game.mind.past.blame import Ground, loss_of
from game.mind.past.challenges import Flaw
from game.mind.past_words import statement_in_words
from game.mind.plans.secrets import own_misdeeds
from game.sim.simulation import Simulation
from game.story.loader import build_story
from game.story.people import Trait
from game.story.source import StorySource

MOST_DRAWS, MOST_HOURS_RUN = 1000, 40
_ODDS_AGAINST_LAST = 3
_FEWEST_SUSPECTS, _MOST_SUSPECTS = 5, 8
_FEWEST_IN_A_PROOF, _MOST_IN_A_PROOF, _FEWEST_INNOCENT_LIARS = 3, 4, 2


@frozen
class Case:
    """A generated case, with its story and its solution. People are given by alias."""

    number: int
    kind: str
    source: StorySource
    item: str
    culprit: str
    officer: str
    zone: str
    time: str
    suspects: tuple[str, ...]
    liars: tuple[str, ...]
    proof: tuple[str, ...]
    """The fewest people whose word convicts the culprit."""
    broken: tuple[str, ...]
    """The liars, in the order in which they give way to someone who works down the list of suspects."""
    tells: tuple[str, ...]
    """The suspects who look uneasy when they are asked where they were."""
    named: tuple[int, ...]
    """For each suspect, how many others say that they saw them."""


def make_case(number: int, book: Casebook | None = None, kind: str | None = None) -> Case:
    """Make the case with this number, which also picks the kind unless one is given. Raises ReachError."""
    return _make(number, book or open_casebook(), kind)


@lru_cache(maxsize=4)
def _make(number: int, book: Casebook, kind: str | None) -> Case:
    if kind is not None and kind not in book.kinds:
        raise ReachError(unknown_name("kind of case", kind, book.kinds))
    # Each run of numbers goes through all the kinds, so that one seldom comes twice together.
    run, turn = divmod(number, len(book.kinds))
    kind = kind or Luck(run, -1).shuffled(sorted(book.kinds))[turn]
    reasons: Counter[str] = Counter()
    hours_run = 0
    for draw in range(MOST_DRAWS):
        luck = Luck(number, draw)
        try:
            writer = Writer(
                book, book.kinds[kind], stage(book, book.kinds[kind], _floor_of(book), luck), number, luck
            )
            hours_run += 1
            return _judged(writer, kind, luck)
        except UnfairError as reason:
            reasons[str(reason)] += 1
        if hours_run == MOST_HOURS_RUN:
            break
    why = "; ".join(f"{reason} ({count})" for reason, count in reasons.most_common(3))
    raise ReachError(
        f"no fair case of the kind '{kind}' in {reasons.total()} draws: {why}", book.kinds[kind].where
    )


@lru_cache(maxsize=2)
def _floor_of(book: Casebook) -> Floor:
    return Floor(book.station.station)


def _judged(writer: Writer, kind: str, luck: Luck) -> Case:
    """Run the hour before play, and check that the theft can be proved fairly. Raises UnfairError."""
    plan, setting = writer.plan, writer.setting
    sim = Simulation.begin(build_story(writer.source()), setting.detective)
    alias_of, culprit = sim.registry.alias_of, sim.mind_of(plan.culprit)
    deeds = {deed.verb: deed for deed in own_misdeeds(culprit)}
    if not (Verb.TOOK in deeds and culprit.carried() == []) or loss_of(sim.player, ITEM) is None:
        raise UnfairError("the thing is not taken, hidden and missed within the hour")
    if any(mind.agenda.walking or mind.agenda.errands for mind in map(sim.mind_of, plan.trips)):
        raise UnfairError("somebody is not back within the hour")
    if any(isinstance(held.account, Deed) for held in sim.mind_of(setting.officer).graph.past.accounts):
        raise UnfairError("the officer sees the thing handled")
    uneasy = [mind.alias for mind in sim.minds.values() if mind.temper.tell is not Tell.CALM]
    interviews = Interviews(sim, ITEM)
    liars = sorted(map(alias_of, interviews.liars))
    everyone = sorted(interviews.answers, key=lambda one: sim.story.cast[alias_of(one)].short_name)
    whole = interviews.outcome(everyone)
    if whole.blamed != culprit.id:
        raise UnfairError("everyone's word together does not convict the culprit")
    broken = tuple(
        dict.fromkeys(alias_of(one.liar) for one in whole.broken if one.challenge.claim.subject == one.liar)
    )
    if len(broken) <= _FEWEST_INNOCENT_LIARS:
        raise UnfairError("fewer than two innocents can be caught lying")
    if whole.gaps == (culprit.id,):
        raise UnfairError("only the culprit holds something back")
    if set(whole.pointed_at) - {culprit.id}:
        raise UnfairError("the evidence would convict an innocent too")
    # In half of all draws the culprit gives way last. Most of those are dropped, or players would learn it.
    if broken[-1] == plan.culprit and luck.roll(_ODDS_AGAINST_LAST):
        raise UnfairError("the culprit is the last liar to give way")
    proof = interviews.shortest_proof(culprit.id)
    if len(proof) < _FEWEST_IN_A_PROOF:
        raise UnfairError("fewer than three people's word convicts the culprit")
    if len(proof) > _MOST_IN_A_PROOF:
        raise UnfairError("the proof needs more than four people's word")
    pivot = sim.registry.id_of(plan.parts[writer.kind.turns_on])
    if pivot not in proof:
        raise UnfairError("it can be proved without the person on whom it should turn")
    suspects = _suspects(writer, liars, list(map(alias_of, proof)), luck)
    solution = list(_solution(writer, sim, interviews.outcome(proof)))
    return Case(
        writer.number,
        kind,
        writer.source(suspects, solution),
        ITEM,
        plan.culprit,
        setting.officer,
        plan.scene,
        sim.story.clock.time_at(deeds[Verb.TOOK].end),
        suspects,
        tuple(liars),
        tuple(map(alias_of, proof)),
        broken,
        tuple(
            one
            for one in suspects
            if one in uneasy or (one in liars and Trait.COMPOSED not in sim.story.cast[one].traits)
        ),
        tuple(interviews.times_named(sim.registry.id_of(one)) for one in suspects),
    )


def _suspects(writer: Writer, liars: list[str], proof: list[str], luck: Luck) -> tuple[str, ...]:
    """Everyone with a role, and a few honest people, witnesses for choice. They are sorted by name."""
    chosen = list(dict.fromkeys([*liars, *writer.plan.parts.values()]))
    if len(chosen) >= _MOST_SUSPECTS:
        raise UnfairError("there are too many liars to leave room for an honest suspect")
    wanted = min(max(len(chosen) + 1 + luck.roll(2), _FEWEST_SUSPECTS), _MOST_SUSPECTS)
    honest = [alias for alias in luck.shuffled(writer.bystanders) if alias not in chosen]
    chosen += sorted(honest, key=lambda alias: alias not in proof)[: wanted - len(chosen)]
    return tuple(sorted(chosen, key=lambda alias: writer.book.station.cast[alias].short_name))


def _solution(writer: Writer, sim: Simulation, outcome: Outcome) -> Iterator[str]:
    alias_of = sim.registry.alias_of
    for step in outcome.broken:
        claim, evidence = step.challenge.claim, step.challenge.evidence
        yield writer.say(
            "hole" if step.challenge.flaw is Flaw.HOLE else "broken",
            liar=alias_of(step.liar),
            witness=alias_of(step.liar if evidence.author is None else evidence.author),
            story=statement_in_words(sim.player, claim),
            evidence=statement_in_words(sim.player, evidence),
        )
    if outcome.pointer:
        pointer = statement_in_words(sim.player, outcome.pointer)
        yield writer.say("pointed_at", culprit=writer.plan.culprit, evidence=pointer)
        return
    yield writer.say(
        "proved" if outcome.ground is Ground.FALSE_ALIBI else "had_it",
        culprit=writer.plan.culprit,
        scene_name=writer.name_of(writer.plan.scene),
    )
