"""The claims of docs/architecture.md that an import contract cannot hold."""

import ast
import gc
import re
from graphlib import TopologicalSorter
from pathlib import Path
from types import FunctionType, MethodType, ModuleType

import attrs
import grimp
import pytest

from game.knowledge import EntityKnowledge, FactKnowledge, KnowledgeGraph
from game.mind.directory import Directory
from game.mind.mind import Mind
from game.mind.move.chart import Chart
from game.mind.recall import Recall
from game.mind.state import Errand, Journey, MindState, Order, Talk, Temper, Trail, TrainOfThought, Vigil
from game.playthrough import Playthrough
from game.story.facts import Fact
from game.story.people import Person
from game.story.plot import Beat
from game.story.station import Station
from game.story.story import Story
from game.world.world import World

GAME = Path(__file__).parent.parent / "game"
MUTATORS = {"add", "append", "clear", "discard", "extend", "insert", "pop", "remove", "setdefault", "update"}


def trees(*folders):
    paths = sorted(path for folder in folders for path in (GAME / folder).rglob("*.py"))
    return [
        (path.relative_to(GAME).as_posix(), ast.parse(path.read_text(encoding="utf-8"))) for path in paths
    ]


def test_no_modules_import_each_other_in_a_circle():
    graph = grimp.build_graph("game", cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    assert len(list(TopologicalSorter(imports).static_order())) == len(imports) > 100


def fields_of(*records):
    return {field.name for record in records for field in attrs.fields(record) if field.init}


def attributes_written(tree):
    """Those of another object that are assigned, or changed in place."""
    for node in ast.walk(tree):
        if isinstance(node, ast.Call) and isinstance(node.func, ast.Attribute) and node.func.attr in MUTATORS:
            target = node.func.value
        elif isinstance(getattr(node, "ctx", None), ast.Store | ast.Del):
            target = node
        else:
            continue
        while isinstance(target, ast.Subscript):
            target = target.value
        if isinstance(target, ast.Attribute) and ast.unparse(target.value) != "self":
            yield target.attr


OWNERS = {
    "knowledge/": fields_of(KnowledgeGraph, EntityKnowledge, FactKnowledge),
    "mind/recall.py": fields_of(Recall),
    "mind/temper.py": fields_of(Temper),
    "mind/perceive/": {"view"},
    "mind/move/": fields_of(Journey, Trail) | {"journey", "walking"},
    "mind/plans/": fields_of(Errand, Vigil) | {"errands", "beats_begun", "beats_done", "post", "post_facing"},
    "mind/talk/": fields_of(Talk) | {"talk"},
    "mind/player/": fields_of(TrainOfThought, Order) | {"order"},
    "mind/turn.py": {"wake_at", "stirred", "lull_ends"},
    "mind/mind.py": {"wake_at", "stirred", "lull_ends", "body"},
}


def test_only_the_owner_of_a_state_changes_it():
    trespasses = [
        f"{path} writes {name}"
        for path, tree in trees("mind", "sim")
        for name in attributes_written(tree)
        if (owners := tuple(owner for owner, fields in OWNERS.items() if name in fields))
        and not path.startswith((*owners, "sim/fingerprints.py"))
    ]
    assert trespasses == []


def test_no_function_of_a_mind_takes_two():
    def minds_taken(function):
        annotations = [
            ast.unparse(arg.annotation) for arg in ast.walk(function.args) if getattr(arg, "annotation", None)
        ]
        return sum(annotation in ("Mind", "Player") for annotation in annotations)

    functions = [
        node for _, tree in trees("mind") for node in ast.walk(tree) if isinstance(node, ast.FunctionDef)
    ]
    assert max(map(minds_taken, functions)) == 1


def test_the_simulation_has_no_float_hash_clock_or_generator_of_chance():
    def is_loose(node):
        if isinstance(node, ast.Import | ast.ImportFrom):
            names = {getattr(node, "module", None), *(alias.name for alias in node.names)}
            return bool(names & {"random", "secrets", "time", "datetime"})
        return (
            isinstance(node, ast.Div)
            or (isinstance(node, ast.Constant) and isinstance(node.value, float))
            or (isinstance(node, ast.Name) and node.id in ("hash", "float"))
        )

    layers = trees("knowledge", "world", "mind", "sim")
    assert [path for path, tree in layers if any(map(is_loose, ast.walk(tree)))] == []


def test_nothing_in_a_mind_reaches_into_another_object():
    private = [
        f"{path}: {ast.unparse(node)}"
        for path, tree in trees("mind")
        for node in ast.walk(tree)
        if isinstance(node, ast.Attribute)
        and re.match("_[a-z]", node.attr)
        and ast.unparse(node.value) != "self"
    ]
    assert private == []


def within_reach(mind):
    """All that its fields lead to. A chart and the directory answer only for what the mind knows."""
    closed = type | ModuleType | FunctionType | MethodType | Chart | Directory
    found, waiting = {}, [value for name, value in vars(mind).items() if name != "emit"]
    while waiting:
        one = waiting.pop()
        if id(one) not in found and not isinstance(one, closed):
            found[id(one)] = one
            waiting += gc.get_referents(one)
    return found.values()


@pytest.mark.parametrize("alias", ["detective", "sera_venn"])
def test_a_mind_cannot_reach_the_truth_or_anyone_elses_share_of_the_story(alias):
    mind = Playthrough.start(None, "detective").simulation.mind_of(alias)
    reached = within_reach(mind)

    def every(*kinds):
        return [one for one in reached if isinstance(one, kinds)]

    assert every(Story, Station, World, Mind) == []
    assert every(Person) == [mind.person] and every(MindState) == [mind.state]
    assert all(alias in beat.who for beat in every(Beat))
    assert every(Fact) and not any(fact.truth for fact in every(Fact))


def test_the_directory_and_the_chart_tell_a_mind_only_what_it_knows():
    simulation = Playthrough.start(None, "detective").simulation
    player, directory, station = simulation.player, simulation.lore.directory, simulation.story.station
    strangers = [person for person in simulation.registry.ids.values() if not player.knows_name(person)]
    assert strangers and not any(directory.identity(player.graph, person, "name") for person in strangers)
    assert not any(directory.post(player.graph, person, 0) for person in strangers if person != player.id)
    unknown = [
        (x, y) for x in range(station.width) for y in range(station.height) if not player.chart.knows((x, y))
    ]
    assert any(map(station.is_walkable, unknown))
    assert not any(
        ask(tile)
        for tile in unknown
        for ask in (player.chart.is_walkable, player.chart.is_door, player.chart.zones_at)
    )
