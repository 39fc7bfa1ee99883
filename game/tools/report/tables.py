"""The report's findings as tables, which the text and the page both show."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from statistics import median

from attrs import frozen

from game.core.clock import TICKS_PER_MINUTE
from game.core.text import counted
from game.tools.report.gathering import Cohort
from game.tools.report.playtest import Playtest

NOT_FINISHED = "not finished"
_MOST_NAMED = 8
Row = tuple[object, ...]


@frozen
class Table:
    title: str
    header: tuple[str, ...]
    rows: list[Row]
    left: tuple[int, ...] = (0,)
    """The columns of words. The rest are figures."""


def findings(cohort: Cohort) -> list[Table]:
    missed = [_missed] if any(milestone.reveal for milestone in cohort.milestones) else []
    tables = (_testers, _milestones, *missed, who_missed_what, _endings, _lulls, _unknown_keys, _notes)
    return [table(cohort) for table in tables]


def cautions(cohort: Cohort) -> Table:
    rows: list[Row] = [(one.name, caveat) for one in cohort.playtests for caveat in one.caveats]
    return Table("Read with care", ("Save", "Why"), rows, (0, 1))


def minutes(played_ms: int | None) -> str:
    return "-" if played_ms is None else f"{played_ms // 60_000}m {played_ms // 1000 % 60:02}s"


def ending_of(playtest: Playtest) -> str:
    return playtest.ending.id if playtest.ending else NOT_FINISHED


def missed_reveal(cohort: Cohort) -> list[Playtest]:
    reveals = [milestone.id for milestone in cohort.milestones if milestone.reveal]
    return [one for one in cohort.playtests if reveals and not any(map(one.met, reveals))]


def median_ms(times: Iterable[int | None]) -> int | None:
    known = [time for time in times if time is not None]
    return int(median(known)) if known else None


def diary(cohort: Cohort, playtest: Playtest) -> Table:
    events = [(one.tick, one.milestone.title, one.route) for one in playtest.reached]
    events += [(note.tick, "Note", note.text) for note in playtest.notes]
    events += [
        (lull.start, f"Nothing new for {counted(lull.ticks // TICKS_PER_MINUTE, 'minute')}", lull.place)
        for lull in playtest.lulls
    ]
    ending = playtest.ending
    events.append((playtest.tick, "Ended", ending.title) if ending else (playtest.tick, "Stopped", ""))
    rows: list[Row] = [
        (cohort.setting.clock.time_at(tick), minutes(playtest.played_ms(tick)), what, how)
        for tick, what, how in sorted(events, key=lambda event: event[0])
    ]
    return Table(playtest.name, ("Clock", "Played", "What", "How"), rows, (0, 2, 3))


def route_in_words(cohort: Cohort, playtest: Playtest) -> str:
    return " > ".join(f"{place} {cohort.setting.clock.time_at(tick)}" for tick, place in playtest.route)


def _testers(cohort: Cohort) -> Table:
    time = cohort.setting.clock.time_at
    rows: list[Row] = [
        (
            one.name,
            time(one.tick),
            minutes(one.played_ms(one.tick)),
            one.commands,
            len(one.reached),
            ending_of(one),
            one.tempo.mode_in_words,
            one.tempo.pace_in_words,
        )
        for one in cohort.playtests
    ]
    header = ("Save", "Clock", "Played", "Commands", "Milestones", "Ending", "Mode", "Pace")
    return Table("Testers", header, rows, (0, 5, 6, 7))


def _milestones(cohort: Cohort) -> Table:
    rows: list[Row] = []
    for number, milestone in enumerate(cohort.milestones, 1):
        met = [(one, reached) for one in cohort.playtests if (reached := one.met(milestone.id))]
        clock = cohort.setting.clock.time_at(int(median(reached.tick for _, reached in met))) if met else "-"
        played = minutes(median_ms(one.played_ms(reached.tick) for one, reached in met))
        title = milestone.title + (" (the reveal)" if milestone.reveal else "")
        routes = _tally(reached.route for _, reached in met)
        rows.append((number, title, f"{len(met)} of {len(cohort.playtests)}", clock, played, routes))
    return Table(
        "Median time to each milestone",
        ("", "Milestone", "Met by", "Clock", "Played", "Routes"),
        rows,
        (1, 5),
    )


def _missed(cohort: Cohort) -> Table:
    rows: list[Row] = [
        (
            one.name,
            cohort.setting.clock.time_at(one.tick),
            one.reached[-1].milestone.title if one.reached else "none",
            ending_of(one),
        )
        for one in missed_reveal(cohort)
    ]
    return Table("Missed the reveal", ("Save", "Played until", "Last milestone", "Ending"), rows, (0, 2, 3))


def who_missed_what(cohort: Cohort) -> Table:
    """Who missed each milestone, which is given by the id that `reach why` takes."""
    rows: list[Row] = []
    for milestone in cohort.milestones:
        if names := [one.name for one in cohort.playtests if not one.met(milestone.id)]:
            more = f" and {len(names) - _MOST_NAMED} more" if len(names) > _MOST_NAMED else ""
            rows.append((milestone.id, ", ".join(names[:_MOST_NAMED]) + more))
    return Table("Who missed what", ("Milestone", "Missed by"), rows, (0, 1))


def _endings(cohort: Cohort) -> Table:
    titles = {ending_of(one): one.ending.title for one in cohort.playtests if one.ending}
    counts = Counter(map(ending_of, cohort.playtests)).most_common()
    rows: list[Row] = [(ending, titles.get(ending, ""), count) for ending, count in counts]
    return Table("Endings", ("Ending", "Title", "Games"), rows, (0, 1))


def _notes(cohort: Cohort) -> Table:
    notes = sorted(
        ((one, note) for one in cohort.playtests for note in one.notes), key=lambda pair: pair[1].tick
    )
    time = cohort.setting.clock.time_at
    rows: list[Row] = [(time(note.tick), one.name, note.place, note.text) for one, note in notes]
    return Table("Notes", ("Clock", "Save", "Place", "Note"), rows, (0, 1, 2, 3))


def _lulls(cohort: Cohort) -> Table:
    def rows() -> Iterator[Row]:
        lulls = ((one, lull) for one in cohort.playtests for lull in one.lulls)
        for one, lull in sorted(lulls, key=lambda pair: -pair[1].ticks):
            start, end = one.played_ms(lull.start), one.played_ms(lull.end)
            played = minutes(None if start is None or end is None else end - start)
            since = cohort.setting.clock.time_at(lull.start)
            yield one.name, since, lull.ticks // TICKS_PER_MINUTE, played, lull.place, lull.lead

    header = ("Save", "From", "Minutes", "Played", "Place", "Lead")
    return Table("Dull stretches", header, list(rows()), (0, 4, 5))


def _unknown_keys(cohort: Cohort) -> Table:
    pressers = defaultdict(list)
    for playtest in cohort.playtests:
        for _, key in playtest.unknown_keys:
            pressers[key].append(playtest.name)
    rows: list[Row] = [
        (key, len(names), _tally(names))
        for key, names in sorted(pressers.items(), key=lambda pair: -len(pair[1]))
    ]
    return Table("Unknown keys", ("Key", "Presses", "By"), rows, (0, 2))


def _tally(names: Iterable[str]) -> str:
    return ", ".join(f"{name} ({count})" for name, count in Counter(names).most_common())
