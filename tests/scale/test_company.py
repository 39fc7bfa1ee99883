"""Who is a witness does not depend on where the player walked."""

import pytest

from game.knowledge import Deed, KnowledgeIndex, Verb
from game.mind.intents import Span
from game.mind.past.witness import headcounts
from game.playthrough import Playthrough
from game.protocol.commands import Go, Wait
from tests.scale.test_tiers import ROOMS, WALL, ZONES, extra, is_active, start

THIEF = {"name": "Thief", "at": [50, 5], "features": ["tall"], "knows": {"items": ["cup"]}}
THEFT = {
    "items": {"cup": {"name": "a cup", "at": [66, 5]}},
    "beats": [{"id": "theft", "who": "thief", "do": ["take cup"]}],
}


def theft(**others):
    return start({"thief": THIEF, "idler": extra((70, 5), ["thief"], facing="w"), **others}, **THEFT)


def places(game, witness, subject):
    simulation = game.simulation
    entry = simulation.mind_of(witness).graph.entities.get(simulation.registry.id_of(subject))
    return [(visit.zones, visit.start, visit.end) for visit in (entry.visits if entry else ())]


def ticks_in(spans):
    return [(zones, tick) for zones, start, end in spans for tick in range(start, end + 1)]


def stays(game, alias):
    return [(stay.zones, stay.start, stay.end) for stay in game.simulation.mind_of(alias).graph.past.stays]


def deeds(game, alias):
    accounts = (held.account for held in game.simulation.mind_of(alias).graph.past.accounts)
    return [(one.verb, one.doer, one.start) for one in accounts if isinstance(one, Deed)]


@pytest.mark.parametrize("player_near", [False, True])
def test_a_background_person_witnesses_a_deed_in_their_zone_whether_awake_or_not(player_near):
    game = theft(me={"name": "Me", "at": [58, 1] if player_near else [2, 5], "playable": True})
    game.carry_out(Wait(100))
    assert is_active(game, "idler") is player_near
    assert deeds(game, "idler") == deeds(game, "thief") != []
    assert deeds(game, "idler")[0][0] is Verb.TOOK


def test_they_remember_exactly_when_someone_shared_their_zone():
    game = theft(far=extra((40, 5)))
    game.carry_out(Wait(100))
    (stay,) = (stay for stay in stays(game, "thief") if stay[0] == ("east",))
    assert ticks_in(places(game, "idler", "thief")) == ticks_in([stay])
    assert places(game, "idler", "far") == deeds(game, "far") == []
    assert game.simulation.mind_of("far").graph.entities[
        game.simulation.registry.id_of("thief")
    ].features == ("tall",)


def test_the_index_is_that_of_everyone_caught_up():
    simulation = theft(far=extra((40, 5))).simulation
    for _ in range(100):
        simulation.step()
    assert vars(simulation.index()) == vars(KnowledgeIndex(simulation.graphs()))


def test_two_who_are_both_packed_remember_each_other_and_their_own_moves():
    moves = [{"from": "14:03", "zone": "east"}, {"from": "14:06", "away": True}]
    game = start({"idler": extra((70, 5)), "mover": extra((40, 5), routine=moves)})
    game.carry_out(Wait(100))
    assert stays(game, "mover") == [(("middle",), 0, 29), (("east",), 30, 59)]
    assert places(game, "idler", "mover") == places(game, "mover", "idler") == [(("east",), 30, 59)]


def test_waking_keeps_all_that_and_repeats_none_of_it():
    game = theft()
    game.carry_out(Wait(100))
    before = places(game, "idler", "thief"), deeds(game, "idler")
    game.carry_out(Go((59, 5)))
    assert is_active(game, "idler")
    assert (places(game, "idler", "thief"), deeds(game, "idler")) == before
    assert stays(game, "idler") == [(("east",), 0, None)]


def test_a_save_in_the_middle_changes_nothing(tmp_path):
    straight, broken = theft(), theft()
    for command in (Wait(25), Wait(7), Wait(40), Go((59, 5)), Go((2, 5)), Wait(20)):
        for game in (straight, broken):
            game.carry_out(command)
        broken.save(tmp_path / "game.reach")
        broken = Playthrough.as_saved(tmp_path / "game.reach")
        assert broken.digest() == straight.digest()


@pytest.mark.parametrize(("sleeper_at", "vouches"), [((70, 5), False), ((85, 5), True)])
def test_nobody_vouches_for_a_zone_in_which_someone_was_packed_away(sleeper_at, vouches):
    plan = {
        "rows": "\n".join([WALL, *[ROOMS] * 9, WALL]),
        "zones": ZONES | {"nook": {"rect": [69, 4, 71, 6]}},
    }
    game = start(
        {"guard": {"name": "Guard", "at": [64, 5], "facing": "e"}, "idler": extra(sleeper_at)}, map=plan
    )
    game.carry_out(Wait(30))
    assert bool(list(headcounts(game.simulation.mind_of("guard"), "nook", Span(0, 30)))) is vouches
