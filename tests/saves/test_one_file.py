"""The one visible file is always the whole game."""

import os
import random
import shutil
import stat
import subprocess
import time

import pytest

from game.playthrough import Playthrough, SaveError, commands
from game.playthrough.lobby import open_lobby
from game.store import autosave
from game.store.saves import read_save
from game.tools.replay.verifying import verify
from game.tools.serve import Bridge
from tests.platforms import WINDOWS, not_on_windows
from tests.saves.playing import STARTER, TO_THE_AMBER, begun, played, python, state_of, whims
from tests.saves.windows import behave_like_windows

PLAYER = """
from game.playthrough.lobby import open_lobby
from game.store import autosave
from tests.saves.playing import STARTER, whims
autosave.LEAST_ROOM = 0
session = open_lobby(STARTER, seed=0).new_game("auditor")
for command in whims(lambda: session.game, 1, 100_000):
    if not session.submit(command).refused:
        print(len(session.game.entries), flush=True)
"""


def is_whole(path, session):
    game = Playthrough.as_saved(path)
    return (state_of(game), game.recording) == (state_of(session.game), session.game.recording)


@pytest.fixture
def session(lobby):
    session = begun(lobby)
    yield session
    session.close()


@pytest.fixture
def path(session, lobby):
    return lobby.saves()[0].path


@pytest.mark.parametrize("seed", range(4))
def test_after_a_kill_at_any_moment_the_visible_file_has_every_command(seed, lobby, folder, tmp_path):
    dice = random.Random(seed)
    with subprocess.Popen(**python("-c", PLAYER), stdout=subprocess.PIPE) as player:
        counts = [player.stdout.readline() for _ in range(dice.randint(1, 80))]
        while_playing = lobby.unfinished()
        time.sleep(dice.random() / 100)
        player.kill()
        acknowledged = int([*counts, *player.stdout][-1])
    [visible] = folder.glob("[!.]*")
    game = Playthrough.as_saved(shutil.copyfile(visible, tmp_path / "a tester"))
    assert while_playing is None and len(game.entries) in (acknowledged, acknowledged + 1)
    assert verify(game).same
    session = lobby.load(lobby.unfinished().path)
    session.submit(commands.Wait())
    assert [session.close()] == list(folder.iterdir()) == [visible]
    assert read_save(visible).recording.entries[:-1] == game.entries


@pytest.mark.parametrize(("story", "character", "count"), [(STARTER, "auditor", 60), (None, "smuggler", 12)])
def test_a_copy_taken_after_any_command_is_whole(story, character, count, tmp_path):
    lobby = open_lobby(story, seed=3)
    session = begun(lobby, [commands.Wait()], character)
    for command in whims(lambda: session.game, 3, count):
        session.submit(command)
        session.record_unknown_key("w")
        assert is_whole(shutil.copyfile(lobby.saves()[0].path, tmp_path / "copy"), session)
        assert lobby.saves()[0].time == session.snapshot().time
    session.close()


def test_a_command_only_adds_to_the_file_until_the_additions_outgrow_it(session, path, monkeypatch):
    before = path.read_bytes()
    session.submit(commands.Wait())
    assert path.read_bytes().startswith(before)
    monkeypatch.setattr(autosave, "LEAST_ROOM", 0)
    session.save_as("so that the room is measured again")
    sizes = []
    for _ in range(60):
        session.submit(commands.Wait())
        sizes.append(path.stat().st_size)
    assert sizes != sorted(sizes) and is_whole(path, session)


def test_a_torn_last_write_costs_only_that_command(session, path, tmp_path):
    before, state = path.read_bytes(), state_of(session.game)
    session.submit(commands.Wait(9))
    after = path.read_bytes()
    for length in (*range(len(before), len(after), 29), len(after) - 1):
        for torn in (after[:length], after[:length].ljust(len(after), b"\xff")):
            (tmp_path / "torn").write_bytes(torn)
            assert state_of(Playthrough.as_saved(tmp_path / "torn")) == state


def test_damage_before_the_last_write_is_not_taken_for_a_torn_one(session, path, tmp_path):
    ends = [path.stat().st_size]
    for _ in range(2):
        session.submit(commands.Wait())
        ends.append(path.stat().st_size)
    for spot in range(ends[0], ends[1], 5):
        data = bytearray(path.read_bytes())
        data[spot] ^= 1
        (tmp_path / "bad").write_bytes(data)
        with pytest.raises(SaveError, match="damaged"):
            read_save(tmp_path / "bad")


def test_a_closed_game_that_is_cut_short_is_refused(session, path):
    session.close()
    os.truncate(path, path.stat().st_size - 1)
    with pytest.raises(SaveError, match="cut short"):
        read_save(path)


def swap_folder(path):
    copy = shutil.copytree(path.parent, path.parent.with_name("copy"))
    shutil.rmtree(path.parent)
    copy.rename(path.parent)


def swap_file(path):
    played().save(path.with_name("other"))
    path.with_name("other").replace(path)


MISHAPS = {
    "removed": lambda path: path.unlink(),
    "folder removed": lambda path: shutil.rmtree(path.parent),
    "folder replaced": swap_folder,
    "replaced": swap_file,
    "written over": lambda path: path.write_bytes(b"junk"),
    "lock removed": lambda path: next(path.parent.glob(".*")).unlink(),
}


