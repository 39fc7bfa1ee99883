"""Who talks to whom, how much is passed, and how sure it leaves them; reports; provenance."""

import pytest

from game.knowledge import Background, Evidence, ToldBy
from game.knowledge.levels import KNOWS_DETAILS, KNOWS_OF, SUSPECTS
from tests.rules.scene import Scene, cast, holds

ROOMS = """
    ##################
    #O.....#H......#@#
    #.a.b..+......c#.#
    #......#.......#.#
    ##################
"""
LATE = holds("abe", "cargo.late: knows_details")
RUMOURS = [f"event.e{number}" for number in range(8)]
MANY = "facts: {" + ", ".join(f"{fact}: {{category: event, text: it happened}}" for fact in RUMOURS) + "}"
ABE_HAS_MANY = holds("abe", *(f"{fact}: knows_of" for fact in RUMOURS))
SEEDS = range(6)


def passed(*story, fact="cargo.late", before=""):
    return Scene(ROOMS, *story).play(f"{before}; wait 50").fact(fact, held_by="bea")


def rumours_held(scene, alias="bea"):
    return [fact for fact in RUMOURS if scene.fact(fact, held_by=alias)]


def test_gossip_is_told_by_its_speaker_and_capped_at_knows_of():
    held = passed(LATE)
    assert (held.confidence, held.source) == (KNOWS_OF, ToldBy(1, held.acquired_tick))


@pytest.mark.parametrize(("facing", "said"), [(", second_person: you snore", ["you snore"]), ("", [])])
def test_gossip_is_put_to_its_subject_in_the_second_person_or_not_at_all(facing, said):
    story = f"""
        facts: {{bea.snores: {{category: behavior, about: [bea], text: she snores{facing}}}}}
        dialogue: [{{id: snores, speaker: abe, gossips: bea.snores, text: How she snores.}}]
    """
    scene = Scene(ROOMS, story, holds("abe", "bea.snores: knows_details"))
    heard = " ".join(scene.play("stage place me 3,3 n; listen 50").texts())
    assert [words for words in ("you snore", "she snores") if words in heard] == said


def test_gossip_is_no_surer_than_its_speaker():
    assert passed(holds("abe", "cargo.late: suspects"), cast(abe="traits: [gossipy]")).confidence is SUSPECTS


def test_gossip_from_someone_not_trusted_at_all_is_only_suspected():
    assert passed(LATE, cast(bea="trust: {abe: none}")).confidence is SUSPECTS


def test_gossips_turn_to_each_other_visibly_and_afterwards_turn_back():
    scene = Scene(ROOMS, LATE).play("stage place me 1,1 e; wait 5")
    assert [(scene.shown(who).facing, scene.shown(who).activity) for who in ("abe", "bea")] == [
        ("e", "talking"),
        ("w", "talking"),
    ]
    assert scene.play("wait 40").shown("abe").facing == "w"


@pytest.mark.parametrize(("place", "talked"), [("4,3", True), ("5,2", False)])
def test_they_must_be_within_two_tiles(place, talked):
    assert bool(passed(LATE, before=f"stage place bea {place}")) == talked


@pytest.mark.parametrize("between", ["#", '"', "+"])
def test_nobody_gossips_through_a_wall_window_or_door(between):
    Scene(f"####### #a{between}b#@# #######", LATE).play("wait 50; expect not bea knows cargo.late")


@pytest.mark.parametrize(("one", "other"), [("abe", "bea"), ("bea", "abe")])
def test_each_must_know_the_others_name(one, other):
    assert passed(LATE, cast(**{one: f"knows: {{people: {{{other}: {{attributes: []}}}}}}"})) is None


def test_someone_walking_past_does_not_stop_to_gossip():
    assert passed(LATE, cast(abe='routine: [{from: "14:00", at: [8, 1]}]')) is None


def test_one_to_three_things_are_passed_and_the_seed_decides_which():
    draws = [rumours_held(Scene(ROOMS, MANY, ABE_HAS_MANY, seed=seed).play("wait 60")) for seed in range(12)]
    assert {len(draw) for draw in draws} == {1, 2, 3}
    assert rumours_held(Scene(ROOMS, MANY, ABE_HAS_MANY, seed=0).play("wait 60")) == draws[0]


@pytest.mark.parametrize("seed", range(12))
def test_someone_whose_news_was_just_told_to_them_passes_something_else(seed):
    shared = holds("bea", "cargo.late: knows_of", "event.drill: knows_of")
    Scene(ROOMS, LATE, shared, seed=seed).play("wait 60; expect abe knows event.drill")


def test_the_gossipy_say_more_and_the_anxious_less_but_still_something():
    def counts(fields):
        scenes = (Scene(ROOMS, MANY, ABE_HAS_MANY, cast(abe=fields), seed=seed) for seed in SEEDS)
        return [len(rumours_held(scene.play("wait 60"))) for scene in scenes]

    assert sum(counts("traits: [gossipy]")) > sum(counts("")) > sum(counts("mood: anxious"))
    assert min(counts("mood: anxious")) == 1


def test_a_pair_rests_three_hundred_ticks_from_the_end_of_one_chat_to_the_next():
    scene = Scene(ROOMS, MANY, ABE_HAS_MANY, cast(abe="traits: [gossipy]")).play("wait 400")
    ticks = sorted(scene.fact(fact, held_by="bea").acquired_tick for fact in rumours_held(scene))
    first, second = [tick for tick in ticks if tick < 100], [tick for tick in ticks if tick >= 100]
    assert 300 <= second[0] - first[-1] <= 330


