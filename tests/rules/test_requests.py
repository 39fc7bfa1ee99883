"""People go, follow and carry when the player asks, if they have reason to."""

import pytest

from tests.rules.scene import Scene, cast

ROOMS = """
    #######################
    #O......#P.....#H.....#
    #..@a...+...b..+...c..#
    #.......#......#......#
    #######################
"""
STORY = """
    story: {end: "15:00"}
    tuning: {follow_up_until: "14:50"}
    objects: {bin: {name: the bin, at: [1, 3]}}
    items: {key: {name: the key, held_by: me, owner: me}}
"""


def scene(*story):
    return Scene(ROOMS, STORY, *story)


def last(played, kind):
    return played.log(kind)[-1].text


def test_someone_sent_to_a_room_says_who_is_there_waits_and_comes_back():
    played = scene().play("talk abe; ask go hold; leave; wait 40; expect places cal in hold")
    assert last(played, "insert") == "I'm in the hold, and I can see Cal."
    assert played.position("abe")[0] > 15
    assert played.play("wait 200").position("abe") == (4, 2)


def test_an_escort_keeps_at_the_players_side_for_twenty_minutes():
    played = scene().play("talk abe; ask follow; go 18,3; wait 5")
    assert max(abs(played.position("abe")[0] - 18), abs(played.position("abe")[1] - 3)) == 1
    assert "on your own" in last(played.play("wait 200"), "speech")


def test_an_escort_does_not_stand_in_the_door_behind_a_player_who_has_stopped_just_inside():
    played = scene().play("talk abe; ask follow; go 16,2; wait 10")
    assert all(played.play("wait 1").position("abe") != (15, 2) for _ in range(10))


def test_an_escort_who_is_left_behind_finds_the_player_even_if_a_friend():
    played = scene(cast(abe="trust: {me: real}")).play("talk abe; ask follow; leave; stage place me 20,1 w")
    assert played.play("wait 50").position("abe")[0] > 15
    assert "I've lost you. I'll catch you up in the hold." in played.texts("insert")


def test_someone_who_arrives_beside_the_player_speaks_and_sends_no_message():
    played = scene().play("talk abe; ask go hold; leave; stage place me 17,3 w; wait 40")
    assert not played.log("insert")
    assert any("see for yourself" in text for text in played.texts("speech"))


def test_whoever_is_brought_a_thing_does_not_learn_who_sent_it():
    scene().play(
        "talk abe; ask carry key to cal; leave; wait for cal carries key within 60;"
        "expect cal believes abe gave key; expect not cal believes me gave key",
    )


def test_a_carrier_rings_the_receiver_to_ask_the_way():
    played = scene().play("talk abe; ask carry key to cal; leave; wait 3")
    played.play("expect abe places cal in hold; wait 60; expect cal carries key")


def test_a_thing_can_be_planted_by_another_hand():
    played = scene().play("face w; face e; talk abe; ask carry key to bin; leave; wait 30")
    played.play("expect abe believes abe put key")
    assert "the bin" in last(played, "speech")


@pytest.mark.parametrize(
    ("abe", "answer"),
    [
        ("reports_to: cal", "Seven minutes"),
        ("traits: [prying]", "Seven minutes"),
        ("traits: [reserved]", "don't know you"),
        ("busy: before 14:30", "can't leave"),
        ("busy: after 14:30", "Lead on"),
        ("reports_to: cal, obliges: playing me", "Lead on"),
        ("reports_to: cal, trust: {me: real}", "Lead on"),
    ],
)
def test_who_will_and_who_will_not(abe, answer):
    assert answer in last(scene(cast(abe=abe)).play("talk abe; ask follow"), "speech")


def test_someone_who_answers_to_another_comes_briefly_and_carries_nothing():
    underling = cast(abe="reports_to: cal")
    assert "all the time I have" in " ".join(scene(underling).play("talk abe; ask follow; wait 80").texts())
    assert "I answer to Cal" in last(scene(underling).play("talk abe; ask carry key to bea"), "speech")


