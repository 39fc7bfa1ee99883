"""People act on what the player says or gives, and the player hears what came of it."""

import pytest

from game.playthrough import Playthrough
from game.protocol.commands import Wait
from tests.rules.scene import Scene, cast

ROOMS = """
    #######################
    #O......#P.....#H.....#
    #..@a...+...b..+...c..#
    #.......#......#......#
    #######################
"""
FOLLOWED_UP = """
    story: {end: "14:40"}
    tuning: {follow_up_until: "14:30"}
    items: {key: {name: the key, held_by: me, owner: cal}}
"""


def scene(*story):
    return Scene(ROOMS, FOLLOWED_UP, *story)


def messages(played):
    return [(entry.speaker, entry.text) for entry in played.log("insert")]


def test_someone_told_their_own_secret_is_rattled():
    secret = "knows: {facts: {abe.owes: {level: knows_details, disclosure_blocked: %s}}}"
    played = scene(
        "facts: {abe.owes: {category: secret, about: [abe], text: Abe owes money}}",
        cast(me=secret % "false", abe=secret % "true"),
    ).play("talk abe; tell abe.owes")
    assert "Who" in played.texts("speech")[-1] and played.shown("abe").tell == "nervous"


@pytest.mark.parametrize(("abe", "answered"), [("traits: [gossipy]", True), ("traits: [cautious]", False)])
def test_a_gossip_takes_a_secret_to_whoever_cares_and_the_player_has_their_answer(abe, answered):
    played = scene(
        "dialogue: [{id: furious, speaker: cal, told: secret.short, text: Six!}]",
        cast(
            me="knows: {facts: {secret.short: knows_details}}",
            abe=f"{abe}, knows: {{people: {{cal: {{attributes: [name, role]}}}}}}",
            cal="role: purser, cares: [secret.short]",
        ),
    ).play("talk abe; tell secret.short; leave; wait 150")
    assert any(who == "cal" and "Say it to my face" in text for who, text in messages(played)) == answered


def test_a_written_reply_to_news_that_was_carried_is_sent_to_the_player():
    played = scene(
        "dialogue: [{id: furious, speaker: cal, told: cargo.late, text: Again!}]",
        cast(me="knows: {facts: {cargo.late: knows_details}}", abe="tells: cal"),
    ).play("talk abe; tell cargo.late; leave; wait 150")
    assert ("cal", "Again!") in messages(played)


def test_nobody_follows_anything_up_unless_the_story_asks():
    played = Scene(ROOMS, cast(abe="cares: [cal]")).play("talk abe; lie where cal passage; leave; wait 100")
    assert played.position("abe") == (4, 2) and not messages(played)


@pytest.mark.parametrize(
    ("zone", "words", "doubted"), [("hold", "I've found Cal", False), ("passage", "No sign", True)]
)
def test_someone_who_cares_goes_to_look_and_says_what_they_found(zone, words, doubted):
    played = scene(cast(abe="cares: [cal]")).play(f"talk abe; lie where cal {zone}; leave; wait 60")
    assert [sender for sender, text in messages(played) if words in text] == ["abe"]
    assert bool(played.fact("me.observed_lying", "abe")) == doubted


def test_a_lie_is_carried_from_one_to_the_next_until_it_reaches_the_person_whom_it_is_about():
    played = scene(cast(abe="tells: bea")).play(
        "wait 30; talk abe; lie where cal office at 14:01; leave; wait 100"
    )
    assert [sender for sender, _ in messages(played)] == ["abe", "cal"]
    assert "It's a lie" in messages(played)[-1][1] and played.fact("me.observed_lying", "cal")


def test_the_ending_says_how_far_a_lie_went_and_who_saw_through_it():
    played = scene(cast(abe="tells: bea")).play(
        "wait 30; talk abe; lie where cal office at 14:01; wait for ending"
    )
    told = played.sim.ending.paragraphs[-1]
    assert told.startswith('You told Abe: "Cal was in the office') and "It reached Bea and Cal." in told
    assert told.endswith("Cal saw through it in the end.")


def test_a_loyal_person_does_not_carry_tales():
    played = scene(cast(abe="traits: [loyal]")).play(
        "wait 30; talk abe; lie where cal office at 14:01; wait 100"
    )
    assert not messages(played)


