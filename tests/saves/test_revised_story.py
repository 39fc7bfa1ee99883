import pytest

from game.playthrough import Facing, Playthrough, ReachError, Replay, SaveError, commands
from game.playthrough.lobby import open_lobby
from game.tools.replay.verifying import verify
from tests.saves.playing import TO_THE_AMBER, edit, played

NEWCOMER = "cast:\n  abel: {name: Abel Fry, at: [2, 2]}\n"
NEW_LINE = "dialogue:\n  - {id: first, speaker: mara, ask: Anything new?, text: Only you.}\n"


def test_new_wording_is_taken_up_and_the_digest_is_unmoved(story, tmp_path):
    played(story, TO_THE_AMBER[:1]).save(tmp_path / "game.reach")
    expected = played(story).digest()
    edit(story, "He eats lunch at that desk.", "He sleeps there.")
    game = Playthrough.load(tmp_path / "game.reach")
    for command in TO_THE_AMBER[1:]:
        game.carry_out(command)
    assert any("He sleeps there." in entry.text for entry in game.snapshot().log)
    assert game.digest() == expected


def test_a_game_carried_on_with_new_people_and_lines_still_verifies(story, tmp_path):
    path = tmp_path / "game.reach"
    played(story, TO_THE_AMBER[:2]).save(path)
    edit(story, "cast:\n", NEWCOMER)
    edit(story, "dialogue:\n", NEW_LINE)
    game = Playthrough.load(path)
    for command in (commands.Leave(), commands.Talk("mara"), commands.Say("first"), *TO_THE_AMBER[3:]):
        game.carry_out(command)
    game.save(path)
    edit(story, "Abel Fry", "Abel Frey")
    Playthrough.load(path).save(path)
    story.unlink()
    game = Playthrough.load(path)
    assert game.simulation.mind_of("abel").person.name == "Abel Frey"
    assert "odo_in_the_hold" in [entry.id for entry in game.snapshot().log]
    assert "under 3 versions" in verify(game).text


def test_a_renamed_person_is_known_by_the_new_name(save, story):
    edit(story, "Odo Brandt", "Otto Brand")
    assert "Otto Brand" in [person.label for person in Playthrough.load(save).snapshot().people]


def test_remembered_terrain_survives_a_wider_map(story, tmp_path):
    edit(story, "    facing: e\n    knows:\n", "    facing: e\n    knows:\n      zones: [office]\n")
    game = played(story, [commands.Wait()])
    game.save(tmp_path / "game.reach")
    edit(story, "#\n", "###\n")
    terrain = Playthrough.load(tmp_path / "game.reach").snapshot().terrain
    assert [row.rstrip() for row in terrain] == [row.rstrip() for row in game.snapshot().terrain]


@pytest.mark.parametrize(
    ("old", "new", "gone"),
    [
        ("mara", "maren", "the person 'mara'"),
        ("cargo.late_freighter", "cargo.late", "the fact 'cargo.late_freighter'"),
        ("hold: {", "store: {", "the zone 'hold'"),
        ("#...........+...........#", "#...........+.....#.....#", "the floor at 18,4, where 'odo' stands"),
    ],
)
def test_what_is_gone_is_named_and_the_save_can_stand_for_its_story(save, story, old, new, gone):
    edit(story, old, new)
    edit(story, "at: [18, 4]", "at: [19, 4]")
    with pytest.raises(SaveError, match=gone):
        Playthrough.load(save)
    assert not Playthrough.load(save, story=save).submit(commands.Wait()).refused


def test_a_line_that_was_already_said_may_go(save, story):
    edit(story, "id: where_is_odo", "id: ask_after_odo")
    assert not Playthrough.load(save).submit(commands.Wait()).refused


def test_another_story_in_the_same_place_is_not_taken_up(save, story):
    story.write_text("story: {id: other}\nmap: {rows: '...'}\ncast: {a: {name: A, at: [0, 0]}}\n")
    assert Playthrough.load(save).snapshot().title == "Two Rooms"


def test_a_story_folder_is_found_again_and_any_other_folder_is_not_searched(story, tmp_path):
    home = tmp_path / "tale"
    home.mkdir()
    played(story.rename(home / "all.yaml").parent, TO_THE_AMBER[:1]).save(tmp_path / "game.reach")
    edit(home / "all.yaml", "title: Two Rooms", "title: Both Rooms")
    assert Playthrough.load(tmp_path / "game.reach").snapshot().title == "Both Rooms"
    (home / "all.yaml").unlink()
    (home / "unrelated.yaml").write_text("services: {}")
    assert Playthrough.load(tmp_path / "game.reach").snapshot().title == "Two Rooms"


def test_a_player_goes_on_under_the_saved_story_and_is_told_why(save, story):
    edit(story, "mara", "maren")
    assert "the person 'mara'" in open_lobby().load(save).warning()
    with pytest.raises(SaveError, match="the person 'mara'"):
        open_lobby(story).load(save)


@pytest.fixture
def session(story):
    session = open_lobby(story).new_game("auditor")
    for command in TO_THE_AMBER:
        session.submit(command)
    yield session
    session.close()


def test_reloading_replays_to_the_same_point_under_the_new_text(session, story):
    before = session.snapshot()
    assert session.reload_story() == "The story has not changed."
    edit(story, "He eats lunch at that desk.", "He sleeps there.")
    assert session.reload_story() == f"Reloaded, and replayed to {before.time}."
    assert any("He sleeps there." in entry.text for entry in session.snapshot().log)
    session.submit(commands.Face(Facing.N))
    on_disk = Playthrough.as_saved(open_lobby().saves()[0].path)
    assert on_disk.snapshot() == session.snapshot()
    assert Replay(on_disk.recording).run().tick == before.tick + 1


def test_reloading_says_what_no_longer_applies_and_keeps_the_clock(session, story):
    tick = session.snapshot().tick
    edit(story, "id: where_is_odo", "id: ask_after_odo")
    assert session.reload_story().endswith("Events differ from 14:00. 1 command no longer applied.")
    assert session.snapshot().tick == tick


def test_undoing_an_edit_brings_back_the_commands_that_it_spoiled(session, story):
    before = session.snapshot()
    edit(story, "id: where_is_odo", "id: ask_after_odo")
    session.reload_story()
    assert before in [Playthrough.as_saved(save.path).snapshot() for save in open_lobby().saves()]
    edit(story, "id: ask_after_odo", "id: where_is_odo")
    session.reload_story()
    assert session.snapshot() == before


def test_a_broken_story_is_not_reloaded_and_every_problem_is_shown(session, story):
    before = session.snapshot()
    edit(story, "speaker: odo", "speaker: oddo")
    edit(story, "speaker: mara", "speaker: marra")
    with pytest.raises(ReachError, match=r"(?s)marra.*oddo"):
        session.reload_story()
    assert session.snapshot() == before


def test_a_conversation_under_way_offers_the_new_menu(story, tmp_path):
    path = tmp_path / "game.reach"
    played(story, TO_THE_AMBER[:1]).save(path)
    edit(story, "dialogue:\n", NEW_LINE)
    edit(story, "  - id: where_is_odo\n", "  - id: where_is_odo\n    when: after 15:00\n")
    game = Playthrough.load(path)
    assert game.submit(commands.Say("where_is_odo")).refused
    assert not game.submit(commands.Say("first")).refused
    assert "under 2 versions" in verify(game).text
