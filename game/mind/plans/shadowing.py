"""Keeping up with someone, as a tail or as the player's escort."""

from game.core.geometry import Position, tiles_apart
from game.mind.mind import Mind
from game.mind.move.search import clear_doorway, seek, spotted
from game.mind.move.tailing import tail
from game.mind.move.walking import Progress, walk_to
from game.mind.state import Errand
from game.mind.talk.calling import call_round, sound_out
from game.story import steps


def shadow(mind: Mind, errand: Errand, step: steps.Shadow) -> None:
    """Spend one tick on it."""
    person, search = mind.lore.ids[step.follow], errand.search
    sound_out(mind)
    if figure := spotted(mind, person):
        mind.agenda.activity = ""
        tail(mind, figure, close=step.close)
        search.spot = figure.position
    elif not (errand.request and search.spot and _catch_up(mind, search.spot)):
        seek(mind, person, search, hurry=True)


def _catch_up(mind: Mind, spot: Position) -> bool:
    """An escort makes straight for where the player's insert last was. Returns False if there is no way."""
    if mind.chart.within_talk(mind.position, spot, 1) or _is_just_beyond_a_door(mind, spot):
        if not clear_doorway(mind, spot):
            mind.face(spot)
    elif walk_to(mind, spot, hurry=True) is not Progress.UNDER_WAY:
        return False
    call_round(mind)
    return True


def _is_just_beyond_a_door(mind: Mind, spot: Position) -> bool:
    """Going on would only leave them standing in it."""
    return any(tiles_apart(mind.position, door) == 1 for door in mind.chart.doors_near(spot, 1))
