"""Nobody acts on, or is shown, anything that they could not have perceived."""

import pytest

from game.core.packing import pack
from game.protocol import commands
from tests.rules.scene import Scene, cast, holds

ROOMS = """
    ##########################
    #O.......#P.........#H...#
    #.@b.....+..........+..a.#
    #........#..........#..c.#
    ##########################
"""
STORY = """
    facts: {abe.desk_duty: {category: location, about: [abe], text: Abe has desk duty}}
    cast:
      me: {knows: {facts: {cargo.late: knows_details}}}
      bea: {knows: {facts: {abe.desk_duty: knows_details}}, reports_to: cal, reports: [cargo]}
    objects: {bin: {name: the bin, at: [24, 3]}}
    items:
      ledger: {name: the ledger, at: [22, 2], owner: me}
      watch: {name: a watch, held_by: bea, owner: bea}
    dialogue:
      - {id: word, speaker: bea, ask: Where is Abe?, text: At his desk.,
         knowledge_grant: [abe.desk_duty, {entity_ref: abe, position_claim: office}]}
"""
COMMANDS = [
    commands.Talk("abe"),
    commands.Follow("abe"),
    commands.Talk("bea"),
    commands.Say("word"),
    commands.AskAbout("abe"),
    commands.AskWhere("cal"),
    commands.Tell("cargo.late"),
    commands.Leave(),
    commands.Go("abe"),
    commands.Go("cal"),
    commands.Take("ledger"),
    commands.Take("watch"),
    commands.Go("ledger", 1),
    commands.Go("hold", 6),
    commands.Listen(5),
]
UNSEEN_CHANGES = [
    ("", "stage place abe 24,1 s"),
    ("", "stage remove abe; stage remove cal"),
    ("", "stage place cal 21,2"),
    ("", "stage teach abe secret.short knows_details; stage teach abe me.observed_lying knows_of"),
    (cast(abe='mood: angry, role: spy, routine: [{from: "14:00", at: [21, 1]}]'), ""),
    (cast(cal="trust: {me: none}, knows: {people: {me: {relationship: hostile}}}"), ""),
    (holds("bea", "secret.short: {level: knows_details, disclosure_blocked: true}"), ""),
    ("facts: {abe.desk_duty: {truth: He is in the hold}, event.raid: {category: event, text: a raid}}", ""),
    ("beats: [{id: theft, who: abe, do: [take ledger, put ledger in bin]}]", ""),
    ("items: {pass: {name: a pass, held_by: bea}, cup: {name: a cup, at: [21, 1]}}", ""),
    ("map: {zones: {hold: {lock: {key: watch}}}}", ""),
]


def experience(story, staging):
    """All that the player is shown, refused and led along."""
    game = Scene(ROOMS, STORY, story).play(staging).game
    return [(game.submit(command, interruptible=True), game.notebook(), game.board()) for command in COMMANDS]


@pytest.mark.parametrize(("story", "staging"), UNSEEN_CHANGES)
def test_what_the_player_cannot_perceive_changes_no_snapshot_notebook_menu_refusal_or_route(story, staging):
    assert experience(story, staging) == experience("", "")


def test_a_change_that_can_be_perceived_does_show_in_that_comparison():
    assert experience("", "stage place abe 7,1") != experience("", "")


def test_unknown_terrain_changes_nothing_that_the_player_is_shown():
    def explored(drawing):
        game = Scene(drawing, cast(me="knows: {zones: [office]}")).game
        tries = [commands.Go("hold"), commands.Go((15, 2)), commands.Go((8, 1)), commands.Wait(5)]
        return [(game.submit(command), game.notebook()) for command in tries]

    assert explored(ROOMS.replace("+..........+", "+.....#....#")) == explored(ROOMS)


