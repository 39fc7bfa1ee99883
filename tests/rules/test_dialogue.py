"""The two gates on a line, and what anyone can be asked, told or confronted with."""

import pytest

from game.knowledge import ToldBy
from game.knowledge.levels import KNOWS_DETAILS, KNOWS_OF, SUSPECTS
from game.protocol.commands import Probe, Say, Wait
from game.protocol.snapshot import commands_in
from tests.rules.scene import Scene, cast, holds

ROOMS = """
    ############
    #O....#H...#
    #.@b..+..a.#
    #.....#....#
    ############
"""
IN_DEBT = "facts: {abe.in_debt: {category: behavior, about: [abe], text: Abe is in debt}}"
BLOCKED = "{level: knows_details, disclosure_blocked: true}"


def line(fields):
    return f"dialogue: [{{id: q, speaker: bea, ask: Well?, text: Well., {fields}}}]"


def on_offer(*story, before=""):
    scene = Scene(ROOMS, *story).play(f"{before}; talk bea")
    offered = set(commands_in(scene.game.snapshot().conversation.options))
    return "line" if Say("q") in offered else "probe" if Probe("q") in offered else None


@pytest.mark.parametrize(("place", "allowed"), [("4,2", True), ("4,3", True), ("5,2", False)])
def test_talk_needs_them_within_two_tiles(place, allowed):
    assert Scene(ROOMS).play(f"stage place bea {place}; wait").shown("bea").can_talk == allowed


def test_talk_needs_them_in_sight():
    assert "can't see" in Scene(ROOMS).play("stage place bea 4,2; face w").refusal("talk bea")


@pytest.mark.parametrize(
    ("tier", "level", "offered"),
    [
        ("surface", None, "line"),
        ("real", None, None),
        ("real", "suspects", "probe"),
        ("real", "knows_of", "line"),
        ("secret", "suspects", "probe"),
        ("secret", "knows_of", "probe"),
        ("secret", "knows_details", "line"),
    ],
)
def test_a_tier_is_held_against_the_askers_knowledge_of_the_topic(tier, level, offered):
    knowledge = holds("me", f"cargo.late: {level}") if level else ""
    assert on_offer(line(f"tier: {tier}, requires: cargo.late"), knowledge) == offered


def test_a_stale_topic_opens_only_the_probe():
    notice = 'notices: [{id: n, time: "14:00", text: Late., knowledge_grant: cargo.late}]'
    story = (line("tier: real, requires: cargo.late"), notice, "tuning: {stale_after: 20}")
    assert on_offer(*story, before="wait 20") == "line"
    assert on_offer(*story, before="wait 30") == "probe"


def test_a_probe_gets_nothing_out_of_them():
    story = line("tier: real, trust: surface, requires: cargo.late, knowledge_grant: event.drill")
    scene = Scene(ROOMS, story, holds("me", "cargo.late: suspects"), holds("bea", "event.drill: knows_of"))
    scene.play("talk bea; probe q; expect not knows event.drill; expect not line q")


@pytest.mark.parametrize(
    ("tier", "trust", "offered"),
    [
        ("surface", "none", None),
        ("surface", "surface", "line"),
        ("real", "surface", None),
        ("real", "real", "line"),
        ("secret", "real", None),
        ("secret", "secret", "line"),
    ],
)
def test_trust_is_a_second_gate_on_what_a_line_gives_away(tier, trust, offered):
    story = line(f"tier: {tier}, requires: cargo.late, knowledge_grant: event.drill")
    known = holds("me", "cargo.late: knows_details"), holds("bea", "event.drill: knows_of")
    assert on_offer(story, *known, cast(bea=f"trust: {{me: {trust}}}")) == offered


def test_what_the_player_says_can_move_trust_and_open_a_line():
    kindness = "dialogue: [{id: kind, speaker: bea, ask: Tea?, text: Thanks., effects: trust me real}]"
    scene = Scene(ROOMS, line("trust: real"), kindness)
    scene.play("talk bea; expect not option q; say kind; expect option q")


