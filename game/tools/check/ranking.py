"""Lines that could be shown, were it not that another always takes their turn."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from attrs import evolve

from game.core.errors import Problem
from game.mind.player.thought_gates import gives_way_to_sharper, matter_of, sharpness, specificity, subject_of
from game.story.clauses import After, AnyOf, Before, Clause, Condition, Knows, NoneOf
from game.story.fields import ANYONE, Privacy
from game.story.grants import WrittenClaim, WrittenFact
from game.story.lines import AMBIENT_TRIGGERS, Line, Thought, Trigger
from game.story.plot import Ending
from game.story.sites import Sites
from game.story.story import Story

_ONE_START = "and the start has room for one thought"
_ONE_CLAIM = "and only one claim about them can ever be contradicted"
_REPEATS = "which fits whenever it does, and repeats"
_SHARPER = "a sharper thought on the same matter that fits whenever it does"
_STANDING = (Trigger.OBSERVE_NPC, Trigger.TIME)
"""These come again on the next tick, when even a thought that repeats has to let another by."""


def warnings(story: Story, sites: Sites) -> Iterator[Problem]:
    for losses in (_thoughts(story, sites), _disclosures(story), _endings(story)):
        for loser, winner, why in losses:
            yield Problem(loser.where, f"'{loser.id}' is always outranked by '{winner.id}', {why}")


def implies(given: Condition, wanted: Condition) -> bool:
    return all(_follows(given, clause) for clause in wanted)


def _follows(given: Condition, wanted: Clause) -> bool:
    if isinstance(wanted, AnyOf) and any(_follows(given, option) for option in wanted.any_):
        return True
    return any(_entails(clause, wanted) for clause in given)


def _entails(given: Clause, wanted: Clause) -> bool:
    match given, wanted:
        case Knows() as held, Knows() as asked:
            return held.level >= asked.level and asked in (
                evolve(held, level=asked.level),
                Knows(held.knows, asked.level, hearsay=held.hearsay),
            )
        case After(one), After(other):
            return one >= other
        case Before(one), Before(other):
            return one <= other
        case NoneOf(ruled_out), NoneOf(unwanted):
            return all(clause in ruled_out for clause in unwanted)
    return given == wanted


def _covers(wider: str | None, narrower: str | None) -> bool:
    return wider in (None, ANYONE, narrower)


def _thoughts(story: Story, sites: Sites) -> Iterator[tuple[Thought, Thought, str]]:
    by_trigger = defaultdict(list)
    for thought in sorted(story.monologue, key=specificity, reverse=True):
        by_trigger[thought.trigger].append(thought)
    for ranked in by_trigger.values():
        # Most thoughts are had once, and leave the next occasion to the runner-up. These are the others.
        tireless: list[Thought] = []
        by_matter: dict[str | None, list[Thought]] = defaultdict(list)
        for place, loser in enumerate(ranked):
            matter = matter_of(story.cast, loser)
            rivals = [
                (winner, _ONE_START if winner.trigger is Trigger.START else _REPEATS) for winner in tireless
            ]
            if loser.trigger is Trigger.CONTRADICTION and _can_fail_only_once(story, sites, loser.subject):
                rivals += ((winner, _ONE_CLAIM) for winner in ranked[:place])
            if matter and gives_way_to_sharper(loser):
                rivals += ((one, _SHARPER) for one in by_matter[matter] if sharpness(one) > sharpness(loser))
            for winner, why in rivals:
                if _fits_whenever(story, winner, loser):
                    yield loser, winner, why
                    break
            by_matter[matter].append(loser)
            if _takes_every_turn(story, loser):
                tireless.append(loser)


def _takes_every_turn(story: Story, thought: Thought) -> bool:
    pause = story.tuning.ambient_gap if thought.trigger in AMBIENT_TRIGGERS else 1
    repeats = thought.repeat is not None and thought.repeat <= pause and thought.trigger not in _STANDING
    return repeats or thought.trigger is Trigger.START


def _can_fail_only_once(story: Story, sites: Sites, subject: str | None) -> bool:
    """A claim with no fixed window, or with several speakers, is a new claim each time it is made."""
    if subject is None or story.exclusive:
        return False
    claims = [claim for claim in sites.every(WrittenClaim) if claim.entity_ref == subject]
    if len(claims) != 1 or claims[0].from_ is None:
        return False
    speakers = [who for line in story.dialogue if claims[0] in line.knowledge_grant for who in line.speaker]
    return len(speakers) == 1 and ANYONE not in speakers


def _fits_whenever(story: Story, winner: Thought, loser: Thought) -> bool:
    characters = story.playable if loser.character == ANYONE else [loser.character]
    subjects = subject_of(story.cast, winner), subject_of(story.cast, loser)
    return (
        all(_covers(getattr(winner, key), getattr(loser, key)) for key in ("source", "zone", "fact", "doing"))
        and _covers(*subjects)
        and (winner.stranger == loser.stranger or (winner.stranger is None and subjects[0] is None))
        and (winner.at or 0) <= (loser.at or 0)
        and all(
            _covers(winner.character, character)
            and implies((*loser.condition, *_always_known(story, character)), winner.condition)
            for character in characters
        )
    )


def _always_known(story: Story, character: str) -> Iterable[Knows]:
    """Nothing decays below its background level."""
    facts = story.cast[character].knows.facts if character in story.cast else {}
    return (Knows(fact, known.level) for fact, known in facts.items())


def _disclosures(story: Story) -> Iterator[tuple[Line, Line, str]]:
    earlier: dict[str, list[Line]] = defaultdict(list)
    for line in story.dialogue:
        if line.discloses:
            other_ways = line.ask or line.gossips or line.about or line.told or line.greeting or line.after
            winner = next((one for one in earlier[line.discloses] if _said_whenever(one, line)), None)
            if winner and not other_ways:
                yield line, winner, "which comes first; a fact is volunteered only once"
            earlier[line.discloses].append(line)


def _said_whenever(winner: Line, loser: Line) -> bool:
    extras = [
        grant
        for grant in winner.grants
        if not (isinstance(grant, WrittenFact) and grant.fact == loser.discloses)
    ]
    return (
        (ANYONE in winner.speaker or set(loser.speaker) <= set(winner.speaker))
        and _covers(winner.character, loser.character)
        and winner.trust_needed <= loser.trust_needed
        and winner.location_privacy in (Privacy.PUBLIC, loser.location_privacy)
        and (winner.lie or all(grant in loser.grants for grant in extras))
        and implies((*loser.when, *loser.condition), (*winner.when, *winner.condition))
    )


def _endings(story: Story) -> Iterator[tuple[Ending, Ending, str]]:
    for place, loser in enumerate(story.endings):
        for winner in story.endings[:place]:
            if (
                _covers(winner.character, loser.character)
                and implies(loser.prerequisite, winner.prerequisite)
                and implies(loser.when if loser.judge == winner.judge else (), winner.when)
            ):
                yield loser, winner, "which comes first and fits whenever it does"
                break
