import doctest
import json
import re
import typing
from enum import EnumType
from pathlib import Path

import attrs
import pytest

from game.playthrough import Playthrough, ReachError
from game.protocol.board import Board
from game.protocol.commands import Command
from game.protocol.game import Outcome
from game.protocol.notebook import Debrief, Notebook
from game.tools.serve import COMMANDS, plain
from tests.saves.playing import STARTER

ROOT = Path(__file__).parents[2]
PAGE = ROOT / "docs" / "api.md"
REPLIES = ROOT / "docs" / "replies.md"


def test_the_examples_run(monkeypatch):
    monkeypatch.chdir(ROOT)
    results = doctest.testfile(str(PAGE), module_relative=False, encoding="utf-8")
    assert results.attempted and not results.failed


def described(heading, page=PAGE):
    """Every name in code under that heading, or in the table rows whose first cell has it."""
    text = page.read_text(encoding="utf-8")
    sections = re.findall(rf"^### {heading}\n(.*?)^##", text, re.MULTILINE | re.DOTALL)
    rows = re.findall(rf"^\| [^|]*{heading}[^|]* \|(.*)", text, re.MULTILINE)
    return set(re.findall(r"`(\w+)`", "".join(sections or rows)))


def types_in(hint, found):
    if (attrs.has(hint) or isinstance(hint, EnumType)) and hint not in (*found, *typing.get_args(Command)):
        found.append(hint)
        parts = typing.get_type_hints(hint).values() if attrs.has(hint) else ()
    else:
        parts = typing.get_args(hint)
    for part in parts:
        types_in(part, found)
    return found


@pytest.mark.parametrize("kind", COMMANDS)
def test_every_field_of_every_request_is_described(kind):
    assert f"`{kind}`" in PAGE.read_text(encoding="utf-8")
    assert set(attrs.fields_dict(COMMANDS[kind])) <= described(f"`{kind}`")


@pytest.mark.parametrize("kind", types_in(Outcome | Notebook | Board | Debrief, []))
def test_every_field_and_enum_of_every_reply_is_described(kind):
    names = attrs.fields_dict(kind) if attrs.has(kind) else filter(None, kind)
    assert set(names) <= described(rf"\b{kind.__name__}\b", REPLIES)


def test_so_are_the_fields_that_are_worked_out_on_the_way():
    snapshot = plain(Playthrough.start(STARTER).snapshot())
    assert set(snapshot) <= described("Snapshot", REPLIES)
    assert set(snapshot["people"][0]) <= described("PersonView", REPLIES)


@pytest.mark.parametrize("seed", [2**70, 1.5, "lucky", None])
def test_a_seed_that_could_not_be_saved_is_unusable_input(seed):
    with pytest.raises(ReachError, match="a seed is a whole number"):
        Playthrough.start(STARTER, seed=seed)


def test_the_example_of_a_snapshot_is_part_of_a_real_one():
    shown = json.loads(REPLIES.read_text(encoding="utf-8").split("```json")[1].split("```")[0])
    real = plain(Playthrough.start(STARTER).snapshot())
    assert shown.pop("people")[0].items() <= real["people"][0].items() and shown.items() <= real.items()
