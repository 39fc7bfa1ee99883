"""Draw a map, add a few lines of story, and play script lines on it.

On a map `@` is the player, `me`, who faces east; `a` to `d` are Abe, Bea, Cal and Dot, who face west.
`O`, `P` and `H` each name the room that they stand in: the office, the passage and the hold.
"""

from functools import reduce
from pathlib import Path
from tempfile import TemporaryDirectory
from textwrap import dedent

import pytest
import yaml

from game.core.errors import ReachError
from game.playthrough import Playthrough
from game.script.parser import parse_script
from game.script.runner import run_script

PEOPLE = {
    "@": ("me", "Ines Calloway", "an auditor with a slate"),
    "a": ("abe", "Abe Ash", "a clerk in grey"),
    "b": ("bea", "Bea Birch", "a woman with a headset"),
    "c": ("cal", "Cal Cedar", "a loader in boots"),
    "d": ("dot", "Dot Deal", "a cook in white"),
}
ROOMS = {"O": "office", "P": "passage", "H": "hold"}
FACTS = {
    "cargo.late": {"category": "cargo", "text": "the freighter is running later than anyone has known it"},
    "event.drill": {"category": "event", "text": "there is a drill tonight"},
    "secret.short": {"category": "secret", "text": "the count is six crates short"},
}


class Scene:
    def __init__(self, drawing, *story, strangers=False, seed=0):
        """Each piece of `story` is YAML, laid over what came before. Unless `strangers`, all know all."""
        pieces = (yaml.load(dedent(piece), yaml.CBaseLoader) or {} for piece in story)
        whole = reduce(_merged, pieces, _story_for(dedent(drawing).split(), strangers))
        with TemporaryDirectory() as folder:
            path = Path(folder, "scene.yaml")
            path.write_text(yaml.dump(whole, Dumper=yaml.CSafeDumper, sort_keys=False))
            self.game = Playthrough.start(path, "me", seed)
        self.sim = self.game.simulation

    def play(self, script):
        """Script lines, which `;` may also separate."""
        run_script(parse_script(script.replace(";", "\n")), self.game)
        return self

    def until(self, tick):
        assert tick >= self.sim.tick
        return self.play(f"wait {tick - self.sim.tick}") if tick > self.sim.tick else self

    def refusal(self, line):
        with pytest.raises(ReachError) as refused:
            self.play(line)
        return str(refused.value)

    def id(self, alias):
        return self.sim.registry.id_of(alias)

    def mind(self, alias="me"):
        return self.sim.mind_of(alias)

    def fact(self, fact, held_by="me"):
        return self.mind(held_by).graph.facts.get(fact)

    def entry(self, person, held_by="me"):
        return self.mind(held_by).graph.entities.get(self.id(person))

    def position(self, alias):
        return self.mind(alias).position

    def shown(self, person):
        """As the player's screen has them, or None."""
        handles = (person, f"stranger/{self.id(person)}")
        return next((view for view in self.game.snapshot().people if view.handle in handles), None)

    def log(self, kind=None):
        return [entry for entry in self.sim.log if kind in (None, entry.kind)]

    def texts(self, kind=None):
        return [entry.text for entry in self.log(kind)]

    def lines(self, kind=None):
        """The ids of the authored lines in the log, in order."""
        return [entry.id for entry in self.log(kind) if entry.id]

    def ticks_of(self, line):
        return [entry.tick for entry in self.sim.log if entry.id == line]


def _story_for(rows, strangers):
    marks = {mark: (x, y) for y, row in enumerate(rows) for x, mark in enumerate(row)}
    rows = ["".join("." if mark in PEOPLE | ROOMS else mark for mark in row) for row in rows]
    present = {mark: person for mark, person in PEOPLE.items() if mark in marks}
    cast = {
        alias: {
            "name": name,
            "looks": looks,
            "at": list(marks[mark]),
            "facing": "e" if mark == "@" else "w",
            "knows": {
                "people": {other: {} for other, _, _ in present.values() if other != alias and not strangers}
            },
        }
        for mark, (alias, name, looks) in present.items()
    }
    cast["me"]["playable"] = True
    zones = {
        zone: {"name": f"the {zone}", "rect": _room_around(rows, *marks[mark])}
        for mark, zone in ROOMS.items()
        if mark in marks
    }
    plan = {"rows": "\n".join(rows), "zones": zones}
    return {"story": {"start": "14:00"}, "map": plan, "cast": cast, "facts": FACTS}


def _room_around(rows, x, y):
    def run(line, middle):
        before, after = line[:middle], line[middle:]
        return len(before.rstrip(".")), len(line) - len(after.lstrip(".")) - 1

    (left, right), (top, bottom) = run(rows[y], x), run("".join(row[x] for row in rows), y)
    return [left, top, right, bottom]


def _merged(old, new):
    if isinstance(old, dict) and isinstance(new, dict):
        return old | {
            key: value if key == "at" else _merged(old.get(key), value) for key, value in new.items()
        }
    return old + new if isinstance(old, list) and isinstance(new, list) else new


def cast(**people):
    """A piece of story: `cast(abe="mood: angry")`."""
    return "cast:\n" + "".join(f"  {alias}: {{{fields}}}\n" for alias, fields in people.items())


def holds(alias, *facts):
    """A piece of story: `holds("abe", "cargo.late: knows_of")`."""
    return cast(**{alias: f"knows: {{facts: {{{', '.join(facts)}}}}}"})
