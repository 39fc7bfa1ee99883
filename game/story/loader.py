"""From files to a checked story."""

import re
from collections.abc import Sequence
from contextlib import closing
from functools import lru_cache
from pathlib import Path

from attrs import frozen

from game.core.clock import HALF_DAY, Clock
from game.core.errors import Location, Problem, ReachError
from game.core.garbage import no_collecting
from game.core.text import printable
from game.story.cache import cached
from game.story.constants import Constants, read_times
from game.story.nodes import Node, Pairs
from game.story.overrides import override
from game.story.references import check_references, child, entries
from game.story.schema import MAX_PROBLEMS, Mention, Reader
from game.story.shapes import key_form, slots_of
from game.story.sites import Sites
from game.story.soundness import check_soundness
from game.story.source import LimitError, StorySource, read_source
from game.story.story import MAX_PEOPLE, Header, Story
from game.story.upgrades import upgrade
from game.story.whoever_plays import spell_out_player
from game.story.wording import Phrases, built_in_placeholders, stock_wording

_MISSING_SECTION = re.compile("missing `(story|map|cast)`")
_LEAST_WORTH_CACHING = 50_000
"""In characters. A shorter story is built in a few hundredths of a second."""


class StoryError(ReachError):
    """Shows the first problem, and holds them all."""

    def __init__(self, problems: list[Problem]) -> None:
        first, others = problems[0], len(problems) - 1
        more = f" (and {others} more; `reach check` lists them)" if others else ""
        super().__init__(first.message + more, first.where)
        self.problems = problems


@frozen
class Examination:
    story: Story | None
    """As much as could be built in spite of the errors."""
    errors: list[Problem]
    sites: Sites
    sections: Pairs
    doubts: tuple[Problem, ...] = ()
    """The places where the text could be read in two ways, and one had to be chosen."""
    mentions: Sequence[Mention] = ()


def load_story(path: Path | str) -> Story:
    return story_from(read_source(Path(path)))


@lru_cache(maxsize=4)
def story_from(source: StorySource) -> Story:
    """A story never changes once it is built, so games can share one."""
    if sum(map(len, source.texts)) < _LEAST_WORTH_CACHING:
        return build_story(source)
    return cached("story", Story, source, lambda: build_story(source))


def build_story(source: StorySource) -> Story:
    found = examine(source)
    if found.story is None or found.errors:
        raise StoryError(found.errors)
    return found.story


def examine(source: StorySource) -> Examination:
    """Every error in one pass. Raises LimitError, and nothing else."""
    with no_collecting():
        problems: list[Problem] = []
        sections, whole = _merge(source, problems)
        upgrade(sections, source.format)
        override(sections, source.settings)
        spell_out_player(sections)
        cast = sections.get("cast")
        if cast and isinstance(cast.value, Pairs) and len(cast.value.items) > MAX_PEOPLE:
            raise LimitError(f"the cast is larger than the limit of {MAX_PEOPLE:,} people", cast.where)
        faults: list[Problem] = []
        clock = _clock(sections)
        constants = _constants(sections, faults, clock)
        if faults:
            # Each use of a faulty time would be reported too.
            return Examination(None, sorted({*problems, *faults}), Sites(), sections)
        reader = Reader(clock, problems, constants, entries(sections.get("conditions")))
        root = Node(sections, Location(source.files[0].name if source.files else "", 1))
        with closing(reader):
            story: Story | None = reader.attempt(Story, root)
        if len(problems) > MAX_PROBLEMS:
            problems.append(Problem(problems[-1].where, f"stopped reading after {MAX_PROBLEMS:,} errors"))
            whole = False
        if not whole:
            # Whatever was not read would be reported as missing or unknown.
            errors = {one for one in problems if not _MISSING_SECTION.match(one.message)}
            return Examination(None, sorted(errors), reader.sites, sections)
        problems += check_references(sections, reader, story)
        if story is not None:
            problems += check_soundness(story, reader.sites, reader.row_sites, bool(problems))
        return Examination(
            story, sorted(set(problems)), reader.sites, sections, tuple(reader.doubts), reader.mentions
        )


def _constants(sections: Pairs, problems: list[Problem], clock: Clock | None) -> Constants:
    def text(person: Node, key: str) -> str:
        node = child(person, key)
        return printable(node.value).strip() if node and isinstance(node.value, str) else ""

    cast = entries(sections.get("cast"))
    names = {alias: (text(person, "name"), text(person, "short")) for alias, person in cast.items()}
    own = (node := sections.get("wording")) and Reader(Clock(), []).attempt(Phrases, node)
    wording = {**stock_wording(), **{key: texts for key, texts in (own or {}).items() if texts}}
    times = read_times(entries(sections.get("times")), {*cast, *built_in_placeholders()}, problems, clock)
    return Constants(times, names, wording, entries(sections.get("facts")))


def _clock(sections: Pairs) -> Clock:
    """Every other time in a story is read against its start and end. The full pass reports faults here."""

    def header(clock: Clock | None) -> Header:
        with closing(Reader(clock or Clock(), [], _constants(sections, [], clock))) as reader:
            return ((node := sections.get("story")) and reader.attempt(Header, node)) or Header()

    # An end that could be in either half of the day is the sooner.
    return header(Clock(header(None).start, HALF_DAY)).clock


def _merge(source: StorySource, problems: list[Problem]) -> tuple[Pairs, bool]:
    """The sections, and whether every file could be parsed."""
    from game.story.parsing import parse  # Slow to import, and not needed for a cached story.

    merged = Pairs()
    readable = True
    for file in source.files:
        try:
            for document in parse(file, problems):
                if not isinstance(document.value, Pairs):
                    raise ReachError("expected sections such as `story:`, `map:` and `cast:`", document.where)
                _merge_into(merged, document.value)
        except LimitError:
            raise
        except ReachError as error:
            problems.append(error.problem)
            readable = False
    return merged, readable


def _merge_into(merged: Pairs, more: Pairs, sections: bool = True) -> None:
    """Lists join, and so do a section's entries. What is left twice is reported as a duplicate."""
    joinable = [item for item in merged.items if sections or item[0].value in ("zones", "legend")]
    earlier = {key_form(str(key.value)): value for key, value in joinable}
    for key, value in more.items:
        old = earlier.get(key_form(str(key.value))) if earlier else None
        if sections and value.value is None and key_form(str(key.value)) in slots_of(Story):
            continue
        if old and isinstance(old.value, list) and isinstance(value.value, list):
            old.value = old.value + value.value
        elif old and isinstance(old.value, Pairs) and isinstance(value.value, Pairs):
            _merge_into(old.value, value.value, sections=False)
        else:
            merged.items.append((key, value))
