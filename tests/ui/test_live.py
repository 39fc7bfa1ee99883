"""Live play: the clock, the keys, reading, and what is recorded."""

import json
import random
import shutil
from functools import partial
from itertools import pairwise
from zlib import crc32

import pytest

from game.cli import main
from game.core.geometry import Facing
from game.playthrough import Playthrough
from game.playthrough import commands as c
from game.playthrough.timeline import Timeline
from game.protocol.snapshot import LogKind
from game.tools.replay.verifying import verify
from game.ui.drivers import Click
from game.ui.keys import DEFAULT_KEYS
from game.ui.live.reading import time_to_read
from tests.rules.scene import Scene
from tests.ui.stopped_clock import Sitting, held
from tests.ui.terminal import ROOT

STARTER = ROOT / "data/starter/two_rooms.yaml"
QUIET = "tuning: {idle_after: 100000, nudge_after: 100000}"
LINES = [f"Part {n} of this goes on for a good while, and has to be read to its end." for n in range(6)]


def hall(row="@", *story, width=60):
    wall = "#" * (width + 2)
    floor = f"#{'.' * width}#"
    return Scene(f"{wall} {floor} #{row.ljust(width, '.')}# {floor} {wall}", QUIET, *story).game


def speech(lines):
    """Abe says each in turn, once he is greeted."""
    first = {"id": "l0", "speaker": "abe", "ask": "Well?", "text": lines[0]}
    rest = [
        {"id": f"l{n}", "speaker": "abe", "after": f"l{n - 1}", "text": lines[n]}
        for n in range(1, len(lines))
    ]
    return json.dumps({"dialogue": [first, *rest]})


def message(text, time="14:01"):
    return {"id": f"n{crc32(text.encode())}", "time": time, "text": text}


@pytest.fixture
def sit(tmp_path):
    return lambda game, *script, **how: Sitting(game, tmp_path / "saves", script, **how)


def gaps(sitting):
    return [later - earlier for earlier, later in pairwise(sorted(sitting.tick_times.values()))]


@pytest.mark.parametrize("pace", [1, 7, 30])
def test_the_station_moves_at_the_pace_and_idling_is_one_command(sit, pace):
    sitting = sit(hall(), seconds=5.01, pace=pace)
    assert sitting.commands == [c.Wait(5 * pace)]
    assert gaps(sitting) == pytest.approx([1 / pace] * 5 * pace, abs=0.002)
    assert f"Live {pace}/s" in sitting.at(3).text


def test_plus_and_minus_change_the_pace_within_its_limits(sit):
    sitting = sit(hall(), *held("+", 1, 2), *held("-", 3, 5), seconds=8)
    assert sitting.at(3).tick - sitting.at(2).tick == pytest.approx(30, abs=1)
    assert sitting.at(8).tick - sitting.at(5).tick == pytest.approx(3, abs=1)
    assert "Live 30/s" in sitting.at(2.5).text and "Live 1/s" in sitting.at(7).text


def test_paused_it_neither_ticks_nor_wakes_nor_walks(sit):
    sitting = sit(hall(), (1.05, "p"), (2, "right"), (600, "p"), seconds=601.01)
    assert "Paused 10/s" in sitting.at(500).text
    assert [time for time in sitting.wakings if 2 < time < 600] == []
    assert (sitting.at(599).tick, sitting.commands) == (10, [c.Wait(20)])


@pytest.mark.parametrize("key", "iwmMgxz!S?c")
def test_pages_menus_and_typing_hold_the_clock(sit, key):
    sitting = sit(hall(), (1.05, key), (60, "escape"), seconds=61.01)
    assert sitting.at(59).tick == 10
    assert sitting.at(62).tick == 20


def stall(sitting):
    sitting.now += 100


