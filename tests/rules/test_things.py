"""Things: where they are, who knows it, and who sees them moved."""

import pytest

from game.knowledge import Deed, DirectObservation, Loss, Verb
from game.protocol import commands
from game.protocol.snapshot import commands_in
from game.script.parser import parse_script
from game.script.printer import command_in_words
from tests.rules.scene import Scene, cast

ROOMS = """
    ####################
    #O.......#H........#
    #.@....a.+.......b.#
    #........#.........#
    ####################
"""
THINGS = """
    objects: {locker: {name: the locker, at: [1, 3], ticks: 2}}
    items:
      ledger: {name: the ledger, at: [3, 2], owner: abe}
      watch: {name: the watch, in: locker, owner: bea}
      pass: {name: a blue pass, held_by: me}
"""


def office(*story, **options):
    return Scene(ROOMS, THINGS, *story, **options)


def beat(who, *steps, when=""):
    return f"beats: [{{id: {who}_acts, who: {who}, when: [{when}], do: [{', '.join(steps)}]}}]"


def accounts(scene, alias, kind):
    return [held.account for held in scene.mind(alias).graph.past.accounts if isinstance(held.account, kind)]


def test_a_thing_on_a_tile_is_seen_and_then_remembered_there():
    scene = office()
    (item,) = scene.game.snapshot().items
    assert (item.handle, item.position, item.visible, item.can_take, item.owner) == (
        "ledger",
        (3, 2),
        True,
        True,
        "Abe",
    )
    (item,) = scene.play("go hold").game.snapshot().items
    assert (item.position, item.visible, item.can_take) == ((3, 2), False, False)


def test_what_is_in_an_object_is_learned_by_using_it():
    scene = office().play("face sw")
    assert "no such thing" in scene.refusal("take watch")
    scene.play('use locker; expect text "In the locker you find the watch."')
    assert [item.handle for item in scene.game.snapshot().things[0].contents] == ["watch"]
    scene.play("take watch; expect carries watch; put pass in locker; expect not carries pass")
    assert [item.handle for item in scene.game.snapshot().things[0].contents] == ["pass"]
    assert [item.handle for item in scene.game.snapshot().carrying] == ["watch"]


def test_a_deed_takes_five_ticks_and_reaches_the_doer_and_whoever_sees_them():
    scene = office(cast(abe="facing: w")).play("take ledger")
    assert scene.sim.tick == 5
    for alias in ("me", "abe"):
        assert accounts(scene, alias, Deed) == [
            Deed(Verb.TOOK, "ledger", ("office",), 1, 5, scene.id("me"), author=scene.id(alias))
        ]
    assert scene.mind("abe").graph.past.accounts[-1].source == DirectObservation(5)
    assert accounts(scene, "bea", Deed) == []
    scene.play("expect abe misses ledger; expect not misses ledger")


@pytest.mark.parametrize(("turns_at", "sees"), [(1, True), (5, True), (6, False)])
def test_one_tick_of_the_five_is_enough_to_witness_it(turns_at, sees):
    glance = beat("abe", f"wait {turns_at - 1} e", "wait 1 w", "wait 20 e")
    scene = office(cast(abe="facing: e"), glance).play("take ledger; wait 5")
    assert bool(accounts(scene, "abe", Deed)) is sees


def test_a_deed_that_is_broken_off_changes_nothing_and_starts_again():
    scene = office()
    scene.sim.give(commands.Take("ledger"))
    for _ in range(4):
        scene.sim.advance()
    scene.sim.call_off()
    scene.play("wait; expect not carries ledger; take ledger")
    assert [(deed.start, deed.end) for deed in accounts(scene, "abe", Deed)] == [(6, 10)]


def test_an_owner_knows_when_they_last_saw_what_is_gone():
    scene = (
        office(beat("abe", "wait 7", "wait 30 e")).until(10).play("take ledger; expect not abe misses ledger")
    )
    scene.until(40).play("expect abe misses ledger")
    assert accounts(scene, "abe", Loss) == [Loss("ledger", ("office",), 7, 38, scene.id("abe"))]
    assert accounts(scene, "abe", Deed) == []
    scene.play("drop ledger; expect not abe misses ledger")


def test_opening_an_object_shows_an_owner_that_their_thing_is_gone():
    scene = office(beat("bea", "use locker", when='"after 14:02"')).play(
        "face sw; use locker; take watch; move n"
    )
    scene.play("expect not bea misses watch; wait for bea misses watch within 100")
    (loss,) = accounts(scene, "bea", Loss)
    assert (loss.start, loss.object_id, loss.zones) == (0, "locker", ("office",))


