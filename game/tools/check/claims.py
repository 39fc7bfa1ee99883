"""Honest claims that the subject's own routine makes false, so that an innocent speaker turns amber."""

from collections.abc import Iterator

from attrs import frozen

from game.core.clock import MAX_TICKS
from game.core.errors import Problem
from game.core.geometry import Position
from game.core.ids import INSERT
from game.knowledge import Claim
from game.story.clauses import After, Before
from game.story.grants import WrittenClaim
from game.story.lines import Line
from game.story.people import Person, Stop
from game.story.sites import Sites
from game.story.steps import GoTo
from game.story.story import Story
from game.tools.check.prospects import has_occasion
from game.tools.check.routes import post_of


@frozen
class _Spell:
    """From `start` until `end`, exclusive, a routine has someone in these zones."""

    start: int
    end: int
    zones: tuple[str, ...]
    away: bool


def warnings(story: Story, sites: Sites) -> Iterator[Problem]:
    for line in story.dialogue:
        for grant in () if line.lie or line.mistaken else line.knowledge_grant:
            if isinstance(grant, WrittenClaim) and (spell := _falsifier(story, line, grant)):
                alias, start = grant.entity_ref, max(spell.start, grant.from_ or 0)
                place = f"in '{spell.zones[0]}'" if spell.zones else "outside it"
                yield Problem(
                    sites.of(grant),
                    f"'{line.id}' claims that {alias} is in '{grant.position_claim}', "
                    f"which {alias}'s routine will falsify: "
                    f"{'away' if spell.away else place} from {story.clock.time_at(start)}; "
                    "set `from` and `until`, or mark the line `lie: true` or `mistaken: true`",
                )


def _falsifier(story: Story, line: Line, grant: WrittenClaim) -> _Spell | None:
    subject, zone = grant.entity_ref, grant.position_claim
    if subject not in story.cast or zone not in story.station.zones:
        return None
    if subject == line.character or story.playable == [subject] or _is_sent_to(story, subject, zone):
        return None
    claim = Claim(INSERT, zone, 0, 0, broken_in=grant.broken_in)
    spells = [
        spell for spell in _spells(story, story.cast[subject]) if claim.is_broken_by(spell.zones, False)
    ]
    first, last = _when_said(story, line)
    window = story.tuning.claim_window

    def against(said: int) -> _Spell | None:
        start = said if grant.from_ is None else grant.from_
        end = start + window if grant.until is None else grant.until
        return next(
            (spell for spell in spells if start < spell.end and spell.start < max(end, start + 1)), None
        )

    last = last if grant.until is None else min(last, max(grant.until - 1, first))
    edges = {first, last, *(tick for spell in spells for tick in (spell.start, spell.end))}
    verdicts = [against(tick) for tick in sorted(edges) if first <= tick <= last]
    # If only the clock limits a line, it will be said at the worst time. Otherwise it may never be.
    conditions = (*line.when, *line.condition)
    at_any_time = has_occasion(line) and all(isinstance(clause, After | Before) for clause in conditions)
    return next(filter(None, verdicts), None) if at_any_time or all(verdicts) else None


def _when_said(story: Story, line: Line) -> tuple[int, int]:
    conditions = (*line.when, *line.prerequisite)
    first = max([0, *(clause.after for clause in conditions if isinstance(clause, After))])
    ends = [clause.before for clause in conditions if isinstance(clause, Before)]
    return first, min([story.story.end or MAX_TICKS, *ends]) - 1


def _is_sent_to(story: Story, alias: str, zone: str) -> bool:
    """A beat may make the claim true after all."""
    station = story.station
    places = [
        step.go for beat in story.beats if alias in beat.who for step in beat.do if isinstance(step, GoTo)
    ]
    spots: dict[object, Position] = {name: thing.at for name, thing in story.objects.items()}
    tiles = [spots.get(place, place) for place in places]
    return zone in tiles or any(
        zone in station.zones_at(tile) for tile in tiles if isinstance(tile, tuple) and station.contains(tile)
    )


def _spells(story: Story, person: Person) -> Iterator[_Spell]:
    station, tick = story.station, 0
    while tick < (story.story.end or MAX_TICKS):
        stop = person.stop_at(tick) or Stop(0, person.at)
        end = person.next_stop_tick(tick) or MAX_TICKS
        if stop.away:
            yield _Spell(tick, end, (), True)
        elif post := post_of(station, stop):
            yield _Spell(tick, end, station.zones_at(post), False)
        tick = end