@pytest.mark.parametrize(
    "script",
    [
        [(1.05, stall)],
        [(1.05, stall), *held("right", 2, 100, rate=2)],
        [(1.05, lambda s: setattr(s, "frame_cost", 20)), (90, lambda s: setattr(s, "frame_cost", 0))],
        [(1.05, lambda s: setattr(s, "window", (40, 10))), (101, lambda s: setattr(s, "window", (80, 24)))],
    ],
    ids=["suspended", "stalled with keys waiting", "slow frames", "too small to see"],
)
def test_lost_time_is_never_made_up(sit, script):
    sitting = sit(hall(), *script, seconds=103)
    assert 25 < sitting.game.simulation.tick < 40
    assert min(gaps(sitting)) > 0.07
    assert {later.tick - earlier.tick for earlier, later in pairwise(sitting.frames)} <= {0, 1}
    assert sitting.commands.count(c.Move(Facing.E)) <= 1


@pytest.mark.parametrize(("pace", "rate"), [(2, 30), (10, 30), (10, 12), (30, 25)])
def test_a_held_key_walks_on_every_tick_and_stops_when_let_go(sit, pace, rate):
    sitting = sit(hall(), *held("right", 1.01, 2.51, rate), seconds=5, pace=pace)
    before, *steps, after = sitting.commands
    assert (type(before), set(steps), type(after)) == (c.Wait, {c.Move(Facing.E)}, c.Wait)
    assert len(steps) == pytest.approx(1.5 * pace, abs=1)
    assert sitting.at(2.61).position == sitting.at(5).position


def test_one_tap_is_one_step_even_at_the_slowest_pace(sit):
    assert sit(hall(), (1.1, "right"), seconds=4.1, pace=1).commands == [
        c.Wait(1),
        c.Move(Facing.E),
        c.Wait(2),
    ]


def test_a_key_held_against_a_wall_records_nothing_and_time_goes_on(sit):
    sitting = sit(hall(), *held("left", 1, 3), seconds=4.01)
    assert sitting.commands == [c.Wait(40)]
    assert "wall" in sitting.at(2).text


def test_going_is_watched_and_outlasts_the_notebook_but_not_escape(sit):
    script = (1.01, "g"), (1.02, "enter"), (1.35, "i"), (5, "escape"), (5.35, "escape")
    sitting = sit(hall("@..........a"), *script, seconds=7)
    assert [type(command) for command in sitting.commands] == [c.Wait, c.Go, c.Wait]
    assert sorted({frame.position[0] for frame in sitting.frames}) == list(
        range(1, sitting.commands[1].ticks + 2)
    )
    assert sitting.at(4).position < sitting.at(5.35).position == sitting.at(7).position < (10, 2)


def test_there_is_a_moment_to_speak_to_whoever_was_caught_up_with(sit):
    sitting = sit(hall("@......a"), (1.01, "g"), (1.02, "enter"), seconds=4)
    assert "You catch up with" in sitting.at(2).text
    assert sitting.at(1.8).tick == sitting.at(3).tick < sitting.at(4).tick


@pytest.mark.parametrize(("key", "kind"), [("s", c.Listen), ("f", c.Follow)])
def test_listening_and_following_go_on_until_something_else_is_done(sit, key, kind):
    sitting = sit(hall("@...a"), (0.01, key), (10.01, "down"), seconds=11, pace=30)
    assert [type(command) for command in sitting.commands] == [kind, c.Move, c.Wait]
    assert sitting.commands[0].ticks == 300


@pytest.mark.parametrize("pace", [5, 30])
def test_speech_comes_at_reading_speed_whatever_the_pace(sit, pace):
    sitting = sit(hall("@a", speech(LINES)), (1, "t"), (5, "1"), seconds=60, pace=pace)
    came = [next(frame.time for frame in sitting.frames if line[:30] in frame.text) for line in LINES]
    lead = [came[0] + n * time_to_read(LINES[0]) - time for n, time in enumerate(came)]
    assert 0 <= min(lead) <= max(lead) < 3.5
    assert "Reading" in sitting.at(came[1] + 1).text


