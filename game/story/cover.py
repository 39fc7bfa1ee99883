"""What a title screen shows of a story. It is cached apart, so that the rest need not be loaded."""

from attrs import frozen

from game.protocol.game import Character
from game.story.cache import cached
from game.story.source import StorySource


@frozen
class Cover:
    id: str
    title: str
    characters: tuple[Character, ...]
    """Those who can be played."""


def cover_of(source: StorySource) -> Cover:
    """Raises ReachError if the story is faulty, since only a sound one is ever cached."""
    return cached("cover", Cover, source, lambda: _cover_from(source))


def _cover_from(source: StorySource) -> Cover:
    from game.story.loader import story_from

    story = story_from(source)
    playable = {alias: story.cast[alias] for alias in story.playable}
    characters = (Character(alias, one.name, one.role, one.pitch) for alias, one in playable.items())
    return Cover(story.story.id, story.title, tuple(characters))
