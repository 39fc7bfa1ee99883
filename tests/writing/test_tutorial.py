"""Follows docs/writing.md from top to bottom. In its output, `...` stands for anything."""

import os
import re
import shlex
import shutil
import typing
from pathlib import Path

import attrs

from game.story.shapes import slots_of
from game.story.story import Story
from game.story.tuning import Tuning
from tests.writing.desk import STARTER_FOLDER, edited

PAGE = Path(__file__).parents[2] / "docs" / "writing.md"
BLOCK = re.compile(r"(.*?)^```(\w+)\n(.*?)^```\n", re.DOTALL | re.MULTILINE)
FILE = re.compile(r"`([\w/]+\.(?:yaml|txt))`")


def side_of(diff, sign):
    return "".join(row[1:] for row in diff.splitlines(keepends=True) if row[0] in (" ", sign))


def run(desk, command):
    program, *arguments = shlex.split(command)
    if program == "mkdir":
        Path(*arguments).mkdir()
    elif program == "cp":
        shutil.copy(*arguments)
    else:
        assert program == "reach"
        status, printed = desk.reach(*arguments)
        assert status < 2, printed
        return printed.replace(os.sep, "/")
    return ""


def test_the_page_does_what_it_says(desk):
    shutil.copytree(STARTER_FOLDER, desk.folder / "data" / "starter")
    commands = 0
    for prose, kind, block in BLOCK.findall(PAGE.read_text(encoding="utf-8")):
        if kind == "console":
            for step in re.split(r"^\$ ", block, flags=re.MULTILINE)[1:]:
                command, _, shown = step.partition("\n")
                pattern = ".*".join(map(re.escape, re.split(r"(?m)^\.\.\.\n|\.\.\.", shown)))
                printed = run(desk, command)
                assert re.fullmatch(pattern, printed, re.DOTALL), printed
                commands += 1
            continue
        name = FILE.findall(prose)[-1]
        if kind == "diff":
            block = edited(Path(name).read_text(encoding="utf-8"), side_of(block, "-"), side_of(block, "+"))
        desk.write(name, block)
    assert commands > 10


def keys_under(kind, seen):
    if attrs.has(kind) and kind not in seen:
        seen.add(kind)
        for slot in slots_of(kind).values():
            yield slot.key
            yield from keys_under(slot.kind, seen)
    for inner in typing.get_args(kind):
        if isinstance(inner, type) or typing.get_args(inner):
            yield from keys_under(inner, seen)


def test_the_reference_names_every_key():
    reference = PAGE.with_name("story-format.md").read_text(encoding="utf-8")
    code = " ".join(re.findall(r"`[^`]+`|^## .*", reference.replace("```", "`"), re.MULTILINE))
    assert set(keys_under(Story, {Tuning})) - set(re.findall(r"\w+", code)) == set()
