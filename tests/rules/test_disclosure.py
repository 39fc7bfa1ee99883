"""What people volunteer: each filter, gate and rate limit at its edge."""

import pytest

from game.knowledge.levels import SUSPECTS
from tests.rules.scene import Scene, cast, holds

ROOMS = """
    ###############
    #O.......#H...#
    #....@a..+..b.#
    #........#....#
    ###############
"""
LATE = holds("abe", "cargo.late: knows_of")
NO_GOSSIP = cast(abe="knows: {people: {bea: {attributes: []}}}")


def line(fact, fields=""):
    return (
        f"dialogue: [{{id: {fact.split('.')[1]}, speaker: any, discloses: {fact}, text: Listen., {fields}}}]"
    )


def volunteered(*story, before="", fact="cargo.late"):
    scene = Scene(ROOMS, line(fact), *story).play(f"{before}; wait 40")
    return scene.fact(fact) is not None


def test_candidates_are_listed_on_the_tenth_tick_and_said_at_once():
    scene = Scene(ROOMS, line("cargo.late"), LATE).play("wait 20; expect knows cargo.late knows_of")
    assert [(entry.tick, entry.kind, entry.speaker) for entry in scene.log()] == [(10, "speech", "abe")]


@pytest.mark.parametrize(("place", "said"), [("7,2", True), ("7,3", True), ("8,2", False)])
def test_the_player_must_be_within_two_tiles(place, said):
    assert volunteered(LATE, before=f"stage place abe {place}") == said


@pytest.mark.parametrize(
    ("traits", "level", "said"),
    [
        ("", "suspects", False),
        ("", "knows_of", True),
        ("gossipy", "suspects", True),
        ("cautious", "knows_of", False),
        ("cautious", "knows_details", True),
        ("cautious, gossipy", "knows_of", False),
        ("gossipy, cautious", "suspects", True),
        ("loyal, gossipy", "suspects", False),
    ],
)
def test_the_first_trait_sets_how_sure_they_must_be(traits, level, said):
    assert volunteered(holds("abe", f"cargo.late: {level}"), cast(abe=f"traits: [{traits}]")) == said


def test_a_blocked_fact_is_never_volunteered():
    blocked = holds("abe", "cargo.late: {level: knows_details, disclosure_blocked: true}")
    assert not volunteered(blocked, cast(abe="traits: [gossipy], trust: {me: secret}"))


def test_a_fact_with_no_line_is_not_volunteered():
    assert Scene(ROOMS, LATE).play("wait 40").log() == []


def test_a_fact_that_they_do_not_hold_is_not_volunteered():
    assert not volunteered(holds("bea", "cargo.late: knows_of"))


def test_a_stale_fact_is_not_volunteered():
    notice = 'notices: [{id: n, time: "14:00", text: Late., knowledge_grant: cargo.late}]'
    scene = Scene(ROOMS, line("cargo.late"), notice, "tuning: {stale_after: 20}")
    assert scene.play("stage place me 1,1; wait 30; stage place me 5,2; wait 30").lines("speech") == []


@pytest.mark.parametrize(("trust", "said"), [("surface", False), ("real", True)])
def test_a_secret_needs_real_trust(trust, said):
    story = holds("abe", "secret.short: knows_details"), cast(abe=f"trust: {{me: {trust}}}")
    assert volunteered(*story, fact="secret.short") == said


@pytest.mark.parametrize(
    ("fields", "said"),
    [
        ("traits: [gossipy, loyal], trust: {bea: real}", False),
        ("traits: [gossipy, loyal], trust: {bea: surface}", True),
        ("trust: {bea: secret}", True),
    ],
)
def test_the_loyal_say_nothing_of_those_they_trust(fields, said):
    assert volunteered(LATE, "facts: {cargo.late: {about: [bea]}}", cast(abe=fields)) == said


