"""What lets written scenes work with things, questions and endings."""

import pytest

from game.knowledge import Deed, Verb
from game.mind.conditions import holds as is_so
from game.story.clauses import Judges
from tests.rules.scene import Scene, cast, holds
from tests.rules.test_things import accounts, beat, office

LONG_ROOM = """
    ############
    #O.........#
    #.@.a.b....#
    ############
"""
ENDINGS = """
    endings:
      - {id: found, judge: abe, when: cargo.late, text: Found.}
      - {id: other, judge: bea, when: before 15:00, text: Other.}
      - {id: late, judge: abe, when: after 14:02, text: Late.}
      - {id: none, text: None.}
"""


def reading(fields):
    return f"objects: {{locker: {{readings: [{{id: rummage, text: Done., {fields}}}]}}}}"


def test_a_reading_takes_a_thing_once_and_is_seen_to():
    scene = office(reading("takes: watch")).play("use locker; expect carries watch; use locker")
    assert scene.lines() == ["rummage"] and not any("you find" in text for text in scene.texts())
    assert [(deed.verb, deed.item) for deed in accounts(scene, "abe", Deed)] == [(Verb.TOOK, "watch")]


def test_a_reading_puts_only_what_is_carried():
    scene = office(reading("puts: pass")).play("use locker; use locker")
    assert scene.lines() == ["rummage"] and scene.sim.things.spots["pass"].object_id == "locker"


@pytest.mark.parametrize(("steps", "handed"), [(["seek me"], True), ([], False)])
def test_a_thing_is_handed_only_to_someone_near(steps, handed):
    scene = office("items: {hat: {name: a hat, held_by: abe}}", beat("abe", *steps, "hand hat to me"))
    assert scene.until(20).mind().carries("hat") is handed


@pytest.mark.parametrize("topic", ["me", "office"])
def test_someone_can_be_sent_to_ask_about_the_past(topic):
    scene = office(beat("bea", f"ask abe about {topic} at 14:00", when="after 14:01"))
    scene.until(60)
    assert any(held.claim.author == scene.id("abe") for held in scene.entry("me", "bea").claims)


def test_a_judge_goes_by_the_first_of_their_own_endings_that_fits():
    scene = office(ENDINGS)
    conditions = {ending: (Judges(ending),) for ending in ("found", "other", "late", "none")}

    def judged():
        return [ending for ending, condition in conditions.items() if is_so(scene.mind("abe"), condition)]

    assert judged() == ["none"]
    scene.until(25)
    assert judged() == ["late"]
    scene.play("stage teach abe cargo.late knows_of; wait")
    assert judged() == ["found"]


def test_an_ending_cannot_go_by_the_endings():
    with pytest.raises(Exception, match="an ending cannot go by it"):
        office("endings: [{id: loop, judge: abe, when: judges loop, text: Round.}]")


@pytest.mark.parametrize(
    ("volume", "at", "heard"), [("whisper", 1, True), ("murmur", 1, False), ("murmur", 3, True)]
)
def test_listening_brings_a_murmur_no_nearer(volume, at, heard):
    aside = f"dialogue: [{{id: aside, speaker: bea, volume: {volume}, text: Not a word.}}]"
    scene = Scene(LONG_ROOM, aside, beat("bea", "say aside to abe", when="after 14:01"))
    assert ("aside" in scene.play(f"stage place me {at},2 e; listen 20").lines()) is heard


def test_nobody_denies_seeing_a_friend_who_stands_beside_them():
    scene = Scene(LONG_ROOM, cast(bea="traits: [loyal], trust: {abe: real}"))
    scene.play("stage place me 5,1 e; talk bea; ask where abe")
    assert "Over there" in scene.texts()[-1]
    scene.play("leave; stage remove abe; wait; talk bea; ask where abe")
    assert scene.texts()[-1] == "I don't keep track of Abe."


def test_what_the_player_tells_is_acted_on_whoever_they_had_it_from():
    line = "dialogue: [{id: news, speaker: abe, ask: Well?, text: Late., knowledge_grant: cargo.late}]"
    story = (line, holds("abe", "cargo.late: knows_of"), cast(bea="cares: [cargo.late]"), ENDINGS)
    acts = beat("bea", "learn event.drill", when="cargo.late")
    scene = Scene(LONG_ROOM, *story, acts, "tuning: {gossip: false, stale_after: 50}")
    scene.play("stage place bea 10,1 w; talk abe; say news; go bea; talk bea; tell cargo.late; wait 100")
    assert scene.fact("event.drill", "bea")
    assert (scene.fact("cargo.late", "bea").state, scene.fact("cargo.late").state) == ("active", "stale")


@pytest.mark.parametrize(("owner", "reported"), [("me", False), ("bea", True)])
def test_handing_someone_their_own_thing_is_nothing_to_report(owner, reported):
    hat = f"items: {{hat: {{name: a hat, held_by: abe, owner: {owner}}}}}"
    drawing = "########### #O......#H# #.@a...c+b# ###########"
    scene = Scene(drawing, hat, cast(cal="reports_to: bea"), beat("abe", "hand hat to me")).until(60)
    assert accounts(scene, "cal", Deed) and bool(accounts(scene, "bea", Deed)) is reported
