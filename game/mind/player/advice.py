"""What an investigator would do next in the player's place. It is for bots, and no screen shows it."""

from game.mind.intents import Act, Question
from game.mind.mind import Mind
from game.mind.past.blame import loss_of
from game.mind.past.pointers import held_to_blame
from game.mind.plans.investigation import next_move
from game.protocol import commands
from game.protocol.board import Advice
from game.protocol.commands import Command
from game.story import steps


def advise(mind: Mind) -> Advice | None:
    """It rests on the player's own beliefs alone."""
    for item in sorted(mind.graph.past.items):
        if loss_of(mind, item) is None:
            continue
        move, culprit = next_move(mind, item), held_to_blame(mind, item)
        if isinstance(move, Question) and (move.act is not Act.ACCUSE or culprit is None):
            return Advice(mind.alias_of(move.person), _as_command(mind, move))
        if culprit is not None:
            return Advice(None, commands.Accuse(mind.alias_of(culprit), item))
        if isinstance(move, steps.UseObject):
            return Advice(move.use, commands.Use(move.use))
    return None


def _as_command(mind: Mind, question: Question) -> Command:
    time = mind.lore.clock.time_at(question.span.start if question.span else mind.tick)
    match question.act:
        case Act.ASK_WHERE:
            return commands.AskWhere(question.topic, time)
        case Act.ASK_SEEN:
            return commands.AskSeen(question.topic, time)
        case Act.ASK_ABOUT:
            return commands.AskAbout(question.topic)
        case Act.CONFRONT:
            return commands.Confront(question.topic)
        case Act.ACCUSE:
            return commands.Accuse(question.topic, question.item)
    return commands.AskPockets()
