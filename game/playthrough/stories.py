"""Finding and building the story that a game is played under."""

from functools import lru_cache
from pathlib import Path

from game.core.errors import Location, ReachError, SaveError
from game.store.envelope import is_save
from game.store.home import home_of
from game.store.saves import read_save
from game.story.loader import build_story
from game.story.source import StorySource, read_source
from game.story.story import Story

story_from = lru_cache(maxsize=4)(build_story)
"""A story never changes once it is built, so games can share one."""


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
