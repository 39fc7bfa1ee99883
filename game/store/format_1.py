"""Reading format 1, which packed each record as the list of its fields."""

from typing import Any

from game.core.packing import MalformedError, pack, unpack_plain
from game.store.format_1_fields import RECORDS, UNIONS

_SECTIONS = {"summary": "Summary", "story": "Stories", "state": "SimState", "commands": "Recording"}


def upgraded(sections: dict[str, bytes]) -> dict[str, bytes]:
    """With every record by field name. Raises MalformedError."""
    return {name: _repacked(section, _SECTIONS[name]) for name, section in sections.items()}


def _repacked(data: bytes, shape: str) -> bytes:
    try:
        return pack(_named(unpack_plain(data), shape))
    except (TypeError, LookupError, AttributeError, RecursionError):
        raise MalformedError(f"its {shape} is not laid out as in format 1") from None


def _named(value: Any, shape: str) -> Any:
    if value is None or not shape:
        return value
    match shape[0], shape[1:-1]:
        case "[", inner:
            return [_named(item, inner) for item in value]
        case "{", inner:
            return {key: _named(item, inner) for key, item in value.items()}
        case "<", inner:
            return _repacked(value, inner)
    fields = f"kind {UNIONS[shape][value[0]]}" if shape in UNIONS else RECORDS[shape]
    slots = [field.partition(":") for field in fields.split()]
    if not isinstance(value, tuple) or len(value) > len(slots):
        raise TypeError
    return {name: _named(item, inner) for (name, _, inner), item in zip(slots, value, strict=False)}
