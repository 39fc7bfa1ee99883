"""Keeping to one's post, and going on to the next when its time comes."""

from game.core.geometry import Facing, Position
from game.mind.intents import LeaveStation, Turn
from game.mind.memos import memoised
from game.mind.mind import Mind
from game.mind.move.walking import Progress, walk_to
from game.story.people import Stop


def keep_routine(mind: Mind) -> None:
    agenda = mind.agenda
    stop = _current_stop(mind)
    if stop and stop.from_ != agenda.stop_began:
        agenda.stop_began, agenda.post_facing = stop.from_, stop.facing
        agenda.post = mind.persona.post_for(stop) or mind.position
    if walk_to(mind, agenda.post, hurry=bool(stop and stop.hurry)) is Progress.UNDER_WAY:
        return
    agenda.activity = stop.activity if stop else mind.person.activity
    if stop and stop.away:
        mind.intents.append(LeaveStation())
    elif agenda.post_facing and agenda.post_facing is not mind.body.facing:
        mind.intents.append(Turn(agenda.post_facing))


@memoised
def _current_stop(mind: Mind) -> Stop | None:
    mind.memos.turns_at(mind.person.next_stop_tick(mind.tick))
    return mind.person.stop_at(mind.tick)


def take_post(mind: Mind, post: Position, facing: Facing | None) -> None:
    """Make this their post until the routine's next stop begins."""
    stop = mind.person.stop_at(mind.tick)
    stay_at(mind, post, facing)
    mind.agenda.stop_began = stop.from_ if stop else None


def stay_at(mind: Mind, post: Position, facing: Facing | None) -> None:
    """Make this their post, in place of the stop that they last set out for."""
    mind.agenda.post, mind.agenda.post_facing = post, facing


def catch_up_with_routine(mind: Mind) -> None:
    """Take up the current stop's activity, for someone who enters play part of the way through it."""
    stop = mind.person.stop_at(mind.tick)
    if stop and stop.from_ != mind.agenda.stop_began:
        mind.agenda.activity, mind.agenda.post_facing = stop.activity, stop.facing
