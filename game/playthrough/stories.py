"""Finding and building the story that a game is played under."""

from functools import lru_cache
from pathlib import Path

from game.core.errors import Location, ReachError, SaveError
from game.store.envelope import is_save
from game.store.home import home_of
from game.store.saves import read_save
from game.story.cache import cached
from game.story.loader import build_story
from game.story.source import StorySource, read_source
from game.story.story import Story

_LEAST_WORTH_CACHING = 50_000
"""In characters. A shorter story is built in a few hundredths of a second."""


@lru_cache(maxsize=4)
def story_from(source: StorySource) -> Story:
    """A story never changes once it is built, so games can share one."""
    if sum(map(len, source.texts)) < _LEAST_WORTH_CACHING:
        return build_story(source)
    return cached("story", Story, source, lambda: build_story(source))


def read_story(path: Path) -> tuple[StorySource, str]:
    """A story's text and its home. Given a save, it reads the story inside, which has no home."""
    if is_save(path):
        return read_save(path).recording.revisions[-1].source, ""
    return read_source(path), home_of(path)


def story_inside(source: StorySource, save: Location) -> Story:
    try:
        return story_from(source)
    except ReachError as error:
        raise SaveError(f"this version of the game cannot read the story inside it: {error}", save) from None
