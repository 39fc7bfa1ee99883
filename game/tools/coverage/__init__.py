"""How far each of a story's lines, beats and endings got, over many games."""

from collections import Counter
from collections.abc import Iterable

from attrs import Factory, define

from game.store.recording import Recording
from game.story.loader import story_from
from game.story.story import Story
from game.tools.coverage.tally import Fate, Reach, fates_in


@define
class Coverage:
    story: Story
    games: int = 0
    drifted: int = 0
    """Games whose replay left the recording."""
    plot: Counter[tuple[str, str]] = Factory(Counter)
    """In how many games each beat, ending and epilogue was reached, by its section and id."""
    _best: dict[str, Fate] = Factory(dict)
    _shown: dict[str, int] = Factory(dict)

    def add(self, recording: Recording) -> None:
        fates, plot, faithful = fates_in(recording)
        self.plot.update(plot)
        self.games += 1
        self.drifted += not faithful
        for line, fate in fates.items():
            self._best[line] = max(self.fate_of(line), fate, key=lambda one: one.reach)
            self._shown[line] = self.times_shown(line) + (fate.reach is Reach.SHOWN)

    def fate_of(self, line: str) -> Fate:
        return self._best.get(line, Fate(Reach.NEVER_ELIGIBLE))

    def times_shown(self, line: str) -> int:
        """In how many games the line was shown."""
        return self._shown.get(line, 0)

    def lines_that(self, reach: Reach) -> list[str]:
        return [line for line in self.story.lines if self.fate_of(line).reach is reach]


def measure(recordings: Iterable[Recording], story: Story | None = None) -> list[Coverage]:
    """The coverage of each story played. It counts the lines in `story`, or else in the last version met."""
    found: dict[str, Coverage] = {}
    for recording in recordings:
        played = story_from(recording.revisions[-1].source)
        coverage = found.setdefault(played.story.id, Coverage(played))
        coverage.story = story if story and story.story.id == played.story.id else played
        coverage.add(recording)
    return list(found.values())
