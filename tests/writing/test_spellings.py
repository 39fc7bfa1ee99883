"""Files as people really save and type them mean the same as clean ones."""

import json
import unicodedata

import pytest
from wcwidth import wcswidth

from game.story.loader import load_story
from tests.writing.desk import QUAY, STARTER, STARTER_FOLDER, edited

SCRIPT = (STARTER_FOLDER / "caught_out.txt").read_text(encoding="utf-8")
SPEECH = "Everything holds up my count."

SAVED = {
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "CR": lambda text: text.replace("\n", "\r"),
    "BOM": lambda text: text.encode("utf-8-sig"),
    "UTF-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "UTF-16 BE": lambda text: ("\ufeff" + text).encode("utf-16-be"),
    "trailing spaces": lambda text: text.replace("\n", "  \n"),
    "trailing tabs": lambda text: text.replace("\n", "\t\n"),
    "blank lines": lambda text: "\n" + text.replace("\n", "\n\n"),
    "lines of spaces": lambda text: text.replace("\n", "\n          \n"),
    "no last line end": str.rstrip,
}
TYPED = [
    ('"16:00"', "16:00"),
    ('"16:00"', "4:00 pm"),
    ('"16:00"', "“16:00”"),
    ("knows_of", "KnowsOf"),
    ("knows_of", "Knows Of"),
    ("knows_details", "KNOWS-DETAILS"),
    ("facing: n", "facing: north"),
    ("facing: e", "Facing: East"),
    ("colour:", "color:"),
    ("category: behavior", "category: Behaviour"),
    ("true", "yes"),
    ("false", "No"),
    ("speaker: mara", "speaker: Mara"),
    ("speaker: odo", "speaker: [odo]"),
    ("[gossipy]", "gossipy"),
    ("at: [8, 2]", "at: 8, 2"),
    ("confidence:", "level:"),
    (SPEECH, f"“{SPEECH}”"),
    ('"Six? That\'s a lot."', "“Six? That's a lot.”"),
    ('"{subject} would know."', "“{subject} would know.”"),
    ('"#a0805a"', "“#a0805a”"),
    ('.....".....', ".....”....."),
    ('doing "wiping a glass"', "doing “wiping a glass”"),
    ("role: dispatcher", "role: dispatcher  #for now"),
    ("role: ", "role:\u00a0"),
    ("\nstory:", "\n---\nstory:"),
]


@pytest.mark.parametrize("save", SAVED.values(), ids=SAVED)
def test_however_they_are_saved_a_story_and_a_script_play_the_same(desk, save):
    def outcome(story, script):
        desk.write("my tale/two_rooms.yaml", story)
        return desk.reach("run", desk.write("my tale/a script.txt", script), "--json")

    clean = outcome(STARTER, SCRIPT)
    assert clean[0] == 0
    assert outcome(save(STARTER), save(SCRIPT)) == clean
    assert load_story(desk.write("a.yaml", save(QUAY))) == load_story(desk.write("b.yaml", QUAY))


@pytest.mark.parametrize(("usual", "typed"), TYPED)
def test_another_spelling_is_the_same_story(desk, usual, typed):
    stories = [story for story in (STARTER, QUAY) if usual in story]
    assert stories
    for story in stories:
        respelt = load_story(desk.write("a.yaml", story.replace(usual, typed)))
        assert respelt == load_story(desk.write("b.yaml", story))


@pytest.mark.parametrize(
    ("usual", "typed"),
    [
        ("colour", "Color"),
        ("face w", "FACE West"),
        ("knows_of", "Knows Of"),
        ("knows_of", "KnowsOf"),
        ("15:30", "3:30 pm"),
        ("15:30", "3:30"),
        ("talk mara", "talk to mara"),
        ("talk mara", "  > talk with Mara Oyel"),
        ("talk mara", "\ttalk  “Mara”  # first"),
        ("two_rooms.yaml", "“two_rooms.yaml”"),
    ],
)
def test_another_spelling_is_the_same_script(desk, usual, typed):
    desk.write("two_rooms.yaml", STARTER)
    respelt = desk.reach("run", desk.write("a.txt", SCRIPT.replace(usual, typed)), "--json")
    assert respelt == desk.reach("run", desk.write("a.txt", SCRIPT), "--json")


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("no", "no"),
        ("16:00", "16:00"),
        ("007", "007"),
        ("1.10", "1.10"),
        ("“Bay #4: it’s ‘full’”", "Bay #4: it’s ‘full’"),
        ("“Later,” she said, “maybe”", "“Later,” she said, “maybe”"),
        ("|\n      Sign: “Keep out”", "Sign: “Keep out”"),
        ("Done. # a note", "Done."),
        (unicodedata.normalize("NFD", "Zoë"), "Zoë"),
    ],
)
def test_words_stay_words(desk, typed, meant):
    assert load_story(desk.write("a.yaml", edited(STARTER, SPEECH, typed))).dialogue[2].text == meant


def test_names_in_any_script_work_and_keep_the_panel_in_line(desk):
    story = (
        STARTER.replace("mara", "zoë").replace("Mara Oyel", "田中 美咲").replace("Odo Brandt", "Одо Брандт")
    )
    save = desk.play(story, "talk ZOË", "say where_is_odo")
    _, screen = desk.reach("run", desk.write("s.txt", "screen"), "--load", save)
    assert "田中 美咲" in screen
    assert len({wcswidth(row.partition("│")[0]) for row in screen.splitlines() if "│" in row}) == 1
    assert "zoë" in json.loads(desk.reach("run", "s.txt", "--load", save, "--json")[1])["minds"]


@pytest.mark.parametrize(
    "name",
    [
        "a.yaml~",
        "a.yaml.bak",
        "a.bak.yaml",
        ".a.yaml.swp",
        ".#a.yaml",
        "#a.yaml#",
        "._a.yaml",
        "~$a.yaml",
        ".git/a.yaml",
    ],
)
def test_an_editors_backup_in_the_folder_is_not_read(desk, name):
    desk.write("my tale/a.yaml", STARTER)
    desk.write(f"my tale/{name}", STARTER)
    assert desk.reach("check", "my tale") == (0, "my tale is clean\n")


def test_a_folder_is_the_same_story_as_one_file(desk):
    first, second = STARTER.split("  - id: about_the_freighter")
    desk.write("tale/a.yaml", first + "beats:\n")
    desk.write("tale/more/b.YML", f"dialogue:\n  - id: about_the_freighter{second}")
    assert load_story("tale") == load_story(desk.write("a.yaml", STARTER))
