"""The crowd is what it claims to be, and the benchmark reports it. No figure is judged here."""

import json
import sys

from game.cli import main
from game.sim.simulation import Simulation
from game.story.loader import build_story
from game.story.source import read_source
from game.tools.bench import Row
from game.tools.bench.measures import bytes_held
from game.tools.bench.report import as_markdown
from game.tools.crowd import Crowd


def test_the_written_crowd_is_a_story_at_full_scale(tmp_path, capsys):
    assert main(["bench", "--write-crowd", str(tmp_path / "crowd.yaml")]) == 0
    assert "reach play --story" in capsys.readouterr().out
    cast = build_story(read_source(tmp_path / "crowd.yaml")).cast.values()
    shapes = [(person.tier, len(person.knows.people), len(person.knows.facts)) for person in cast]
    assert shapes == [("active", 50, 20)] * 80 + [("background", 6, 4)] * 2000
    assert len({person.name for person in cast}) == len(cast)


def test_the_crowd_walks_and_gossips():
    simulation = Simulation.begin(build_story(Crowd(background=0).source()))
    walking = 0
    for _ in range(300):
        simulation.step()
        walking += sum(mind.agenda.walking for mind in simulation.minds.values())
    told = [held for mind in simulation.minds.values() for held in mind.graph.facts.values() if held.causes]
    assert walking / 300 > 10
    assert sum(held.source.kind == "told_by" for held in told) > 50


def test_a_crowd_that_cannot_be_written_is_an_error(tmp_path, capsys):
    (tmp_path / "file").touch()
    assert main(["bench", "--write-crowd", str(tmp_path / "file" / "crowd.yaml")]) == 2
    assert "cannot write it" in capsys.readouterr().err


def test_one_part_as_json(capsys):
    assert main(["bench", "--only", "graph", "--json"]) == 0
    measures = json.loads(capsys.readouterr().out)["measures"]
    assert [row["id"] for row in measures] == ["look_up", "write", "decay", "snapshot"]
    assert all(row["met"] == (0 < row["value"] <= row["at_most"]) for row in measures)


def test_a_missed_target_is_shown_as_missed():
    assert (
        as_markdown(Row("a", "A", 12.34, "times", at_least=15)) == "| A | 12.3 times | at least 15 | no |  |"
    )
    assert as_markdown(Row("a", "A", 0.5, "ms", at_most=1)) == "| A | 0.50 ms | at most 1 | yes |  |"


def test_what_is_shared_is_counted_once():
    text = "x" * 1000
    holder = {text: [text, text]}
    assert bytes_held(holder) == sum(map(sys.getsizeof, (holder, holder[text], text)))