def test_someone_who_comes_to_take_what_is_gone_finds_out_and_gives_up():
    scene = office(beat("bea", "take watch", "go hold", when='"after 14:02"'))
    scene.play("face sw; use locker; take watch; move n; wait 120; expect bea misses watch")
    assert scene.mind("bea").agenda.errands == [] and scene.mind("bea").agenda.beats_done == {}


def test_the_steps_fetch_hand_over_put_away_and_drop():
    steps = (
        beat("bea", "take watch", "give watch to abe"),
        beat("abe", "take ledger", "put watch in locker", "go hold", "drop ledger", when="carries watch"),
    )
    scene = office(*steps).play("stage place me 8,1 w; wait 200")
    assert (scene.sim.things.spots["watch"].object_id, scene.sim.things.spots["ledger"].zones) == (
        "locker",
        ("hold",),
    )
    assert scene.texts("notice") == [
        "Bea takes the watch from the locker.",
        "Bea hands Abe the watch.",
        "Abe takes the ledger.",
        "Abe puts the watch in the locker.",
    ]
    assert set(scene.mind("abe").agenda.beats_done) == {"abe_acts"}


def test_nobody_takes_what_they_know_nothing_of():
    scene = office(beat("abe", "take watch")).play("wait 60")
    assert scene.sim.things.spots["watch"].object_id == "locker"
    office(beat("abe", "take watch"), cast(abe="knows: {items: [watch]}")).play(
        "wait 60; expect abe carries watch"
    )


def test_of_two_who_reach_for_one_thing_only_one_gets_it():
    scene = office(beat("abe", "take ledger")).play("stage place abe 4,2; take ledger; wait 5")
    assert [scene.mind(alias).carries("ledger") for alias in ("abe", "me")] == [True, False]


@pytest.mark.parametrize("bulky", [False, True])
def test_what_is_carried_is_unseen_unless_it_is_bulky(bulky):
    scene = office(f"items: {{drum: {{name: a drum, held_by: abe, bulky: {bulky}}}}}")
    assert scene.shown("abe").carrying == (("a drum",) if bulky else ())
    assert ("drum" in scene.mind().graph.past.items) is bulky


def test_an_owner_is_glad_to_be_handed_their_thing_and_the_talk_goes_on():
    scene = office(cast(abe="facing: e")).play("take ledger; go abe; talk abe")
    offered = set(commands_in(scene.game.snapshot().conversation.options))
    assert {commands.Give("ledger"), commands.Show("pass")} <= offered
    scene.play('give ledger; expect abe carries ledger; expect talking abe; expect text "Thank you"')
    assert scene.mind("abe").temper.contentment == 20


def test_showing_proves_to_the_viewer_alone_that_it_is_carried():
    scene = office().play("go abe; talk abe; show pass; expect carries pass; expect talking abe")
    (had,) = accounts(scene, "abe", Deed)
    assert (had.verb, had.item, had.doer, had.author) == (Verb.HAD, "pass", scene.id("me"), scene.id("abe"))
    assert "blue pass" in scene.texts()[-1]


@pytest.mark.parametrize(
    ("script", "refusal"),
    [
        ("drop ledger", "aren't carrying the ledger"),
        ("take pass", "already have"),
        ("go pass", "already have"),
        ("give pass", "aren't talking"),
        ("go watch", "no such thing"),
        ("go hold; take ledger", "next to the ledger"),
        ("face sw; move e; put pass in locker", "next to the locker"),
        ("go abe; talk abe; give pass; take pass", "Somebody has"),
    ],
)
def test_refusals(script, refusal):
    assert refusal in office().refusal(script)


def test_go_leads_to_where_a_thing_was_last_seen():
    office().play("go hold; go the ledger; take the ledger; expect carries ledger")


def test_a_reading_can_depend_on_what_is_inside():
    both = "[{id: full, text: A., holding: watch}, {id: bare, text: B., lacking: watch}]"
    readings = f"objects: {{locker: {{readings: {both}}}}}"
    assert office(readings).play("face sw; use locker; take watch; use locker").lines() == ["full", "bare"]


def test_a_deed_in_sight_stops_a_wait():
    outcome = office(beat("abe", "take ledger")).game.submit(commands.Wait(100), interruptible=True)
    assert outcome.interrupted and "ledger" in outcome.message


@pytest.mark.parametrize("line", ["take a", "drop a", "put a in b", "give a", "show a"])
def test_a_command_prints_as_it_is_written(line):
    assert command_in_words(parse_script(line).statements[0].action) == line
