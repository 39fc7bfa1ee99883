import errno
import os
import signal
import subprocess

import pytest

from game.playthrough import Playthrough, SaveError, commands
from game.playthrough.lobby import open_lobby
from game.store import autosave
from game.store.journal import journal_path
from game.store.saves import read_save
from game.tools.replay.verifying import verify
from tests.saves.playing import STARTER, TO_THE_AMBER, edit, played, python, state_of


@pytest.fixture
def lobby():
    return open_lobby(STARTER, seed=0)


def begun(lobby, script=TO_THE_AMBER[:4]):
    session = lobby.new_game("auditor")
    for command in script:
        session.submit(command)
    return session


def on_disk(lobby):
    return Playthrough.load(lobby.saves()[0].path)


PLAYER = """
import sys
from game.playthrough.lobby import open_lobby
from game.store import autosave
from tests.saves.playing import STARTER, whims
autosave.JOTTINGS_BETWEEN_SAVES = 7
session = open_lobby(STARTER, seed=0).new_game("auditor")
for command in whims(lambda: session.game, 1, 100_000):
    session.submit(command)
    print(len(session.game.entries), flush=True)
"""


def test_after_kill_9_continue_resumes_at_the_last_command(lobby):
    with subprocess.Popen(**python("-c", PLAYER), stdout=subprocess.PIPE) as player:
        while int(player.stdout.readline()) < 40:
            pass
        while_playing = lobby.unfinished()
        player.send_signal(signal.SIGKILL)
        acknowledged = max([40, *map(int, player.stdout.read().split())])
    assert while_playing is None
    session = lobby.load(lobby.unfinished().path)
    assert len(session.game.entries) in (acknowledged, acknowledged + 1)
    assert verify(session.game).same
    session.close()


def test_the_disk_has_every_command_as_soon_as_it_is_given(lobby):
    session = lobby.new_game("auditor")
    for command in TO_THE_AMBER:
        session.submit(command)
        session.record_unknown_key("w")
        assert on_disk(lobby).recording == session.game.recording
        assert lobby.saves()[0].time == session.snapshot().time
    assert all(entry.wall_ms for entry in session.game.entries)
    assert session.game.digest() == played().digest()
    session.close()


def test_a_torn_journal_gives_all_of_its_whole_commands(lobby):
    session = begun(lobby)
    journal = journal_path(lobby.saves()[0].path)
    data, recovered = journal.read_bytes(), []
    for length in range(0, len(data) + 7, 7):
        journal.write_bytes(data[:length])
        recovered.append(len(on_disk(lobby).entries))
    assert recovered == sorted(recovered) and set(recovered) == {1, 2, 3, 4}
    session.close()


def test_a_journal_is_not_applied_to_a_later_save(lobby):
    session = begun(lobby)
    journal = journal_path(lobby.saves()[0].path)
    stale = journal.read_bytes()
    session.close()
    journal.write_bytes(stale)
    assert on_disk(lobby).entries == session.game.entries


def test_a_crash_in_the_middle_of_a_tick_is_not_saved(lobby):
    session = begun(lobby)
    before = state_of(session.game)
    session.game.simulation.after_tick = lambda: 1 / 0
    with pytest.raises(ZeroDivisionError):
        session.submit(commands.Wait(5))
    assert read_save(session.close()).state == before


def test_a_hang_up_in_the_middle_of_a_wait_keeps_the_ticks_that_passed(lobby):
    def hang_up():
        if session.snapshot().tick == 3:
            raise OSError(errno.EIO, "hung up")

    session = begun(lobby, ())
    with pytest.raises(OSError, match="hung up"):
        session.submit(commands.Wait(50), stop=hang_up)
    assert [entry.command for entry in Playthrough.load(session.close()).entries] == [commands.Wait(3)]


