"""Bringing the saves of earlier versions up to date.

A field added at the end of a saved record, with a default, needs nothing here. For any other change, raise
`FORMAT`, add a step, and keep a save of the old format in tests/saves/fixtures.
"""

from collections.abc import Callable, Mapping

Sections = dict[str, bytes]
"""A save's sections by name, each uncompressed MessagePack. `unpack_plain` opens one as tuples and dicts."""

FORMAT = 1

STEPS: Mapping[int, Callable[[Sections], Sections]] = {}
"""Each takes the sections of the format that it is filed under, and returns those of the next."""


def migrate(sections: Sections, written_in: int) -> Sections:
    for version in range(written_in, FORMAT):
        sections = STEPS[version](sections)
    return sections
