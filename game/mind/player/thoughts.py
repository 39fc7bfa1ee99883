"""Choosing the player's thoughts."""

from collections.abc import Callable, Iterator

from game.core.ids import StableId
from game.knowledge.levels import KNOWS_OF
from game.mind import words
from game.mind.player.leads import follow_leads
from game.mind.player.player import Player
from game.mind.player.thought_gates import fitting_thoughts, matter_of, sharpness, specificity
from game.mind.state import Cue
from game.protocol.snapshot import LogKind
from game.story.lines import AMBIENT_TRIGGERS, FACE_TRIGGERS, Thought, Trigger

_WATCHED_FOR = 10
_URGENCY = {
    trigger: (trigger is not Trigger.CONTRADICTION, trigger is not Trigger.START, trigger in AMBIENT_TRIGGERS)
    for trigger in Trigger
}

Onlooker = Callable[[Cue, Thought | None], None]


def think(mind: Player, on_cue: Onlooker | None = None) -> list[Cue]:
    """Have at most one thought for each occasion of this tick. Returns the occasions."""
    cues = sorted([*mind.train.cues, *_standing_cues(mind)], key=lambda cue: _URGENCY[cue.trigger])
    mind.train.cues.clear()
    shaken_by: set[StableId | None] = set()
    for cue in cues:
        # The discovery is the one thought about that person this tick.
        if cue.subject is not None and cue.subject in shaken_by and cue.trigger is Trigger.OBSERVE_NPC:
            continue
        fitting = fitting_thoughts(mind, cue)
        chosen = max(fitting, key=specificity) if fitting else None
        if on_cue:
            on_cue(cue, chosen)
        if chosen:
            _have(mind, chosen, cue)
        elif cue.stock_thought:
            mind.note(LogKind.THOUGHT, cue.stock_thought)
        if cue.trigger is Trigger.CONTRADICTION:
            shaken_by.add(cue.subject)
            _shake(mind, cue)
    follow_leads(mind)
    return cues


def _standing_cues(mind: Player) -> Iterator[Cue]:
    """The occasions that are a state of affairs, as against an event."""
    for person in sorted(mind.view):
        zones = mind.view[person].manner.zones
        yield Cue(Trigger.OBSERVE_NPC, person, zones)
        if mind.tick - mind.graph.entities[person].in_sight_since >= _WATCHED_FOR:
            yield Cue(Trigger.WATCH, person, zones)
    if mind.zones != mind.train.zones and not mind.chart.is_door(mind.position):
        entered = tuple(zone for zone in mind.zones if zone not in mind.train.zones)
        mind.train.zones = mind.zones
        if entered and mind.tick > mind.lore.arrival:
            yield Cue(Trigger.ENTER_ZONE, None, entered)
    yield Cue(Trigger.TIME, None, mind.zones)
    if mind.tick - max(mind.train.last_news, mind.train.last_ambient) >= mind.lore.tuning.idle_after:
        yield Cue(Trigger.IDLE, None, mind.zones)


def _have(mind: Player, thought: Thought, cue: Cue) -> None:
    values = {"zone": words.zone_in_words(mind, cue.zones)}
    if cue.subject is not None:
        call = words.label_of if cue.trigger in FACE_TRIGGERS else words.name_of
        values["subject"] = values[mind.alias_of(cue.subject)] = call(mind, cue.subject)
    mind.note(LogKind.THOUGHT, words.render(mind, thought.text, **(values | cue.words)), thought.id)
    mind.meet_line(thought.id)
    mind.train.last_shown[thought.id] = mind.tick
    if matter := matter_of(mind.lore.ids, thought):
        mind.train.sharpest[matter] = max(mind.train.sharpest.get(matter, 0), sharpness(thought))
    if thought.trigger in AMBIENT_TRIGGERS:
        mind.train.last_ambient = mind.tick
    else:
        mind.note_news()
        pointed = thought.trigger is Trigger.OBSERVE_NPC and sharpness(thought) > 0
        if pointed or thought.trigger is Trigger.EMPTY_POST:
            mind.interrupt("stop.thought")


def _shake(mind: Player, cue: Cue) -> None:
    """After a discovery about someone, mere unease about them would be a step back."""
    mind.alert, mind.train.last_news = words.sentence(mind, "stop.contradiction"), mind.tick
    if cue.subject is not None:
        alias = mind.alias_of(cue.subject)
        mind.train.sharpest[alias] = max(mind.train.sharpest.get(alias, 0), KNOWS_OF.value)
