"""Every command since tick 0, with a digest after each."""

from attrs import frozen

from game.protocol.commands import Command


@frozen
class Entry:
    command: Command
    tick: int
    """When it ended."""
    digest: bytes
