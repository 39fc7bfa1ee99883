"""Ways into the shipped opening, shared by its tests."""

from game.core.packing import pack, unpack
from game.sim.simulation import Simulation
from game.sim.state import SimState
from game.testing import play

SMUGGLER_TO_B7 = """
    as smuggler
    wait for line k_crate within 50
    go crate
    use crate
    wait for line k_sends_to_bar within 200
    go brokerage
    wait for line v_packet
    go crate
    use crate
    go corridor_b7
    listen for knows kael_davan.took_crate within 400
"""
DETECTIVE_TO_B7 = """
    as detective
    wait for line s_tip_daybook within 100
    go manifest_office
    go daybook
    use daybook
    go dock
    wait for line s_asks_lead within 300
    go concourse
    wait for knows cargo.cart_in_b7 within 400
    go corridor_b7
    listen for line b7_gloves within 400
"""


def opening(*scripts):
    return play(
        "\n".join(line.strip() for script in scripts for line in script.replace(";", "\n").splitlines()),
        recorded=False,
    )


def ending(game):
    return " ".join(game.simulation.ending.paragraphs)


def copy_of(game):
    simulation = Simulation(game.simulation.story, unpack(SimState, pack(game.simulation.state())))
    return type(game)(simulation, game.recording.cut())


def carried_on(game, *scripts):
    return copy_of(game).play("\n".join(line.strip() for line in ";".join(scripts).split(";")))
