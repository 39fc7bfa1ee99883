"""Remembering where one was, and which way one looked."""

from game.core.geometry import FACING_INDEX
from game.knowledge.past import POSE
from game.knowledge.remembering import note_pose, note_stay
from game.mind.mind import Mind


def note_own_place(mind: Mind, listening: bool = False) -> None:
    """Record where they stand and which way they face. Call it whenever their body has changed."""
    manner = mind.body.manner
    zones = None if mind.chart.is_door(mind.position) else mind.zones
    note_stay(mind.graph, zones, mind.tick, stopped=not (manner.walking or manner.passing))
    note_pose(mind.graph, POSE.pack(mind.tick, *mind.position, FACING_INDEX[mind.body.facing], listening))