def fill_the_disk(patch):
    room, write = [5], os.write

    def write_what_fits(descriptor, data):
        return write(descriptor, data[: room.pop()]) if room else no_room()

    def no_room(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    patch.setattr(os, "write", write_what_fits)
    patch.setattr(os, "fsync", no_room)


def test_a_full_disk_is_announced_spoils_nothing_and_is_caught_up_with(lobby, monkeypatch):
    session = begun(lobby)
    with monkeypatch.context() as patch:
        fill_the_disk(patch)
        patch.setattr(autosave, "JOTTINGS_BETWEEN_SAVES", 1)
        session.submit(commands.Wait())
        session.submit(commands.Wait())
        with pytest.raises(SaveError, match="No space"):
            session.save_as("mine")
        assert "No space" in session.warning()
        assert len(on_disk(lobby).entries) == 4
    session.submit(commands.Wait())
    assert session.warning() == ""
    assert on_disk(lobby).entries == session.game.entries
    session.close()


def test_quitting_on_a_full_disk_says_so_and_keeps_the_last_good_save(lobby, monkeypatch):
    session = begun(lobby)
    with monkeypatch.context() as patch:
        fill_the_disk(patch)
        session.submit(commands.Wait())
        with pytest.raises(SaveError, match="could not be saved: No space"):
            session.close()
    assert len(on_disk(lobby).entries) == 4


def test_play_goes_on_where_there_can_be_no_saves_folder(lobby, folder):
    folder.write_text("a file is in the way")
    session = begun(lobby)
    assert session.warning().startswith("Not saving") and lobby.saves() == ()
    folder.unlink()
    assert len(Playthrough.load(session.close()).entries) == 4


def test_two_games_at_once_do_not_share_a_file(lobby):
    one, other = begun(lobby), begun(lobby)
    assert one.close() != other.close()
    path = lobby.unfinished().path
    one, other = lobby.load(path), lobby.load(path)
    one.submit(commands.Wait(1))
    other.submit(commands.Wait(2))
    assert one.close() == path
    assert [Playthrough.load(each.close()).entries[-1].command.ticks for each in (one, other)] == [1, 2]


def test_loading_never_changes_the_file(lobby):
    path = begun(lobby).close()
    before = path.read_bytes()
    assert lobby.load(path).close() == path
    session = lobby.load(path)
    session.submit(commands.Wait())
    assert session.close() != path and path.read_bytes() == before


def test_a_name_is_replaced_only_by_the_same_game_and_stays_in_the_folder(lobby, folder):
    one, other = begun(lobby), begun(lobby)
    other.game.recording.began_ms += 1
    path = one.save_as("../before Odo")
    assert path == folder / "before-Odo.reach" == one.save_as("../before Odo")
    assert other.save_as("../before Odo") != path
    assert one.save_as("語" * 500).parent == folder
    assert (lobby.saves()[1].name, lobby.saves()[1].character) == ("語" * 500, "Ines Calloway")
    one.close(), other.close()


def test_continue_passes_over_damaged_ended_and_other_stories_games(lobby, story, folder):
    ours = begun(lobby).close()
    begun(open_lobby(story)).close()
    (folder / "bad.reach").write_bytes(b"junk")
    assert lobby.unfinished().path == ours
    assert [save.path.name for save in lobby.saves() if save.problem] == ["bad.reach"]
    session = open_lobby(story).load(open_lobby(story).unfinished().path)
    edit(story, 'start: "14:00"', 'start: "14:00"\n  end: "14:05"')
    ended = begun(open_lobby(story), [commands.Wait(60)]).close()
    assert ended.exists() and open_lobby(story).unfinished().path == session.close()


def test_the_truth_shows_whom_the_player_cannot_see(lobby):
    session = begun(lobby, [commands.Wait(700)])
    assert ("odo", (18, 4)) in [(person.handle, person.position) for person in session.truth().people]
    assert (18, 4) not in [person.position for person in session.snapshot().people]
    assert session.view_of("odo").position == (18, 4)
    session.close()
