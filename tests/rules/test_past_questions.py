"""Asking, telling and lying about the past."""

import pytest

from game.knowledge import Deed, Glimpse, Headcount
from game.mind.past_words import span_in_words
from game.protocol import commands
from game.script.parser import parse_script
from game.script.printer import command_in_words
from tests.rules.rooms import PLAN, THEFT, WATCHED, question, rooms, trip, word_of
from tests.rules.scene import Scene, cast

TO_THE_OFFICE = trip("abe", (3, 2), (17, 3))


def accounts(scene, kind, held_by="me"):
    return [
        held.account for held in scene.mind(held_by).graph.past.accounts if isinstance(held.account, kind)
    ]


def test_asked_where_they_were_they_give_the_whole_stay():
    scene = rooms(TO_THE_OFFICE).until(400)
    said = question(scene, "abe", "ask where abe at 14:18; expect places abe in office at 14:18")
    stay = next(stay for stay in scene.mind("abe").graph.past.stays if stay.zones == ("office",))
    assert [(claim.start, claim.end) for claim in word_of(scene, "abe")] == [(stay.start, stay.end)]
    assert "n the office" in said and " until " in said


@pytest.mark.parametrize(("time", "known"), [("14:18", True), ("14:29", True), ("14:32", False)])
def test_of_another_they_give_the_nearest_sighting_within_ten_minutes(time, known):
    scene = rooms(TO_THE_OFFICE, WATCHED).until(400)
    question(scene, "cal", f"ask where abe at {time}; expect {'' if known else 'not'} places abe in office")


@pytest.mark.parametrize(
    ("alias", "zone", "whole", "words"),
    [
        ("dot", "office", None, ("the office",)),
        ("cal", "office", None, ("all of the office", "whole of the office")),
        ("cal", "garden", False, ("all of the garden", "whole of the garden")),
        ("abe", "hold", True, ("Bea",)),
    ],
)
def test_they_say_how_much_of_a_place_they_could_see(alias, zone, whole, words):
    scene = rooms(WATCHED).until(250)
    said = question(scene, alias, f"ask seen {zone} at 14:10")
    assert [count.whole for count in accounts(scene, Headcount)] == ([] if whole is None else [whole])
    assert any(part in said for part in words)


def test_a_look_round_takes_in_the_whole_of_a_room():
    turns = "[wait 1 facing n, wait 1 facing w, wait 1 facing s, wait 1 facing e]"
    scene = rooms(f"beats: [{{id: look, who: cal, when: 'after 14:10', do: {turns}}}]").until(250)
    question(scene, "cal", "ask seen garden at 14:10")
    assert {count.swept for count in accounts(scene, Headcount) if count.whole} == {True}


def test_a_witness_gives_the_deed_and_the_asker_then_believes_it():
    scene = rooms(THEFT, WATCHED).until(400)
    assert "Abe took the ledger from the office" in question(scene, "cal", "ask about ledger")
    scene.play("expect believes abe took ledger; expect blames abe for ledger")
    scene.play("expect not bea believes abe took ledger")


@pytest.mark.parametrize("topic", ["ledger", "office"])
def test_a_witness_who_did_not_know_the_face_passes_on_only_a_description(topic):
    scene = rooms(THEFT, WATCHED, "cast: {cal: {knows: {people: {abe: {face: false}}}}}").until(400)
    assert "omeone tall with a grey coat took" in question(scene, "cal", f"ask about {topic}")
    assert [(deed.doer, deed.seen_as.features) for deed in accounts(scene, Deed)] == [
        (None, ("tall", "a grey coat"))
    ]
    assert scene.entry("abe").claims == ()
    scene.play("expect not blames abe for ledger")


@pytest.mark.parametrize(("twin", "guesses"), [("[small]", True), ("[tall, a grey coat]", False)])
def test_a_gossip_puts_a_name_to_a_description_that_fits_just_one(twin, guesses):
    stranger = "cast: {cal: {knows: {people: {abe: {face: false}}}}}"
    people = cast(bea="traits: [gossipy]", dot=f"features: {twin}")
    scene = rooms(THEFT, WATCHED, stranger, people, trip("bea", (10, 2), (15, 2), "14:25", "14:35")).until(
        450
    )
    question(scene, "bea", "ask about ledger")
    [held] = [held for held in scene.mind().graph.past.accounts if isinstance(held.account, Deed)]
    assert (held.account.guess, held.account.doer) == ((True, scene.id("abe")) if guesses else (False, None))
    assert held.confidence.name == ("SUSPECTS" if guesses else "KNOWS_OF")
    scene.play("expect not blames abe for ledger")


def test_a_stranger_seen_in_a_place_is_a_glimpse():
    scene = rooms(TO_THE_OFFICE, WATCHED, "cast: {cal: {knows: {people: {abe: {face: false}}}}}").until(400)
    question(scene, "cal", "ask seen office at 14:15; expect not places abe in office")
    assert accounts(scene, Glimpse)


def test_a_lie_about_the_past_covers_ten_minutes_either_side_as_a_sighting():
    scene = rooms().until(400)
    question(scene, "dot", "lie where abe office at 14:20")
    scene.play("expect dot places abe in office at 14:10; expect dot places abe in office at 14:30")
    scene.play("expect not dot places abe in office at 14:31; expect not places abe in office")
    assert scene.entry("abe", "dot").claims[0].claim.witnessed


