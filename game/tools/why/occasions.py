"""Which kinds of line someone is about to choose among, going by the talk that they are in."""

from game.mind.intents import Act
from game.mind.mind import Mind
from game.mind.persona import Prompt, PromptAbout
from game.mind.state import TalkKind
from game.mind.talk.gossip import SMALL_TALK

_QUESTIONS = {Act.ASK_ABOUT: Prompt.ABOUT, Act.TELL: Prompt.TOLD}


def live_occasions(mind: Mind) -> list[PromptAbout]:
    """The kinds of line that they could say on the next tick. Call it at the end of a tick."""
    talk = mind.agenda.talk
    if talk is None:
        return []
    live = []
    if talk.style is TalkKind.CONVERSATION and talk.partner == mind.lore.player and talk.question is None:
        live.append((Prompt.ASK, ""))
    if mind.tick + 1 < talk.next_turn:
        return live
    if talk.question is not None:
        if talk.question.act is Act.GREET:
            live.append((Prompt.GREETING, ""))
        elif talk.question.act in _QUESTIONS:
            live.append((_QUESTIONS[talk.question.act], talk.question.topic or ""))
        return live
    if talk.last_line:
        live.append((Prompt.AFTER, talk.last_line))
    if talk.to_pass:
        live.append(
            (Prompt.CHATTER, "") if talk.to_pass[0] == SMALL_TALK else (Prompt.GOSSIPS, talk.to_pass[0])
        )
    return live
