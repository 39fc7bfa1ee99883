"""The report, for a program."""

from collections.abc import Sequence

from attrs import asdict

from game.tools.report.comparison import Comparison, chance
from game.tools.report.gathering import Cohort, Skipped
from game.tools.report.playtest import Playtest
from game.tools.report.tables import missed_reveal

Json = dict[str, object]


def report_as_json(
    cohorts: Sequence[Cohort], skipped: Sequence[Skipped], comparisons: Sequence[Comparison]
) -> Json:
    numbers = {id(cohort): number for number, cohort in enumerate(cohorts)}
    return {
        "groups": [_cohort(cohort) for cohort in cohorts],
        "comparisons": [
            {"groups": [numbers[id(cohort)] for cohort in one.cohorts], **_comparison(one)}
            for one in comparisons
        ],
        "skipped": [{"path": str(one.path), "reason": one.reason} for one in skipped],
    }


def _cohort(cohort: Cohort) -> Json:
    return {
        "title": cohort.title,
        "conditions": cohort.conditions,
        "milestones": {one.id: one.title for one in cohort.milestones},
        "missed_reveal": [game.name for game in missed_reveal(cohort)],
        "games": [_game(game) for game in cohort.playtests],
    }


def _game(game: Playtest) -> Json:
    return {
        "name": game.name,
        "tick": game.tick,
        "played_ms": game.played_ms(game.tick),
        "commands": game.commands,
        "mode": game.tempo.mode,
        "pace": game.tempo.pace,
        "ending": game.ending.id if game.ending else None,
        "milestones": {one.milestone.id: {"tick": one.tick, "route": one.route} for one in game.reached},
        "dull_stretches": [asdict(lull) for lull in game.lulls],
        "notes": [{"tick": note.tick, "place": note.place, "text": note.text} for note in game.notes],
        "unknown_keys": [{"tick": tick, "key": key} for tick, key in game.unknown_keys],
        "caveats": game.caveats,
    }


def _comparison(comparison: Comparison) -> Json:
    return {
        "differences": comparison.differences,
        "edits": comparison.edits,
        "too_few": comparison.too_few,
        "measures": [
            {
                "kind": one.kind,
                "id": one.id,
                "values": one.shown,
                "chance": chance(*one.samples),
                "verdict": one.verdict,
            }
            for one in comparison.measures()
        ],
    }
