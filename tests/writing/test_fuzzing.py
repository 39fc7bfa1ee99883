"""However a story is mangled, it is refused in words or else it can be played."""

import random
import re

from game.core.errors import ReachError
from game.playthrough import Playthrough
from game.tools import bots
from game.tools.check import check_story
from game.tools.check.prospects import Prospects
from game.tools.coverage import measure
from game.tools.why import explain
from game.ui.capture import screen_text
from tests.writing.desk import QUAY, STARTER

TOKEN = re.compile(r"[\w.]+(?::\d\d)?|[^\s\w]")
VALUE = re.compile(r"(?<=: )(\[[^\[\]]*\]|\{[^{}]*\}|[^,{}\[\]\n]+)")
ODDITIES = (
    *(
        "[]",
        "{}",
        "~",
        '""',
        '" "',
        "[[]]",
        "[~]",
        "{a: b}",
        "{[a]: b}",
        "*a",
        "&a b",
        "!x",
        "<<",
        "|",
        "? x",
    ),
    *("0", "1", "-1", "40", "999999999", "1e3", "٣", "²", "true", "no", "any", "insert", "direct", "[0, 0]"),
    *(
        "00:00",
        "13:00",
        "14:00",
        "24:00",
        '"{"',
        '"{time}"',
        '"\\e[2J"',
        '"\\0"',
        "名前",
        "é",
        "“",
        "\t",
        "#",
    ),
)


def mutated(text, dice):
    rows = text.split("\n")
    at = dice.randrange(len(rows))
    kind = dice.randrange(10)
    if kind < 2:
        del rows[at : at + dice.choice((1, 1, 2, 5))]
    elif kind == 2:
        rows.insert(dice.randrange(len(rows)), rows[at])
    elif kind == 3:
        rows[at] = dice.choice((" " + rows[at], rows[at][1:], rows[at][: dice.randrange(40)]))
    else:
        found = list((TOKEN if kind < 6 else VALUE).finditer(text))
        old = dice.choice(found)
        # A value written under the same key elsewhere is the likeliest to load, and so to reach the engine.
        key = text[old.start() - 6 : old.start()]
        others = [one[0] for one in found if kind < 8 or text[one.start() - 6 : one.start()] == key]
        new = dice.choice(ODDITIES if kind in (4, 6) else others)
        return text[: old.start()] + new + text[old.end() :]
    return "\n".join(rows)


def try_mutant(seed, path, ticks=40):
    """Returns whether it loaded. Nobody may come to know what the linter holds to be out of reach."""
    dice = random.Random(seed)
    text = QUAY if seed % 4 else STARTER
    for _ in range(dice.choice((1, 1, 2, 3))):
        text = mutated(text, dice)
    path.write_text(text, encoding="utf-8")
    findings = check_story(path)
    assert all(one.where.line > 0 for one in (*findings.errors, *findings.warnings))
    try:
        story = Playthrough.start(path).simulation.story
    except ReachError:
        assert findings.errors
        return False
    game = Playthrough.start(path, dice.choice(story.playable), seed)
    bots.play(dice.choice(list(bots.BOTS)), game, seed, ticks)
    assert screen_text(game.snapshot())
    game.notebook()
    game.debrief()
    prospects = Prospects(story, game.simulation.character)
    for alias in story.cast:
        for fact, held in game.simulation.mind_of(alias).graph.facts.items():
            assert held.confidence <= prospects.level(alias, fact), (alias, fact)
    assert not measure([game.recording])[0].drifted
    if story.lines:
        assert explain(game.recording, dice.choice(list(story.lines)))
    return True


def test_a_mutant_is_refused_or_playable(tmp_path):
    loaded = [try_mutant(seed, tmp_path / "story.yaml") for seed in range(40)]
    assert any(loaded)
    assert not all(loaded)
