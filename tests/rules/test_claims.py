"""Being told where someone is, and finding them elsewhere."""

import pytest
from attrs import evolve

from game.knowledge import ToldBy
from game.knowledge.levels import ACTIVE, CONTRADICTED, KNOWS_OF, SUSPECTS
from game.mind.intents import Act
from game.mind.talk.gossip import pass_claim
from tests.rules.scene import Scene, cast, holds

ROOMS = """
    ################
    #O....#P..#H...#
    #.@b..+...+..a.#
    #.....#...#....#
    ################
"""
DESK_DUTY = """
    facts: {abe.desk_duty: {category: location, about: [abe], text: Abe has desk duty}}
    cast: {bea: {knows: {facts: {abe.desk_duty: knows_details}}}}
"""
ASK = "talk bea; say word; leave"
INTO_VIEW = "stage place abe 5,1; wait"
FIND_IN_HOLD = "stage place abe 13,2; stage place me 11,2 e; wait"


def word(claim="", speaker="bea", zone="office", line=""):
    return f"""
        dialogue:
          - {{id: word, speaker: {speaker}, ask: Where is Abe?, text: At his desk., {line}
             knowledge_grant: [abe.desk_duty, {{entity_ref: abe, position_claim: {zone}, {claim}}}]}}
    """


def told(*story, drawing=ROOMS, **parts):
    return Scene(drawing, DESK_DUTY, word(**parts), *story).play(ASK)


def test_a_sighting_against_a_claim_does_everything_in_that_same_tick():
    scene = told().play(FIND_IN_HOLD)
    scene.play("expect contradicted abe; expect colour abe amber; expect colour bea amber")
    assert scene.fact("abe.desk_duty").state is CONTRADICTED
    assert scene.entry("abe").contradicted_claim.source == ToldBy(
        scene.id("bea"), scene.log("speech")[-1].tick
    )
    assert scene.fact("bea.observed_lying").confidence is SUSPECTS
    assert scene.fact("abe.observed_lying") is None
    (thought,) = scene.log("thought")
    assert thought.tick == scene.sim.tick
    assert all(name in thought.text for name in ("Bea", "Abe", "the office", "the hold"))


def test_a_claim_fails_only_once():
    scene = told().play(f"{FIND_IN_HOLD}; wait 20; face w; wait 20; face e")
    assert len(scene.log("thought")) == 1


def test_being_told_the_same_thing_twice_is_one_lie():
    scene = told().play(f"{ASK}; {FIND_IN_HOLD}; wait 5")
    assert len(scene.log("thought")) == 1


def test_an_authored_thought_takes_the_place_of_the_template():
    scene = told(
        "monologue: [{id: aha, trigger: contradiction, subject: abe, text: So much for Bea on Abe.}]"
    )
    assert scene.play(FIND_IN_HOLD).texts("thought") == ["So much for Bea on Abe."]


def test_an_authored_thought_about_someone_else_does_not():
    scene = told("monologue: [{id: aha, trigger: contradiction, subject: bea, text: Not this.}]")
    assert [entry.id for entry in scene.play(FIND_IN_HOLD).log("thought")] == [None]


@pytest.mark.parametrize(("claim", "broken"), [('from: "14:00"', True), ("", False)])
def test_an_earlier_sighting_counts_only_if_the_window_reaches_back_to_it(claim, broken):
    scene = Scene(ROOMS, DESK_DUTY, word(claim)).play(f"{FIND_IN_HOLD}; stage place me 2,2 e; wait; {ASK}")
    assert (scene.entry("abe").state is CONTRADICTED) == broken


def test_a_sighting_that_agrees_does_not_use_the_claim_up():
    told().play(f"{INTO_VIEW}; wait 20; expect not contradicted abe; {FIND_IN_HOLD}; expect contradicted abe")


@pytest.mark.parametrize(("tick", "broken"), [(49, False), (50, True), (100, True), (101, False)])
def test_a_window_includes_its_first_tick_and_its_last(tick, broken):
    scene = told(claim='from: "14:05", until: "14:10"').until(tick - 1).play(FIND_IN_HOLD)
    assert (scene.entry("abe").state is CONTRADICTED) == broken


def test_someone_watched_without_moving_is_caught_when_the_window_opens():
    scene = told(claim='from: "14:05"').play(FIND_IN_HOLD).until(60)
    assert [entry.tick for entry in scene.log("thought")] == [50]


def test_a_window_is_by_default_from_now_for_an_hour():
    (held,) = told().entry("abe").claims
    assert (held.claim.start, held.claim.end) == (held.tick, held.tick + 600)


def test_testimony_never_places_anyone():
    assert told().entry("abe").last_known_position is None


def test_a_doorway_belongs_to_both_its_zones():
    scene = told().play("stage place abe 6,2; wait; expect sees abe; expect not contradicted abe")
    scene.play("stage place abe 7,2; stage place me 6,2; wait; expect contradicted abe")


