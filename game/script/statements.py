"""What a script's lines mean, apart from the player's own commands."""

from pathlib import Path

from attrs import frozen

from game.core.errors import NOWHERE, Location
from game.protocol.commands import Command


@frozen
class Expectation:
    """Something that can be expected, or waited for."""

    test: str
    arguments: tuple[str, ...] = ()
    negated: bool = False


@frozen
class Expect:
    expectation: Expectation


@frozen
class WaitFor:
    expectation: Expectation
    within: int
    listening: bool = False


@frozen
class WaitUntil:
    at: str


@frozen
class Repeat:
    command: Command
    times: int


@frozen
class SaveTo:
    path: Path


@frozen
class ShowScreen:
    pass


@frozen
class Screenshot:
    path: Path


Action = Command | Repeat | Expect | WaitFor | WaitUntil | SaveTo | ShowScreen | Screenshot


@frozen
class Statement:
    action: Action
    where: Location
    text: str
    """As written, less any comment."""


@frozen
class Script:
    name: str
    statements: tuple[Statement, ...]
    story: Path | None = None
    character: str | None = None
    seed: int | None = None
    character_at: Location = NOWHERE
    story_at: Location = NOWHERE
    tuning: tuple[tuple[str, str], ...] = ()
    case: int | None = None

    @property
    def has_header(self) -> bool:
        return (self.story, self.character, self.seed, self.case) != (None,) * 4 or bool(self.tuning)

    @property
    def saves(self) -> bool:
        return any(isinstance(statement.action, SaveTo) for statement in self.statements)
