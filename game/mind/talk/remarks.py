"""Speaking up at what has just been seen. Nothing can be said until the next tick, so it waits till then."""

from game.core.ids import StableId
from game.mind.intents import Act, Show
from game.mind.mind import Mind
from game.mind.persona import Prompt
from game.mind.plans import requests, summons
from game.mind.state import Remark
from game.mind.talk import calling, vouching
from game.mind.talk.gates import first_sayable
from game.mind.talk.lines import say_line
from game.mind.talk.speech import form_of_address, say
from game.mind.words import name_of, place_in_words, sentence
from game.protocol.snapshot import LogKind
from game.story.lines import Line

_WORTH_SAYING_TICKS = 3
_SEARCH = "pockets.turned_out"


def mean_to_say(mind: Mind, remark: Remark) -> None:
    """The player speaks for themself, but their insert answers a call unasked."""
    if not mind.is_played or remark.key == calling.CALLED:
        mind.agenda.remarks.append(remark)
        mind.stir()


def mean_to_be_searched(mind: Mind, by: StableId) -> None:
    """Have the player turn out their pockets next tick. Like anyone else, they cannot refuse."""
    mind.agenda.remarks.append(Remark(mind.tick, by, _SEARCH))


def make_remarks(mind: Mind) -> None:
    remarks, mind.agenda.remarks = mind.agenda.remarks, []
    for remark in remarks:
        if remark.key == _SEARCH:
            mind.intents.insert(0, Show(remark.to, tuple(mind.carried())))
            mind.note(LogKind.NOTICE, sentence(mind, _SEARCH))
        elif remark.key in (calling.CALLED, calling.SOUNDED_OUT):
            calling.answer_call(mind, remark)
        elif remark.key == calling.TRACED:
            calling.answer_trace(mind, remark.to)
        elif remark.key == calling.ANSWERED:
            calling.let_the_player_know(mind, remark)
        elif remark.key == vouching.RUNG:
            vouching.vouch(mind, remark.to, remark.zone)
        elif remark.key == summons.SUMMONED:
            summons.answer(mind, remark)
        elif remark.key == requests.DELIVERED:
            requests.acknowledge(mind, remark.item)
        elif line := _written_reply(mind, remark):
            say_line(mind, line, remark.to, Act.ANSWER)
        elif mind.tick - remark.tick <= _WORTH_SAYING_TICKS:
            act = Act.CHALLENGE if remark.offence else Act.ANSWER
            say(mind, remark.to, act, _in_words(mind, remark), topic=remark.offence and remark.offence.value)


def _written_reply(mind: Mind, remark: Remark) -> Line | None:
    """The story's own words for being handed a thing by the player, or shown it."""
    prompt = {"handed": Prompt.GIVEN, "shown": Prompt.SHOWN}.get(remark.key.partition(".")[0])
    if prompt is None or remark.to != mind.lore.player:
        return None
    return first_sayable(mind, mind.persona.lines_for(prompt, remark.item), remark.to)


def _in_words(mind: Mind, remark: Remark) -> str:
    values = {"listener": form_of_address(mind, remark.to), "place": place_in_words(mind, (remark.zone,))}
    if item := mind.lore.items.get(remark.item):
        values |= {"item": item.name, "owner": name_of(mind, item.owner)}
    return sentence(mind, remark.key, **values)