@pytest.mark.parametrize(
    ("fields", "said"),
    [
        ("trust: {me: none}", False),
        ("trust: {me: surface}", True),
        ("mood: angry", False),
        ("mood: hostile", False),
        ("mood: anxious", True),
        ("knows: {people: {me: {relationship: hostile}}}", False),
        ("contentment: -10", False),
        ("contentment: -9", True),
    ],
)
def test_trust_mood_and_contentment_each_gate_it(fields, said):
    assert volunteered(LATE, cast(abe=fields)) == said


@pytest.mark.parametrize(
    ("needed", "zone", "said"),
    [("private", "public", False), ("private", "private", True), ("public", "private", True)],
)
def test_a_private_line_waits_for_a_private_zone_whatever_the_trust(needed, zone, said):
    story = (
        line("cargo.late", f"location_privacy: {needed}"),
        f"map: {{zones: {{office: {{privacy: {zone}}}}}}}",
    )
    scene = Scene(ROOMS, LATE, cast(abe="trust: {me: secret}"), *story).play("wait 40")
    assert bool(scene.lines()) == said


@pytest.mark.parametrize(
    ("witness", "fields", "said"),
    [
        ("3,2", "", False),
        ("2,2", "", True),
        ("8,2", "", True),
        ("3,2", "trust: {bea: real}", True),
        ("3,2", "trust: {me: real}", True),
        ("3,2", "trust: {me: secret}, witness_waiver: false", False),
    ],
)
def test_a_distrusted_witness_seen_within_three_tiles_silences_them(witness, fields, said):
    scene = Scene(ROOMS, line("cargo.late"), LATE, NO_GOSSIP, cast(abe=fields))
    assert bool(scene.play(f"stage place bea {witness} n; wait 10").lines()) == said


def test_they_speak_as_soon_as_the_witness_has_gone_without_waiting_for_the_next_listing():
    scene = Scene(ROOMS, line("cargo.late"), LATE, NO_GOSSIP)
    assert scene.play("stage place bea 3,2; wait 13; stage remove bea; wait 5").ticks_of("late") == [15]


def test_nothing_is_volunteered_twice_and_the_next_thing_waits_three_hundred_ticks():
    story = line("cargo.late"), line("event.drill"), LATE, holds("abe", "event.drill: knows_of")
    scene = Scene(ROOMS, *story).play("wait 700")
    assert [(entry.tick, entry.id) for entry in scene.log("speech")] == [(10, "late"), (310, "drill")]


def test_what_was_given_in_answer_is_not_then_volunteered():
    asked = "dialogue: [{id: q, speaker: abe, ask: News?, text: Late., knowledge_grant: cargo.late}]"
    scene = Scene(ROOMS, line("cargo.late"), LATE, asked).play("talk abe; say q; leave; wait 40")
    assert scene.lines() == ["q"]


def test_they_cannot_know_that_the_player_has_it_from_elsewhere():
    assert Scene(ROOMS, line("cargo.late"), LATE, holds("me", "cargo.late: knows_of")).play("wait 10").lines()


def test_the_surest_goes_first_and_then_the_newest():
    story = line("cargo.late"), line("event.drill"), LATE
    assert Scene(ROOMS, *story, holds("abe", "event.drill: knows_details")).until(10).lines() == ["drill"]
    newer = Scene(ROOMS, *story).play("wait 5; stage teach abe event.drill knows_of")
    assert newer.until(10).lines() == ["drill"]


@pytest.mark.parametrize(("unsayable", "said"), [(9, True), (10, False)])
def test_only_ten_candidates_are_kept(unsayable, said):
    surer = [
        piece
        for number in range(unsayable)
        for piece in (
            f"facts: {{event.e{number}: {{category: event, text: it happened}}}}",
            line(f"event.e{number}", "location_privacy: private"),
            holds("abe", f"event.e{number}: knows_details"),
        )
    ]
    assert volunteered(LATE, *surer) == said


