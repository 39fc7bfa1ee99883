import os
import random
from contextlib import suppress

import msgpack
import pytest
from attrs import evolve

from game.core.errors import NOWHERE
from game.core.packing import pack, unpack_plain
from game.playthrough import Playthrough, ReachError, Replay, SaveError, commands
from game.playthrough.timeline import Timeline
from game.script.parser import parse_script
from game.script.runner import ExpectationError, run_script
from game.store import envelope
from game.store.saves import read_save, sections_of
from game.tools.report.gathering import gather
from game.tools.report.page import report_as_page
from tests.platforms import WINDOWS
from tests.saves.playing import STARTER, TO_THE_AMBER, forge, played


def in_format(version):
    return lambda data: msgpack.packb({**msgpack.unpackb(data), "format": version})


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda data: b"", "empty"),
        (lambda data: data[:10], "cut short"),
        (lambda data: data[:-1], "cut short"),
        (lambda data: data + b"\n", "stray bytes"),
        (lambda data: data[:-9] + bytes(9), "checksum"),
        (lambda data: b"\x89PNG\r\n" + data, "not a Settled Reach save"),
        (lambda data: msgpack.packb({"magic": "another game"}), "not a Settled Reach save"),
        (in_format(envelope.FORMAT + 1), "newer version"),
        (in_format("one"), "no format version"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause_and_left_alone(save, reach, spoil, cause):
    spoiled = spoil(save.read_bytes())
    save.write_bytes(spoiled)
    status, out, err = reach("replay", save, "--verify")
    assert (status, out) == (2, "")
    assert err.startswith(f"{save}: ") and cause in err and err.count("\n") == 1
    assert save.read_bytes() == spoiled


def test_what_is_not_a_file_is_refused_without_being_read(tmp_path):
    causes = {"": "a folder", "absent": "no such file"}
    if not WINDOWS:
        os.mkfifo(tmp_path / "pipe")
        causes["pipe"] = "not a file"
    for name, cause in causes.items():
        with pytest.raises(SaveError, match=cause):
            Playthrough.load(tmp_path / name)


def test_an_oversized_file_is_refused_by_its_size(save):
    os.truncate(save, envelope.MAX_BYTES + 1)
    with pytest.raises(SaveError, match="limit of 256 MB"):
        Playthrough.load(save)


def test_a_small_file_that_unpacks_past_the_limit_is_refused(save, monkeypatch):
    sections = sections_of(read_save(save)) | {"state": bytes(200_000)}
    save.write_bytes(envelope.seal(sections, NOWHERE))
    monkeypatch.setattr(envelope, "MAX_BYTES", 100_000)
    with pytest.raises(SaveError, match=r"unpacked.*limit"):
        Playthrough.load(save)


def test_no_flipped_bit_or_cut_gets_past_the_checksum(save):
    data, dice = save.read_bytes(), random.Random(1)
    bits = [*range(8 * 100), *dice.sample(range(8 * len(data)), 1000)]
    flipped = [
        data[: bit // 8] + bytes([data[bit // 8] ^ 1 << bit % 8]) + data[bit // 8 + 1 :] for bit in bits
    ]
    for spoiled in (*flipped, *(data[:length] for length in range(len(data)))):
        with pytest.raises(SaveError):
            envelope.unseal(spoiled, NOWHERE)


def put_in_wall(state):
    state.figures[1] = evolve(state.figures[1], position=(0, 0))


def stack_up(state):
    state.figures[1] = evolve(state.figures[1], position=state.figures[2].position)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda state: setattr(state, "tick", 3), "different games"),
        (lambda state: state.figures.pop(2), "one mind and one body"),
        (lambda state: state.registry.ids.pop("odo"), "list of people"),
        (lambda state: setattr(state.minds[1], "train", None), "player is missing"),
        (lambda state: state.minds[2].graph.entry(99), "someone who does not exist"),
        (
            lambda state: state.minds[2].graph.facts.update(x=state.minds[2].graph.facts["odo.desk_duty"]),
            "'x'",
        ),
        (lambda state: setattr(state.minds[1].recall, "terrain", b"1"), "does not hang together"),
        (put_in_wall, "the floor at 0,0"),
        (stack_up, "one tile"),
    ],
)
def test_a_good_checksum_does_not_excuse_an_impossible_state(save, change, cause):
    forge(save, change)
    with pytest.raises(SaveError, match=f"damaged.*{cause}"):
        Playthrough.load(save)


ODD_VALUES = (None, True, -1, 0, 1, 2, 3, 40, 10**6, 2**63, 1.5, "", "odo", "hold", "x", b"", (), (1, 1), {})


def mutated(value, dice):
    if isinstance(value, dict) and value and dice.random() < 0.95:
        key = dice.choice(list(value))
        return {**value, key: mutated(value[key], dice)}
    if isinstance(value, tuple) and value and dice.random() < 0.95:
        index = dice.randrange(len(value))
        middle = () if dice.random() < 0.03 else (mutated(value[index], dice),)
        return value[:index] + middle + value[index + 1 :]
    alike = [odd for odd in ODD_VALUES if type(odd) is type(value)]
    return dice.choice(alike if alike and dice.random() < 0.8 else ODD_VALUES)


def forgeries(game, seed, count):
    sections, dice = sections_of(game.to_save()), random.Random(seed)
    for _ in range(count):
        name = dice.choice([*sections, "state", "state", "state", "state"])
        yield envelope.seal(sections | {name: pack(mutated(unpack_plain(sections[name]), dice))}, NOWHERE)


def test_a_forged_save_is_refused_or_else_can_be_played(tmp_path):
    path, refused = tmp_path / "forged.reach", 0
    for data in forgeries(played(script=TO_THE_AMBER[:3]), seed=2, count=80):
        path.write_bytes(data)
        try:
            game = Playthrough.load(path)
            Replay(game.recording).run(until=10)
            Timeline(game).seek(2)
            report_as_page(*gather([path]))
        except ReachError:
            refused += 1
            continue
        for command in (commands.AskWhere("odo"), commands.Go("hold", 5), commands.Wait(10)):
            game.submit(command)
        game.debrief()
    assert 10 < refused < 80


def test_a_mangled_script_is_refused_or_else_runs():
    dice, refused = random.Random(3), 0
    scripts = [path.read_text(encoding="utf-8") for path in sorted(STARTER.parent.glob("*.txt"))]
    scraps = [
        *" ".join(scripts).split(),
        *"\"'#\\,\n\t\x1b\x00“é²",
        "-1",
        "9" * 5000,
        "25:61",
        "for",
        "where",
        "3,4",
    ]
    for number in range(600):
        words = dice.choice(scripts).split(" ")
        for _ in range(dice.randint(1, 3)):
            words[dice.randrange(len(words))] = dice.choice(scraps) + dice.choice(["", *scraps])
        try:
            script = parse_script(" ".join(words), "mangled")
            if number % 100 == 0:
                with suppress(ExpectationError):
                    run_script(script, Playthrough.start(STARTER))
        except ReachError as error:
            assert error.problem.where.line
            refused += 1
    assert 100 < refused < 600
