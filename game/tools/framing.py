"""Cuts a stream of MessagePack into messages without decoding them, so that a bad one spoils no other."""

from collections.abc import Callable, Iterator
from typing import TypeVar

import msgpack

from game.core.errors import ReachError
from game.core.text import MEGABYTE

T = TypeVar("T")

LARGEST_REQUEST = MEGABYTE

_TOO_LARGE = f"a request is past the limit of {LARGEST_REQUEST // MEGABYTE} MB"
_CHUNK = 1 << 16
# The bytes that begin one.
_MAP = frozenset((*range(0x80, 0x90), 0xDE, 0xDF))
_ARRAY = frozenset((*range(0x90, 0xA0), 0xDC, 0xDD))


class Frames:
    def __init__(self, receive: Callable[[int], bytes]) -> None:
        """`receive` gives whatever has arrived, up to so many bytes, and nothing at the end."""
        self._receive = receive
        self._unpacker = msgpack.Unpacker()
        self._uncut = bytearray()

    def __iter__(self) -> Iterator[bytes]:
        """Raises ReachError where there is no telling where the next message begins."""
        try:
            while True:
                yield self._cut()
        except EOFError:
            if self._uncut:
                raise ReachError("the input ended in the middle of a request") from None
        except (ValueError, msgpack.UnpackException):
            raise ReachError("the input is not MessagePack") from None

    def _cut(self) -> bytes:
        # Counting the values still owed takes any depth, which the unpacker's own `skip` does not.
        start, size, owed = self._unpacker.tell(), 0, 1
        while owed:
            if size == len(self._uncut):
                self._read_more()
            owed += self._pass(self._uncut[size]) - 1
            size = self._unpacker.tell() - start
        if size > LARGEST_REQUEST:
            raise ReachError(_TOO_LARGE)
        message = bytes(self._uncut[:size])
        del self._uncut[:size]
        return message

    def _pass(self, first_byte: int) -> int:
        """Passes a scalar or the head of a collection, and returns how many values that holds."""
        if first_byte in _MAP:
            return 2 * int(self._when_whole(self._unpacker.read_map_header))
        if first_byte in _ARRAY:
            return int(self._when_whole(self._unpacker.read_array_header))
        self._when_whole(self._unpacker.skip)
        return 0

    def _when_whole(self, read: Callable[[], T]) -> T:
        while True:
            try:
                return read()
            except msgpack.OutOfData:
                self._read_more()

    def _read_more(self) -> None:
        if len(self._uncut) > LARGEST_REQUEST:
            raise ReachError(_TOO_LARGE)
        if not (chunk := self._receive(_CHUNK)):
            raise EOFError
        self._uncut += chunk
        self._unpacker.feed(chunk)