def test_a_lie_is_caught_by_someone_who_would_have_seen():
    scene = rooms(cast(cal="at: [7, 1], facing: se")).until(400)
    scene.play("stage place me 8,1 w; wait; talk cal; lie where dot garden at 14:20")
    scene.play("expect cal knows me.observed_lying; expect not cal places dot in garden")


def test_a_made_up_theft_is_believed_by_anyone_but_the_accused():
    scene = rooms().until(100)
    question(scene, "dot", "lie took bea ledger; expect dot believes bea took ledger")
    question(scene, "bea", "lie took bea ledger; expect not bea believes bea took ledger")
    scene.play("expect bea knows me.observed_lying; expect not believes bea took ledger")


def test_a_liar_does_not_believe_their_own_lie_when_it_comes_back():
    story = "facts: {event.drill: {invented_by: [me]}}"
    scene = rooms(story, cast(abe="traits: [gossipy, confiding]")).until(50)
    question(
        scene, "bea", "lie event.drill; leave; stage place me 2,7; wait for abe knows event.drill within 700"
    )
    scene.play("stage place bea 1,1; stage place me 16,3 e; wait 30")
    assert "drill" in scene.texts("speech")[-1] and scene.fact("event.drill") is None


def test_the_player_can_tell_what_they_saw():
    scene = rooms(THEFT, cast(me="at: [8, 2], facing: w")).until(400)
    question(scene, "dot", "tell took abe ledger; expect dot believes abe took ledger")
    question(scene, "bea", "tell where me at 14:15; expect bea places me in garden at 14:15")


@pytest.mark.parametrize(
    ("line", "why"),
    [
        ("ask where dot at 15:00", "isn't past 15:00"),
        ("tell took abe ledger", "nothing of the kind"),
        ("tell where abe at 14:01", "nothing of the kind"),
        ("accuse abe of ledger with cal", "no evidence"),
        ("accuse abe of ledger with a b c d", "Three pieces"),
        ("ask seen office", "expected `at`"),
        ("ask seen office at teatime", "not a time"),
        ("accuse abe", "expected `accuse PERSON of ITEM`"),
        ("expect blames abe", "expected `blames PERSON for ITEM`"),
    ],
)
def test_what_cannot_be_said_is_refused_with_the_reason(line, why):
    scene = rooms().until(100)
    question(scene, "dot", "linger")
    assert why in scene.refusal(line)


@pytest.mark.parametrize(
    "command",
    [
        commands.AskWhere("abe", "14:30"),
        commands.AskSeen("hold", "14:30"),
        commands.AskPockets(),
        commands.AskBack("hold", "14:30"),
        commands.AskForget("14:30"),
        commands.TellWhere("abe", "14:30"),
        commands.TellSeen("hold", "14:30"),
        commands.TellTook("abe", "ledger"),
        commands.LieWhere("abe", "hold", "14:30"),
        commands.LieTook("abe", "ledger"),
        commands.ShowPockets(),
        commands.Accuse("abe", "ledger"),
        commands.Accuse("abe", "ledger", ()),
        commands.Accuse("abe", "ledger", ("said/abe/0", "account/2")),
    ],
)
def test_a_command_is_printed_as_it_is_read(command):
    assert parse_script(command_in_words(command)).statements[0].action == command


@pytest.mark.parametrize(
    ("start", "end", "words"),
    [
        (101, 199, "from ten past two until two nineteen"),
        (141, 499, "from two fourteen until two forty-nine"),
        (61, 539, "from six minutes past two until seven minutes to three"),
        (300, 305, "at half past two"),
    ],
)
def test_speech_gives_the_minutes_that_the_clock_showed(start, end, words):
    scene = rooms().until(600)
    assert span_in_words(scene.mind(), start, end, scene.id("abe")) == words


def test_a_long_innocent_visit_does_not_mask_a_short_guilty_one():
    trips = trip("abe", (3, 2), (17, 3), "14:00", "14:25"), trip("abe", (3, 2), (17, 3), "14:40", "14:48")
    lines = """
        dialogue:
          - {id: alibi, speaker: abe, ask: Where?, text: The hold., lie: true,
             knowledge_grant: {entity_ref: abe, position_claim: hold, from: "14:35", until: "14:55"}}
          - {id: saw, speaker: cal, ask: Who?, text: Abe., knowledge_grant: sighting abe in office}
    """
    scene = rooms(WATCHED, *trips, lines).until(600)
    question(scene, "abe", "say alibi; expect not contradicted abe")
    question(scene, "cal", "say saw; expect contradicted abe; expect colour cal green")


def test_a_stranger_gives_their_name_with_their_story():
    scene = Scene(PLAN, strangers=True).until(50)
    question(scene, "abe", "ask where abe at 14:02; expect places abe in hold at 14:02")


def test_accusations_share_one_heading_and_leave_out_the_players_own_gifts():
    things = """
        items:
          coin: {name: a coin, held_by: me, owner: me}
          pen: {name: a pen, at: [3, 1], owner: bea}
    """
    scene = rooms(things, cast(me="at: [3, 2], facing: nw")).play("take ledger; take pen")
    question(scene, "cal", "give coin")
    [heading] = (one for one in scene.game.snapshot().conversation.options if "Accuse" in one.label)
    assert [one.label.split("taking ")[1] for one in heading.options] == ["the ledger", "a pen"]
