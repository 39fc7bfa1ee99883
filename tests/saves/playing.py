"""Games to save: a short fixed one on the starter story, and aimless ones on any."""

import os
import random
import sys
from importlib import import_module
from pathlib import Path

from attrs import evolve

import game as game_package
from game.cli import COMMANDS
from game.core.packing import pack, unpack
from game.core.paths import data_folder
from game.playthrough import Facing, Playthrough, commands
from game.sim.acting import Acting
from game.sim.rules import RULES
from game.sim.state import SimState
from game.store.saves import read_save, write_save

STARTER = data_folder() / "starter" / "two_rooms.yaml"

TO_THE_AMBER = (
    commands.Talk("mara"),
    commands.Say("where_is_odo"),
    commands.Note("she sounds sure"),
    commands.Leave(),
    commands.Move(Facing.S),
    commands.Wait(680),
    commands.Go("hold"),
    commands.Listen(5),
)


def played(story=STARTER, script=TO_THE_AMBER):
    game = Playthrough.start(story)
    for command in script:
        game.carry_out(command)
    return game


def begun(lobby, script=TO_THE_AMBER[:4], character="auditor"):
    session = lobby.new_game(character)
    for command in script:
        session.submit(command)
    return session


def change_the_rules(patch):
    """To a next version, in which nobody acts on every third tick."""
    act = Acting.run
    patch.setattr(Acting, "run", lambda acting, tick: tick % 3 and act(acting, tick))
    set_everywhere(patch, "RULES", RULES + 1)


def set_everywhere(patch, name, value):
    # A module that was first imported under the patch would keep the value afterwards.
    for command in COMMANDS:
        import_module(f"game.cli.{command}")
    for module in list(sys.modules.values()):
        if module.__name__.startswith("game.") and hasattr(module, name):
            patch.setattr(module, name, value)


def state_of(game):
    return pack(game.simulation.state())


def whims(game_now, seed, count):
    """Commands that a player could give to `game_now()`, with a liking for talk."""
    dice = random.Random(seed)
    for _ in range(count):
        game = game_now()
        view = game.snapshot()
        if view.conversation and view.conversation.options and dice.random() < 0.8:
            option = dice.choice(view.conversation.options)
            while option.options:
                option = dice.choice(option.options)
            yield option.command
            continue
        choices = [
            commands.Wait(dice.randint(1, 25)),
            commands.Listen(4),
            commands.Move(dice.choice(list(Facing))),
        ]
        choices += [commands.Go(dice.choice(game.notebook().destinations).handle, 25)] * 2
        choices += [commands.Use(thing.handle) for thing in view.things if thing.can_use]
        for person in view.people[:2]:
            choices += (
                [commands.Talk(person.handle)] * 3 if person.can_talk else [commands.Go(person.handle, 25)]
            )
        yield dice.choice(choices)


def edit(path, old, new):
    text = path.read_text(encoding="utf-8")
    assert old in text
    path.write_text(text.replace(old, new), encoding="utf-8")


def forge(path, change):
    """Change a save's `SimState` and give the file a good checksum again."""
    save = read_save(path)
    state = unpack(SimState, save.state)
    change(state)
    write_save(path, evolve(save, state=pack(state)))


def python(*arguments, **environment):
    """What `subprocess` needs to run Python with the game importable."""
    root = str(Path(game_package.__file__).parent.parent)
    return {
        "args": [sys.executable, *map(str, arguments)],
        "env": {**os.environ, "PYTHONPATH": root, **environment},
    }
