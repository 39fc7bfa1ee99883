"""Acting out what the story wrote. A line has effects, and an effect may send a line."""

from game.core.ids import StableId
from game.knowledge import Background, ClaimGrant, Grant, Granted, Verb
from game.mind.conditions import decide_ending, inferred_from
from game.mind.intents import Act, EndStory, Handle
from game.mind.mind import Mind
from game.mind.persona import Prompt
from game.mind.state import TalkKind
from game.mind.talk.calling import first_signature
from game.mind.talk.gates import sayable
from game.mind.talk.grants import Giver, grants_from
from game.mind.talk.speech import begin_talk, form_of_address, say, say_stock
from game.mind.temper import set_mood, set_trust, shift_contentment, show_feelings
from game.mind.words import render
from game.story import steps
from game.story.clauses import Condition
from game.story.lines import Line
from game.story.steps import Effect


def say_line(mind: Mind, line: Line, to: StableId | None, act: Act, extra: tuple[Grant, ...] = ()) -> None:
    if mind.lore.on_line:
        mind.lore.on_line(mind.id, line, to)
    first_time = line.id not in mind.recall.lines_said
    mind.recall.say_line(line.id, mind.tick)
    mind.meet_line(line.id)
    text = render(mind, line.text, listener=form_of_address(mind, to))
    grants = (*extra, *grants_from(mind, line.grants, Giver.LIAR if line.lie else Giver.HONEST))
    if not line.lie:
        _stand_by(mind, grants)
    for effect in line.effects if first_time else ():
        take_effect(mind, effect, line.when)
    say(mind, to, act, text, grants, line=line.id, volume=line.volume)


def _stand_by(mind: Mind, grants: tuple[Grant, ...]) -> None:
    """Someone who says honestly where a person will be believes it, and can be proved wrong too."""
    claims = tuple(grant for grant in grants if isinstance(grant, ClaimGrant) and not grant.claim.witnessed)
    if claims:
        mind.emit(Granted(mind.id, mind.tick, Background(), claims))


def take_effect(mind: Mind, effect: Effect, because: Condition = ()) -> None:
    match effect:
        case steps.Message(line_id, alias):
            listener = mind.lore.ids[alias]
            if line := sayable(mind, line_id, listener):
                say_line(mind, line, listener, Act.MESSAGE, first_signature(mind, listener))
        case steps.Hand(item, alias):
            mind.intents.append(Handle(Verb.GAVE, item, to=mind.lore.ids[alias], at_once=True))
        case steps.SetTrust(alias, level):
            set_trust(mind, mind.lore.ids[alias], level)
        case steps.SetMood(mood, ticks):
            set_mood(mind, mood, ticks)
        case steps.ShiftContentment(change):
            shift_contentment(mind, change)
        case steps.Learn(given):
            source = inferred_from(mind, because)
            mind.emit(Granted(mind.id, mind.tick, source, grants_from(mind, given, Giver.STORY)))
        case steps.Decide():
            decide_ending(mind)
        case steps.Close():
            if mind.agenda.talk:
                mind.agenda.talk.style = TalkKind.SCENE
        case steps.End():
            mind.intents.append(EndStory())
    show_feelings(mind)
    mind.stir()


def open_conversation(mind: Mind, person: StableId, line: Line | None) -> None:
    """The player's turn comes after the whole of an opening speech, or they would answer half of it."""
    with_player = person == mind.lore.player
    at_once = with_player and not (line and mind.persona.lines_for(Prompt.AFTER, line.id))
    talk = begin_talk(mind, person, TalkKind.CONVERSATION if at_once else TalkKind.SCENE)
    talk.opening = with_player and not at_once
    act = Act.OPEN if at_once else Act.REMARK
    if line:
        say_line(mind, line, person, act)
    else:
        say_stock(mind, person, act, "greet.opening")
