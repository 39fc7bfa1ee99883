"""Views as plain data, for the bridge and for JSON."""

from collections.abc import Mapping
from enum import Enum
from typing import Any

import attrs

from game.protocol.commands import Command
from game.protocol.snapshot import PersonView, Snapshot

_DERIVED: Mapping[type, tuple[str, ...]] = {Snapshot: ("time",), PersonView: ("colour",)}


def plain(value: Any) -> Any:
    """Records become maps by field name, so that a command in a snapshot can be sent back as it is."""
    if attrs.has(type(value)):
        names = [*attrs.fields_dict(type(value)), *_DERIVED.get(type(value), ())]
        tag = {"kind": value.kind} if isinstance(value, Command) else {}
        return tag | {name: plain(getattr(value, name)) for name in names}
    if isinstance(value, Mapping):
        return {key: plain(item) for key, item in value.items()}
    if isinstance(value, frozenset):
        return sorted(value)
    if isinstance(value, tuple):
        return [plain(item) for item in value]
    return value.value if isinstance(value, Enum) else value