@pytest.mark.parametrize(
    ("fields", "offered"),
    [
        ("prerequisite: {knowledge: [{flag: cargo.late, level: knows_of}]}", "line"),
        ("prerequisite: {knowledge: [{flag: cargo.late, level: knows_details}]}", None),
        ("prerequisite: {knowledge: [{subject: abe, flag: knows_name, level: suspects}]}", "line"),
        ("prerequisite: {knowledge: [{flag: cargo.late}, {flag: event.drill}]}", None),
        ("prerequisite: {unless: [{flag: cargo.late, level: suspects}]}", None),
        ("unless: [{flag: event.drill, level: suspects}]", "line"),
    ],
)
def test_a_prerequisite_is_asked_of_the_player(fields, offered):
    assert on_offer(line(fields), holds("me", "cargo.late: knows_of")) == offered


def test_a_line_is_offered_only_by_someone_who_holds_what_it_grants_or_is_lying():
    assert on_offer(line("knowledge_grant: cargo.late")) is None
    assert on_offer(line("knowledge_grant: cargo.late"), holds("bea", f"cargo.late: {BLOCKED}")) is None
    assert on_offer(line("knowledge_grant: cargo.late"), holds("bea", "cargo.late: suspects")) == "line"
    assert on_offer(line("knowledge_grant: cargo.late, lie: true")) == "line"


@pytest.mark.parametrize(
    ("held", "lie", "level"),
    [
        ("knows_details", False, KNOWS_DETAILS),
        ("suspects", False, SUSPECTS),
        ("suspects", True, KNOWS_DETAILS),
    ],
)
def test_a_line_grants_no_more_than_its_speaker_holds_unless_it_is_a_lie(held, lie, level):
    story = line(f"knowledge_grant: cargo.late knows_details, lie: {lie}")
    scene = Scene(ROOMS, story, holds("bea", f"cargo.late: {held}")).play("talk bea; say q")
    assert scene.fact("cargo.late").confidence is level


def test_to_the_listener_a_lie_looks_like_any_testimony():
    honest = Scene(ROOMS, line("knowledge_grant: cargo.late"), holds("bea", "cargo.late: knows_of"))
    liar = Scene(ROOMS, line("knowledge_grant: cargo.late, lie: true"))
    for scene in (honest, liar):
        scene.play("talk bea; say q")
    assert honest.mind().graph == liar.mind().graph
    assert honest.game.snapshot() == liar.game.snapshot()


def test_a_line_can_grant_an_attribute():
    scene = Scene(ROOMS, line("knowledge_grant: [{entity_ref: abe, attribute: role, value: clerk}]"))
    scene.play("talk bea; say q; expect knows abe.knows_role knows_of")
    assert scene.entry("abe").known_attributes["role"] == "clerk"


def test_asked_about_someone_they_answer_from_their_own_graph():
    Scene(ROOMS, IN_DEBT).play("talk bea; ask about abe; expect not knows abe.in_debt")
    scene = Scene(ROOMS, IN_DEBT, holds("bea", "abe.in_debt: knows_details")).play("talk bea; ask about abe")
    held = scene.fact("abe.in_debt")
    assert (held.confidence, held.source) == (KNOWS_OF, ToldBy(scene.id("bea"), scene.log("speech")[-1].tick))


def test_the_player_cannot_ask_about_someone_of_whom_they_know_nothing():
    assert "no such person" in Scene(ROOMS, strangers=True).play("talk bea").refusal("ask about abe")


def test_someone_who_has_never_heard_of_a_person_says_so():
    scene = Scene(
        ROOMS, cast(me="knows: {people: {abe: {}}}"), "wording: {about.unknown: Who?}", strangers=True
    )
    assert scene.play("talk bea; ask about abe").texts()[-1] == "Who?"