def test_a_story_whose_people_follow_nothing_up_has_no_requests():
    assert Scene(ROOMS).play("talk abe").refusal("ask follow")


@pytest.mark.parametrize(("abe", "returned"), [("mood: calm", True), ("reports_to: cal", False)])
def test_a_thing_can_be_asked_for_back(abe, returned):
    played = scene(cast(abe=abe)).play("talk abe; give key; ask for key; leave; wait 3")
    assert played.mind().carries("key") == returned


def test_nobody_gives_up_their_own_and_nobody_is_asked_for_what_they_were_never_seen_with():
    played = scene("items: {pen: {name: the pen, held_by: abe}}", cast(abe="trust: {me: real}")).play(
        "talk abe"
    )
    assert played.refusal("ask for pen")
    assert "stays mine" in last(played.play("ask pockets; ask for pen"), "speech")


def test_a_bribe_is_not_given_back():
    bought = "beats: [{id: paid, who: abe, when: carries key, do: [mood cheerful]}]"
    assert "holding on" in last(scene(bought).play("talk abe; give key; ask for key"), "speech")


def test_a_courier_who_gives_the_thing_back_drops_the_errand():
    played = scene().play("talk abe; ask carry key to cal; linger 2; ask for key; leave; wait 250")
    assert played.mind().carries("key") and not played.log("insert")


def test_a_lookout_says_who_leaves_and_who_comes():
    stroll = """beats: [{id: stroll, who: cal, when: after 14:04, do: ["go 12,1", wait 30]}]"""
    played = scene(stroll).play("talk abe; ask go hold; leave; wait 140")
    assert played.texts("insert")[1:] == [
        "Still in the hold. Cal just left.",
        "Still in the hold. Cal just turned up.",
    ]


def test_an_escort_keeps_up_through_doors_without_a_word():
    played = scene().play("talk abe; ask follow; go 20,1; go 1,1; go 20,3; wait 4")
    assert played.position("abe")[0] > 15 and not played.log("insert")


TATTLER = """
    dialogue: [{id: tattle, speaker: abe, text: "I saw something."}]
    beats: [{id: tattles, who: abe, when: after DUE, do: [say tattle to bea]}]
    leads: [{id: told_on, danger: true, at: "DUE", doer: abe, text: "He tells."}]
"""


def test_sending_off_whoever_is_to_do_a_thing_puts_off_its_countdown_and_the_thing():
    played = scene(TATTLER.replace("DUE", "14:05")).play("wait 1; talk abe; ask go hold; leave")
    (danger,) = played.sim.snapshot().dangers
    assert danger.due > 150 and "buys time" in last(played, "thought")
    assert "tattle" not in played.play("wait 150").mind("bea").recall.lines_met
    assert "tattle" in played.play("wait 80").mind("bea").recall.lines_met
    assert "I'm off to see Bea now." in last(played, "insert")


def test_an_errand_that_is_over_too_soon_puts_nothing_off():
    played = scene(TATTLER.replace("DUE", "14:40")).play("wait 1; talk abe; ask go hold; leave")
    assert played.sim.snapshot().dangers[0].due == 400 and "buys no time" in last(played, "thought")


@pytest.mark.parametrize(("taken_along", "doubted"), [("ask follow", False), ("linger 1", True)])
def test_someone_who_is_asked_away_from_where_they_said_has_told_no_lie(taken_along, doubted):
    claim = """
        dialogue:
          - {id: here, speaker: abe, ask: "Where?", text: "Here.",
             knowledge_grant: {entity_ref: abe, position_claim: office}}
    """
    played = scene(claim).play(f"talk abe; say here; {taken_along}; leave; wait 40; go 20,3; face w")
    played.play("stage place abe 18,3 e; wait 5")
    played.play(f"expect {'' if doubted else 'not '}contradicted abe")