def test_one_person_speaks_in_a_tick_and_the_other_loses_nothing_by_waiting():
    story = line("cargo.late"), line("event.drill"), LATE, holds("bea", "event.drill: knows_of")
    scene = Scene(ROOMS, *story, NO_GOSSIP, cast(abe="trust: {me: real}", bea="trust: {me: real}"))
    scene.play("stage place bea 6,1; wait 15")
    assert [(entry.tick, entry.speaker) for entry in scene.log("speech")] == [(10, "abe"), (11, "bea")]


def test_a_beat_says_its_line_outside_the_limits():
    beat = """
        dialogue: [{id: key, speaker: abe, text: Listen., knowledge_grant: cargo.late}]
        beats: [{id: blurt, who: abe, do: say key to me}]
    """
    Scene(ROOMS, LATE, beat, cast(abe="contentment: -50, mood: angry")).play(
        "wait 3; expect knows cargo.late"
    )


def test_not_even_a_beat_gives_a_blocked_fact():
    beat = """
        cast: {abe: {knows: {facts: {cargo.late: {level: knows_of, disclosure_blocked: true}}}}}
        dialogue: [{id: key, speaker: abe, text: Listen., knowledge_grant: cargo.late}]
        beats: [{id: blurt, who: abe, do: say key to me}]
    """
    Scene(ROOMS, beat).play("wait 20; expect not knows cargo.late")


BEA_PASSES = "stage place bea 1,1; wait 3; stage place bea 12,2; wait 3"


@pytest.mark.parametrize(
    "script",
    [f"talk abe; ask about bea; leave; {BEA_PASSES}", f"{BEA_PASSES}; talk abe; ask about bea; leave"],
)
def test_news_is_given_of_someone_asked_about_who_is_out_of_sight(script):
    Scene(ROOMS).play(f'{script}; wait 20; expect text "You were asking after Bea"')


def test_one_asking_brings_one_piece_of_news():
    twice = f"{BEA_PASSES}; wait 310; {BEA_PASSES}; wait 20"
    spoken = Scene(ROOMS).play(f"talk abe; ask about bea; leave; {twice}").log("speech")
    assert sum("asking after" in entry.text for entry in spoken) == 1


def test_no_news_is_given_of_someone_asked_about_long_ago():
    Scene(ROOMS).play(
        f'talk abe; ask about bea; leave; wait 460; {BEA_PASSES}; wait 20; expect not text "asking after"'
    )


def test_no_news_is_given_of_someone_in_sight_or_never_asked_about():
    assert Scene(ROOMS).play(f"{BEA_PASSES}; wait 30").log("speech") == []
    scene = Scene(ROOMS).play("talk abe; ask about bea; leave; stage place bea 1,1; wait 30")
    scene.play('expect not text "asking after"')


def misled(*story, confidence="knows_of"):
    """Bea tells Abe that she will be in the hold, and stays in the office."""
    lie = f"""
        dialogue:
          - {{id: fib, speaker: bea, text: I'll be in the hold., lie: true,
             knowledge_grant:
               [event.drill, {{entity_ref: bea, position_claim: hold, confidence: {confidence}}}]}}
        beats: [{{id: mislead, who: bea, do: say fib to abe}}]
    """
    scene = Scene(ROOMS, lie, NO_GOSSIP, *story).play("stage place me 13,1; stage place bea 4,2; wait 60")
    assert scene.entry("bea", held_by="abe").state == "contradicted"
    return scene.play("stage remove bea; stage place me 5,2; wait 30")


def test_someone_holding_a_contradiction_voices_it_and_grants_a_suspicion():
    assert misled().play('expect text "has a story"').fact("bea.observed_lying").confidence is SUSPECTS


def test_confusion_is_under_the_same_limits():
    assert misled(cast(abe="contentment: -10")).log("speech") == []


def test_confusion_does_not_give_away_a_claim_that_came_with_a_kept_fact():
    assert misled(cast(abe="keeps: event.drill")).log("speech") == []


def test_confusion_accuses_nobody_whom_the_speaker_does_not_suspect():
    misled(confidence="suspects").play("expect not knows bea.observed_lying")
