"""Facts that are needed but out of reach, given by those who cannot have them, or given for nothing."""

from collections.abc import Collection, Iterator

from attrs import frozen

from game.core.errors import Location, Problem
from game.core.text import listed
from game.knowledge.levels import KNOWS_DETAILS, SUSPECTS, KnowledgeConfidence
from game.story.clauses import Condition, Knows, affirmed
from game.story.fields import ANYONE
from game.story.grants import WrittenFact, facts_in
from game.story.lines import Line
from game.story.sites import Sites
from game.story.story import Story
from game.tools.check.prospects import Prospects

_PLAYER = ()


@frozen
class _Need:
    fact: str
    level: KnowledgeConfidence
    who: tuple[str, ...]
    """Empty for the player."""
    character: str
    where: Location


def warnings(story: Story, sites: Sites, in_doubt: Collection[str]) -> Iterator[Problem]:
    games = [Prospects(story, character, in_doubt) for character in story.playable]
    needs = list(_needs(story, sites))
    for need in needs:
        yield from _unobtainable(need, [game for game in games if game.applies(need.character)])
    for line in story.dialogue:
        yield from _unknowable(line, [game for game in games if game.applies(line.character)], sites)
    yield from _unused(story, sites, {*in_doubt, *(need.fact for need in needs)})


def _conditions(story: Story) -> Iterator[tuple[Condition, tuple[str, ...], str]]:
    """Every condition in the story, with the people that it is tested on and the character that it is for."""
    for line in story.dialogue:
        yield line.when, line.speaker, line.character
        yield line.prerequisite, _PLAYER if line.ask else line.speaker, line.character
    for thought in story.monologue:
        yield thought.prerequisite, _PLAYER, thought.character
    for beat in story.beats:
        yield (*beat.when, *beat.until), beat.who, beat.character
    for thing in story.objects.values():
        yield from ((reading.when, (ANYONE,), reading.character) for reading in thing.readings)
    for rule in (*story.noticing, *story.inference):
        yield rule.when, rule.who, ANYONE
    for lead in story.leads:
        yield (*lead.when, *lead.until), _PLAYER, lead.character
    for question in story.questions:
        yield question.when, _PLAYER, question.character
    for ending in (*story.endings, *story.epilogues):
        yield ending.prerequisite, _PLAYER, ending.character
        yield ending.when, (ending.judge or ANYONE,), ending.character
    for milestone in story.milestones:
        yield from ((route, _PLAYER, milestone.character) for route in milestone.routes.values())
    for fact in story.facts.values():
        yield fact.invent_when, _PLAYER, ANYONE


def _needs(story: Story, sites: Sites) -> Iterator[_Need]:
    for condition, who, character in _conditions(story):
        for clause in affirmed(condition):
            if isinstance(clause, Knows):
                yield _Need(clause.knows, clause.level, who, character, sites.of(clause))
    for line in story.dialogue:
        wanted = [(fact, KNOWS_DETAILS, "confront") for fact in line.confront if fact not in story.cast]
        wanted += ((fact, SUSPECTS, "tells") for fact in facts_in(line.tells) if not line.bluff)
        if line.ask and line.requires and line.knowledge_needed:
            wanted.append((line.requires, line.knowledge_needed, "requires"))
        for fact, level, key in wanted:
            yield _Need(fact, level, _PLAYER, line.character, sites.of(line, key))
        if line.told:
            yield _Need(line.told, SUSPECTS, line.speaker, line.character, sites.of(line, "told"))
    for thought in story.monologue:
        if thought.fact:
            yield _Need(thought.fact, SUSPECTS, _PLAYER, thought.character, sites.of(thought, "fact"))


def _unobtainable(need: _Need, games: list[Prospects]) -> Iterator[Problem]:
    levels = [game.level(who, need.fact) for game in games for who in need.who or [game.character]]
    if levels and (best := max(levels)) < need.level:
        who = _named(need.who or [game.character for game in games])
        if best:
            wanted, most = need.level.name.lower(), KnowledgeConfidence(best).name.lower()
            why = f"is required at {wanted} but is never obtainable above {most} by {who}"
        else:
            why = f"is required but is never obtainable by {who}"
        yield Problem(need.where, f"fact '{need.fact}' {why}")


def _unknowable(line: Line, games: list[Prospects], sites: Sites) -> Iterator[Problem]:
    speakers = [(game, speaker) for game in games for speaker in line.speaker]
    for grant in line.grants if speakers and not line.lie else ():
        if not isinstance(grant, WrittenFact):
            continue
        if any(game.could_pass(speaker, grant.fact, bool(line.confront)) for game, speaker in speakers):
            continue
        if any(game.level(speaker, grant.fact) for game, speaker in speakers):
            why = "keeps back; unblock it, or make the line a `confront`"
        else:
            why = "cannot know; add it to their `knows.facts`, or mark the line `lie: true`"
        carried = sites.of(line, "discloses" if line.discloses else "gossips")
        speaker = "its speaker" if ANYONE in line.speaker or line.speaker[1:] else line.speaker[0]
        yield Problem(
            sites.of(grant) if grant in line.knowledge_grant else carried,
            f"'{line.id}' grants '{grant.fact}', which {speaker} {why}",
        )


def _unused(story: Story, sites: Sites, used: set[str]) -> Iterator[Problem]:
    """Warn of facts that make no difference beyond an entry in the notebook."""
    used.update(clause.knows for clause in sites.every(Knows))
    used.update(line.requires for line in story.dialogue if line.requires)
    used.update(fact for question in story.questions for fact in question.answers)
    used.update(fact for exclusion in story.exclusive for fact in exclusion.facts)
    used.update(fact for triangle in story.triangles for fact in triangle.strains)
    used.update(fact for one in story.cast.values() for fact in (*one.worries, *one.reports, *one.cares))
    used.update(lock.code for lock in story.station.locks.values() if lock.code)
    granted = {line.discloses: sites.of(line, "discloses") for line in story.dialogue}
    granted |= {grant.fact: sites.of(grant) for grant in reversed(sites.every(WrittenFact))}
    held = {fact for person in story.cast.values() for fact in person.knows.facts}
    for name, fact in story.facts.items():
        matters = fact.key or fact.flavour or fact.marks or fact.reveals or fact.avoids or fact.truth
        if name in used or matters or story.catalogue.arises_in_play(name):
            continue
        if name in granted:
            advice = "make something depend on it, or mark it `flavour: true`"
            yield Problem(granted[name], f"fact '{name}' is granted but never used; {advice}")
        elif name not in held and not fact.invented_by:
            yield Problem(fact.where, f"fact '{name}' is never granted and never used")


def _named(people: Collection[str]) -> str:
    return "anyone" if ANYONE in people else listed(people)