@pytest.mark.parametrize(
    ("story", "holder"),
    [
        ("", "cal"),
        (cast(abe="tells: bea"), "bea"),
        ("beats: [{id: keep, who: abe, when: carries key, do: [mood cheerful]}]", "abe"),
    ],
)
def test_a_gift_goes_to_their_superior_or_its_owner_unless_they_have_a_use_for_it(story, holder):
    played = scene(story).play("talk abe; give key; leave; wait 120")
    assert played.mind(holder).carries("key")


def test_a_thing_that_is_shown_is_reported_to_its_owner():
    played = scene().play("talk abe; show key; leave; wait 120")
    assert [text for _, text in messages(played) if text.startswith("I've told Cal that you had the key")]


@pytest.mark.parametrize(
    ("bea", "warns"), [("", True), ("traits: [prying]", False), ("reports_to: abe", False)]
)
def test_whoever_is_asked_where_the_player_is_warns_them_unless_they_pry_or_inform(bea, warns):
    hunt = "beats: [{id: hunt, who: cal, do: [seek me]}]"
    played = scene(hunt, cast(bea=bea)).play("wait for sees cal within 200")
    assert (("bea", "Cal is in the passage, asking where you are.") in messages(played)) is warns


FACELESS = "knows: {people: {me: {face: false}}}"


@pytest.mark.parametrize(
    ("abe", "cal", "told"),
    [("", "", True), ("trust: {me: real}", "", False), (FACELESS, "", True), (FACELESS, FACELESS, False)],
)
def test_a_hunter_who_calls_round_is_told_by_anyone_but_a_friend_who_can_match_the_face(abe, cal, told):
    hunt = "beats: [{id: hunt, who: cal, when: after 14:02, do: [seek me]}]"
    played = scene(hunt, cast(abe=abe, cal=cal), cast(bea="facing: e", cal="facing: e, reports_to: bea"))
    played.play("wait 25; stage place cal 20,2; wait 10")
    assert (("cal", "Abe tells me that you are in the office. Stay there.") in messages(played)) == told


def test_a_lurker_keeps_to_the_spot_until_there_is_word():
    ambush = "beats: [{id: ambush, who: cal, do: [lurk me]}]"
    played = scene(ambush, cast(abe="trust: {me: real}", bea="facing: e", cal="reports_to: bea"))
    spot = played.position("cal")
    assert played.play("wait 100").position("cal") == spot
    played.play("stage place me 14,2 w; wait 2; stage place me 1,3 n; wait 36")
    assert played.position("cal") != spot


def test_a_thing_given_or_shown_gets_the_story_s_own_reply_and_is_kept():
    lines = """
        dialogue:
          - {id: seen, speaker: abe, shown: key, text: Nice key.}
          - {id: had, speaker: abe, given: key, text: Mine now.}
    """
    played = scene(lines).play("talk abe; show key; give key; leave; wait 100")
    assert played.lines() == ["seen", "had"] and played.mind("abe").carries("key")


def test_a_game_saved_while_word_is_on_its_way_goes_on_the_same(tmp_path):
    played = scene(cast(abe="tells: bea")).play(
        "wait 30; talk abe; lie where cal office at 14:01; leave; wait 3"
    )
    assert played.mind("abe").agenda.errands[0].tiding
    played.game.save(tmp_path / "game.reach")
    loaded = Playthrough.as_saved(tmp_path / "game.reach")
    for game in (played.game, loaded):
        game.submit(Wait(100))
    assert loaded.digest() == played.game.digest()


def test_nobody_calls_it_a_lie_that_they_were_somewhere_before_their_memory_begins():
    seen = 'knows: {people: {cal: {seen: {at: [19, 2], time: "13:58"}}}}'
    played = scene(cast(me=seen)).play("talk abe; tell where cal; leave; wait 100")
    assert [sender for sender, _ in messages(played)] == ["cal"]
    assert not played.fact("me.observed_lying", "cal")


def test_someone_who_cannot_get_in_to_look_does_not_call_the_player_a_liar():
    locked = "map: {zones: {hold: {lock: {code: secret.short}}}}"
    played = scene(cast(abe="cares: [cal]"), locked)
    played.play("talk abe; lie where cal hold; leave; wait 100")
    assert ("abe", "I meant to look in the hold, and couldn't get there.") in messages(played)
    assert not played.fact("me.observed_lying", "abe")


