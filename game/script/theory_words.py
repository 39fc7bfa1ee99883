"""Reading the words that follow `theory` in a script."""

from game.core.errors import unknown_name
from game.protocol import commands
from game.script.words import Words

_SORTS = ("took", "hidden", "where", "that", "drop")


def read_theory(words: Words) -> commands.Theorising:
    match sort := words.name("`took`, `hidden`, `where`, `that` or `drop`"):
        case "took":
            return commands.TheoryTook(words.name("the person"), words.rest("the item").lower())
        case "hidden":
            item = words.name("the item")
            words.skip("in")
            return commands.TheoryHidden(item, words.rest("the object").lower())
        case "where":
            person, zone = words.name("the person"), words.name("the zone")
            words.skip("at")
            return commands.TheoryWhere(person, zone, words.rest("the time"))
        case "that":
            return commands.TheoryThat(words.name("the fact"))
        case "drop":
            return commands.TheoryDrop(words.name("the question"))
    raise ValueError(unknown_name("sort of theory", sort, _SORTS))
