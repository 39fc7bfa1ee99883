"""A player who asks around in the opening meets conflicts that nobody wrote."""

from contextlib import suppress
from random import Random

from game.core.geometry import tiles_apart
from game.knowledge.levels import CONTRADICTED
from game.testing import play
from tests.opening.playing import copy_of

CROWD = [
    "bram",
    "cato",
    "dunn",
    "ezra",
    "fenn",
    "lera_sessik",
    "mirren",
    "nim",
    "oba",
    "pell",
    "quill",
    "ulla",
]
TIMES = ["15:30", "15:55", "16:20"]


def approach(game, alias):
    """Walk to where they really are, as a player would who had come across them."""
    simulation = game.simulation
    for _ in range(4):
        there = simulation.mind_of(alias).position
        if tiles_apart(simulation.player.position, there) > 2:
            game.play("go {},{} for 90".format(*there))
        for way in "nesw":
            with suppress(AssertionError):
                return game.play(f"talk {alias}")
            game.play(f"face {way}")
    raise AssertionError(f"could not get to {alias}")


def question(game, alias):
    """Where were you, and who else was there?"""
    player = game.simulation.player
    person = player.lore.ids[alias]
    for time in TIMES:
        game.play(f"ask where {alias} at {time}")
        own = [held.claim for held in player.graph.entities[person].claims if held.claim.author == person]
        if own:
            game.play(f"ask seen {own[-1].zone} at {time}")


def caught_out(game, order):
    """Whose account of themself has failed, after an hour of asking in this order."""
    player = game.simulation.player
    for alias in order:
        if player.lore.clock.time_at(player.tick) < "17:25":
            with suppress(AssertionError):
                approach(game, alias)
                question(game, alias)
    claims = (held for entry in player.graph.entities.values() for held in entry.claims)
    return {
        player.alias_of(held.claim.subject)
        for held in claims
        if held.claim.recalled and held.state is CONTRADICTED
    }


def shuffled(seed):
    return Random(seed).sample(CROWD, len(CROWD))


def test_an_hour_of_asking_breaks_two_or_more_stories_and_the_order_decides_whose():
    waited = play(
        "go noodle_stall\nwait until 16:25", story="data/sova", character="detective", recorded=False
    )
    one, other = (caught_out(copy_of(waited), shuffled(seed)) for seed in (1, 3))
    assert min(len(one), len(other)) >= 2 and one != other
