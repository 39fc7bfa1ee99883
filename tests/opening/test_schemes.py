"""The opening, played by general commands: the simulation decides how it ends."""

import re
from contextlib import suppress
from pathlib import Path

import pytest
import yaml
from attrs import evolve

from game.core.errors import RefusedError
from game.core.paths import data_folder
from game.protocol import commands
from game.script.opening import Overrides, open_game
from game.script.parser import read_script
from game.script.runner import ExpectationError, run_script
from game.script.statements import WaitFor

SCHEMES = {
    path.stem: path for path in sorted((Path(__file__).parents[1] / "walkthroughs/schemes").glob("*.txt"))
}
# The switch that each needs, and how it ends without.
WITHOUT = {
    "detective_amends_his_report": ("contradictions", "sera_alone"),
    "detective_is_seen_taking_the_spool": ("gossip", "empty_report"),
    "detective_squares_the_corporal": ("contradictions", "reported_both"),
    "detective_tells_the_hat": ("gossip", "empty_report"),
    "detective_warns_through_sera": ("gossip", "empty_report"),
    "smuggler_draws_gault_off": ("gossip", "given_up"),
    "smuggler_frames_gault": ("gossip", "covered"),
    "smuggler_takes_the_folder": ("gossip", "distrained"),
    "smuggler_tips_off_torek": ("gossip", "said_nothing"),
    "smuggler_mends_her_lie": ("contradictions", "covered"),
    "smuggler_tells_the_corporal": ("gossip", "said_nothing"),
}


def ending_without(switch, path):
    """The same moves, as far as they can still be made."""
    script = read_script(path)
    game = open_game(script, Overrides(tuning={switch: "false"}), recorded=False)
    for statement in script.statements:
        with suppress(ExpectationError, RefusedError):
            run_script(evolve(script, statements=(statement,)), game)
    return game.simulation.ending.id


def ending_of(path):
    waits = (line.action for line in read_script(path).statements if isinstance(line.action, WaitFor))
    return next(wait.expectation.arguments[0] for wait in waits if wait.expectation.test == "ending")


@pytest.mark.parametrize("name", SCHEMES)
def test_a_scheme_reaches_its_ending_unstaged_and_without_the_final_menus(name):
    script = read_script(SCHEMES[name])
    run_script(script, game := open_game(script, recorded=False))
    said = [entry.command.line for entry in game.entries if isinstance(entry.command, commands.Say)]
    assert game.simulation.ending.id == ending_of(SCHEMES[name]) and not game.simulation.staged
    menus = {game.simulation.story.lines[line].choice for line in said}
    assert menus <= {None, "the_oath"}, "only the oath has no general command"


@pytest.mark.parametrize("name", WITHOUT)
def test_a_scheme_ends_otherwise_with_a_system_off(name):
    switch, ending = WITHOUT[name]
    assert ending_without(switch, SCHEMES[name]) == ending != ending_of(SCHEMES[name])


@pytest.mark.parametrize("character", ["smuggler", "detective"])
def test_two_schemes_in_three_need_gossip_or_contradictions(character):
    theirs = [name for name in SCHEMES if name.startswith(character)]
    assert len(theirs) >= 5 and 3 * len(WITHOUT.keys() & theirs) >= 2 * len(theirs)


def test_no_fact_gives_the_name_of_someone_whose_name_does_not_travel_with_it():
    files = (yaml.load(path.read_bytes(), yaml.CSafeLoader) for path in data_folder().glob("sova/*.yaml"))
    facts = {name: fact for file in files for name, fact in file.get("facts", {}).items()}
    leaks = [
        name
        for name, fact in facts.items()
        if not fact.get("unlisted")
        and set(re.findall(r"\{(\w+)\.(?:short|name|first|last)", fact["text"])) - set(fact.get("about", ()))
    ]
    assert facts and leaks == []
