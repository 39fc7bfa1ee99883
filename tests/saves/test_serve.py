import io
import random
import subprocess

import msgpack
import pytest

from game.playthrough import Playthrough, ReachError
from game.tools.serve import Bridge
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