def test_someone_kept_from_their_chief_by_other_work_sends_the_news_instead():
    played = scene(
        "beats: [{id: busy, who: abe, when: cargo.late, priority: 3, do: [wait 400]}]",
        cast(me="knows: {facts: {cargo.late: knows_details}}", abe="reports_to: cal"),
    ).play("talk abe; tell cargo.late; leave; wait 70; expect not cal knows cargo.late")
    played.play("wait 60; expect cal knows cargo.late")
    assert "I've told Cal" in played.texts("speech")[-1]
    assert any(who == "cal" and "comes from you" in text for who, text in messages(played))


def test_the_ending_says_where_a_taken_thing_went_in_words_that_suit_a_plural():
    played = scene("items: {beans: {name: three beans, at: [3, 1], owner: cal}}").play(
        "take beans; wait for ending"
    )
    assert played.sim.ending.paragraphs[-1] == "You took three beans. Your pocket is the heavier for it."


@pytest.mark.parametrize(
    ("favour", "word"),
    [
        ("", "I said that I saw you in the office."),
        ("talk abe; ask forget at 14:00; leave;", "what you asked"),
    ],
)
def test_a_witness_who_is_questioned_tells_the_player_what_they_said(favour, word):
    inquiry = "beats: [{id: inquire, who: cal, when: after 14:03, do: [ask abe about office at 14:00]}]"
    played = scene(inquiry, cast(abe="trust: {me: real}" if favour else "")).play(
        f"wait 10; {favour} stage place me 21,1; wait 100"
    )
    assert [text for sender, text in messages(played) if sender == "abe" and word in text]


def test_a_promise_is_not_said_to_be_kept_by_an_answer_about_somewhere_else():
    inquiry = "beats: [{id: inquire, who: cal, when: after 14:03, do: [ask abe about hold at 14:00]}]"
    played = scene(inquiry, cast(abe="trust: {me: real}")).play(
        "wait 10; talk abe; ask forget at 14:00; leave; stage place me 21,1; wait 100"
    )
    assert not [text for _, text in messages(played) if "what you asked" in text]


def test_news_that_reaches_somebody_who_knows_better_is_said_to_have_stopped():
    played = scene(cast(abe="tells: bea")).play("stage place cal 13,2 w; stage place bea 12,2 e; wait 30")
    played.play("stage place cal 20,2 e; talk abe; lie where cal office at 14:01; leave; wait 100")
    assert any(sender == "bea" and "it stops with me" in text for sender, text in messages(played))


def test_even_a_friend_tells_a_hunter_where_the_player_said_they_would_be():
    hunt = "beats: [{id: hunt, who: cal, when: after 14:01, do: [seek me]}]"
    played = scene(hunt, cast(abe="trust: {me: real}", bea="facing: e", cal="facing: e, reports_to: bea"))
    played.play("talk abe; lie where me hold; leave; stage place abe 9,3 e; stage place me 1,3 w; wait 30")
    assert any(sender == "cal" and text.startswith("Abe says") for sender, text in messages(played))


def test_a_hearsay_clause_holds_only_until_the_fact_is_had_at_first_hand():
    story = "beats: [{id: rumour, who: cal, when: cargo.late hearsay, repeat: 1, do: [contentment 1]}]"
    knows = cast(me="knows: {facts: {cargo.late: knows_details}}", abe="tells: cal", cal="cares: cargo.late")
    played = scene(story, knows).play("talk abe; tell cargo.late; leave; wait 40")
    done = played.mind("cal").agenda.beats_done
    assert "rumour" in done
    played.play("stage teach cal cargo.late knows_details; wait 2")
    last = done["rumour"]
    assert played.play("wait 10").mind("cal").agenda.beats_done["rumour"] == last


@pytest.mark.parametrize(
    ("story", "holder"),
    [
        (cast(abe="reports_to: bea"), "bea"),
        ("beats: [{id: has_it, who: abe, when: carries key, do: [mood cheerful]}]", "abe"),
    ],
)
def test_a_thing_left_on_the_floor_is_kept_by_whoever_has_a_use_for_it_or_handed_in(story, holder):
    played = scene(story).play(f"drop key; move s; wait 80; expect {holder} carries key")
    assert any(text.startswith("Somebody has left the key lying") for text in all_texts(played))


