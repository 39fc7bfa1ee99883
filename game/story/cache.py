"""Keeping what was made from a story's text on disk, so that the next start need not make it again.

An entry is plain MessagePack after a seal: a hash of the entry and of all that it was made from. One that is
stale, damaged or half written fails its seal, and is made again.
"""

import sys
from collections.abc import Callable
from contextlib import suppress
from hashlib import sha256
from importlib.util import find_spec
from pathlib import Path
from typing import TypeVar

import game
from game.core.packing import MalformedError, pack, unpack
from game.core.paths import cache_folder, data_folder
from game.story.source import StorySource

T = TypeVar("T")

_LAYERS = ("core", "knowledge", "protocol", "story")
"""All the code that reading a story can run, since imports point down."""
_LIBRARIES = ("yaml", "wcwidth")
_SLOTS = 32
"""Entries of each name share this many files, so the folder never needs clearing out."""
_SEAL_BYTES = sha256().digest_size


def cached(name: str, kind: type[T], source: StorySource | None, make: Callable[[], T]) -> T:
    """What `make` returns. It may depend only on `source`, the stock wording and the code in `_LAYERS`."""
    key = sha256(_ENGINE + repr((name, source)).encode()).digest()
    path = cache_folder() / f"{name}-{key[0] % _SLOTS}.cache"
    with suppress(OSError, MalformedError):
        entry = path.read_bytes()
        if entry == _sealed(key, packed := entry[_SEAL_BYTES:]):
            return unpack(kind, packed)
    made = make()
    # If the game was edited while it ran, there is no telling which version made this.
    if _engine_hash() == _ENGINE:
        # A story whose file has a name that is not Unicode cannot be packed.
        with suppress(OSError, UnicodeError):
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(_sealed(key, pack(made)))
    return made


def _sealed(key: bytes, packed: bytes) -> bytes:
    return sha256(key + packed).digest() + packed


def _engine_hash() -> bytes:
    """Of Python's version, our code, the stock wording, and the file that holds each library's version."""
    code = (file for layer in _LAYERS for file in Path(game.__file__).with_name(layer).rglob("*.py"))
    libraries = (Path(spec.origin) for spec in map(find_spec, _LIBRARIES) if spec and spec.origin)
    whole = sha256(pack((sys.version, game.__version__)))
    for file in sorted([*code, *libraries, *(data_folder() / "wording").rglob("*")]):
        with suppress(OSError):
            whole.update(pack((bytes(file), file.read_bytes())))
    return whole.digest()


_ENGINE = _engine_hash()
