import errno
from contextlib import contextmanager

import pytest

from game.playthrough import Playthrough, SaveError, commands
from game.playthrough.lobby import open_lobby
from tests.saves.playing import TO_THE_AMBER, begun, edit, played, state_of


def on_disk(lobby):
    return Playthrough.load(lobby.saves()[0].path)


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


def test_a_crash_in_the_middle_of_a_tick_is_not_saved(lobby):
    session = begun(lobby)
    before = state_of(session.game)
    session.game.simulation.after_tick = lambda: 1 / 0
    with pytest.raises(ZeroDivisionError):
        session.submit(commands.Wait(5))
    assert state_of(Playthrough.load(session.close())) == before


def test_a_hang_up_in_the_middle_of_a_wait_keeps_the_ticks_that_passed(lobby):
    def hang_up():
        if session.snapshot().tick == 3:
            raise OSError(errno.EIO, "hung up")

    session = begun(lobby, ())
    with pytest.raises(OSError, match="hung up"):
        session.submit(commands.Wait(50), stop=hang_up)
    assert [entry.command for entry in Playthrough.load(session.close()).entries] == [commands.Wait(3)]


@contextmanager
def room_for(size):
    """No file can grow past this size, as on a disk that is nearly full."""
    resource = pytest.importorskip("resource", reason="Windows has no limit on a file's size to set")
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)


def test_a_full_disk_is_announced_spoils_nothing_and_is_caught_up_with(lobby, folder):
    session = begun(lobby, TO_THE_AMBER[:1])
    with room_for(lobby.saves()[0].path.stat().st_size + 5):
        for command in TO_THE_AMBER[1:6]:
            session.submit(command)
        with pytest.raises(SaveError, match="too large"):
            session.save_as("mine")
    assert session.warning() == "Not saving: File too large."
    assert len(on_disk(lobby).entries) == 1
    session.submit(commands.Wait())
    assert session.warning() == ""
    assert on_disk(lobby).entries == session.game.entries
    assert [session.close()] == list(folder.iterdir())


def test_quitting_on_a_full_disk_says_so_and_keeps_the_last_good_save(lobby):
    session = begun(lobby)
    with room_for(100), pytest.raises(SaveError, match="could not be saved: File too large"):
        session.submit(commands.Wait())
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


@pytest.mark.parametrize("name", ["Con", "nul", "COM1"])
def test_a_save_is_not_named_for_what_windows_takes_to_be_a_device(lobby, name):
    session = begun(lobby)
    assert session.save_as(name).name == f"{name}-2.reach"
    session.close()
