"""Finding a door locked."""

from game.mind.mind import Mind
from game.mind.move.walking import rethink_route
from game.mind.words import sentence, zone_in_words
from game.protocol.snapshot import LogKind


def find_locked(mind: Mind, zone: str) -> None:
    mind.note(LogKind.NOTICE, sentence(mind, "saw.locked", place=zone_in_words(mind, (zone,))))
    mind.recall.find_lock(zone, mind.tick)
    rethink_route(mind)
    mind.stir()