@pytest.mark.parametrize("mishap", MISHAPS)
def test_a_file_that_is_lost_in_play_is_written_again(mishap, session, path, folder):
    if WINDOWS and mishap.startswith(("folder", "lock")):
        pytest.skip("Windows lets nobody remove a lock that is held")
    MISHAPS[mishap](path)
    session.submit(commands.Wait())
    assert is_whole(path, session) and session.warning() == ""
    with pytest.raises(SaveError, match="being played"):
        played().save(path)
    MISHAPS[mishap](path)
    assert [session.close()] == list(folder.iterdir()) == [path] and is_whole(path, session)


def test_a_continued_game_is_written_again_even_with_no_new_command(lobby):
    path = begun(lobby).close()
    session = lobby.load(lobby.unfinished().path)
    path.unlink()
    assert session.close() == path and is_whole(path, session)


def test_a_game_whose_name_a_folder_has_taken_goes_on_under_another(session, path):
    path.unlink()
    path.mkdir()
    session.submit(commands.Wait())
    assert session.close() != path and is_whole(session.close(), session)


def test_nothing_overwrites_a_game_that_is_being_played(lobby, folder, tmp_path, reach):
    path = begun(lobby).close().rename(folder / "auditor-idle-0.reach")
    session = lobby.load(lobby.unfinished().path)
    # Windows lets few people make a link.
    link = path if WINDOWS else tmp_path / "link"
    if not WINDOWS:
        link.symlink_to(path)
    (tmp_path / "wait.txt").write_text("wait 1\n")
    (tmp_path / "save.txt").write_text(f'save "{path}"\n')
    before = path.read_bytes()
    for command in (
        ["run", tmp_path / "wait.txt", "--save", path],
        ["run", tmp_path / "wait.txt", "--save", link],
        ["run", tmp_path / "save.txt"],
        ["soak", "--runs", 1, "--bot", "idle", "--ticks", 5, "--keep", folder],
    ):
        status, _, err = reach(*command, "--story", STARTER)
        assert status == 2 and "a game is being played in it" in err
    assert "being played" in Bridge(played(), path).answer({"kind": "save"})["message"]
    assert path.read_bytes() == before
    path.unlink()
    assert session.save_as(path.stem) != path == session.close()


@not_on_windows("a file has no mode there")
def test_the_mode_of_a_file_is_kept(session, path):
    path.chmod(0o640)
    session.save_as("so that the file is written whole")
    path.unlink()
    session.close()
    played().save(path)
    assert stat.S_IMODE(path.stat().st_mode) == 0o640


@not_on_windows("a whole path is limited to 260 characters there")
@pytest.mark.parametrize("name", ["x" * 249 + ".reach", "語" * 83 + ".reach", "🙂" * 62 + "[.reach"])
def test_a_name_of_255_bytes_can_be_saved_and_continued(name, lobby, folder):
    played().save(folder / name)
    begun(lobby).close().replace(folder / name)
    session = lobby.load(lobby.unfinished().path)
    session.submit(commands.Wait())
    assert is_whole(folder / name, session) and lobby.unfinished() is None
    assert [session.close()] == list(folder.iterdir()) == [folder / name]


@not_on_windows("a folder cannot be synced there")
def test_the_file_is_synced_before_it_takes_its_name_and_each_folder_after(tmp_path, monkeypatch):
    path, synced = tmp_path / "new" / "game.reach", []
    monkeypatch.setattr(os, "fsync", lambda file: synced.append((os.fstat(file).st_ino, path.exists())))
    played().save(path)
    inodes = [each.stat().st_ino for each in (tmp_path, path, path.parent)]
    assert synced == list(zip(inodes, (False, False, True), strict=True))


def test_what_a_writer_left_when_it_was_killed_is_cleared_by_the_next(tmp_path):
    die = "import os, sys, pathlib, game.core.files as files; os.fsync = lambda _: os._exit(9); "
    path = tmp_path / "out" / "a[1].reach"
    path.parent.mkdir()
    subprocess.run(**python("-c", die + "files.write_atomically(pathlib.Path(sys.argv[1]), b'x')", path))
    assert sorted(each.suffix for each in path.parent.iterdir()) == [".part", ".reach-lock"]
    played().save(path.with_name("b.reach"))
    assert list(path.parent.iterdir()) == [path.with_name("b.reach")]


def test_nothing_is_asked_that_windows_would_refuse(lobby, folder, monkeypatch):
    refused = [] if WINDOWS else behave_like_windows(monkeypatch)
    first = begun(lobby)
    killed = shutil.copyfile(lobby.saves()[0].path, folder / "killed.reach")
    session = lobby.load(lobby.unfinished().path)
    assert session.game.entries == first.game.entries and lobby.unfinished() is None
    for command in TO_THE_AMBER[4:]:
        session.submit(command)
        assert is_whole(killed, session)
    kept = {session.save_as("mine"), session.save_as("mine"), session.close(), first.close()}
    assert refused == [] and kept == set(folder.iterdir())


def test_on_windows_a_reader_who_holds_the_file_open_costs_no_command(session, path, folder, monkeypatch):
    refused = [] if WINDOWS else behave_like_windows(monkeypatch)
    with path.open("rb"):
        session.submit(commands.Wait())
        assert [session.close()] == list(folder.iterdir())
    assert refused == ([] if WINDOWS else [("replace", path.name)]) and is_whole(path, session)
