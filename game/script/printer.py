"""From commands back to the lines of a script."""

from attrs import astuple

from game.protocol import commands
from game.protocol.commands import Command
from game.script.words import quoted


def command_in_words(command: Command) -> str:
    match command:
        case commands.Note(text):
            return f"note {quoted(text)}"
        case commands.Put(item, thing):
            return f"put {item} in {thing}"
        case commands.Go(target, ticks):
            limit = "" if command == commands.Go(target) else f" for {ticks}"
            return f"go {_word(target)}{limit}"
    values = (_word(value) for value in astuple(command, recurse=False) if value is not None)
    return " ".join([command.kind.replace("_", " "), *values])


def _word(value: object) -> str:
    return f"{value[0]},{value[1]}" if isinstance(value, tuple) else str(value)
