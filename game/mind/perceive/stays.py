"""Remembering where one was."""

from game.knowledge.remembering import note_stay
from game.mind.mind import Mind


def note_own_place(mind: Mind) -> None:
    """Whenever their body has changed."""
    zones = None if mind.chart.is_door(mind.position) else mind.zones
    note_stay(mind.graph, zones, mind.tick, stopped=not mind.body.manner.walking)
