"""Waking, sleeping, leaving and returning, and gossip among those who are packed away."""

import random

import pytest
import yaml

from game.core.geometry import FACINGS, tiles_apart
from game.core.packing import pack
from game.knowledge import Background, Claim, DirectObservation, ToldBy
from game.knowledge.levels import KNOWS_DETAILS, KNOWS_OF
from game.playthrough import Playthrough
from game.playthrough.replay import Replay
from game.playthrough.unrecorded import Unrecorded
from game.protocol.commands import Face, Go, Move, StagePlace, StageTeach, Wait
from game.story.source import SourceFile, StorySource

WALL = "#" * 91
ROOMS = "#" + ("." * 29 + "#") * 3
DOORS = "#" + ("." * 29 + "+") * 2 + "." * 29 + "#"
ZONES = {name: {"rect": [1 + 30 * n, 1, 29 + 30 * n, 9]} for n, name in enumerate(("west", "middle", "east"))}
MAP = {"rows": "\n".join([WALL, *[ROOMS] * 4, DOORS, *[ROOMS] * 4, WALL]), "zones": ZONES}
NEWS = "event.drill"


def start(cast, seed=0, kind=Playthrough, **sections):
    """Three long rooms in a row. The player stands at the far west, facing east."""
    story = {
        "story": {"id": "strip"},
        "map": MAP,
        "facts": {
            NEWS: {"category": "event", "text": "there is a drill tonight"},
            "secret.short": {"category": "secret", "text": "the count is short"},
        },
        "cast": {"me": {"name": "Me", "at": [2, 5], "facing": "e", "playable": True}, **cast},
    }
    text = yaml.dump(story | sections, Dumper=yaml.CSafeDumper)
    return kind.from_source(StorySource((SourceFile("strip", text),)), "me", seed)


def extra(at, people=(), facts=(), **fields):
    knows = {"people": dict.fromkeys(people, "knows_of"), "facts": dict.fromkeys(facts, "knows_details")}
    return {"name": "Extra", "at": list(at), "tier": "background", "knows": knows} | fields


def is_active(game, alias):
    return game.simulation.registry.id_of(alias) in game.simulation.minds


def fact(game, alias, name=NEWS):
    return game.simulation.mind_of(alias).graph.facts.get(name)


def forbid_popping(game):
    """From now on, nobody may appear on or vanish from a tile that the player had in sight."""
    simulation = game.simulation
    last = dict(simulation.world.figures), game.snapshot()

    def check():
        nonlocal last
        (before, shown), now = last, simulation.world.figures
        for person in now.keys() ^ before.keys():
            position = (now.get(person) or before[person]).position
            visible = shown.forward | shown.peripheral
            # They have had one step since they woke.
            hidden_beside = any(
                (position[0] + dx, position[1] + dy) not in visible for dx in (-1, 0, 1) for dy in (-1, 0, 1)
            )
            assert hidden_beside if person in now else position not in visible
        last = dict(now), game.snapshot()

    simulation.after_tick = check


def test_they_wake_as_the_player_nears_and_sleep_again_with_all_that_they_saw():
    game = start({"abe": extra((85, 5), ["me"], [NEWS], facing="w")})
    forbid_popping(game)
    assert not is_active(game, "abe")
    game.submit(Go((83, 5)))
    assert game.snapshot().people[0].position == (85, 5)
    game.submit(Go((2, 5)))
    assert not is_active(game, "abe")
    me = game.simulation.mind_of("abe").graph.entities[game.simulation.player.id]
    assert isinstance(me.source, DirectObservation)
    assert (me.confidence, fact(game, "abe").confidence) == (KNOWS_DETAILS, KNOWS_DETAILS)


def test_a_mind_is_the_same_to_the_byte_after_being_packed_and_woken():
    game = start({"abe": extra((9, 2), ["me", "bea"], [NEWS]), "bea": extra((9, 3), ["abe"])})
    game.submit(Face(FACINGS[6]))
    game.submit(Wait(60))
    simulation = game.simulation
    mind = simulation.mind_of("bea")
    mind.graph.learn_claim(Claim(1, "east", 0, 600, 3), KNOWS_OF, ToldBy(3, 60), 60)
    simulation.population.put_away(mind, aboard=True)
    woken = simulation.population.wake(mind.id, simulation.tick)
    assert woken is not mind
    assert woken.graph.knows_fact(NEWS)
    assert woken.graph == mind.graph
    mind.stir()
    assert pack(woken.state) == pack(mind.state)


def test_they_forget_at_half_speed():
    known = {"people": {"me": {"level": "suspects", "seen": {"at": [2, 5], "time": "13:59"}}}}
    cast = {"abe": extra((85, 5), knows=known), "bea": extra((45, 1), knows=known, tier="active")}
    game = start(cast, tuning={"stale_after": 100})

    def states():
        return [game.simulation.mind_of(alias).graph.entities[3].state for alias in ("abe", "bea")]

    game.submit(Wait(190))
    assert states() == ["active", "stale"]
    game.submit(Wait(10))
    assert states() == ["stale", "stale"]


