"""Names, faces and colours."""

import pytest

from tests.rules.scene import Scene, cast, holds

ROOMS = """
    ############
    #O..a.#H...#
    #.@b..+....#
    #.....#....#
    ############
"""
NAME_ONLY = cast(me="knows: {people: {abe: {face: false}}}")
WORD = """
    dialogue:
      - {id: word, speaker: bea, ask: Where is Abe?, text: In the hold.,
         knowledge_grant: [{entity_ref: abe, position_claim: hold, from: "14:00"}]}
"""


def pages(scene):
    return {page.label for page in scene.game.notebook().people}


@pytest.mark.parametrize(
    ("relationship", "colour"),
    [
        ("unknown", "#4a9ebb"),
        ("known", "#6bc9a6"),
        ("friendly", "#6bc9a6"),
        ("person_of_interest", "#e8c547"),
        ("hostile", "#d45d5d"),
    ],
)
def test_colour_is_the_observers_stored_relationship(relationship, colour):
    scene = Scene(ROOMS, cast(me=f"knows: {{people: {{abe: {{relationship: {relationship}}}}}}}"))
    assert scene.shown("abe").colour == colour


def test_talking_to_a_stranger_gives_their_name_and_turns_them_green():
    scene = Scene(ROOMS, strangers=True).play("expect colour bea teal; talk bea; expect colour bea green")
    assert scene.play("expect knows bea.knows_name").shown("bea").label == "Bea Birch"


def test_someone_reserved_gives_a_name_only_when_asked_by_someone_they_trust():
    wary = Scene(ROOMS, cast(bea="traits: [reserved]"), strangers=True).play("talk bea; ask who bea")
    assert wary.shown("bea").label == "a woman with a headset"
    warm = Scene(ROOMS, cast(bea="traits: [reserved], trust: {me: real}"), strangers=True).play("talk bea")
    assert warm.shown("bea").label == "a woman with a headset"
    assert warm.play("ask who bea").shown("bea").label == "Bea Birch"


def test_a_name_heard_and_a_face_seen_are_two_people_until_joined():
    scene = Scene(ROOMS, NAME_ONLY).play("expect colour abe teal")
    assert scene.shown("abe").label == "a clerk in grey"
    assert pages(scene) == {"Abe Ash", "a clerk in grey", "Bea Birch"}
    scene.play("talk bea; ask who abe; expect colour abe green")
    assert pages(scene) == {"Abe Ash", "Bea Birch"}


def test_asking_who_someone_is_fails_with_a_person_who_does_not_know_the_face():
    scene = Scene(ROOMS, NAME_ONLY, cast(bea="knows: {people: {abe: {face: false}}}"))
    assert scene.play("talk bea; ask who abe").shown("abe").label == "a clerk in grey"


def test_a_picture_joins_name_and_face():
    picture = "objects: {badge: {name: a badge, at: [1, 1], knowledge_grant: introduces abe}}"
    assert Scene(ROOMS, NAME_ONLY, picture).play("use badge").shown("abe").label == "Abe Ash"


def test_no_claim_is_checked_against_a_stranger_until_they_are_recognised():
    scene = Scene(ROOMS, NAME_ONLY, WORD).play(
        "talk bea; say word; leave; wait 5; expect not contradicted abe"
    )
    scene.play("stage remove abe; wait 5; talk bea; ask who abe; expect contradicted abe")


def test_going_to_a_name_does_not_lead_to_the_unrecognised_face():
    assert "no idea where Abe" in Scene(ROOMS, NAME_ONLY).refusal("go abe")


def test_the_names_of_those_a_fact_is_about_travel_with_it_but_not_their_faces():
    story = """
        facts: {abe.in_debt: {category: behavior, about: [abe], text: "{abe} is in debt"}}
        cast: {bea: {knows: {people: {abe: {relationship: hostile}}, facts: {abe.in_debt: knows_of}}}}
        dialogue: [{id: news, speaker: bea, ask: News?, text: Debts., knowledge_grant: abe.in_debt}]
    """
    scene = Scene(ROOMS, story, strangers=True).play("talk bea; say news; expect knows abe.knows_name")
    assert {"Abe Ash", "a clerk in grey"} <= pages(scene)
    assert scene.entry("abe").relationship == "unknown"


