"""The cache of built stories is never stale, and never in the way."""

import os
import shutil
import subprocess
import sys
from functools import partial
from pathlib import Path

import pytest

import game
from game.core.packing import pack, unpack
from game.core.paths import data_folder, shipped_story
from game.story import loader
from game.story.cache import cached
from game.story.cover import cover_of
from game.story.loader import StoryError, build_story
from game.story.overrides import with_settings
from game.story.source import SourceFile, StorySource, read_source
from game.story.story import Story

STARTER = data_folder() / "starter" / "two_rooms.yaml"


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("REACH_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache"


@pytest.fixture
def start(monkeypatch):
    """Gets a story as a new process would, however short it is, and counts those that had to be built."""

    def story_from(source):
        return loader.story_from.__wrapped__(source)

    def counting(source, build=loader.build_story):
        story_from.built += 1
        return build(source)

    story_from.built = 0
    monkeypatch.setattr(loader, "_LEAST_WORTH_CACHING", 0)
    monkeypatch.setattr(loader, "build_story", counting)
    return story_from


@pytest.mark.parametrize(
    "path", [shipped_story(), data_folder() / "theft", STARTER], ids=lambda path: path.name
)
def test_a_story_comes_back_with_the_same_values_types_order_and_places(path):
    story = build_story(read_source(path))
    again = unpack(Story, pack(story))
    assert repr(again) == repr(story)
    assert [line.where for line in again.all_lines()] == [line.where for line in story.all_lines()]


def test_an_unchanged_story_is_built_once(start):
    assert start(read_source(STARTER)) == start(read_source(STARTER))
    assert start.built == 1


def test_an_edit_a_new_file_a_new_name_and_a_setting_are_each_taken_up(start, tmp_path):
    home = tmp_path / "story"
    home.mkdir()
    file = Path(shutil.copy(STARTER, home))
    start(read_source(home))
    written = file.stat()
    file.write_bytes(file.read_bytes().replace(b"Odo", b"Udo"))
    os.utime(file, ns=(written.st_atime_ns, written.st_mtime_ns))
    assert start(read_source(home)).cast["odo"].short_name == "Udo"
    (home / "more.yaml").write_text("notices: [{id: bell, time: '14:05', text: A bell rings.}]")
    assert "bell" in start(read_source(home)).lines
    renamed = file.rename(home / "renamed.yaml")
    assert start(read_source(home)).cast["odo"].where.file == str(renamed)
    assert not start(with_settings(read_source(home), {"gossip": False})).tuning.gossip
    assert start(read_source(home)).tuning.gossip


def test_a_faulty_story_is_refused_every_time(start, tmp_path):
    (faulty := tmp_path / "faulty.yaml").write_bytes(STARTER.read_bytes() + b"\nbeets: []\n")
    for _ in range(2):
        with pytest.raises(StoryError, match="beets"):
            start(read_source(faulty))


@pytest.mark.parametrize(
    "damage",
    [
        lambda _: b"",
        lambda entry: entry[:-9],
        lambda entry: entry * 2,
        lambda entry: entry.replace(b"Odo", b"Udo"),
    ],
    ids=["emptied", "cut short", "doubled", "one letter changed"],
)
def test_a_damaged_entry_is_made_again_and_mended(start, folder, damage):
    story = start(read_source(STARTER))
    (entry,) = folder.glob("story-*")
    entry.write_bytes(damage(entry.read_bytes()))
    assert start(read_source(STARTER)) == start(read_source(STARTER)) == story
    assert start.built == 2


def test_a_cache_that_cannot_be_written_is_done_without(start, folder):
    folder.write_text("a file, where the folder should be")
    assert start(read_source(STARTER)) == start(read_source(STARTER)) == build_story(read_source(STARTER))


def test_so_is_one_for_a_file_whose_name_is_not_unicode(start):
    source = StorySource((SourceFile("caf\udce9.yaml", read_source(STARTER).texts[0]),))
    assert start(source) == build_story(read_source(STARTER))
    assert cover_of(source).title == "Two Rooms"


def test_the_folder_does_not_grow_without_end(folder):
    for number in range(50):
        source = StorySource((SourceFile("story.yaml", str(number)),))
        assert cached("number", int, source, partial(int, number)) == number
    assert 1 < len(list(folder.iterdir())) <= 32


def test_nothing_is_served_after_a_change_to_the_engine_or_the_stock_wording(tmp_path):
    copy = tmp_path / "copy"
    shutil.copytree(Path(game.__file__).parent, copy / "game", ignore=shutil.ignore_patterns("__pycache__"))
    shutil.copytree(data_folder() / "wording", copy / "data" / "wording")

    def served(fresh):
        code = f"from game.story.cache import cached; print(cached('word', str, None, lambda: '{fresh}'))"
        return subprocess.check_output([sys.executable, "-c", code], cwd=copy, text=True).strip()

    assert [served("first"), served("second")] == ["first", "first"]
    for changed in ("game/story/schema.py", "game/core/clock.py", "data/wording/new.yaml"):
        with (copy / changed).open("a") as file:
            file.write("# edited\n")
        assert served(changed) == changed