def test_a_short_wake_range_does_not_hide_anyone_in_plain_sight():
    game = start({"abe": extra((12, 5))}, tuning={"wake_range": 2})
    assert [person.position for person in game.snapshot().people] == [(12, 5)]


def test_placing_the_player_wakes_those_around_where_they_are():
    game = start({"abe": extra((85, 5))})
    game.submit(StagePlace("me", (82, 5)))
    game.submit(Wait(1))
    assert [person.position for person in game.snapshot().people] == [(85, 5)]


def test_someone_bound_for_the_players_room_walks_there():
    game = start({"abe": extra((85, 5), routine=[{"from": "14:01", "at": [5, 5]}])})
    forbid_popping(game)
    game.submit(Wait(100))
    assert game.snapshot().people == ()
    game.submit(Wait(100))
    assert [person.position for person in game.snapshot().people] == [(5, 5)]


def test_a_stop_that_begins_as_they_are_packed_away_is_kept():
    game = start({"abe": extra((9, 5), routine=[{"from": "14:01", "at": [40, 2]}])})
    game.submit(StagePlace("me", (88, 5)))
    game.submit(Wait(30))
    assert not is_active(game, "abe")
    assert game.simulation.mind_of("abe").position == (40, 2)


@pytest.mark.parametrize("tier", ["active", "background"])
def test_someone_who_leaves_comes_back_unseen_with_what_they_knew(tier):
    routine = [{"from": "14:01", "at": [8, 5], "away": True}, {"from": "14:10", "at": [6, 4]}]
    game = start({"abe": extra((6, 5), ["me"], tier=tier, routine=routine)})
    game.submit(StageTeach("abe", NEWS, "knows_of"))
    game.submit(Wait(90))
    assert not is_active(game, "abe")
    assert [person.visible for person in game.snapshot().people] == [False]
    forbid_popping(game)
    game.submit(Wait(70))
    assert [(person.position, person.visible) for person in game.snapshot().people] == [((6, 4), True)]
    assert fact(game, "abe").confidence is KNOWS_OF


def test_someone_who_left_before_the_start_is_not_there():
    routine = [{"from": "13:00", "at": [8, 5], "away": True}, {"from": "14:02", "at": [6, 4]}]
    game = start({"abe": extra((6, 5), tier="active", routine=routine)})
    assert game.snapshot().people == ()
    game.submit(Wait(25))
    assert is_active(game, "abe")


def test_with_nowhere_hidden_to_come_in_by_they_still_return():
    routine = [{"from": "14:01", "away": True}, {"from": "14:03", "at": [4, 5]}]
    game = start(
        {"abe": extra((3, 5), tier="active", routine=routine)}, map={"rows": "\n".join(["." * 8] * 8)}
    )
    game.submit(Wait(40))
    assert [(person.position, person.visible) for person in game.snapshot().people] == [((4, 5), True)]


@pytest.mark.parametrize("place", [{"zone": "middle"}, {"at": [45, 5]}], ids=["a zone", "one tile"])
def test_a_crowd_too_large_for_its_room_wakes_only_so_far_and_lets_the_player_through(place):
    count = 300  # The room has 261 tiles.
    cast = {f"p{n}": extra((85, 5), routine=[{"from": "13:00", **place}]) for n in range(count)}
    game = start(cast, tuning={"most_awake": 40})
    forbid_popping(game)
    game.submit(Go((36, 5)))
    simulation = game.simulation
    assert len(simulation.minds) == len(simulation.world.occupants) == 41
    assert len(simulation.minds) + len(simulation.population.dormant) == count + 1
    assert len(simulation.player.view) > 5
    game.submit(Go((2, 5)))
    game.submit(Wait(60))
    assert simulation.player.position == (2, 5)
    assert all(tiles_apart(mind.position, (2, 5)) <= 28 for mind in simulation.minds.values())


def test_two_whose_routines_cross_gossip_at_once_and_not_before():
    abe = extra((50, 5), ["bea"], [NEWS], routine=[{"from": "14:05", "zone": "east"}])
    game = start({"abe": abe, "bea": extra((85, 2), ["abe"])})
    game.submit(Wait(49))
    assert fact(game, "bea") is None
    game.submit(Wait(2))
    held = fact(game, "bea")
    assert (held.confidence, held.source) == (KNOWS_OF, ToldBy(1, 51))
    assert not is_active(game, "abe")


