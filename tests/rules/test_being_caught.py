"""Wary people look round, and a witness to a theft or a trespass says so."""

import pytest

from game.core.geometry import Facing
from game.knowledge import Deed, Glimpse
from game.mind.conditions import clause_holds
from game.mind.intents import Span
from game.mind.past.witness import sightings_in
from game.story.clauses import Caught, CaughtBy
from game.story.fields import Offence
from tests.rules.scene import Scene, cast
from tests.rules.test_things import accounts, beat, office

WATCHFUL = cast(abe="traits: [watchful], facing: e")
GALLERY = f"""
    {"#" * 71}
    #P{"." * 58}#H........#
    #.@....a{"." * 52}+.........#
    {"#" * 55}+{"#" * 15}
    {"#" * 52}O......{"#" * 12}
    {"#" * 71}
"""


def poses(scene, ticks, alias="abe"):
    bodies = (scene.play("wait").mind(alias).body for _ in range(ticks))
    return [(body.facing.value, body.manner.wary) for body in bodies]


def caught(scene, offence, catcher="abe", culprit="me"):
    """Whether the one has caught the other, and whether the other has been told so."""
    return (
        clause_holds(scene.mind(catcher), Caught(culprit, offence)),
        clause_holds(scene.mind(culprit), CaughtBy(catcher, offence)),
    )


def test_someone_watchful_looks_round_on_arriving_and_shows_it_first():
    scene = office(WATCHFUL, beat("abe", "go hold", "stay")).play("stage place me 11,1 e; stage remove bea")
    while not (shown := scene.play("wait").shown("abe")) or not shown.wary:
        assert scene.sim.tick < 30
    assert (shown.activity, shown.facing, shown.position) == ("looking round", Facing.E, (14, 2))
    assert poses(scene, 7) == [*((way, True) for way in "eeswne"), ("e", False)]


@pytest.mark.parametrize(
    ("person", "looks"), [("traits: [watchful]", True), ("hides: [office]", True), ("hides: [hold]", False)]
)
def test_only_the_wary_look_round_while_standing(person, looks):
    starts = [pose for pose in poses(office(cast(abe=person)), 240) if pose[0] == "e"]
    assert 2 <= len(starts) <= 5 if looks else not starts


@pytest.mark.parametrize(("steps", "turns"), [(1, False), (2, True)])
def test_they_turn_at_footsteps_within_three_tiles(steps, turns):
    scene = office(WATCHFUL).until(30).play(f"move e {steps}")
    assert (("w", True) in poses(scene, 2)) is turns


def test_nobody_else_turns_at_footsteps():
    assert set(poses(office(cast(abe="facing: e")).until(30).play("move e 3"), 5)) == {("e", False)}


def test_someone_watchful_confronts_a_careless_tail():
    scene = Scene(GALLERY, WATCHFUL, beat("abe", "go hold")).play("follow abe 120")
    assert caught(scene, Offence.FOLLOWING) == (True, True)
    assert "following me" in scene.texts("speech")[0]


def test_a_tail_who_keeps_out_of_sight_at_each_look_is_not_noticed():
    dim = GALLERY.replace("a" + "." * 52, "a" + "," * 52)
    scene = Scene(dim, 'map: {legend: {",": {tile: floor, dim: true}}}', WATCHFUL, beat("abe", '"go 58,1"'))
    scene.play("stage place abe 14,1 e; stage place me 8,2 e")
    for _ in range(150):
        shown = scene.shown("abe")
        close_up = not shown.wary and shown.position[0] - scene.position("me")[0] > 6
        scene.play("move e" if close_up else "wait")
    assert scene.position("me") == (52, 2) and caught(scene, None) == (False, False)


def test_someone_who_only_stands_and_watches_is_no_tail():
    assert caught(Scene(GALLERY, WATCHFUL, beat("abe", '"go 13,2"', '"go 7,2"')).until(300), None) == (
        False,
        False,
    )


def test_someone_with_a_secret_leads_a_tail_elsewhere_and_says_nothing():
    scene = Scene(GALLERY, cast(abe="hides: [hold], facing: e"), beat("abe", "go hold"))
    while not caught(scene.play("follow abe 1"), Offence.FOLLOWING)[0]:
        assert scene.sim.tick < 120
    visited = [scene.play("wait").mind("abe").zones for _ in range(200)]
    assert visited.index(("office",)) < visited.index(("hold",)) and scene.texts("speech") == []


def test_a_witness_to_a_theft_says_so_and_stays_at_their_post():
    scene = office("items: {ledger: {owner: bea}}").play('take ledger; wait 30; expect text "Bea"')
    assert caught(scene, Offence.STEALING) == (True, True) and caught(scene, Offence.FOLLOWING) == (
        False,
        False,
    )
    assert scene.position("abe") == (7, 2)


@pytest.mark.parametrize(
    ("story", "found_out"),
    [
        ("tuning: {medium_range: 4}", (True, False)),
        (cast(abe="hides: [office]"), (True, False)),
        (cast(abe="facing: e"), (False, False)),
        ("items: {ledger: {owner: me}}", (False, False)),
    ],
)
def test_a_theft_that_draws_no_word(story, found_out):
    scene = office(story).until(10).play("take ledger; wait 5")
    assert caught(scene, Offence.STEALING) == found_out and scene.texts("speech") == []


@pytest.mark.parametrize("strangers", [True, False])
def test_a_stranger_behind_a_lock_is_challenged_once(strangers):
    scene = office("map: {zones: {hold: {lock: {key: pass}}}}", strangers=strangers).play("go 12,2; wait 50")
    assert caught(scene, Offence.TRESPASSING, "bea") == (strangers, strangers)
    assert ["in the hold" in text for text in scene.texts("speech")] == [True] * strangers


def test_being_caught_can_open_a_scene():
    story = """
        dialogue: [{id: explain, speaker: abe, text: Explain yourself.}]
        monologue: [{id: oops, trigger: time, at: "14:00", prerequisite: caught_by abe stealing, text: Oops.}]
    """
    scene = office(story, beat("abe", "converse me with explain", when="caught me stealing"))
    scene.play("wait 20; expect not line oops; take ledger; wait for talking abe within 30; expect line oops")


@pytest.mark.parametrize("reports", [True, False])
def test_only_a_witness_with_a_superior_leaves_their_post_to_report_a_theft(reports):
    scene = office("items: {ledger: {owner: bea}}", cast(abe="reports_to: bea" if reports else ""))
    scene.play("take ledger; wait 80")
    assert [deed.doer for deed in accounts(scene, "bea", Deed)] == [scene.id("me")] * reports


def test_a_trespasser_is_reported_by_their_looks():
    story = "map: {zones: {hold: {lock: {key: pass}}}}", cast(bea="reports_to: abe", me="features: [tall]")
    scene = office(*story, strangers=True).play("go 12,1; wait 80")
    assert [(one.seen_as.features, one.zones) for one in accounts(scene, "abe", Glimpse)] == [
        (("tall",), ("hold",))
    ]
    seen = sightings_in(scene.mind("bea"), "hold", Span(0, scene.sim.tick))
    assert all(one.end > one.start for one in seen if isinstance(one, Glimpse) and one.zones == ("hold",))
