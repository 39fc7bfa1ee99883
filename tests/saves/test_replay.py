import json
import random
from contextlib import suppress

import pytest
from attrs import evolve

from game.core.packing import pack
from game.playthrough import Facing, Playthrough, Replay, commands
from game.playthrough.timeline import Timeline
from game.sim.simulation import Simulation
from game.store.chronicle import Logged, every
from game.tools.replay.verifying import verify
from game.tools.replay.viewer import Viewer
from game.ui.display import Display, Quit
from game.ui.drivers.fake import FakeDriver
from game.ui.keys import Keymap
from tests.saves.playing import STARTER, TO_THE_AMBER, change_the_rules, edit, forge, played, whims


def test_a_recording_verifies_with_no_other_file(save, story, reach):
    story.unlink()
    status, out, _ = reach("replay", save, "--verify")
    assert status == 0 and "verified: 8 commands" in out


def test_verify_names_the_first_command_and_the_part_that_differ(tmp_path, reach):
    game = played()
    game.entries[4] = evolve(game.entries[4], command=commands.Move(Facing.SW))
    game.save(tmp_path / "game.reach")
    status, out, _ = reach("replay", tmp_path / "game.reach", "--verify")
    assert status == 1 and "command 5 of 8, `move sw`" in out and "differs in bodies" in out


def test_verify_under_an_edited_story_names_what_the_edit_changes(save, story, reach):
    edit(story, "id: where_is_odo", "id: ask_after_odo")
    status, out, _ = reach("replay", save, "--verify", "--story", story)
    assert status == 1 and "command 1 of 8, `talk mara`" in out


def test_verify_checks_the_saved_state_as_well(save, reach):
    forge(save, lambda state: setattr(state.minds[2].temper, "contentment", 1))
    status, out, _ = reach("replay", save, "--verify")
    assert status == 1 and "saved state differs in plans and moods" in out


@pytest.mark.parametrize("story_stays", [True, False])
def test_the_script_of_a_game_gives_the_same_digest_from_anywhere(story, tmp_path, reach, story_stays):
    game = Playthrough.start(story, seed=-9)
    for command in (commands.Note('a "quote", a # and a \\'), commands.StagePlace("odo", (5, 5), Facing.N)):
        game.submit(command)
    for command in whims(lambda: game, 8, 60):
        game.submit(command, interruptible=True, stop=lambda: game.simulation.tick % 7 == 0)
    game.save(tmp_path / "game.reach")
    if not story_stays:
        edit(story, "at: [8, 2]", "at: [9, 2]")
    script = tmp_path / "elsewhere" / "again.txt"
    script.parent.mkdir()
    script.write_text(reach("replay", tmp_path / "game.reach", "--script")[1], encoding="utf-8")
    assert json.loads(reach("run", script, "--json")[1])["digest"] == game.digest()


def test_without_a_terminal_replay_points_to_what_works(save, reach):
    status, _, err = reach("replay", save, "--mind", "odo")
    assert status == 2 and "--verify" in err and "reach inspect" in err
    assert "did you mean 'odo'" in reach("replay", save, "--mind", "oddo")[2]


def test_the_mind_to_watch_may_be_new_in_the_story_given(save, story, reach):
    edit(story, "\ncast:\n", "\ncast:\n  zed: {name: Zed Ash, at: [2, 2]}\n")
    assert "needs a terminal" in reach("replay", save, "--story", story, "--mind", "zed")[2]


def test_a_tool_is_called_after_every_tick_and_command():
    game, ticks, entries = played(), [], []
    Replay(
        game.recording,
        on_tick=lambda simulation: ticks.append(simulation.tick),
        on_command=lambda simulation, entry: entries.append(entry),
    ).run()
    assert ticks == list(range(game.simulation.tick + 1)) and entries == game.entries


def cut_short(story):
    """A game with an edit to its story, and with commands that were stopped after a checkpoint."""
    game = played(story, TO_THE_AMBER[:5])
    game.carry_out(commands.Listen(500), stop=lambda: game.simulation.tick == 130)
    edit(story, "cast:\n", "cast:\n  abel: {name: Abel Fry, at: [2, 2]}\n")
    game.take_up_story()
    game.carry_out(commands.Wait(500), stop=lambda: game.simulation.tick == 200)
    for command in whims(lambda: game, 5, 25):
        game.submit(command)
    return game


def without_order(simulation):
    """A checkpoint has the order as it was given, and a replay has it as it was cut short."""
    state = simulation.state()
    return pack(evolve(state, minds={key: evolve(mind, order=None) for key, mind in state.minds.items()}))


def test_seeking_either_way_finds_what_playing_straight_through_does(story):
    game, expected, dice = cut_short(story), [], random.Random(5)
    straight = Replay(game.recording)
    for tick in range(game.simulation.tick + 1):
        simulation = straight.run(tick)
        log = (each.entry for each in every(Logged, straight.played.chronicle) if each.person == "mara")
        expected.append((without_order(simulation), tuple(log)))
    timeline = Timeline(game)
    for tick in (*dice.sample(range(len(expected)), 40), len(expected) - 1, 100, 130, 131, 200, 201, 3, 0):
        timeline.seek(tick)
        assert (without_order(timeline.simulation), timeline.view_of("mara").log) == expected[tick]
        assert timeline.doubt == ""
    assert expected[-1][1] and straight.played.chronicle == game.recording.chronicle