def test_an_escort_who_cannot_place_the_players_face_still_stops_beside_them():
    stranger = cast(abe="knows: {people: {me: {level: suspects, attributes: [name], face: false}}}")
    played = scene(stranger).play("talk abe; ask follow; go 18,3; wait 10")
    assert played.position("abe")[0] > 15 and played.mind("abe").agenda.journey is None


def test_a_lookout_who_is_called_away_goes_back_and_reports_nothing_from_elsewhere():
    called = """beats: [{id: called, who: abe, when: after 14:04, priority: 7, do: ["go 1,3 hurry"]}]"""
    played = scene(called).play("talk abe; ask go hold; leave; wait 130")
    assert len(played.log("insert")) == 1 and played.position("abe")[0] > 15


def test_whoever_is_bringing_the_player_a_thing_hands_it_over_when_spoken_to():
    scene(
        "items: {mug: {name: the mug, held_by: abe}}",
        """
        beats:
          - {id: bring, who: abe, do: [give mug to me]}
          - {id: dawdle, who: abe, priority: 1, do: [wait 500]}
        """,
    ).play("wait 5; expect not carries mug; talk abe; leave; expect carries mug")


def test_a_thing_changes_hands_in_a_talk_that_has_drifted_a_step_apart():
    scene().play("talk abe; stage place abe 6,2 w; ask carry key to cal; expect not carries key")


def test_a_couriers_report_tells_the_player_who_has_the_thing_now():
    played = scene(cast(abe="trust: {me: real}")).play("talk abe; ask carry key to bea; leave; wait 100")
    played.play("expect bea carries key; expect believes abe gave key")


def test_a_thing_that_is_sent_is_handed_in_like_one_that_is_brought():
    cals = "items: {ring: {name: the ring, held_by: me, owner: cal}}"
    played = scene(cals, cast(abe="trust: {me: real}", bea="reports_to: cal"))
    played.play("talk abe; ask carry ring to bea; leave; wait 150; expect cal carries ring")


def test_a_second_favour_is_done_if_pressed_for_and_resented_and_a_third_is_not():
    played = scene().play("talk abe; ask follow; ask go hold")
    assert "Ask me again" in last(played, "speech") and not played.fact("me.leans_on_people", "abe")
    assert "All right" in last(played.play("ask go hold"), "speech")
    assert played.fact("me.leans_on_people", "abe")
    assert "done enough" in last(played.play("ask follow"), "speech")


def test_somebody_with_business_of_their_own_still_does_one_favour():
    busy = "beats: [{id: chore, who: abe, priority: 5, do: [wait 300]}]"
    assert scene(busy).play("wait 2; talk abe; ask go hold; leave; wait 40").position("abe")[0] > 15


def test_an_underling_carries_a_thing_to_their_own_superior_whose_reply_comes_back():
    reply = 'dialogue: [{id: ta, speaker: cal, given: [key], text: "My key at last."}]'
    played = scene(reply, cast(abe="reports_to: cal")).play("talk abe; ask carry key to cal; leave; wait 80")
    assert played.texts("insert")[-1] == "My key at last."


@pytest.mark.parametrize(("place", "noticed"), [("bin", True), ("box", False)])
def test_a_condition_can_ask_where_a_thing_was_put(place, noticed):
    story = """
        objects: {box: {name: the box, at: [1, 2]}}
        monologue:
          - {id: binned, trigger: time, at: "14:00", prerequisite: believes me put key in bin, text: Gone.}
    """
    played = scene(story).play(f"face w; go {place}; put key in {place}; wait 10")
    assert ("binned" in played.lines()) is noticed


def test_someone_prying_and_busy_follows_instead_of_going():
    played = scene(cast(abe="traits: [prying], busy: after 14:00")).play("talk abe; ask go hold")
    assert "I go where you go" in last(played, "speech")