def test_walking_through_a_transit_zone_does_not_count_but_standing_there_does():
    transit = "map: {zones: {passage: {transit: true}}}"
    scene = told(transit, cast(abe='routine: [{from: "14:02", at: [7, 3]}]')).play("stage place me 7,1 se")
    scene.play("wait for sees abe; wait 4; expect sees abe; expect not contradicted abe")
    scene.play("wait 10; expect contradicted abe")


def test_a_claim_may_list_the_only_zones_that_break_it():
    scene = told(claim="broken_in: [hold]").play("stage place abe 9,1; stage place me 7,1 e; wait 5")
    scene.play(f"expect sees abe; expect not contradicted abe; {FIND_IN_HOLD}; expect contradicted abe")


def test_a_zone_inside_the_one_claimed_agrees_with_it():
    scene = told("map: {zones: {nook: {name: the nook, rect: [5, 1, 5, 1]}}}")
    scene.play(f"{INTO_VIEW}; expect sees abe; expect not contradicted abe")


def test_the_conversation_in_which_a_claim_is_made_does_not_count():
    scene = Scene(ROOMS, DESK_DUTY, word(zone="hold")).play(f"{INTO_VIEW}; talk bea; say word")
    scene.play("expect sees abe; expect not contradicted abe; leave; expect contradicted abe")


def test_a_lie_about_oneself_has_its_own_wording():
    scene = Scene(ROOMS, DESK_DUTY, word(speaker="abe", line="lie: true,"))
    scene.play(f"stage place abe 3,1; wait; talk abe; say word; leave; {FIND_IN_HOLD}")
    scene.play("expect colour abe amber; expect colour bea green; expect knows abe.observed_lying")
    (thought,) = scene.texts("thought")
    assert thought.startswith("Abe was going to be in the office. Said so to my face.")


def test_someone_who_says_that_they_will_be_elsewhere_has_thirty_ticks_to_go():
    scene = Scene(ROOMS, DESK_DUTY, word(speaker="abe", zone="hold", line="lie: true,"))
    parted = scene.play("stage place abe 3,1; wait; talk abe; say word").sim.tick
    scene.until(parted + 30).play("expect not contradicted abe; wait; expect contradicted abe")


def test_a_claim_that_was_only_suspected_fails_without_turning_anyone_amber():
    scene = told(claim="confidence: suspects").play(f"{FIND_IN_HOLD}; expect contradicted abe")
    scene.play("expect colour abe green; expect colour bea green; expect not knows bea.observed_lying")
    assert len(scene.log("thought")) == 1


def test_a_claim_is_no_surer_than_the_fact_that_its_speaker_bases_it_on():
    (held,) = told(holds("bea", "abe.desk_duty: suspects")).entry("abe").claims
    assert held.confidence is SUSPECTS


def test_a_speaker_who_holds_a_fact_about_someone_can_place_them_without_having_met_them():
    scene = Scene(ROOMS, DESK_DUTY, word(), cast(me="knows: {people: {abe: {}}}"), strangers=True)
    scene.play(f"{ASK}; {FIND_IN_HOLD}; expect contradicted abe")


def test_someone_hostile_stays_red():
    scene = told(cast(me="knows: {people: {abe: {relationship: hostile}}}"))
    scene.play(f"{FIND_IN_HOLD}; expect colour abe red; expect colour bea amber")


def test_an_empty_post_is_a_lead_and_not_a_contradiction():
    scene = told().play("wait 120; expect knows abe.missing_from_post; expect not contradicted abe")
    assert "Abe" in scene.game.snapshot().lead.text


def test_someone_last_seen_in_the_room_and_now_behind_you_is_not_missing():
    scene = told().play("stage place abe 1,1; wait; move se; move e; face ne; expect not sees abe; wait 200")
    scene.play("expect not knows abe.missing_from_post")


def test_neither_decay_nor_fresh_word_nor_an_agreeing_sighting_clears_a_contradiction():
    scene = told("tuning: {decay_after: 20, stale_after: 50}").play(f"{FIND_IN_HOLD}; stage place me 2,2 e")
    scene.play("wait 100; expect not remembers abe; expect contradicted abe; expect colour abe amber")
    scene.play(f"{ASK}; {INTO_VIEW}; expect contradicted abe")
    assert scene.fact("abe.desk_duty").state is CONTRADICTED


def test_an_authored_resolution_clears_it_for_good():
    scene = told("""
        dialogue:
          - {id: why, speaker: abe, ask: Why here?, confront: [abe], text: I swapped shifts.,
             knowledge_grant: [resolves abe, resolves abe.desk_duty, regard abe known]}
    """)
    scene.play(f"{FIND_IN_HOLD}; talk abe; confront abe; expect line why; leave; wait 30")
    scene.play("expect not contradicted abe; expect colour abe green; expect colour bea amber")
    assert scene.fact("abe.desk_duty").state is ACTIVE


