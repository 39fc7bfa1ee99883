"""`reach inspect`"""

import json

import pytest

from game.cli import main

STORY = """
story: {id: chain}
map:
  rows: |
    ################
    #..............#
    ################
  zones: {hall: {rect: [1, 1, 14, 1]}}
cast:
  me: {name: Me, playable: true, at: [1, 1], facing: e, knows: {people: {ann: knows_of}}}
  ann:
    name: Ann
    at: [2, 1]
    knows: {people: {bob: knows_of}}
    routine: [{from: "14:02", at: [13, 1]}]
  bob: {name: Bob, at: [14, 1], knows: {people: {ann: knows_of}}}
facts:
  event.fire: {category: event, text: "{ann} saw a fire", about: ann, first_person: I saw a fire,
    invented_by: me}
"""


@pytest.fixture
def inspect(tmp_path, capsys, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "story.yaml").write_text(STORY)
    (tmp_path / "script.txt").write_text("story story.yaml\ntalk ann\nlie event.fire\nleave\nwait 100\n")
    assert main(["run", "script.txt", "--save", "game.reach"]) == 0
    (tmp_path / "story.yaml").unlink()
    capsys.readouterr()
    return lambda *flags: (main(["inspect", "game.reach", *flags]), *capsys.readouterr())


def test_a_rumour_is_traced_from_person_to_person_back_to_the_lie(inspect):
    status, output, _ = inspect("--fact", "event.fire")
    assert status == 0
    assert "Held by 2 of 3" in output
    assert "me (made it up) -> ann (told by me 14:00) -> bob (told by ann 14:04)" in output


def test_at_an_earlier_tick_it_has_not_got_so_far(inspect):
    holders = json.loads(inspect("--fact", "event.fire", "--at", "20", "--json")[1])["holders"]
    assert list(holders) == ["ann"]
    assert [hop["person"] for hop in holders["ann"]["path"]] == ["me", "ann"]


def test_a_moment_may_be_given_as_a_time(inspect):
    assert inspect("--at", "14:01") == inspect("--at", "10") != inspect("--at", "0")


def test_a_mind_lists_each_belief_with_its_path(inspect):
    assert "event.fire: knows_of\n      me (made it up) -> ann" in inspect("--mind", "Bob")[1]
    fact = json.loads(inspect("--mind", "bob", "--json")[1])["facts"]["event.fire"]
    assert (fact["source"]["by"], len(fact["path"])) == ("ann", 3)


def test_a_mind_and_a_fact_together_give_that_one_path(inspect):
    assert list(json.loads(inspect("--mind", "bob", "--fact", "event.fire", "--json")[1])["holders"]) == [
        "bob"
    ]


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        (["--mind", "bobb"], "did you mean 'bob'?"),
        (["--fact", "event.fir"], "did you mean 'event.fire'?"),
        (["--at", "teatime"], "expected a tick, or a time"),
        (["--at", "5000"], "tick 5000 is outside this recording"),
    ],
)
def test_a_bad_name_or_tick_is_refused(inspect, flags, message):
    status, output, errors = inspect(*flags)
    assert (status, output) == (2, "")
    assert message in errors


@pytest.mark.parametrize(
    ("fact", "words"),
    [("event.fire", "Ann saw a fire"), ("bob.asked_about_ann", "Bob has been asking about Ann")],
)
def test_a_fact_is_headed_as_an_outsider_would_put_it(inspect, fact, words):
    assert inspect("--fact", fact)[1].startswith(f"{fact}: {words}\n")