def test_nothing_is_told_twice_or_told_back():
    scene = Scene(ROOMS, LATE).play("stage place me 3,1 n; listen 700")
    assert sum("freighter" in text for text in scene.texts("overheard")) == 1
    assert scene.fact("cargo.late", held_by="abe").causes == ()


@pytest.mark.parametrize(
    ("story", "told"),
    [
        (holds("abe", "cargo.late: suspects"), False),
        (holds("abe", "cargo.late: {level: knows_details, disclosure_blocked: true}"), False),
        (cast(abe="traits: [cautious], knows: {facts: {cargo.late: knows_of}}"), False),
        (cast(abe="traits: [cautious]"), True),
        (cast(abe="traits: [loyal], trust: {cal: real}"), False),
        (cast(abe="mood: angry"), False),
        (cast(abe="mood: anxious, tolerance: 0"), False),
    ],
)
def test_gossip_goes_through_the_filter_for_disclosure(story, told):
    assert bool(passed(LATE, "facts: {cargo.late: {about: [cal]}}", story)) == told


@pytest.mark.parametrize(("trust", "told"), [("{me: secret}", False), ("{bea: real}", True)])
def test_a_secret_needs_real_trust_in_this_partner(trust, told):
    story = holds("abe", "secret.short: knows_of"), cast(abe=f"trust: {trust}")
    assert bool(passed(*story, fact="secret.short")) == told


@pytest.mark.parametrize("seed", SEEDS)
def test_the_storys_facts_go_before_built_in_flags_and_names_take_no_slot(seed):
    flags = (
        "cal.observed_nervous: knows_of",
        "cal.behavior_change: knows_of",
        "cal.observed_lying: knows_of",
    )
    story = LATE, holds("abe", *flags), "facts: {cargo.late: {about: [cal]}}"
    nameless = cast(bea="knows: {people: {cal: {attributes: []}}}")
    scene = Scene(ROOMS, *story, nameless, seed=seed).play("wait 3")
    scene.play("expect bea knows cargo.late; expect bea knows cal.knows_name")


def test_a_relationship_is_never_copied_from_a_speaker():
    feud = cast(abe="knows: {people: {cal: {relationship: hostile}}}")
    scene = Scene(ROOMS, LATE, feud, "facts: {cargo.late: {about: [cal]}}").play("wait 30")
    assert scene.play("expect bea knows cargo.late").entry("cal", held_by="bea").relationship == "known"


def test_gossip_from_two_independent_people_still_stops_at_knows_of():
    scene = Scene(ROOMS, LATE, holds("cal", "cargo.late: knows_details"), cast(bea="traits: [cautious]"))
    held = scene.play("wait 50; stage place cal 6,2; wait 50").fact("cargo.late", held_by="bea")
    assert (len(held.causes), held.confidence) == (2, KNOWS_OF)


CHAIN = (
    "objects: {slate: {name: the slate, at: [1, 1], knowledge_grant: cargo.late knows_details}}",
    "beats: [{id: read, who: abe, do: use slate}]",
)
BEA_VISITS_CAL = cast(bea='routine: [{from: "14:10", at: [13, 2]}]')


def test_a_belief_can_be_traced_hop_by_hop_to_a_document():
    scene = Scene(ROOMS, *CHAIN, BEA_VISITS_CAL).play("wait 200")
    path = scene.sim.index().trace("cargo.late", scene.id("cal"))
    assert [hop.person for hop in path] == [scene.id(alias) for alias in ("abe", "bea", "cal")]
    assert [type(hop.cause.source) for hop in path] == [Evidence, ToldBy, ToldBy]
    assert path[0].cause.tick < path[1].cause.tick < path[2].cause.tick
    assert scene.sim.index().who_knows("cargo.late", KNOWS_DETAILS) == [scene.id("abe")]


def test_news_does_not_reach_someone_whom_no_carrier_meets():
    scene = Scene(ROOMS, *CHAIN).play("wait 200")
    assert scene.sim.index().who_knows("cargo.late") == [scene.id("abe"), scene.id("bea")]


def test_a_rumour_can_be_traced_to_the_lie_that_began_it():
    scene = Scene(ROOMS, "facts: {cargo.late: {invented_by: me}}", BEA_VISITS_CAL).play("stage remove abe")
    scene.play("stage place me 3,2 e; wait; talk bea; lie cargo.late; leave; wait 200")
    first, *_, last = scene.sim.index().trace("cargo.late", scene.id("cal"))
    assert (first.person, first.cause, last.person) == (scene.id("me"), None, scene.id("cal"))


def test_what_was_always_known_traces_to_the_background():
    scene = Scene(ROOMS, LATE).play("wait 20")
    assert scene.sim.index().trace("cargo.late", scene.id("bea"))[0].cause.source == Background()


def test_someone_with_a_duty_seeks_out_their_superior_with_only_what_concerns_them():
    duty = cast(abe="reports_to: cal, reports: [cargo]")
    scene = Scene(ROOMS, LATE, holds("abe", "event.drill: knows_of"), duty).play("stage remove bea; wait 150")
    scene.play("expect cal knows cargo.late knows_of; expect not cal knows event.drill")
    assert scene.position("abe") == (2, 2)


@pytest.mark.parametrize(
    "story", ["", holds("abe", "cargo.late: {level: knows_of, disclosure_blocked: true}")]
)
def test_with_nothing_fit_to_report_they_stay_at_their_post(story):
    scene = Scene(ROOMS, cast(abe="reports_to: cal"), story).play("wait 100")
    assert scene.entry("cal", held_by="abe").last_observed_tick is None
