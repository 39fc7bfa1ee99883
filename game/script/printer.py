"""From commands back to the lines of a script."""

from attrs import asdict

from game.protocol import commands
from game.protocol.commands import Command
from game.script.words import quoted


def command_in_words(command: Command) -> str:
    match command:
        case commands.Note(text):
            return f"note {quoted(text)}"
        case commands.Put(item, thing):
            return f"put {item} in {thing}"
        case commands.AskCarry(item, to):
            return f"ask carry {item} to {to}"
        case commands.Go(target, ticks):
            limit = "" if command == commands.Go(target) else f" for {ticks}"
            return f"go {_word(target)}{limit}"
        case commands.Accuse(person, item, evidence):
            chosen = "" if evidence is None else f" with {' '.join(evidence) or 'nothing'}"
            return f"accuse {person} of {item}{chosen}"
        case commands.Confront(evidence, str(shown)):
            return f"confront {evidence} with {shown}"
        case commands.LieWhere(person, zone, str(start), str(until)):
            return f"lie where {person} {zone} at {start} until {until}"
    given = {name: value for name, value in asdict(command, recurse=False).items() if value is not None}
    values = (f"at {value}" if name == "at" else _word(value) for name, value in given.items())
    return " ".join([command.kind.replace("_", " "), *values])


def _word(value: object) -> str:
    return f"{value[0]},{value[1]}" if isinstance(value, tuple) else str(value)