@pytest.mark.parametrize(("story", "staging"), [*UNSEEN_CHANGES[:6], UNSEEN_CHANGES[8]])
def test_what_an_npc_cannot_perceive_changes_nothing_that_they_do_or_believe(story, staging):
    def errand(story, staging):
        scene = Scene(ROOMS, STORY, story).play(f"{staging}; talk bea; tell cargo.late; leave")
        return [(pack(scene.play("wait").mind("bea").state), scene.position("bea")) for _ in range(20)]

    unchanged = errand("", "")
    assert unchanged[0][1] != unchanged[-1][1]
    assert errand(story, staging) == unchanged


def test_a_private_discovery_changes_no_other_mind():
    def others(script):
        scene = Scene(ROOMS, STORY, cast(abe="facing: e"))
        scene.play(f"stage remove cal; talk bea; say word; leave; {script}; stage place me 2,2 e; wait 400")
        graphs = [scene.mind(alias).graph for alias in ("abe", "bea", "cal")]
        return scene.shown("bea").regard, pack(graphs)

    (amber, after), (green, otherwise) = (
        others("stage place me 21,2 e; wait"),
        others("stage place me 15,1; wait"),
    )
    assert (amber, green) == ("person_of_interest", "known")
    assert after == otherwise


def a_day_of_rounds():
    """Four people who keep crossing each other's paths, in and out of three rooms, from two until ten."""

    def rounds(turn):
        zones = ("office", "passage", "hold")
        stops = (
            f'{{from: "{14 + minute // 60}:{minute % 60:02}", zone: {zones[(index + turn // 2) % 3]}}}'
            for index, minute in enumerate(range(turn, 480, 17 + 6 * turn))
        )
        return f"traits: [gossipy], routine: [{', '.join(stops)}]"

    return cast(**{alias: rounds(turn) for turn, alias in enumerate(("abe", "bea", "cal", "dot"))})


@pytest.fixture(scope="module")
def day():
    """The player asks everyone within reach about everyone, and passes on every sighting."""
    secrets = (
        holds(
            "abe", "secret.short: {level: knows_details, disclosure_blocked: true}", "cargo.late: knows_of"
        ),
        cast(abe="trust: {me: secret, bea: secret, cal: secret, dot: secret}"),
        "facts: {secret.short: {about: [bea]}}",
        "dialogue: [{id: slip, speaker: any, discloses: secret.short, text: Six short.}]",
    )
    scene = Scene(ROOMS.replace("#........#", "#d.......#"), a_day_of_rounds(), *secrets)
    aliases = ("abe", "bea", "cal", "dot")
    for turn in range(24):
        partner = aliases[turn % 4]
        scene.game.submit(commands.Go(partner, 60))
        if not scene.game.submit(commands.Talk(partner)).refused:
            for alias in aliases:
                for question in (commands.AskAbout, commands.AskWhere, commands.TellWhere):
                    scene.game.submit(question(alias))
        scene.until(200 * (turn + 1))
    return scene


def test_a_blocked_secret_stays_put_through_a_day_in_which_other_news_reaches_everyone(day):
    assert day.sim.index().who_knows("secret.short") == [day.id("abe")]
    assert len(day.sim.index().who_knows("cargo.late")) == 5
    assert not any("six" in text.lower() for text in day.texts())


def test_a_day_of_honest_gossip_turns_nobody_amber(day):
    entries = [entry for graph in day.sim.graphs().values() for entry in graph.entities.values()]
    assert sum(len(entry.claims) for entry in entries) > 50
    assert {(entry.relationship, entry.contradicted_claim) for entry in entries} == {("known", None)}


def test_nobody_has_told_anything_that_they_did_not_already_hold_as_surely(day):
    graphs = day.sim.graphs()
    tellings = [
        (fact, cause, graphs[cause.source.source_id])
        for graph in graphs.values()
        for fact, held in graph.facts.items()
        for cause in held.causes
        if cause.source.kind == "told_by"
    ]
    assert len(tellings) > 20
    for fact, cause, speaker in tellings:
        assert speaker.facts[fact].acquired_tick < cause.tick
        assert speaker.facts[fact].confidence >= cause.confidence