def test_asked_where_someone_is_they_give_their_last_sighting_and_not_the_truth():
    scene = Scene(ROOMS).play("stage place abe 1,1; wait; stage place abe 9,2; wait; talk bea; ask where abe")
    assert scene.texts()[-1] == "I saw Abe in the office at 14:00."


def test_someone_who_has_not_seen_a_person_cannot_place_them():
    assert Scene(ROOMS).play("talk bea; ask where abe").entry("abe").claims == ()


@pytest.mark.parametrize(("held", "told"), [("knows_of", True), (BLOCKED, False)])
def test_a_known_routine_is_given_unless_it_is_blocked(held, told):
    scene = Scene(ROOMS, holds("bea", f"abe.knows_routine_location: {held}")).play("talk bea; ask where abe")
    assert ("the hold" in scene.texts()[-1]) == bool(scene.fact("abe.knows_routine_location")) == told


def test_asked_who_told_them_they_name_their_source():
    scene = Scene(ROOMS, holds("abe", "cargo.late: knows_of"), holds("me", "cargo.late: suspects"))
    scene.play("stage place abe 4,2; wait 40; talk bea; ask source cargo.late")
    assert scene.texts()[-1].startswith("I had it from Abe")


def test_a_blocked_fact_is_never_given_in_answer_nor_admitted_to():
    def answers(*story):
        scene = Scene(ROOMS, IN_DEBT, holds("me", "abe.in_debt: suspects"), *story)
        return scene.play("talk bea; ask about abe; ask source abe.in_debt").texts()

    assert answers(holds("bea", f"abe.in_debt: {BLOCKED}")) == answers()


@pytest.mark.parametrize("question", ["ask about abe", "ask where abe"])
def test_being_asked_about_someone_is_itself_knowledge(question):
    scene = Scene(ROOMS).play(f"talk bea; expect not bea knows me.asked_about_abe; {question}")
    scene.play("expect bea knows me.asked_about_abe; expect not abe knows me.asked_about_abe")


@pytest.mark.parametrize(("trust", "level"), [("surface", KNOWS_OF), ("none", SUSPECTS)])
def test_what_the_player_tells_enters_the_listeners_graph_as_hearsay(trust, level):
    scene = Scene(ROOMS, holds("me", "cargo.late: knows_details"), cast(bea=f"trust: {{me: {trust}}}"))
    held = scene.play("talk bea; tell cargo.late").fact("cargo.late", held_by="bea")
    assert (held.confidence, held.source) == (level, ToldBy(scene.id("me"), held.acquired_tick))


def test_the_player_cannot_tell_what_they_do_not_know():
    assert "isn't something you can say" in Scene(ROOMS).play("talk bea").refusal("tell cargo.late")


def test_the_player_can_pass_on_a_sighting():
    scene = Scene(ROOMS).play("go hold; face e; go bea; talk bea; tell where abe")
    (held,) = scene.entry("abe", held_by="bea").claims
    assert (held.claim.zone, held.claim.witnessed) == ("hold", True)
    assert scene.entry("abe", held_by="bea").last_known_position is None


def test_a_lie_spreads_and_its_teller_does_not_come_to_believe_it():
    scene = Scene(ROOMS, "facts: {cargo.late: {invented_by: me}}").play("talk bea; lie cargo.late; leave")
    scene.play("stage place me 10,1; stage place abe 4,2; wait 50")
    scene.play("expect abe knows cargo.late knows_of; expect not knows cargo.late")


CONFESSION = line("confront: [cargo.late], knowledge_grant: secret.short knows_details")


def test_a_confrontation_needs_the_evidence_in_detail():
    scene = Scene(
        ROOMS, CONFESSION, holds("bea", f"secret.short: {BLOCKED}"), holds("me", "cargo.late: knows_of")
    )
    assert "isn't something" in scene.play("talk bea; expect not option q").refusal("confront cargo.late")


