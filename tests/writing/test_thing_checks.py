"""What `reach check` says of things and locks, and what an edit to them does to a save."""

import pytest

from game.playthrough import Playthrough, SaveError
from game.script.as_json import game_as_json
from game.sim.truth import truth
from tests.writing.desk import edited, line_of

STUDY = """\
story: {id: study}
map:
  rows: |
    ###########
    #....#....#
    #....+....#
    ###########
  zones:
    hall: {rect: [1, 1, 4, 2]}
    study: {rect: [6, 1, 9, 2], lock: {key: pass}}
facts:
  study.code: {category: secret, text: the code is 12, flavour: true}
objects:
  desk: {name: the desk, at: [9, 1]}
items:
  pass: {name: a pass, at: [2, 1]}
  ledger: {name: the ledger, in: desk, owner: gil}
cast:
  me: {name: Ines, at: [1, 1], facing: e}
  gil: {name: Gil Orr, at: [1, 2], features: [tall]}
"""
KNOWS_CODE = ("features: [tall]", "knows: {facts: {study.code: knows_of}}")
LOCK = "lock: {key: pass}"


def test_a_sound_story_has_nothing_said_of_it(desk):
    assert desk.check(STUDY) == (0, [])
    assert desk.check(
        edited(STUDY, LOCK, "lock: {code: study.code}", ", flavour: true", "", *KNOWS_CODE)
    ) == (0, [])


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("at: [2, 1]", "at: [2, 1], held_by: gil", "'pass' is in two places"),
        ("in: desk, owner", "owner", "'ledger' is nowhere"),
        ("at: [2, 1]", "at: [5, 1]", "'pass' needs floor or furniture"),
        ("at: [2, 1]", "at: [50, 1]", "off the 11x4 map"),
        ("at: [2, 1]", "held_by: gill", "unknown person 'gill'; did you mean 'gil'"),
        ("owner: gil", "owner: gill", "unknown person 'gill'"),
        ("in: desk", "in: dsk", "unknown object 'dsk'"),
        (LOCK, "lock: {key: pas}", "unknown item 'pas'"),
        (LOCK, "lock: {code: study.cod}", "unknown fact 'study.cod'"),
        (LOCK, "lock: {}", "needs a `key`, a `code` or both"),
        (LOCK, "lock: {kye: pass}", "unknown key 'kye'"),
        ("features: [tall]", "hides: [studdy]", "unknown zone 'studdy'"),
        ("features: [tall]", "cares: [ledgr]", "did you mean 'ledger'"),
        ("features: [tall]", "features: [tall, Tall]", "given once"),
        ("ledger: {", "hall: {name: x, at: [3, 1]}\n  ledger: {", "'hall' is a zone"),
        ("at: [9, 1]", "at: [9, 1], logs: study, readings: [{id: r, text: T., logged: gil}]", "is locked"),
        (LOCK, "lock: {code: study.code}", "warning: 'study' can never be unlocked: nobody can learn"),
        (LOCK, "lock: {key: ledger}", "warning: 'study' can never be unlocked: nobody can get the key"),
        ("[6, 1, 9, 2]", "[7, 1, 9, 2]", "warning: anyone can walk into 'study' at [7, 1]"),
        ("features: [tall]", "features: [Gil]", "warning: 'Gil' is no feature"),
        ("features: [tall]", "routine: [{from: '14:10', zone: study}]", "warning: gil has no way to unlock"),
    ],
)
def test_each_fault_is_reported_once_on_its_line(desk, old, new, message):
    story = edited(STUDY, old, new)
    _, (problem,) = desk.check(story)
    assert problem.startswith(f"story.yaml:{line_of(STUDY, old)}:") and message in problem


def test_a_thief_who_cannot_know_where_to_look_is_warned_of(desk):
    story = edited(STUDY, ", owner: gil", "") + "beats: [{id: b, who: gil, do: [take ledger]}]\n"
    assert "gil does not know where 'ledger' is" in desk.check(story)[1][0]
    assert desk.check(edited(story, "features: [tall]", "knows: {items: [ledger]}")) == (0, [])


def test_a_new_thing_joins_a_saved_game_and_the_rest_stay_where_they_were_left(desk):
    save = desk.play(STUDY, "take pass", "go study")
    desk.write("story.yaml", edited(STUDY, "items:\n", "items:\n  pen: {name: a pen, held_by: me}\n"))
    assert [item.handle for item in Playthrough.load(save).snapshot().carrying] == ["pass", "pen"]


def test_a_save_is_refused_under_a_story_that_has_lost_a_thing(desk):
    save = desk.play(STUDY, "wait")
    desk.write("story.yaml", edited(STUDY, "ledger: {", "book: {"))
    with pytest.raises(SaveError, match="no longer has the item 'ledger'"):
        Playthrough.load(save)


def test_a_lock_can_be_taken_off_under_a_save(desk):
    save = desk.play(STUDY, "take pass", "go study", "go hall")
    desk.write("story.yaml", edited(STUDY, f", {LOCK}", ""))
    assert Playthrough.load(save).snapshot().locks == ()


def test_the_tools_show_where_a_thing_is_believed_to_be_and_where_it_is(desk):
    story = STUDY + "beats: [{id: worry, who: gil, when: misses ledger, do: [go hall]}]\n"
    save = desk.play(story, "take pass", "go study", "go desk", "use desk", "take ledger", "drop pass")
    believed = "ledger: in desk (knew already) as of 14:00; really held by me"
    assert believed in desk.reach("inspect", save, "--mind", "gil")[1]
    assert "believed to be in desk" in desk.reach("why", "worry", save)[1]
    game = Playthrough.load(save)
    plain = game_as_json(game)
    assert (plain["items"]["ledger"]["held_by"], plain["minds"]["gil"]["items"]["ledger"]["place"]["in"]) == (
        "me",
        "desk",
    )
    assert [item.handle for item in truth(game.simulation).items] == ["pass"]