@pytest.mark.parametrize(("standing", "label"), [("2,2 e", "Abe Ash"), ("7,2 e", "a clerk in grey")])
def test_an_overheard_introduction_joins_name_and_face_only_for_someone_looking(standing, label):
    story = """
        dialogue: [{id: hello, speaker: abe, text: I am Abe Ash., knowledge_grant: introduces abe}]
        beats: [{id: greet, who: abe, when: after 14:01, do: say hello}]
    """
    scene = Scene(ROOMS, story, strangers=True).play(f"stage place me {standing}; wait 15")
    assert scene.play("expect knows abe.knows_name").shown("abe").label == label


@pytest.mark.parametrize(
    ("mark", "level", "colour"),
    [
        ("person_of_interest", "suspects", "green"),
        ("person_of_interest", "knows_of", "amber"),
        ("hostile", "knows_of", "amber"),
        ("hostile", "knows_details", "red"),
    ],
)
def test_a_storys_flag_colours_someone_only_when_it_is_sure_enough(mark, level, colour):
    flag = f"facts: {{abe.armed: {{category: behavior, about: [abe], text: Abe is armed, marks: {mark}}}}}"
    Scene(ROOMS, flag).play(f"stage teach me abe.armed {level}; expect colour abe {colour}")


def test_names_and_colours_outlast_decay():
    scene = Scene(ROOMS, "tuning: {decay_after: 10, stale_after: 30}", strangers=True)
    scene.play("talk bea; leave; stage remove bea; wait 60")
    assert scene.entry("bea").state == "stale"
    scene.play("expect colour bea green; expect knows bea.knows_name knows_of")
    assert "Bea Birch" in pages(scene)


def test_a_name_that_is_kept_secret_is_not_given():
    kept = holds("bea", "abe.knows_name: {level: knows_of, disclosure_blocked: true}")
    scene = Scene(ROOMS, cast(bea="knows: {people: {abe: {}}}"), kept, strangers=True)
    scene.play("talk bea; ask who abe; ask about abe; ask where abe; expect not knows abe.knows_name")
    assert not any("Abe" in text for text in scene.texts())


def test_a_name_missing_from_its_post_is_not_pinned_on_the_unrecognised_face():
    scene = Scene(ROOMS, NAME_ONLY, WORD).play("talk bea; say word; leave; go hold; face e; wait 120")
    scene.play("expect knows abe.missing_from_post")
    beliefs = {page.label: [belief.text for belief in page.beliefs] for page in scene.game.notebook().people}
    assert "Abe has been away from the usual post" in beliefs["Abe Ash"]
    assert not any("post" in text for text in beliefs["a clerk in grey"])


def test_anyone_can_give_their_own_name_and_that_introduces_them():
    line = "dialogue: [{id: name, speaker: abe, ask: And you, text: Ash., knowledge_grant: abe.knows_name}]"
    scene = Scene("##### #@a.# #####", cast(abe="traits: [reserved]"), line, strangers=True).play("talk abe")
    assert scene.shown("abe").label != "Abe Ash"
    assert scene.play("say name").shown("abe").label == "Abe Ash"


@pytest.mark.parametrize("question", ["ask about abe", "ask where abe"])
def test_someone_reserved_answers_to_their_own_name_as_a_stranger_would(question):
    wording = "wording: {about.unknown: Who?, where.unknown: 'No sign of {subject}.'}"
    own_line = "dialogue: [{id: me, speaker: abe, about: abe, text: That would be me.}]"
    people = cast(abe="traits: [reserved]"), NAME_ONLY

    def reply(asked, *story):
        scene = Scene("##### #.b.# #@a.# #####", wording, own_line, *people, *story, strangers=True)
        scene.play(f"talk {asked}; {question}")
        return scene.texts("speech")[-1], scene.shown("abe").label

    assert reply("abe") == reply("bea")
    assert reply("abe")[1] == "a clerk in grey"
    assert reply("abe", cast(abe="trust: {me: real}"))[0] in ("That would be me.", "You're looking at me.")


def test_someone_reserved_does_not_play_dumb_with_one_who_knows_their_face():
    scene = Scene(ROOMS, cast(bea="traits: [reserved]")).play("talk bea; ask about bea")
    assert scene.texts("speech")[-1] == "Not much to tell."


@pytest.mark.parametrize(
    ("short", "listed"),
    [("Marsh", "Zoya Marsh"), ("Captain Marsh", "Captain Zoya Marsh"), ("Red", "Zoya Marsh (Red)")],
)
def test_the_name_in_a_list_includes_the_one_that_is_spoken(short, listed):
    scene = Scene(ROOMS, f"cast: {{bea: {{name: Zoya Marsh, short: {short}}}}}").until(5)
    assert listed in [page.label for page in scene.game.notebook().people]