def all_texts(played):
    return [*played.texts("speech"), *played.texts("insert")]


def test_an_underling_who_is_sent_away_twice_follows_the_player_instead():
    played = scene(cast(abe="reports_to: bea")).play("talk abe; ask go hold; leave; wait 150; go abe")
    played.play("talk abe; ask go hold; leave; go 2,3; wait 20")
    assert "I go where you go" in " ".join(played.texts("speech"))
    assert played.position("abe")[0] < 8


def test_a_beat_can_wait_to_be_told_that_somebody_is_anywhere_at_all():
    played = scene("beats: [{id: told, who: abe, when: places cal from me, do: [mood angry]}]")
    assert "told" not in played.play("wait 10").mind("abe").agenda.beats_done
    played.play("talk abe; lie where cal office; leave; wait 5")
    assert "told" in played.mind("abe").agenda.beats_done


def test_somebody_who_had_only_overheard_the_news_takes_it_on_when_told_and_only_once():
    played = scene(cast(me="knows: {facts: {cargo.late: knows_details}}", abe="tells: cal"))
    played.play("stage place bea 3,1 s; wait 1; talk bea; tell cargo.late; leave; wait 10")
    assert "cargo.late" in played.mind("abe").graph.facts
    played.play("talk abe; tell cargo.late; leave; wait 200")
    assert [who for who, text in messages(played) if "I've told" in text] == ["abe"]
    played.play("go abe; talk abe; tell cargo.late; wait 5")
    assert not played.mind("abe").agenda.errands


def test_what_somebody_always_knew_sends_them_nowhere():
    knows = "knows: {facts: {cargo.late: knows_details}}"
    played = scene(cast(me=knows, abe=f"tells: cal, {knows}")).play(
        "talk abe; tell cargo.late; leave; wait 5"
    )
    assert not played.mind("abe").agenda.errands


def test_somebody_who_knows_better_warns_whoever_the_player_has_slandered():
    played = scene().play("stage place cal 5,3 w; stage place abe 4,2 s; face s; wait 30")
    played.play("stage place cal 20,2 e; face e; talk abe; lie where cal hold at 14:01; leave; wait 150")
    assert any(sender == "cal" and "You've been saying" in text for sender, text in messages(played))


def test_a_promised_alibi_is_given_to_an_owner_who_rings_round():
    story = "items: {cup: {name: the cup, at: [19, 1], owner: cal}}"
    played = scene(story, cast(abe="trust: {me: real}", cal="traits: [prying], facing: w"))
    played.play("wait 20; stage place me 20,1 w; wait 1; take cup; stage place me 3,2 e; wait 10")
    played.play("talk abe; ask back office at 14:02; leave; wait 100")
    assert played.texts("speech")[-1].startswith("Cal is ringing round")
    claims = played.mind("cal").graph.entities[played.id("me")].claims
    assert [(held.claim.author, held.claim.zone) for held in claims] == [(played.id("abe"), "office")]
    assert played.fact("me.vouched_for", "cal")


@pytest.mark.parametrize("where", ["at: [5, 1], owner: abe", "held_by: me, owner: cal"])
def test_an_accusation_that_does_not_convince_is_still_taken_as_a_tip(where):
    story = f"items: {{cup: {{name: the cup, {where}}}}}"
    played = scene(story, cast(abe="traits: [prying]")).play("face ne; wait 2; stage place me 5,2 n; wait 1")
    played.play("take cup" if "at:" in where else "wait 1")
    played.play("stage place me 3,2 e; wait 2; talk abe; accuse bea of cup; leave; wait 100")
    assert "bea.searched_in_vain" in played.mind("abe").graph.facts


def test_somebody_who_has_had_a_hunters_call_rings_back_as_soon_as_they_are_told():
    hunt = "beats: [{id: hunt, who: cal, do: [lurk me]}]"
    played = scene(hunt, cast(abe="trust: {me: real}", bea="facing: e", cal="facing: e, reports_to: bea"))
    played.play("wait 32; talk abe; lie where me passage; leave; wait 3")
    assert any(sender == "cal" and text.startswith("Abe says") for sender, text in messages(played))
