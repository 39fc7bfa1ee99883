"""Over random maps and routines: truth never conflicts, nobody knows too much, and no innocent is blamed."""

import random

import pytest

from game.knowledge import Claim, Deed, Glimpse, Headcount, KnowledgeGraph, ToldBy
from game.knowledge.grants import receive
from game.knowledge.levels import CONTRADICTED
from game.knowledge.testimony import all_testimony
from game.mind.past.blame import blamed
from game.mind.talk import testifying
from game.mind.talk.grants import statements_in
from tests.rules.scene import Scene

PEOPLE = ("abe", "bea", "cal", "dot")
SEEDS = range(12)


def station(seed, *, thief=None, strangers=False):
    """Rooms of any width on both sides of a passage, some with a window or a door between."""
    rng = random.Random(seed)
    widths = [rng.randint(3, 9) for _ in range(3)]
    lefts = [1 + sum(widths[:index]) + index for index in range(3)]
    width = lefts[-1] + widths[-1] + 1
    grid = [["#"] * width for _ in range(12)]
    zones, floor = {"passage": {"rect": [1, 5, width - 2, 6], "transit": True}}, []
    for y in (5, 6):
        grid[y][1:-1] = "." * (width - 2)
    for top, wall in ((1, 4), (8, 7)):
        for left, across in zip(lefts, widths, strict=True):
            zones[f"room{len(zones)}"] = {"rect": [left, top, left + across - 1, top + 2]}
            floor += [[x, y] for x in range(left, left + across) for y in range(top, top + 3)]
            grid[wall][left + rng.randrange(across)] = "+"
            grid[top + 1][left - 1] = rng.choice('##"+') if left > 1 else "#"
    for x, y in floor:
        grid[y][x] = "."
    rng.shuffle(floor)
    for mark in "@abcd":
        x, y = floor.pop()
        grid[y][x] = mark

    def stop(minute):
        return {
            "from": f"14:{minute:02}",
            "at": floor.pop(),
            "facing": rng.choice(["n", "e", "s", "w", "ne", "sw"]),
        }

    people = {
        alias: {
            "routine": [stop(minute) for minute in sorted(rng.sample(range(1, 35), 3))],
            "features": rng.sample(["tall", "a cap", "a grey coat"], 2),
            "traits": rng.sample(["gossipy", "watchful", "cautious"], rng.randint(0, 1)),
        }
        for alias in PEOPLE
    }
    story = {"map": {"zones": zones}, "cast": people}
    if thief:
        at = floor.pop()
        story["items"] = {"ledger": {"name": "the ledger", "at": at, "owner": "dot"}}
        people["dot"]["routine"].append({"from": "14:40", "at": at})
        people[thief]["knows"] = {"items": ["ledger"]}
        story["beats"] = [
            {"id": "theft", "who": thief, "when": f"after 14:{rng.randint(10, 25)}", "do": ["take ledger"]}
        ]
    return Scene("\n".join(map("".join, grid)), repr(story), strangers=strangers, seed=seed)


def watch(scene, ticks):
    """The truth: each person's zones, and whom they had in sight, at every tick."""
    sim, history = scene.sim, []
    for _ in range(ticks):
        history.append({person: (mind.zones, set(mind.view)) for person, mind in sim.minds.items()})
        sim.step()
    return history


def every_answer(scene):
    me = scene.id("me")
    for mind in map(scene.mind, PEOPLE):
        for tick in range(20, 400, 70):
            yield mind, testifying.own_whereabouts(mind, tick, me)
        for tick in (100, 300):
            yield from ((mind, testifying.company_in(mind, zone, tick, me)) for zone in mind.lore.zones)


@pytest.mark.parametrize("seed", SEEDS)
def test_true_answers_never_conflict_and_say_only_what_was_seen(seed):
    scene = station(seed)
    history, graph = watch(scene, 400), scene.mind().graph
    for mind, reply in every_answer(scene):
        receive(graph, reply.grants, ToldBy(mind.id, 400), 400)
        for said in statements_in(reply.grants):
            ticks = history[said.start : said.end + 1]
            if isinstance(said, Claim):
                assert all(said.zone in now[said.subject][0] for now in ticks)
                assert said.subject == mind.id or all(said.subject in now[mind.id][1] for now in ticks)
            elif isinstance(said, Headcount) and said.whole and not said.swept:
                inside = {
                    person for now in ticks for person, (zones, _) in now.items() if zones == (said.zone,)
                }
                assert inside <= {mind.id, *said.present}
    testimony = list(all_testimony(graph))
    assert len(testimony) > 20 and [held for held in testimony if held.state is CONTRADICTED] == []


@pytest.mark.parametrize("seed", SEEDS[:6])
def test_a_description_never_says_who_it_was(seed):
    scene = station(seed, thief="abe", strangers=True)
    watch(scene, 380)
    described = 0
    for mind, reply in every_answer(scene):
        hearer = KnowledgeGraph(owner=scene.id("me"))
        receive(hearer, reply.grants, ToldBy(mind.id, 400), 400)
        strangers = [
            alias for alias in PEOPLE if alias != mind.alias and not mind.knows_name(scene.id(alias))
        ]
        assert not any(
            scene.id(alias) in hearer.entities or alias.title() in reply.text for alias in strangers
        )
        for said in statements_in(reply.grants):
            named = (*getattr(said, "present", ()), getattr(said, "doer", None), getattr(said, "left", None))
            assert set(named).isdisjoint(map(scene.id, strangers))
            described += isinstance(said, Glimpse) or (isinstance(said, Deed) and said.seen_as is not None)
    assert described


def test_an_investigator_among_honest_people_never_blames_an_innocent():
    solved = 0
    for seed in SEEDS:
        scene = station(seed, thief=PEOPLE[seed % 3])
        thief, owner = scene.id(PEOPLE[seed % 3]), scene.mind("dot")
        for tick in range(1300):
            scene.sim.step()
            assert tick % 20 or blamed(owner, "ledger") in (None, thief), seed
        solved += blamed(owner, "ledger") == thief
    assert solved > len(SEEDS) // 2