def test_space_skips_ahead_and_a_key_typed_ahead_is_kept_for_the_choices(sit):
    skipping = sit(hall("@a", speech(LINES)), (1, "t"), (5, "1"), *held("space", 5.5, 9, rate=4), seconds=9)
    assert "Part 5" in skipping.at(9).text
    hasty = sit(hall("@a", speech(LINES[:1])), *((1, key) for key in ("t", "1", "escape")), seconds=2)
    assert hasty.commands[1:4] == [c.Talk("abe"), c.Say("l0"), c.Leave()]


def test_the_world_holds_while_the_player_chooses_what_to_say(sit):
    sitting = sit(hall("@a", speech(LINES)), (1, "t"), (300, "p"), seconds=600)
    assert sitting.at(5).tick == sitting.at(600).tick
    assert "Held" in sitting.at(600).text and "› p_" in sitting.at(600).text


def test_a_walker_is_not_slowed_by_a_line_and_loses_none(sit):
    notices = json.dumps({"notices": [message(line, f"14:0{n + 1}") for n, line in enumerate(LINES[:3])]})
    sitting = sit(hall("@", notices), *held("right", 0.01, 4), seconds=30)
    assert sitting.at(4.01).position == (41, 2)
    assert all(sitting.seconds_shown(line[:30]) > time_to_read(line) for line in LINES[:3])


def test_more_than_fits_holds_the_clock_until_the_page_is_turned(sit):
    notices = json.dumps({"notices": [message(f"word{n}; " * 18) for n in range(9)]})
    sitting = sit(hall("@", notices), (300, "space"), (400, "space"), seconds=401)
    assert sitting.at(299).tick == 10 < sitting.at(401).tick
    assert all(sitting.seconds_shown(f"word{n};") > 10 for n in range(9))


def test_reading_time_does_not_run_out_behind_the_notebook(sit):
    notices = json.dumps({"notices": [message(LINES[0] * 2)]})
    sitting = sit(hall("@", notices), (1.05, "i"), (100, "escape"), seconds=103)
    assert sitting.at(103).tick == 10


def test_an_introduction_is_read_before_the_first_tick(sit):
    sitting = sit(hall("@", json.dumps({"cast": {"me": {"intro": LINES[0]}}})), seconds=6)
    assert sitting.tick_times[1] == pytest.approx(time_to_read(LINES[0]), abs=0.01)


def test_a_digit_held_for_walking_does_not_answer_someone_who_stops_you(sit):
    story = """
    dialogue:
      - {id: halt, speaker: abe, text: Halt.}
      - {id: why, speaker: abe, ask: Why?, text: Because.}
    beats:
      - {id: stop, who: abe, do: converse me with halt}
    """
    game = hall(".@......a", story)
    sitting = sit(game, *held("1", 0.01, 6), (7, "1"), seconds=9)
    assert "Why?" in sitting.at(6).text and "Because" not in sitting.at(6.9).text
    assert sitting.commands.count(c.Say("why")) == 1


def test_the_mode_changes_at_any_moment(sit):
    sitting = sit(hall(), (1, "."), (5, "a"), (6.01, "a"), (9, "."), seconds=20, live=False)
    assert [(entry.command.ticks, entry.pace) for entry in sitting.game.entries] == [
        (1, None),
        (10, 10),
        (1, None),
    ]
    talking = sit(hall("@a", speech(LINES)), (1, "t"), (5, "1"), (6, "f12"), seconds=7)
    assert [line.text for line in talking.game.simulation.log if line.kind is LogKind.SPEECH][-6:] == LINES
    assert "Reading" not in talking.at(7).text


