"""Promises about the project as a whole."""

import re
from pathlib import Path

import pytest

from game import __version__
from game.cli import COMMANDS, main
from game.core.paths import data_folder, shipped_story
from game.story.loader import load_story
from game.story.tuning import Tuning
from game.story.wording import stock_wording

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


@pytest.fixture(scope="module")
def engine_source():
    return "\n".join(path.read_text(encoding="utf-8") for path in sorted((ROOT / "game").rglob("*.py")))


@pytest.mark.parametrize("path", [shipped_story(), data_folder() / "starter" / "two_rooms.yaml"])
def test_the_engine_holds_no_name_or_line_of_a_story(path, engine_source):
    story = load_story(path)
    names = {word for person in story.cast.values() for word in (person.name, person.short_name)}
    names |= {alias for alias, person in story.cast.items() if alias != person.role and not person.playable}
    words = set(re.findall(r"\w+", engine_source))
    assert sorted(name for name in names if name in words or (" " in name and name in engine_source)) == []
    assert [line.id for line in story.all_lines() if len(line.text) > 25 and line.text in engine_source] == []


def test_every_stock_phrase_that_the_engine_names_exists(engine_source):
    groups = {key.partition(".")[0] for key in stock_wording() if "." in key}
    named = {key for key, group in re.findall(r'"((\w+)\.[a-z_]+)"', engine_source) if group in groups}
    files = {path.name for path in (ROOT / "game").rglob("*")}
    assert sorted(named - files - stock_wording().keys()) == []


def test_every_tuning_key_is_documented():
    rules = (ROOT / "docs" / "knowledge.md").read_text(encoding="utf-8")
    assert [field.name for field in Tuning.__attrs_attrs__ if f"`{field.name}`" not in rules] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_in_the_manual_lead_somewhere(page):
    links = re.findall(r"\]\((?!https?:|#)([^)#]+)", page.read_text(encoding="utf-8"))
    assert [link for link in links if not (page.parent / link).exists()] == []


@pytest.mark.parametrize("command", COMMANDS)
def test_each_command_has_help_with_an_example(command, capsys):
    with pytest.raises(SystemExit) as stopped:
        main([command, "--help"])
    assert stopped.value.code == 0
    assert f"example: reach {command}" in capsys.readouterr().out


def test_version(capsys):
    assert main(["--version"]) == 0
    assert capsys.readouterr().out == f"reach {__version__}\n"


def test_an_unknown_command_gets_the_nearest_name(capsys):
    assert main(["repaly"]) == 2
    assert capsys.readouterr().err == "reach: unknown command 'repaly'; did you mean 'replay'?\n"
