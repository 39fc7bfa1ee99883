"""From files to a checked story."""

from pathlib import Path

from game.core.clock import Clock
from game.core.errors import Location, Problem, ReachError
from game.story.nodes import Node, Pairs, parse
from game.story.references import check_references
from game.story.schema import Reader
from game.story.shapes import key_form
from game.story.soundness import check_soundness
from game.story.source import StorySource, read_source
from game.story.story import DEFAULT_START_MINUTE, MAX_PEOPLE, Header, Story


class StoryError(ReachError):
    """Shows the first problem, and holds them all."""

    def __init__(self, problems: list[Problem]) -> None:
        first, others = problems[0], len(problems) - 1
        more = f" (and {others} more; `reach check` lists them)" if others else ""
        super().__init__(first.message + more, first.where)
        self.problems = problems


def load_story(path: Path | str) -> Story:
    return build_story(read_source(Path(path)))


def build_story(source: StorySource) -> Story:
    story, problems = examine(source)
    if story is None or problems:
        raise StoryError(problems)
    return story


def examine(source: StorySource) -> tuple[Story | None, list[Problem]]:
    """Every error in one pass, with as much of the story as could be built in spite of them."""
    problems: list[Problem] = []
    root = _merge(source, problems)
    if root is None:
        return None, problems
    assert isinstance(root.value, Pairs)
    cast = root.value.get("cast")
    if cast and isinstance(cast.value, Pairs) and len(cast.value.items) > MAX_PEOPLE:
        return None, [Problem(cast.where, f"the cast is larger than the limit of {MAX_PEOPLE:,} people")]
    reader = Reader(_clock(root.value), problems)
    story: Story | None = reader.attempt(Story, root)
    problems += check_references(root.value, reader.mentions, story)
    if story is not None:
        problems += check_soundness(story, root.value)
    return story, sorted(set(problems))


def _clock(sections: Pairs) -> Clock:
    """Every other time in a story is read against its start. Faults here are reported on the full pass."""
    node = sections.get("story")
    header = node and Reader(Clock(), []).attempt(Header, node)
    return Clock(header.start if header else DEFAULT_START_MINUTE)


def _merge(source: StorySource, problems: list[Problem]) -> Node | None:
    """None if a file could not be parsed, since all that it declares would be reported as unknown."""
    merged = Pairs()
    readable = True
    for file in source.files:
        try:
            for document in parse(file, problems):
                if not isinstance(document.value, Pairs):
                    raise ReachError("expected sections such as `story:`, `map:` and `cast:`", document.where)
                _merge_into(merged, document.value)
        except ReachError as error:
            problems.append(error.problem)
            readable = False
    return Node(merged, Location(source.files[0].name if source.files else "", 1)) if readable else None


def _merge_into(merged: Pairs, more: Pairs, sections: bool = True) -> None:
    """Lists join, and so do a section's entries. What is left twice is reported as a duplicate."""
    earlier = {key_form(str(key.value)): value for key, value in merged.items if value.value is not None}
    for key, value in more.items:
        name = key_form(str(key.value))
        old = earlier.get(name) if sections or name in ("zones", "legend") else None
        if old and isinstance(old.value, list) and isinstance(value.value, list):
            old.value = old.value + value.value
        elif old and isinstance(old.value, Pairs) and isinstance(value.value, Pairs):
            _merge_into(old.value, value.value, sections=False)
        else:
            merged.items.append((key, value))