@pytest.mark.parametrize(
    ("abe", "name", "passes"),
    [
        (extra((80, 5), ["bea"], ["secret.short"]), "secret.short", False),
        (extra((80, 5), ["bea"], ["secret.short"], trust={"bea": "real"}), "secret.short", True),
        (extra((80, 5), ["bea"], [NEWS], keeps=[NEWS]), NEWS, False),
        (extra((80, 5), ["bea"], [NEWS], mood="angry"), NEWS, False),
        (extra((80, 5), [], [NEWS]), NEWS, False),
    ],
)
def test_the_usual_limits_on_gossip_hold(abe, name, passes):
    game = start({"abe": abe, "bea": extra((85, 2), ["abe"])})
    game.submit(Wait(20))
    assert (fact(game, "bea", name) is not None) == passes


def test_two_neighbours_gossip_though_only_one_is_near_enough_to_wake():
    game = start({"abe": extra((22, 5), ["bea"], [NEWS]), "bea": extra((23, 5), ["abe"])})
    assert (is_active(game, "abe"), is_active(game, "bea")) == (True, False)
    game.submit(Wait(100))
    assert isinstance(fact(game, "bea").source, ToldBy)


def test_news_passes_between_the_tiers_far_from_the_player():
    cast = {
        "abe": extra((80, 5), ["bea"], [NEWS], tier="active"),
        "bea": extra((81, 5), ["abe", "cal"]),
        "cal": extra((65, 1), ["bea"]),
    }
    game = start(cast)
    game.submit(Wait(150))
    assert [hop.person for hop in game.simulation.index().trace(NEWS, 3)] == [1, 2, 3]
    assert not is_active(game, "bea")


@pytest.mark.parametrize(("at", "hearers"), [({}, ["abe", "bea"]), ({"at": [88, 5]}, ["abe"])])
def test_a_notice_reaches_the_dormant_as_of_its_own_time(at, hearers):
    cast = {
        "abe": extra((85, 5)),
        "bea": extra((50, 5)),
        "cal": extra((86, 5), routine=[{"from": "14:00", "away": True}]),
    }
    notice = {"id": "drill", "time": "14:01", "text": "Drill.", "knowledge_grant": [NEWS], **at}
    game = start(cast, notices=[notice])
    game.submit(Wait(30))
    assert {alias: held.source for alias in cast if (held := fact(game, alias))} == dict.fromkeys(
        hearers, ToldBy(0, 10)
    )


def test_news_runs_through_two_thousand_within_two_hours_and_can_be_traced():
    names = [f"p{n:04}" for n in range(2000)]
    cast = {
        name: extra((61 + n % 29, 1 + n % 9), [names[(n + apart) % 2000] for apart in (-45, -1, 1, 45)])
        for n, name in enumerate(names)
    }
    cast[names[0]]["knows"]["facts"] = {NEWS: "knows_details"}
    game = start(cast, kind=Unrecorded)
    game.submit(Wait(1200))
    index = game.simulation.index()
    knowers = index.who_knows(NEWS)
    assert len(knowers) > 100
    for person in knowers[::20]:
        path = index.trace(NEWS, person)
        ticks = [hop.cause.tick for hop in path]
        assert (path[0].person, path[0].cause.source) == (
            game.simulation.registry.id_of("p0000"),
            Background(),
        )
        assert ticks == sorted(set(ticks))


def busy_station(rng):
    names = [f"p{n}" for n in range(24)]

    def stop(minute):
        place = rng.choice([{"zone": zone} for zone in ZONES] + [{"away": True, "at": [45, 1]}])
        return {"from": f"14:{minute:02}", **place}

    cast = {
        name: extra(
            (4 + 3 * n, 2),
            [other for other in names if other != name and rng.random() < 0.7],
            [NEWS] * (n % 8 == 0),
            tier="active" if n % 6 == 0 else "background",
            routine=[stop(minute) for minute in sorted(rng.sample(range(45), 4))],
        )
        for n, name in enumerate(names)
    }
    notice = {"id": "count", "time": "14:12", "text": "Short.", "knowledge_grant": ["secret.short"]}
    return start(cast, rng.randrange(100), notices=[notice], tuning={"most_awake": 5, "gossip_cooldown": 50})


def test_saves_and_replays_are_exact_through_every_change_of_tier(tmp_path):
    rng = random.Random(0)
    game, changes = busy_station(rng), 0
    game.save(tmp_path / "game.reach")
    twin = Playthrough.as_saved(tmp_path / "game.reach")
    while game.simulation.tick < 300:
        goal = Go((rng.choice((3, 45, 88)), 5), ticks=rng.randint(5, 40))
        command = rng.choice([goal, goal, Wait(rng.randint(1, 12)), Move(rng.choice(FACINGS))])
        before = set(game.simulation.minds)
        assert game.submit(command).snapshot == twin.submit(command).snapshot
        assert game.digest() == twin.digest()
        changes += len(before ^ game.simulation.minds.keys())
        twin.save(tmp_path / "game.reach")
        twin = Playthrough.as_saved(tmp_path / "game.reach")
    assert changes > 20
    replay = Replay(game.recording)
    assert pack(replay.run().state()) == pack(game.simulation.state()) == pack(twin.simulation.state())
    assert replay.divergence is None
