import io
import random
import signal
import subprocess

import msgpack
import pytest

from game.playthrough import Playthrough, ReachError
from game.tools.framing import LARGEST_REQUEST, Frames
from game.tools.serve import Bridge
from tests.platforms import not_on_windows
from tests.saves.playing import STARTER, python


@pytest.fixture
def bridge():
    return Bridge(Playthrough.start(STARTER))


def test_a_client_gets_each_reply_before_it_sends_the_next_request(tmp_path):
    run = python("-m", "game", "serve", "--story", STARTER, "--save", tmp_path / "game.reach")
    with subprocess.Popen(**run, stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0) as server:
        replies = msgpack.Unpacker(server.stdout)

        def ask(request):
            server.stdin.write(msgpack.packb(request))
            return next(replies)

        assert next(replies)["protocol"] == 1
        options = ask({"kind": "talk", "person": "mara"})["snapshot"]["conversation"]["options"]
        log = ask(options[0]["command"])["snapshot"]["log"]
    assert server.returncode == 0
    assert "where_is_odo" in [entry["id"] for entry in log]
    assert len(Playthrough.load(tmp_path / "game.reach").entries) == 2


def test_nothing_that_the_player_does_not_know_crosses(bridge):
    replies = [bridge.answer({"kind": kind}) for kind in ("snapshot", "notebook", "debrief", "stage_remove")]
    assert [reply["kind"] for reply in replies] == ["snapshot", "notebook", "error", "error"]
    assert b"short" not in msgpack.packb(replies)


@pytest.mark.parametrize(
    ("request_", "message"),
    [
        ("wait", 'a map with a "kind"'),
        ({"kind": "wiat"}, "did you mean 'wait'"),
        ({"kind": "move"}, "'direction' is missing"),
        ({"kind": "move", "direction": "up"}, "will not do for 'direction'"),
        ({"kind": "wait", "tick": 3}, "did you mean 'ticks'"),
        ({"kind": "wait", "ticks": 10**7}, "limit of 1,000,000"),
        ({"kind": "save"}, "--save"),
    ],
)
def test_a_bad_request_is_answered_and_changes_nothing(bridge, request_, message):
    assert message in bridge.answer(request_)["message"]
    assert bridge.answer({"kind": "snapshot"})["snapshot"]["tick"] == 0


def test_any_values_in_any_command_get_an_answer(bridge):
    dice = random.Random(7)
    values = (
        "",
        "odo",
        "mara",
        "hold",
        "odo.desk_duty",
        "?1",
        "#99",
        -1,
        2,
        None,
        (3, 3),
        (-4, 99),
        (2**63, 0),
    )
    fields = {
        "person": ("talk", "follow", "ask_about", "ask_where", "ask_who", "tell_where"),
        "target": ("go",),
        "thing": ("use",),
        "line": ("say", "probe"),
        "fact": ("tell", "lie"),
        "topic": ("ask_source",),
        "evidence": ("confront",),
        "ticks": ("wait", "listen"),
        "text": ("note",),
    }
    requests = [
        {"kind": kind, field: value} for field in fields for kind in fields[field] for value in values
    ]
    dice.shuffle(requests)
    for request in requests:
        bridge.answer({"kind": "talk", "person": "mara"})
        assert msgpack.packb(bridge.answer(request))


@pytest.mark.parametrize(
    "data", [b"\xc1", b"{}", b"\x81\xa4ki", b"\xdb\x7f\xff\xff\xff" + bytes(2**21)], ids=len
)
def test_a_stream_that_is_not_messagepack_ends_with_an_error(bridge, data):
    replies = io.BytesIO()
    with pytest.raises(ReachError):
        bridge.serve(io.BytesIO(data), replies)
    assert list(msgpack.Unpacker(io.BytesIO(replies.getvalue())))[-1]["kind"] == "error"


def served(bridge, data):
    replies = io.BytesIO()
    bridge.serve(io.BytesIO(data), replies)
    return list(msgpack.Unpacker(io.BytesIO(replies.getvalue())))[1:]


def wait_for(ticks):
    """A request with these bytes as its `ticks`."""
    return msgpack.packb({"kind": "wait", "ticks": None})[:-1] + ticks


UNREADABLE = {
    "map key": msgpack.packb({"kind": "wait", 7: 1}),
    "cannot be read": msgpack.packb({"kind": "wait", (1,): 1}),
    "middle of a character": wait_for(b"\xa2a\xc3"),
    "will not do": wait_for(b"\x91" * 1000 + b"\x01"),
    "too deeply": wait_for(b"\x81\xa1a" * 5000 + b"\x01"),
    "the request cannot": wait_for(b"\xd4\xff\x00"),
}


@pytest.mark.parametrize("cause", UNREADABLE)
def test_the_server_goes_on_after_a_request_that_it_cannot_read(bridge, cause):
    error, reply = served(bridge, UNREADABLE[cause] + wait_for(b"\x03"))
    assert cause in error["message"]
    assert reply["snapshot"]["tick"] == 3


def test_requests_may_arrive_a_byte_at_a_time():
    requests = [{"kind": "note", "text": "é" * 200}, {"kind": "go", "target": [1, 300] * 9}, {}]
    messages = list(map(msgpack.packb, requests))
    stream = io.BytesIO(b"".join(messages))
    assert list(Frames(lambda _: stream.read(1))) == messages


def test_nil_is_a_field_left_out(bridge):
    assert bridge.answer({"kind": "wait", "ticks": None, "interruptible": None})["snapshot"]["tick"] == 1
    assert "'person' is missing" in bridge.answer({"kind": "talk", "person": None})["message"]


def test_the_size_limit_is_on_the_whole_of_each_request(bridge):
    def of_size(size):
        request = {"kind": "snapshot", "padding": ["x" * 1000] * 1000, "rest": "x" * 1000}
        request["rest"] += "x" * (size - len(msgpack.packb(request)))
        return msgpack.packb(request)

    assert [reply["kind"] for reply in served(bridge, of_size(LARGEST_REQUEST) * 3)] == ["snapshot"] * 3
    with pytest.raises(ReachError, match="limit of 1 MB"):
        served(bridge, of_size(LARGEST_REQUEST + 1))


@not_on_windows("a process is ended there without being told")
@pytest.mark.parametrize(
    ("name", "status", "unanswered"),
    [
        ("SIGTERM", 0, b""),
        ("SIGTERM", 0, wait_for(msgpack.packb(900_000))),
        ("SIGHUP", 0, wait_for(b"\x01") * 1000),
        ("SIGINT", 130, b"\x81"),
    ],
    ids=["idle", "in a long command", "with replies unread", "in a request"],
)
def test_a_signal_to_end_saves_the_game(tmp_path, name, status, unanswered):
    run = python("-m", "game", "serve", "--story", STARTER, "--save", tmp_path / "game.reach")
    with subprocess.Popen(**run, stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0) as server:
        replies = msgpack.Unpacker(server.stdout)
        server.stdin.write(wait_for(b"\x05") + unanswered)
        assert [next(replies)["snapshot"]["tick"] for _ in range(2)] == [0, 5]
        server.send_signal(getattr(signal, name))
        assert server.wait(30) == status
    assert 5 <= Playthrough.load(tmp_path / "game.reach").simulation.tick < 900_000