def test_only_the_right_evidence_draws_out_a_blocked_fact_and_it_stays_blocked():
    evidence = holds("me", "cargo.late: knows_details", "event.drill: knows_details")
    hers = "facts: {event.drill: {about: bea}}"
    scene = Scene(ROOMS, CONFESSION, hers, holds("bea", f"secret.short: {BLOCKED}"), evidence)
    scene.play("talk bea; confront event.drill; expect not knows secret.short")
    scene.play("confront cargo.late; expect knows secret.short knows_details")
    assert scene.fact("secret.short", held_by="bea").disclosure_blocked


def test_a_conversation_holds_someone_from_their_routine_only_while_it_lasts():
    scene = Scene(ROOMS, cast(bea='routine: [{from: "14:01", at: [10, 1]}]'))
    assert scene.play("talk bea" + "; ask about abe" * 4).position("bea") == (3, 2)
    assert scene.play("leave; wait 30").position("bea") == (10, 1)


def test_a_confession_is_certain_even_from_someone_whom_the_player_no_longer_trusts():
    story = CONFESSION, holds("bea", f"secret.short: {BLOCKED}"), holds("me", "cargo.late: knows_details")
    scene = Scene(ROOMS, *story, cast(me="trust: {bea: none}"))
    scene.play("talk bea; confront cargo.late; expect knows secret.short knows_details")


SLIP = """
    facts: {me.slipped: {category: event, about: me, text: Ines slipped up, first_person: I slipped up}}
"""


def test_people_speak_of_themselves_in_the_first_person_and_others_do_not():
    scene = Scene("##### #@ab# #####", SLIP, holds("me", "me.slipped: knows_details"))
    scene.play("talk abe; tell me.slipped; leave; wait 350")
    assert "I slipped up" in scene.texts("speech")[1]
    assert any("Ines slipped up" in text for text in scene.texts("overheard"))


def test_nobody_is_confronted_with_the_players_own_doings_or_with_common_knowledge():
    slate = "objects: {slate: {name: it, at: [1, 2], text: No., knowledge_grant: me.slipped knows_details}}"
    scene = Scene("##### #@a.# #...# #####", SLIP, slate, holds("me", "event.drill: knows_details"))
    scene.play("use slate; talk abe; expect knows me.slipped knows_details")
    assert all(scene.refusal(f"confront {fact}") for fact in ("me.slipped", "event.drill"))


def test_the_players_turn_comes_after_the_whole_of_an_opening_speech():
    story = """
        dialogue:
          - {id: first, speaker: abe, text: A word.}
          - {id: second, speaker: abe, after: first, text: Or two.}
          - {id: reply, speaker: abe, when: line second, ask: Go on., text: That was it.}
        beats: [{id: accost, who: abe, do: converse me with first}]
    """
    scene = Scene("##### #@a.# #####", story)
    for _ in range(3):
        assert scene.game.snapshot().conversation is None
        assert scene.game.submit(Wait(50), interruptible=True).interrupted
    assert scene.play("say reply").texts("speech") == ["A word.", "Or two.", "Go on.", "That was it."]


SPEECH = """
    dialogue:
      - {id: first, speaker: abe, text: A word.}
      - {id: reply, speaker: abe, ask: Go on., text: That was it.}
"""


def test_a_player_who_is_addressed_from_behind_turns_to_answer():
    scene = Scene(
        "##### #a.@# #####",
        SPEECH,
        cast(abe="facing: e"),
        "beats: [{id: a, who: abe, do: converse me with first}]",
    )
    scene.play("wait; expect not sees abe; say reply; expect sees abe; expect option reply")


def test_a_third_person_does_not_cut_short_a_speech_to_the_player():
    story = """
        dialogue:
          - {id: second, speaker: abe, after: first, text: Or two.}
          - {id: butt_in, speaker: bea, text: Excuse me.}
        beats: [{id: a, who: abe, do: say first to me}, {id: b, who: bea, do: say butt_in to abe}]
    """
    Scene("##### #@ab# #####", SPEECH, story).play("wait 3; expect line second")
