"""A hunter goes where the player has told somebody that they will be, and a known liar is read backwards."""

from tests.rules.scene import cast
from tests.rules.test_tidings import messages, scene

HUNT = "beats: [{id: hunt, who: cal, when: after 14:02, repeat: 1, do: [lurk me]}]"
PEOPLE = cast(abe="trust: {me: real}", bea="facing: e", cal="facing: e, reports_to: bea")


def heard_from(played, who):
    return [text for sender, text in messages(played) if sender == who]


def test_a_hunter_keeps_to_a_false_trail_whatever_else_is_reported_and_says_what_he_found():
    played = scene(HUNT, PEOPLE).play("talk abe; lie where me passage; leave; stage place bea 2,3 n")
    played.play("wait 75")
    assert [text.split(",")[0] for text in heard_from(played, "cal")[:2]] == [
        "Abe says that you were going to be in the passage. I shall see.",
        "I came to find you in the passage",
    ]


def test_once_fooled_he_goes_to_whoever_passed_it_on():
    played = scene(HUNT, PEOPLE).play("talk abe; lie where me passage; leave; wait 80")
    played.play("go abe; talk abe; lie where me hold; leave; wait 10")
    assert heard_from(played, "cal")[-1].endswith("where you said it, first: in the office.")


def test_a_stealthy_follower_goes_ahead_to_wait_and_the_teller_gives_him_away():
    tail = "beats: [{id: tail, who: cal, do: [follow me for 400]}]"
    played = scene(tail, cast(cal="traits: [stealthy]")).play("wait 40; talk abe; lie where me hold; leave")
    played.play("wait 40")
    assert any(text.startswith("Cal has been ringing round") for text in played.texts())
    assert played.position("cal")[0] > 15 and played.mind("cal").agenda.activity == "lying in wait"
    assert not heard_from(played, "cal")


CAUGHT_LYING = "talk abe; lie where me hold; leave; wait 35; go abe"


def test_a_place_that_a_known_liar_names_is_crossed_off():
    played = scene(cast(abe="reports_to: bea")).play(CAUGHT_LYING)
    played.play("talk abe; lie where cal hold")
    assert "needn't look for Cal" in played.texts("speech")[-1]


def test_somebody_whom_a_known_liar_sends_away_follows_them_instead():
    played = scene().play(CAUGHT_LYING).play("talk abe; ask go hold; leave; go 1,1; wait 20")
    assert "You tell lies" in " ".join(played.texts("speech")) and played.position("abe")[0] < 4


def test_a_stealthy_follower_who_is_told_to_his_face_does_the_same():
    tail = "beats: [{id: tail, who: abe, do: [follow me for 400]}]"
    played = scene(tail, cast(abe="traits: [stealthy]"))
    played.play("wait 2; talk abe; lie where me hold; leave; wait 50")
    assert played.position("abe")[0] > 15 and len(played.mind("abe").agenda.errands) == 2
