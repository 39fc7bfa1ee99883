"""Tells, tolerance and triangles."""

import pytest

from tests.rules.scene import Scene, cast, holds

ROOMS = """
    ###############
    #O.......#H...#
    #.@..a...+..b.#
    #........#..c.#
    ###############
"""
PROBED = """
    cast: {me: {knows: {facts: {cargo.late: suspects}}}}
    dialogue: [{id: q, speaker: abe, tier: real, requires: cargo.late, ask: Late?, text: Late.}]
"""


def tell(scene, alias="abe"):
    return scene.mind(alias).temper.tell


@pytest.mark.parametrize(
    ("abe", "shown"), [("hides: [hold]", "nervous"), ("hides: [hold], facing: e", ""), ("facing: w", "")]
)
def test_a_stare_unsettles_only_someone_who_sees_it_and_has_something_to_hide(abe, shown):
    scene = Scene(ROOMS, cast(abe=abe))
    assert scene.until(15).shown("abe").tell == ""
    assert scene.until(40).shown("abe").tell == shown


def test_a_tell_settles_once_the_watching_stops():
    scene = Scene(ROOMS, cast(abe="hides: [hold]")).play("wait 40; face w")
    assert [tell(scene.until(tick)) for tick in (300, 360)] == ["nervous", "calm"]


def test_being_looked_at_by_someone_trusted_is_no_trouble():
    assert tell(Scene(ROOMS, cast(abe="trust: {me: real}")).play("wait 60")) == "calm"


def test_someone_with_a_worry_who_is_watched_becomes_guarded():
    scene = Scene(ROOMS, cast(abe="worries: secret.short")).play("face w; wait 20")
    assert tell(scene) == "calm"
    assert tell(scene.play("stage teach abe secret.short suspects; wait")) == "nervous"
    assert tell(scene.play("face e; wait 40")) == "guarded"


def test_a_tell_rises_on_hearing_that_one_was_asked_about_and_not_before():
    scene = Scene(ROOMS, cast(bea="activity: filing", cal="activity: filing", abe="activity: filing"))
    scene.play("go abe; talk abe; ask about bea; leave; face w; wait 60")
    assert tell(scene, "bea") == "calm"
    scene.play("stage place abe 12,1; wait 50; expect bea knows me.asked_about_bea")
    assert tell(scene, "bea") == "nervous"


@pytest.mark.parametrize(("tolerance", "probes_borne"), [(14, 0), (15, 1), (50, 3)])
def test_prying_past_someones_tolerance_angers_them_and_ends_the_talk(tolerance, probes_borne):
    scene = Scene(ROOMS, PROBED, cast(abe=f"tolerance: {tolerance}")).play("go abe; talk abe")
    scene.play("probe q; " * probes_borne + "expect talking abe; probe q; expect not talking")
    assert scene.shown("abe").tell == "angry"


def test_someone_angry_answers_no_questions_until_it_passes():
    scene = Scene(ROOMS, PROBED, cast(abe="tolerance: 0"), "wording: {refuse: Go away.}")
    assert scene.play("go abe; talk abe; probe q; wait 10; talk abe; ask about bea").texts()[-1] == "Go away."
    assert scene.play("leave; wait 300; talk abe; ask about bea").texts()[-1] != "Go away."


def triangle(points):
    return (
        f"triangles: [{{id: t, members: [abe, bea, cal], pressure: 40, strains: {{secret.short: {points}}}}}]"
    )


@pytest.mark.parametrize(("points", "shown"), [(29, "calm"), (30, "nervous")])
def test_a_triangles_pressure_shows_from_seventy_and_only_in_the_member_who_knows(points, shown):
    scene = Scene(ROOMS, triangle(points)).play("face w; stage teach abe secret.short knows_of; wait 15")
    assert (tell(scene), tell(scene, "bea")) == (shown, "calm")


@pytest.mark.parametrize(("points", "told"), [(29, False), (30, True)])
def test_pressure_loosens_tongues(points, told):
    scene = Scene(ROOMS, triangle(points), holds("bea", "secret.short: knows_of", "cargo.late: suspects"))
    assert bool(scene.play("wait 50").fact("cargo.late", held_by="cal")) == told


def test_a_story_can_hang_trust_and_mood_on_what_someone_comes_to_believe():
    beat = (
        "beats: [{id: sour, who: abe, when: secret.short knows_of, do: [trust me none, mood angry for 50]}]"
    )
    scene = Scene(ROOMS, beat).play("face w; stage teach abe secret.short suspects; wait 20")
    assert tell(scene) == "calm"
    assert tell(scene.play("stage teach abe secret.short knows_of; wait")) == "angry"
    assert tell(scene.play("wait 60")) == "calm"
    assert scene.mind("abe").trust_in(scene.id("me")).name == "NONE"
