"""The snapshot bridge: MessagePack commands in, snapshots out. docs/api.md describes the messages."""

import reprlib
import typing
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from io import BufferedIOBase
from pathlib import Path
from typing import Any, BinaryIO

import attrs
import msgpack

from game.core.errors import ReachError, unknown_name
from game.core.packing import MalformedError, build
from game.core.text import printable
from game.playthrough import Playthrough
from game.protocol.commands import Command, Staging
from game.protocol.game import Outcome
from game.protocol.plain import plain
from game.tools.framing import Frames

PROTOCOL = 1

Message = dict[str, Any]

# Staging is left out: its refusals speak of people whom the player cannot see.
COMMANDS = {cls.kind: cls for cls in typing.get_args(Command) if not issubclass(cls, Staging)}


class _StoppedError(Exception):
    pass


class Bridge:
    def __init__(self, game: Playthrough, save_to: Path | None = None) -> None:
        self._game, self._save_to = game, save_to
        self._stopping = self._waiting = False
        self._requests: Mapping[str, Callable[[], Message]] = {
            "snapshot": self._snapshot,
            "notebook": lambda: {"kind": "notebook", "notebook": plain(game.notebook())},
            "board": lambda: {"kind": "board", "board": plain(game.board())},
            "debrief": self._debrief,
            "save": self._save,
        }

    def serve(self, requests: BufferedIOBase, replies: BinaryIO) -> None:
        """Until the input ends or `stop` is called. Raises ReachError if it stops being MessagePack."""

        def receive(size: int) -> bytes:
            with self._waiting_on_client():
                return requests.read1(size)

        def send(message: Message) -> None:
            with self._waiting_on_client():
                replies.write(msgpack.packb(message))
                replies.flush()

        with suppress(_StoppedError):
            send({**self._snapshot(), "protocol": PROTOCOL})
            try:
                self._answer_each(Frames(receive), send)
            except ReachError as error:
                send(_error(error))
                raise

    def stop(self) -> None:
        """For a signal handler. It breaks off a wait for the client at once, and a command between ticks."""
        self._stopping = True
        if self._waiting:
            self._waiting = False
            raise _StoppedError

    @contextmanager
    def _waiting_on_client(self) -> Iterator[None]:
        try:
            self._waiting = True
            if self._stopping:
                raise _StoppedError
            yield
        finally:
            self._waiting = False

    def _answer_each(self, messages: Iterable[bytes], send: Callable[[Message], None]) -> None:
        were_maps: set[bool] = set()
        for message in messages:
            try:
                request = _decoded(message)
            except ReachError as error:
                send(_error(error))
            else:
                were_maps.add(isinstance(request, dict))
                send(self.answer(request))
        if were_maps == {False}:
            # Any ASCII is valid MessagePack: a run of small numbers.
            raise ReachError("the input held no request; send MessagePack maps, not text")

    def answer(self, request: object) -> Message:
        try:
            if not isinstance(request, dict) or not isinstance(request.get("kind"), str):
                raise ReachError('expected a map with a "kind", such as {"kind": "wait", "ticks": 10}')
            fields = dict(request)
            kind, interruptible = fields.pop("kind"), fields.pop("interruptible", False)
            if kind in self._requests:
                return self._requests[kind]()
            if kind not in COMMANDS:
                raise ReachError(unknown_name("kind", kind, [*COMMANDS, *self._requests]))
            outcome = self._game.submit(
                _command(kind, fields), interruptible=bool(interruptible), stop=lambda: self._stopping
            )
        except ReachError as error:
            return _error(error)
        return _reply(outcome)

    def _snapshot(self) -> Message:
        return _reply(Outcome(self._game.snapshot()))

    def _debrief(self) -> Message:
        if self._game.simulation.ending is None:
            raise ReachError("there is no debrief before the ending")
        return {"kind": "debrief", "debrief": plain(self._game.debrief())}

    def _save(self) -> Message:
        if self._save_to is None:
            raise ReachError("there is nowhere to save; start `reach serve` with --save PATH")
        self._game.save(self._save_to)
        return {"kind": "saved"}


def _reply(outcome: Outcome) -> Message:
    return {"kind": "snapshot", **plain(outcome)}


def _command(kind: str, given: Message) -> Command:
    cls = COMMANDS[kind]
    fields, hints, values = attrs.fields_dict(cls), typing.get_type_hints(cls), {}
    for name, value in given.items():
        if name not in fields:
            raise ReachError(f"{kind}: {unknown_name('field', str(name), fields)}")
        if value is None:
            continue
        try:
            values[name] = build(hints[name], value)
        except MalformedError:
            raise ReachError(f"{kind}: {reprlib.repr(value):.40} will not do for '{name}'") from None
    for name, field in fields.items():
        if name not in values and field.default is attrs.NOTHING:
            raise ReachError(f"{kind}: '{name}' is missing")
    command: Command = cls(**values)
    return command


def _decoded(message: bytes) -> object:
    try:
        return msgpack.unpackb(message, use_list=False)
    except UnicodeDecodeError:
        raise ReachError("a string is not UTF-8; was it cut in the middle of a character?") from None
    except msgpack.StackError:
        raise ReachError("the request is nested too deeply") from None
    except (ValueError, OverflowError) as error:
        raise ReachError(f"the request cannot be read: {error}") from None


def _error(error: ReachError) -> Message:
    return {"kind": "error", "message": printable(str(error))}
