"""Reading a story that was written in an earlier story format, as the one inside an old save may be."""

from collections.abc import Callable, Mapping

from game.story.nodes import Pairs
from game.story.source import STORY_FORMAT

UPGRADES: Mapping[int, Callable[[Pairs], None]] = {}
"""Each rewrites a parsed story's sections, from the format that it is filed under to the next."""


def upgrade(sections: Pairs, written_in: int) -> None:
    for version in range(written_in, STORY_FORMAT):
        UPGRADES[version](sections)
