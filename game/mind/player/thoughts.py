"""Choosing the player's thoughts."""

from collections.abc import Callable
from itertools import starmap

from game.core.ids import StableId
from game.knowledge.levels import KNOWS_OF
from game.mind import words
from game.mind.player.leads import follow_leads
from game.mind.player.player import Player
from game.mind.player.thought_gates import matter_of, ripe_thoughts, sharpness, specificity, thought_gates
from game.mind.state import Cue
from game.mind.talk.gates import all_open
from game.protocol.snapshot import LogKind
from game.story.lines import AMBIENT_TRIGGERS, FACE_TRIGGERS, Thought, Trigger

_WATCHED_FOR = 10
_OBSERVE, _WATCH, _TIME = Trigger.OBSERVE_NPC, Trigger.WATCH, Trigger.TIME

Occasion = tuple[Trigger, StableId | None, tuple[str, ...]]
"""The first three fields of a `Cue`."""
Onlooker = Callable[[Cue, Thought | None], None]


def think(mind: Player, on_cue: Onlooker | None = None) -> list[Cue]:
    """Have at most one thought for each occasion of this tick, and follow up the leads.

    Returns the occasions. They are not drawn up if none could lead to a thought and there is no onlooker.
    """
    standing, cues = _standing_occasions(mind), []
    if mind.train.cues or on_cue or any(ripe_thoughts(mind, *occasion) for occasion in standing):
        cues = sorted([*mind.train.cues, *starmap(Cue, standing)], key=_urgency)
        _weigh(mind, cues, on_cue)
    follow_leads(mind)
    return cues


def _weigh(mind: Player, cues: list[Cue], on_cue: Onlooker | None) -> None:
    mind.train.cues.clear()
    shaken_by: set[StableId | None] = set()
    for cue in cues:
        # The discovery is the one thought about that person this tick.
        if cue.subject is not None and cue.subject in shaken_by and cue.trigger is Trigger.OBSERVE_NPC:
            continue
        ripe = ripe_thoughts(mind, cue.trigger, cue.subject, cue.zones)
        fitting = [thought for thought in ripe if all_open(thought_gates(mind, thought, cue))]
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


def _urgency(cue: Cue) -> tuple[bool, bool, bool]:
    return (
        cue.trigger is not Trigger.CONTRADICTION,
        cue.trigger is not Trigger.START,
        cue.trigger in AMBIENT_TRIGGERS,
    )


def _standing_occasions(mind: Player) -> list[Occasion]:
    """Those that are a state of affairs, as against an event."""
    train = mind.train
    found: list[Occasion] = []
    for person in sorted(mind.view):
        zones = mind.view[person].manner.zones
        found.append((_OBSERVE, person, zones))
        if mind.tick - mind.graph.entities[person].in_sight_since >= _WATCHED_FOR:
            found.append((_WATCH, person, zones))
    if mind.zones != train.zones and not mind.chart.is_door(mind.position):
        entered = tuple(zone for zone in mind.zones if zone not in train.zones)
        train.zones = mind.zones
        if entered and mind.tick > mind.lore.arrival:
            found.append((Trigger.ENTER_ZONE, None, entered))
    found.append((_TIME, None, mind.zones))
    if mind.tick - max(train.last_news, train.last_ambient) >= mind.lore.tuning.idle_after:
        found.append((Trigger.IDLE, None, mind.zones))
    return found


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
        if (pointed and not mind.is_on_a_journey) or thought.trigger is Trigger.EMPTY_POST:
            mind.interrupt("stop.thought")


def _shake(mind: Player, cue: Cue) -> None:
    """After a discovery about someone, mere unease about them would be a step back."""
    mind.alert, mind.train.last_news = words.sentence(mind, "stop.contradiction"), mind.tick
    if cue.subject is not None:
        alias = mind.alias_of(cue.subject)
        mind.train.sharpest[alias] = max(mind.train.sharpest.get(alias, 0), KNOWS_OF.value)
