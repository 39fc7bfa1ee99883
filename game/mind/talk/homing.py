"""What the player can tell of somebody who is homing in on their insert."""

from game.core.geometry import Position, bearing, tiles_apart
from game.core.ids import StableId
from game.mind.mind import Mind
from game.mind.words import name_of, sentence
from game.protocol.snapshot import LogKind

_RANGES = {"homing.close": 11, "homing.near": 22, "homing.far": 40}
_FELT_FOR = 60


def feel_the_trace(mind: Mind, tracer: StableId, origin: Position) -> None:
    """It is remarked on as it comes within each range, and not as it falls back."""
    mind.on_trace(tracer, origin)
    paces = tiles_apart(mind.position, origin)
    within = [key for key, reach in _RANGES.items() if paces <= reach]
    is_nearer = bool(within) and mind.recall.ticks_since(within[0], mind.tick) > _FELT_FOR
    for key in within:
        mind.recall.note_latest(key, mind.tick)
    if is_nearer and tracer not in mind.view:
        way = bearing(mind.position, origin).word
        text = sentence(mind, within[0], subject=name_of(mind, tracer), count=str(paces), way=way)
        mind.note(LogKind.NOTICE, text)
        mind.on_alarm(text)
