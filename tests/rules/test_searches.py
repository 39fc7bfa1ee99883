"""A tip to someone prying leads to a search, and somebody answers for it or is cleared."""

import pytest

from game.knowledge import AccountGrant, Spotted, ToldBy
from game.knowledge.grants import receive
from game.mind.player.tips import tips
from tests.rules.scene import Scene, cast
from tests.rules.test_tidings import FOLLOWED_UP, ROOMS, messages

BOX = "objects: {box: {name: the box, at: [2, 3], keeper: bea}}"


def planted(*story):
    return Scene(ROOMS, FOLLOWED_UP, BOX, cast(abe="traits: [prying]"), *story).play(
        "face sw; wait 1; put key in box; face e"
    )


def the_ending(played):
    return " ".join(played.play("wait for ending").sim.ending.paragraphs)


@pytest.mark.parametrize("tip", ["tell about key", "lie took bea key"])
def test_a_planted_thing_is_found_and_its_keeper_answers_for_it(tip):
    played = planted().play(f"talk abe; {tip}; leave; wait 120; expect abe carries key")
    assert played.fact("bea.caught_with_goods", "abe") and not played.fact("me.observed_lying", "abe")
    assert "It was Bea who answered for it." in the_ending(played)


def test_a_tip_that_comes_to_nothing_clears_the_suspect_and_tells_on_the_player():
    played = planted().play("talk abe; tell about key; leave; take key; wait 60")
    assert played.fact("me.observed_lying", "abe") and not played.fact("bea.caught_with_goods", "abe")
    assert "That cleared Bea" in the_ending(played)


def test_the_player_can_report_who_holds_a_thing():
    played = Scene(ROOMS, FOLLOWED_UP, cast(abe="traits: [prying]"))
    played.play("go 11,2; talk bea; give key; go 5,2; face w; talk abe; tell about key; leave; wait 100")
    assert played.fact("bea.caught_with_goods", "abe")


def test_hearsay_is_not_passed_on_as_the_players_own_sight():
    played = planted().play("wait 5")
    mind, cal = played.mind(), played.id("cal")
    assert tips(mind)["key"].author == mind.id
    seen = Spotted("key", ("office",), mind.tick, mind.tick, cal, "box")
    receive(mind.graph, [AccountGrant(seen)], ToldBy(cal, mind.tick), mind.tick)
    assert tips(mind)["key"].author == cal


def test_someone_who_is_not_prying_makes_no_search():
    played = Scene(ROOMS, FOLLOWED_UP, BOX).play("face sw; wait 1; put key in box; face e; talk abe")
    assert not played.play("tell about key; leave; wait 120").mind("abe").carries("key")


def test_someone_prying_finds_the_player_by_their_insert():
    beat = "beats: [{id: fetch, who: cal, when: after 14:01, do: [seek player]}]"
    played = Scene(ROOMS, FOLLOWED_UP, cast(cal="traits: [prying], facing: e"), beat).play("wait 40")
    assert ("cal", "Your insert says that you are in the office. Stay there.") in messages(played)


def test_a_suspect_who_is_at_hand_is_searched_before_all_that_they_keep():
    far_box = "objects: {box: {name: the box, at: [20, 3], keeper: bea}}"
    busy = "beats: [{id: stands, who: abe, when: after 14:00, priority: 5, do: [wait 900]}]"
    played = Scene(ROOMS, FOLLOWED_UP, far_box, busy, cast(abe="traits: [prying]"))
    played.play("go 11,2; talk bea; give key; go 5,2; face w; talk abe; tell about key; leave; wait 30")
    assert played.fact("bea.caught_with_goods", "abe")
    assert "box" not in played.play("wait 60").mind("abe").recall.objects_used


def test_a_tip_is_taken_to_someone_who_wants_the_thing():
    played = Scene(ROOMS, FOLLOWED_UP, BOX, cast(abe="traits: [loyal]", cal="traits: [prying]"))
    played.play("face sw; wait 1; put key in box; face e")
    assert played.play("talk abe; tell about key; leave; wait 200").fact("bea.caught_with_goods", "cal")


def test_a_search_for_one_thing_turns_up_another_that_the_searcher_knows():
    pen = """
        items: {pen: {name: the pen, held_by: me}}
        dialogue: [{id: knows_it, speaker: abe, shown: [pen], text: "I know that pen."}]
    """
    played = Scene(ROOMS, FOLLOWED_UP, pen, cast(abe="traits: [prying]"))
    played.play("go 11,2; talk bea; give pen; go 5,2; face w; talk abe; lie took bea key; leave; wait 100")
    assert played.fact("bea.caught_with_goods", "abe") and not played.fact("me.observed_lying", "abe")


@pytest.mark.parametrize("tip", ["tell about key", "lie took bea key"])
def test_even_a_known_liars_tip_is_searched(tip):
    played = planted()
    played.mind("abe").temper.lies_caught[played.id("me")] = 1
    assert "key" in played.play(f"talk abe; {tip}; leave; wait 120").mind("abe").carried()


def test_a_search_takes_all_that_it_finds_and_knows():
    pin = """
        items: {pin: {name: the pin, held_by: me, owner: cal}}
        dialogue: [{id: a_pin, speaker: abe, shown: pin, text: A pin.}]
    """
    played = planted(pin).play("face sw; put pin in box; face e; talk abe; tell about key; leave; wait 120")
    played.play("expect abe carries key; expect abe carries pin")


def test_a_tip_is_no_lie_if_the_thing_is_handed_in_before_the_search():
    returned = "beats: [{id: hand_in, who: bea, when: carries key, do: [give key to abe]}]"
    played = Scene(ROOMS, FOLLOWED_UP, BOX, cast(abe="traits: [prying]"), returned)
    played.play("go 11,2; talk bea; give key; go 5,2; face w; talk abe; lie took bea key; leave")
    assert not played.play("wait 100").fact("me.observed_lying", "abe")
    assert any("handed to me meanwhile" in entry.text for entry in played.log())


def test_a_searcher_traces_a_suspect_whose_face_they_do_not_know():
    stranger = cast(abe="traits: [prying], knows: {people: {cal: {face: false}}}")
    played = Scene(ROOMS, FOLLOWED_UP, stranger).play("talk abe; lie took cal key; leave; wait 100")
    assert played.fact("cal.searched_in_vain", "abe")


def test_a_tip_about_what_has_been_found_already_is_answered_and_goes_no_further():
    played = planted().play("talk abe; lie took bea key; leave; stage place me 20,1 e; wait 120")
    played.play("expect abe carries key; stage place abe 21,1 w; wait 1; talk abe; tell about key")
    assert "here already" in played.texts("speech")[-1]
