"""Bringing the saves of earlier versions up to date."""

from collections.abc import Callable, Mapping

from game.store import format_1

Sections = dict[str, bytes]
"""A save's sections by name, each uncompressed MessagePack. `unpack_plain` opens one as tuples and dicts."""

FORMAT = 2

STEPS: Mapping[int, Callable[[Sections], Sections]] = {1: format_1.upgraded}
"""Each takes the sections of the format that it is filed under, and returns those of the next."""


def migrate(sections: Sections, written_in: int) -> Sections:
    for version in range(written_in, FORMAT):
        sections = STEPS[version](sections)
    return sections
