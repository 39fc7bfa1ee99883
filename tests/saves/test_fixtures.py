"""Saves of every format that has been released. Never remake one to mend a test: mend what reads it."""

import json
import shutil

import pytest
from attrs import evolve

from game.playthrough import Playthrough, SaveError, commands
from game.playthrough.lobby import open_lobby
from game.playthrough.restoring import restore
from game.playthrough.timeline import Timeline
from game.store.envelope import FORMAT, read_envelope
from game.store.saves import read_save
from game.tools.report.gathering import gather
from tests.saves.dumps import FIXTURES, SAVES, differences, dump, lost_from, opened, read_dump, saved_defaults
from tests.saves.playing import state_of

KILLED = FIXTURES / "format_1_killed.reach"
JOURNAL = FIXTURES / ".format_1_killed.reach.journal"


def each_of(paths):
    return pytest.mark.parametrize("path", paths, ids=lambda path: path.stem)


def test_there_is_a_fixture_of_every_format():
    assert {read_envelope(path).format for path in SAVES} == set(range(1, FORMAT + 1))


@each_of(SAVES)
def test_an_old_save_opens_whole_and_names_no_folder_of_any_machine(path):
    assert lost_from(path) == []
    recording = opened(path)[0].recording
    assert recording.home.startswith("data:")
    assert not any("/" in file.name for file in recording.revisions[0].source.files)


@each_of(SAVES)
def test_an_old_save_plays_on_under_todays_story(path, tmp_path):
    game = Playthrough.load(path)
    tick = game.snapshot().tick
    assert game.submit(commands.Wait(20)).snapshot.tick == tick + 20
    game.save(tmp_path / "again.reach")
    again = Playthrough.as_saved(tmp_path / "again.reach")
    assert (state_of(again), again.recording) == (state_of(game), game.recording)
    timeline = Timeline(again)
    timeline.seek(tick + 10)
    assert timeline.tick == tick + 10


@each_of([path for path in SAVES if "format_1" not in path.name])
def test_the_report_on_an_old_save_is_what_it_was(path):
    [cohort], _ = gather([path])
    assert differences(read_dump(path)["report"], dump(cohort.playtests[0])) == []


@pytest.mark.parametrize("path", sorted(FIXTURES.glob("*_defaults.json")), ids=lambda path: path.stem)
def test_no_saved_field_has_gone_or_changed_its_default(path):
    """A save leaves out a field that holds its default, so another default would change what it means."""
    then, now = json.loads(path.read_text(encoding="utf-8")), saved_defaults()
    assert sorted(then.keys() - now.keys()) == []
    assert {field: now[field] for field, default in then.items() if default not in ("", now[field])} == {}


@pytest.mark.parametrize(("name", "packet"), [("format_1_smuggler", "dead_drop"), ("format_1_sova", "crate")])
def test_a_save_from_before_there_were_things_has_them_where_its_flags_imply(name, packet):
    simulation = Playthrough.load(FIXTURES / f"{name}.reach").simulation
    assert simulation.things.spots["packet"].object_id == packet
    assert simulation.mind_of("smuggler").carried() == ["gloves"]
    assert simulation.mind_of("kael_davan").carried() == []


def test_a_killed_format_1_game_has_the_commands_of_its_journal():
    game, dumped = Playthrough.as_saved(KILLED), read_dump(KILLED)["recording"]
    assert len(read_save(KILLED).recording.entries) == 1 and len(game.entries) == 41
    assert differences(dumped["unknown_keys"], dump(game.recording.unknown_keys)) == []
    for then, entry in zip(dumped["entries"], game.entries, strict=True):
        assert differences(then, dump(evolve(entry, tick=then["tick"]))) == []


@pytest.fixture
def killed(folder):
    folder.mkdir()
    shutil.copy(JOURNAL, folder)
    return shutil.copyfile(KILLED, folder / KILLED.name)


def test_continuing_a_killed_format_1_game_leaves_one_whole_file(killed, folder):
    lobby = open_lobby()
    session = lobby.load(lobby.unfinished().path)
    session.submit(commands.Note("back again"))
    assert len(read_save(killed).recording.entries) == 42
    assert [session.close()] == list(folder.iterdir()) == [killed]


def test_a_torn_journal_gives_all_of_its_whole_commands(killed):
    journal, data, recovered = killed.with_name(JOURNAL.name), JOURNAL.read_bytes(), []
    for length in (0, 20, *range(len(data) - 150, len(data) + 1, 30)):
        journal.write_bytes(data[:length])
        recovered.append(len(read_save(killed).journal))
    assert recovered == sorted(recovered) and recovered[0] == 0 and recovered[-2] == recovered[-1] - 1


def test_a_journal_is_not_applied_to_another_save(killed):
    shutil.copyfile(FIXTURES / "format_1_starter.reach", killed)
    assert read_save(killed).journal == () and restore(read_save(killed)).tick == 716


def test_a_journal_that_cannot_be_read_is_an_error(killed, monkeypatch):
    really_open = type(killed).open

    def refuse_journal(path, *arguments, **options):
        if path.suffix == ".journal":
            raise PermissionError(13, "Permission denied")
        return really_open(path, *arguments, **options)

    monkeypatch.setattr(type(killed), "open", refuse_journal)
    with pytest.raises(SaveError, match="journal that holds its last commands: Permission denied"):
        Playthrough.load(killed)
