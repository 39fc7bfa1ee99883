"""Two cohorts side by side: what differed between them, and whether it made a difference."""

from collections.abc import Iterator, Sequence
from itertools import product
from math import comb
from statistics import median

import numpy as np
from attrs import frozen

from game.core.clock import TICKS_PER_MINUTE, Clock
from game.core.text import counted
from game.tools.report.conditions import differences, edits
from game.tools.report.gathering import Cohort
from game.tools.report.tables import Row, Table, ending_of

_UNLIKELY = 0.05
_SHUFFLES = 10_000
_MOST_EDITS_SHOWN = 12


@frozen
class Measure:
    kind: str
    """`milestone` or `ending`, with 1 or 0 for each game; `time`, in ticks since midnight; `minutes`."""
    id: str
    title: str
    samples: tuple[list[int], list[int]]

    @property
    def shown(self) -> list[str]:
        if self.kind in ("milestone", "ending"):
            return [f"{sum(sample)} of {len(sample)}" for sample in self.samples]
        middles = [int(median(sample)) for sample in self.samples]
        return [Clock().time_at(middle) if self.kind == "time" else str(middle) for middle in middles]

    @property
    def verdict(self) -> str:
        one, other = self.samples
        if sum(one) * len(other) == sum(other) * len(one) or len(set(self.shown)) == 1:
            return "same"
        return "differs" if chance(one, other) < _UNLIKELY else "too few games to tell"


@frozen
class Comparison:
    cohorts: tuple[Cohort, Cohort]
    names: tuple[str, str]

    @property
    def title(self) -> str:
        return " against ".join(dict.fromkeys(cohort.title for cohort in self.cohorts))

    @property
    def sizes(self) -> list[int]:
        return [len(cohort.playtests) for cohort in self.cohorts]

    @property
    def too_few(self) -> bool:
        """Whether the cohorts are so small that even a clean split between them could well be chance."""
        one, other = self.sizes
        return (1 + (one == other)) / comb(one + other, one) >= _UNLIKELY

    @property
    def headline(self) -> str:
        sides = (
            f"{counted(size, 'game')} in {name}" for size, name in zip(self.sizes, self.names, strict=True)
        )
        caution = " That is too few games to tell any difference from chance." if self.too_few else ""
        return f"{' against '.join(sides)}.{caution}"

    @property
    def differences(self) -> dict[str, list[str]]:
        return differences([cohort.conditions for cohort in self.cohorts])

    @property
    def edits(self) -> list[tuple[str, str]]:
        """The edits that lead from the second cohort's story to the first's."""
        return list(edits(self.cohorts[1].source, self.cohorts[0].source))

    def measures(self) -> Iterator[Measure]:
        one, other = (cohort.playtests for cohort in self.cohorts)
        shared = {milestone.id for milestone in self.cohorts[1].milestones}
        for milestone in (each for each in self.cohorts[0].milestones if each.id in shared):
            name = milestone.id
            met = [[game.met(name) for game in games] for games in (one, other)]
            counts = [[int(bool(reached)) for reached in side] for side in met]
            yield Measure("milestone", name, f"{milestone.title} ({name})", (counts[0], counts[1]))
            times = [
                [cohort.setting.clock.start_minute * TICKS_PER_MINUTE + each.tick for each in side if each]
                for cohort, side in zip(self.cohorts, met, strict=True)
            ]
            if all(times):
                yield Measure("time", name, "… at a median time of", (times[0], times[1]))
        for ending in dict.fromkeys(map(ending_of, (*one, *other))):
            ended = [[int(ending_of(game) == ending) for game in games] for games in (one, other)]
            yield Measure("ending", ending, f"Ending: {ending}", (ended[0], ended[1]))
        dull = [[game.dull_minutes for game in games] for games in (one, other)]
        yield Measure("minutes", "dull", "Median minutes in dull stretches", (dull[0], dull[1]))

    def tables(self) -> Iterator[Table]:
        changed: list[Row] = [(key, *values) for key, values in self.differences.items()]
        yield Table("What differed", ("Condition", *self.names), changed, (0, 1, 2))
        if edits := self.edits:
            more = [("", f"and {len(edits) - _MOST_EDITS_SHOWN} more")] * (len(edits) > _MOST_EDITS_SHOWN)
            title = f"Edits to the story, from {self.names[1]} to {self.names[0]}"
            yield Table(title, ("File", "Line"), [*edits[:_MOST_EDITS_SHOWN], *more], (0, 1))
        rows: list[Row] = [(one.title, *one.shown, one.verdict) for one in self.measures()]
        yield Table("What came of it", ("Measure", *self.names, "Verdict"), rows, (0, 3))


def compare(ones: Sequence[Cohort], others: Sequence[Cohort], names: tuple[str, str]) -> list[Comparison]:
    """Pair cohorts of the same story and character; failing that, of the same character; or else all."""
    pairs = list(product(ones, others))
    alike = [pair for pair in pairs if pair[0].role == pair[1].role]
    alike = alike or [pair for pair in pairs if pair[0].setting.character == pair[1].setting.character]
    return [Comparison(pair, names) for pair in alike or pairs]


def chance(one: Sequence[int], other: Sequence[int]) -> float:
    """How often dealing the games out at random sets the two as far apart in rank: a permutation test."""
    _, places, ties = np.unique([*one, *other], return_inverse=True, return_counts=True)
    ranks = (2 * ties.cumsum() - ties)[places] - len(places)
    shuffled = np.random.default_rng(0).permuted(np.tile(ranks.astype(np.int32), (_SHUFFLES, 1)), axis=1)
    return float(np.mean(abs(shuffled[:, : len(one)].sum(axis=1)) >= abs(ranks[: len(one)].sum())))