def test_even_the_first_seek_plays_only_from_the_last_checkpoint(tmp_path, monkeypatch):
    played(script=[commands.Wait(3350)]).save(tmp_path / "long.reach")
    steps, step = [], Simulation.step
    monkeypatch.setattr(Simulation, "step", lambda simulation: steps.append(step(simulation)))
    timeline = Timeline(Playthrough.as_saved(tmp_path / "long.reach"))
    for tick in (3299, 2999, 3350):
        timeline.seek(tick)
        assert timeline.tick == tick
    assert len(steps) == 2 * 49


def test_a_replay_can_be_put_back_to_a_moment_of_its_own():
    game = played()
    replay = Replay(game.recording)
    replay.run(until=150)
    moment = replay.checkpoint()
    replay.run()
    replay.rewind(moment)
    assert replay.simulation.tick == 150
    replay.run()
    assert replay.take_over().recording == game.recording


@pytest.mark.parametrize("tick", [0, 1, 3, 100, 130, 692, 9999])
def test_a_game_taken_over_at_any_tick_is_a_sound_recording(tick):
    timeline = Timeline(played())
    timeline.seek(timeline.end)
    timeline.seek(tick)
    game = timeline.replay.take_over()
    game.carry_out(commands.Wait(103))
    again = played(script=[entry.command for entry in game.entries])
    assert verify(game).same and game.recording.chronicle == again.recording.chronicle


def test_a_game_taken_over_at_a_checkpoint_ends_the_command_under_way():
    timeline = Timeline(played(script=[commands.Listen(200)]))
    timeline.seek(timeline.end)
    timeline.seek(100)
    game = timeline.replay.take_over()
    assert verify(game).same


@pytest.mark.parametrize(
    "instead", [commands.Wait(20), commands.Say("where_is_odo")], ids=["sooner", "refused"]
)
def test_a_game_taken_over_after_the_replay_has_drifted_is_a_sound_save(instead, story, tmp_path):
    game = played(story)
    edit(story, "eats lunch", "eats supper")
    game.take_up_story()
    game.carry_out(commands.Wait(2))
    game.entries[5] = evolve(game.entries[5], command=instead)
    replay = Replay(game.recording)
    replay.run()
    replay.take_over().save(tmp_path / "taken.reach")
    taken = Playthrough.as_saved(tmp_path / "taken.reach")
    assert replay.divergence and verify(taken).same
    assert taken.recording.revisions[1].first_entry == len(taken.entries) - 1


def watched(keys, game=None):
    """The screen after the keys."""
    driver = FakeDriver(keys)
    with suppress(Quit):
        Viewer(Display(driver, Keymap()), game or played()).run()
    return driver.screens[-1]


@pytest.mark.parametrize(
    ("keys", "shown"),
    [
        ([], "end  tick"),
        (["home", "right", "right", "left", "down"], "tick 11/"),
        (["g", *"14:30", "enter"], "tick 300/"),
        (["g", *"42", "enter"], "tick 42/"),
        (["g", *"noon", "enter"], "not a time"),
        (["home", "c"], "Contradicted for Ines Calloway: Odo Brandt is in office"),
        (["home", "r"], "Ines Calloway hears from Mara Oyel"),
        (["N"], "Note: she sounds sure"),
        (["n"], "There is no later note."),
        (["tab"], "The truth"),
        (["v", "3"], "Mara Oyel's view"),
        (["e"], "14:00  Note: she sounds sure"),
        (["?"], "take over"),
    ],
)
def test_the_viewer(keys, shown, monkeypatch):
    monkeypatch.setattr("game.tools.replay.viewer.SPEEDS", (10, 10_000))
    monkeypatch.setattr("game.tools.replay.viewer.USUAL_SPEED", 10_000)
    assert shown in watched(keys)


def test_the_viewer_warns_once_a_replay_has_drifted():
    game = played(script=[*TO_THE_AMBER[:5], commands.Wait(2)])
    game.entries[4] = evolve(game.entries[4], command=commands.Move(Facing.SW))
    assert "From command 5 on, this is not what the player saw" in watched(["end", "left"], game)


def test_under_other_rules_the_viewer_says_which_ticks_are_exact(monkeypatch):
    game = played()
    change_the_rules(monkeypatch)
    assert "Exact: the report" in watched([], game) and "`coverage`." in watched([], game)
    assert "Not exact" not in watched(["g", *"200", "enter"], game)
    assert "Not exact: played on under today's rules from tick 200" in watched(["g", *"201", "enter"], game)


def test_a_note_reaches_neither_screen_nor_script_as_an_escape(tmp_path, reach):
    game = played(STARTER, [commands.Wait(), commands.Note("x")])
    game.entries[1] = evolve(game.entries[1], command=commands.Note("\x1b[2J\nwait 5"))
    game.save(tmp_path / "game.reach")
    script = reach("replay", tmp_path / "game.reach", "--script")[1]
    assert "\x1b" not in script + watched([], game) and "\nwait 5" not in script