RELAY = """
    ################
    #O..c.#P..#H...#
    #.@b..+...+..a.#
    #.....#...#....#
    ################
"""
BEA_TELLS_CAL = """
    dialogue:
      - {id: aside, speaker: bea, text: Abe is in the office., volume: whisper,
         knowledge_grant: [abe.desk_duty, {entity_ref: abe, position_claim: office, until: "15:00"}]}
    beats: [{id: tell, who: bea, do: say aside to cal}]
"""


def relayed(*story):
    """Bea tells Cal while the player is out of earshot; then the player asks Cal."""
    scene = Scene(RELAY, DESK_DUTY, BEA_TELLS_CAL, *story).play("stage place me 9,1 n; wait 60")
    return scene.play("stage place bea 9,3; stage place me 3,1 e; wait; talk cal; ask where abe; leave")


def test_a_claim_passed_on_keeps_its_window_and_its_first_author():
    scene = relayed()
    (held,) = scene.entry("abe").claims
    assert held.claim == scene.entry("abe", held_by="cal").claims[0].claim
    assert (held.claim.author, held.source.source_id) == (scene.id("bea"), scene.id("cal"))
    assert held.confidence is KNOWS_OF


def test_what_someone_said_of_themself_is_passed_on_as_their_own_account():
    scene = relayed()
    cal, bea = scene.mind("cal"), scene.id("bea")
    (held,) = scene.entry("abe", held_by="cal").claims
    pass_claim(cal, evolve(held, claim=evolve(held.claim, subject=bea)), scene.id("me"), Act.REMARK)
    assert scene.play("wait 3").texts("speech")[-1].startswith("By their own account, Bea is")


def test_the_author_turns_amber_and_never_the_relayer():
    scene = relayed().play(f"{FIND_IN_HOLD}; expect colour bea amber; expect colour cal green")
    assert all(name in scene.texts("thought")[0] for name in ("Abe", "Bea", "Cal"))


def test_a_failed_claim_does_not_bring_to_mind_a_fact_that_did_not_travel_with_it():
    scene = relayed().play(f"{FIND_IN_HOLD}; expect not knows abe.desk_duty")
    assert "desk duty" not in repr(scene.game.notebook())


def test_an_npc_finds_a_contradiction_by_the_same_rule():
    scene = relayed().play("stage place cal 11,2 e; wait")
    assert scene.entry("abe", held_by="cal").state is CONTRADICTED
    assert scene.entry("bea", held_by="cal").relationship == "person_of_interest"
    scene.play("expect not contradicted abe; expect colour bea green")


def test_a_report_of_a_sighting_is_about_that_past_interval_only():
    scene = Scene(ROOMS).play(
        "stage place me 9,1 n; stage place abe 1,2; wait 5; stage place abe 13,2; wait 40"
    )
    scene.play(f"stage place me 2,2 e; wait; talk bea; ask where abe; leave; {FIND_IN_HOLD}")
    (held,) = scene.entry("abe").claims
    assert (held.claim.zone, held.claim.start, held.claim.end) == ("office", 1, 5)
    scene.play("expect not contradicted abe; expect colour bea green")


def test_having_first_had_a_claim_as_a_suspicion_does_not_spare_its_author():
    hint = word("confidence: suspects").replace("id: word", "id: hint")
    scene = Scene(ROOMS, DESK_DUTY, hint, word()).play(f"talk bea; say hint; say word; leave; {FIND_IN_HOLD}")
    assert len(scene.play("expect colour bea amber; expect colour abe amber").log("thought")) == 1


def test_whoever_gives_their_honest_word_can_be_proved_wrong_and_does_not_give_it_again():
    scene = told().play("stage place abe 13,2; stage place bea 11,2 e; wait")
    assert scene.fact("abe.desk_duty", held_by="bea").state is CONTRADICTED
    scene.play("expect not contradicted abe; stage place bea 3,2 w; wait; talk bea; expect not option word")


def test_a_liar_does_not_believe_their_own_lie():
    scene = told(line="lie: true,").play("stage place abe 13,2; stage place bea 11,2 e; wait")
    assert scene.entry("abe", held_by="bea").state is ACTIVE


def test_a_thought_that_takes_a_fact_at_face_value_is_not_had_once_it_has_failed():
    thoughts = """
        monologue:
          - {id: trusting, trigger: time, at: "14:10", prerequisite: abe.desk_duty knows_of, text: Good.}
          - {id: doubting, trigger: time, at: "14:20", text: Bad.,
             prerequisite: [abe.desk_duty knows_of, contradicted abe]}
    """
    assert told(thoughts).until(250).lines("thought") == ["trusting"]
    assert told(thoughts).play(FIND_IN_HOLD).until(250).lines("thought") == ["doubting"]


def test_being_told_ones_own_word_again_is_no_news():
    scene = told(line="lie: true,").play("talk bea; lie where abe office")
    assert scene.texts("speech")[-1] in ("So I gather.", "I'd heard.")
