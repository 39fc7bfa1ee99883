"""The bots that pay no heed to leads."""

from game.core.geometry import FACINGS
from game.protocol.commands import Command, Face, Follow, Go, Leave, Listen, Move, Talk, Use, Wait
from game.protocol.snapshot import ConversationView
from game.tools.bots.controls import Controls


def idle(controls: Controls) -> None:
    """Stands where the story put it."""
    while True:
        controls.do(Wait(600))


def mash(controls: Controls) -> None:
    """Does anything that the screen allows, and some things that it does not."""
    while True:
        conversation = controls.view.conversation
        if conversation and controls.chance(85):
            controls.do(_any_remark(controls, conversation))
        else:
            controls.do(_any_deed(controls))


def _any_remark(controls: Controls, conversation: ConversationView) -> Command:
    options = conversation.options
    while options:
        option = controls.pick(options)
        if option.command:
            return option.command
        options = option.options
    return Leave()


def _any_deed(controls: Controls) -> Command:
    people, pick = controls.in_sight(), controls.pick
    close: list[Command] = [Talk(person.handle) for person in people if person.can_talk]
    close += [Use(thing.handle) for thing in controls.view.things if thing.can_use]
    if close and controls.chance(50):
        return pick(close)
    if controls.chance(30) and (destinations := controls.notebook().destinations):
        return Go(pick(destinations).handle, 120)
    ticks = 1 + controls.roll(40)
    deeds: list[Command] = [Move(pick(FACINGS)), Face(pick(FACINGS)), Wait(ticks), Listen(ticks)]
    if people:
        deeds += [Follow(pick(people).handle, ticks), Go(pick(people).handle, 60)]
    return pick(deeds)