@pytest.mark.parametrize("seed", range(4))
def test_whatever_is_pressed_the_file_is_whole_at_every_moment_and_verifies(sit, tmp_path, seed):
    dice, copies = random.Random(seed), []
    keys = [bound[0] for bound in DEFAULT_KEYS.values() if bound != ("Q",)]
    keys += [*["escape"] * 14, *["enter", "1", "space", "right", "g", "t"] * 2, Click((30, 7))]

    def copy(sitting):
        for path in (tmp_path / "saves").glob("auditor-*.reach"):
            copies.append(shutil.copy(path, tmp_path / f"{len(copies)}.reach"))

    script = [(dice.uniform(0, 30), event) for event in [*dice.choices(keys, k=150), *[copy] * 5]]
    sitting = sit(Playthrough.start(STARTER, seed=seed), *script, seconds=30)
    assert len(copies) > 2
    for path in (*copies, sitting.path):
        assert verify(Playthrough.as_saved(path)).same


def test_a_killed_game_has_all_but_its_last_second_and_goes_on_in_either_mode(sit, tmp_path):
    def copy(_):
        shutil.copy(next((tmp_path / "saves").glob("*.reach")), tmp_path / "killed.reach")

    sitting = sit(hall("@...a"), (12.55, copy), seconds=13)
    assert Playthrough.as_saved(tmp_path / "killed.reach").entries[0].command == c.Wait(120)
    for live, tick in ((True, 131), (False, 121)):
        again = sit(Playthrough.as_saved(tmp_path / "killed.reach"), (1.01, "right"), seconds=1.15, live=live)
        assert again.game.simulation.tick == tick
        assert verify(again.game).same
    timeline = Timeline(Playthrough.as_saved(sitting.path))
    timeline.seek(117)
    assert (timeline.tick, timeline.doubt) == (117, "")


def test_a_journey_is_saved_part_of_the_way_and_recorded_as_one(sit, tmp_path):
    def copy(_):
        shutil.copy(next((tmp_path / "saves").glob("*.reach")), tmp_path / "killed.reach")

    sitting = sit(hall("@...........a"), (0.01, "g"), (0.02, "enter"), (3.7, copy), seconds=6.9, pace=2)
    killed = Playthrough.as_saved(tmp_path / "killed.reach")
    assert [entry.command for entry in killed.entries] == [c.Go("abe", 6)]
    assert sitting.commands == [c.Go("abe")]
    assert verify(killed).same and verify(sitting.game).same


def test_the_story_can_end_while_the_player_stands_about(sit):
    sitting = sit(hall("@", 'story: {end: "14:03"}'), seconds=60)
    assert (sitting.commands, sitting.game.snapshot().ending is not None) == ([c.Wait(30)], True)


def test_it_exports_as_a_script_and_the_report_says_how_it_was_played(sit, tmp_path, capsys):
    def reach(*arguments):
        assert main([str(argument) for argument in arguments]) == 0
        return capsys.readouterr().out

    start = partial(Playthrough.start, STARTER)
    script = (1, "t"), (4, "1"), (12, "escape"), *held("down", 13, 13.3), (14, "s"), (16, "down"), (25, "-")
    live = sit(start(), *script, seconds=26)
    (tmp_path / "again.txt").write_text(reach("replay", live.path, "--script"))
    assert json.loads(reach("run", tmp_path / "again.txt", "--json"))["digest"] == live.game.digest()

    sit(start(), (1, "."), seconds=2, live=False)
    sit(start(), (0.15, "a"), (1, "."), seconds=2, pace=7)
    groups = json.loads(reach("report", tmp_path / "saves", "--json"))["groups"]
    told = {(one["conditions"]["mode"], one["conditions"]["pace"], one["games"][0]["pace"]) for one in groups}
    assert told == {("live", "10", 10), ("turn-based", "-", None), ("mixed", "7", 7)}
    text = reach("report", tmp_path / "saves")
    assert "10 (9-10)" in text and "50% live" in text


@pytest.mark.parametrize("pace", ["0", "31", "fast"])
def test_a_pace_out_of_range_is_refused(pace, capsys):
    assert main(["play", "--pace", pace]) == 2
    assert "from 1 to 30" in capsys.readouterr().err


def test_no_key_has_two_meanings():
    keys = [key for bound in DEFAULT_KEYS.values() for key in bound]
    assert len(keys) == len(set(keys))
