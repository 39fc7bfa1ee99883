"""A story on one page."""

from game.store.home import portable
from game.story.loader import StoryError, examine
from game.story.source import StorySource
from game.tools.outline.day import idle_day
from game.tools.outline.timetable import timetable
from game.tools.outline.uses import facts_part, ids_part, uses_in
from game.tools.report.layout import page
from game.tools.report.markup import Content


def outline_as_page(source: StorySource) -> str:
    found = examine(portable(source))
    story = found.story
    if story is None or found.errors:
        raise StoryError(examine(source).errors)
    sections: list[tuple[str, Content]] = [
        (f"The day, as {story.cast[alias].name}", timetable(story, idle_day(story, alias)))
        for alias in story.playable
    ]
    uses = uses_in(found)
    return page(story.title, [*sections, ("Facts", facts_part(story, uses["fact"])), ("Ids", ids_part(uses))])
