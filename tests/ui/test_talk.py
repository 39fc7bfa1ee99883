"""The conversation screen, and the keys for things."""

import pytest

from game.protocol import commands as c
from game.protocol.game import Outcome
from game.protocol.snapshot import (
    ConversationView,
    ItemView,
    LeadView,
    LockView,
    Option,
    ShapeView,
    ThingView,
    Tone,
    commands_in,
)
from game.ui.capture import screen_text
from game.ui.keys import Keymap
from game.ui.modes.conversation import Choosing
from game.ui.screen.numbering import Numbering
from tests.rules.scene import Scene
from tests.rules.test_theories import ROOMS
from tests.ui.samples import person, snapshot
from tests.ui.table import Table

NAMES = {"p": "A patroller", "lera": "Léra Sand"}
ASK = Option(
    "Ask",
    options=(
        Option("About", options=tuple(Option(name, c.AskAbout(one)) for one, name in NAMES.items())),
        Option("Where", options=tuple(Option(name, c.AskWhere(one)) for one, name in NAMES.items())),
        Option("Where they were", c.AskWhere("bo", "13:30"), asks_time=True),
    ),
)
TELL = Option("Tell", options=(Option("The ship is late", c.Tell("late"), asked=True),))


def talking(*options):
    return snapshot(people=(person(),), conversation=ConversationView("bo lund", "Bo Lund", 5, options))


def line(name, **details):
    return Option(f"Line {name}", c.Say(name), **details)


@pytest.mark.parametrize(
    ("keys", "command"),
    [
        ([*"ler", "enter"], c.AskAbout("lera")),
        ([*"whe", "space", *"LER", "enter"], c.AskWhere("lera")),
        ([*"ler", "2"], c.AskWhere("lera")),
        ([*"zzz", "enter", "escape", "1"], c.Say("a")),
        ([*"were", "enter", "enter"], c.AskWhere("bo", "13:30")),
        ([*"were", "enter", "left", "down", "enter"], c.AskWhere("bo", "12:55")),
        ([*"were", "enter", "up", "up", "enter"], c.AskWhere("bo", "14:00")),
        ([*"were", "enter", *"110", "enter"], c.AskWhere("bo", "13:10")),
        ([*"were", "enter", *"45", "enter"], c.AskWhere("bo", "13:45")),
        ([*"were", "enter", *"1500", "enter", *"99", "enter", *"12:05", "enter"], c.AskWhere("bo", "12:05")),
        ([*"were", "enter", "escape", "1"], c.Say("a")),
    ],
)
def test_anything_is_a_few_keys_away(keys, command):
    table = Table(talking(line("a"), ASK, TELL))
    table.play(*keys)
    assert table.commands == [command]


@pytest.mark.parametrize(
    ("keys", "evidence"),
    [
        (["1", "enter"], ("c",)),
        (["enter", "enter"], ("c",)),
        ([*"12341", "enter"], ("b", "a", "c")),
        (["0"], ()),
    ],
)
def test_evidence_is_picked_from_a_list_in_order_of_time(keys, evidence):
    exhibits = (("a", "at 13:40"), ("b", "at 13:30"), ("c", "at 13:10"), ("d", "at 13:20"))
    table = Table(talking(Option("Bo", c.Accuse("bo", "cup"), evidence=exhibits)))
    table.play("1", *keys, "y")
    assert table.commands == [c.Accuse("bo", "cup", evidence)]


@pytest.mark.parametrize(("keys", "is_empty"), [([*"ler", "tab"], False), ([*"zzz"], True)])
def test_a_search_says_that_nothing_fits_only_when_nothing_does(keys, is_empty):
    assert ("Nothing to say fits" in Table(talking(ASK, TELL)).play(*keys)[-1]) is is_empty


@pytest.mark.parametrize(
    ("keys", "said"),
    [
        ([*"Quay", "enter"], "Quay"),
        ([*"line", "space", *"31", "enter"], "31"),
        ([*"line", "2"], "13"),
        ([*"line", "space", "q", "1"], "Quay"),
    ],
)
def test_any_letter_searches_and_so_does_a_number_after_a_space(keys, said):
    table = Table(talking(line("Quay"), line("13"), line("31")))
    table.play(*keys)
    assert table.commands == [c.Say(said)]


def test_enter_says_the_first_find_on_whichever_page_is_shown():
    table = Table(talking(*(line(f"quay{letter}") for letter in "abcdefghijkl")))
    table.play(*"quay", "tab", "enter")
    assert len(table.commands) == 1 and table.commands != [c.Say("quaya")]


def test_a_search_asks_before_it_tells():
    asking = Option("Ask", options=(Option("Ask where they were", c.AskWhere("bo")),))
    table = Table(talking(asking, Option("Tell", options=(Option("Where you were", c.TellWhere("ida")),))))
    table.play(*"where", "enter")
    assert table.commands == [c.AskWhere("bo")]


def test_the_notebook_is_still_within_reach():
    table = Table(talking(line("a"), ASK))
    assert "Open leads" in table.play("i", "enter")[-1]
    assert "Open leads" in table.play("f3")[-1]
    assert not table.commands


def test_options_keep_their_numbers_as_others_come_go_and_are_asked():
    later = talking(line("new"), line("c"), TELL, ASK, line("b", asked=True))
    table = Table(talking(line("a"), line("b"), line("c"), ASK), [Outcome(later)])
    table.play("1", "1", "2", "3", "6", "1", "1")
    assert table.commands == [*map(c.Say, ("a", "new", "b", "c")), c.AskAbout("p")]


def test_a_new_line_is_never_buried_under_those_already_asked():
    asked = [line(name, asked=True) for name in "abcde"]
    assert "Line new" in Table(talking(*asked), [Outcome(talking(line("new"), *asked))]).play("1")[-1]


def test_a_decision_stands_alone_and_the_rest_is_one_key_away():
    first, rest = Table(talking(line("yes", tone=Tone.DECISION), ASK, line("old", asked=True))).play("0")
    assert "1  Line yes" in first
    assert not any(words in first for words in ("Ask", "Line old", "decide"))
    assert all(words in rest for words in ("Ask", "Line old"))


def test_what_was_told_is_not_marked_as_asked():
    assert "The ship is late (they know)" in Table(talking(TELL)).play("1")[-1]


CUP = ItemView("cup", "a cup", "u", (11, 15), visible=True, can_take=True, owner="Bo")
KEY = ItemView("key", "a key", "k", (10, 14), can_take=True)
PEN = ItemView("pen", "a pen", "/", (10, 15))
BOX = ThingView("box", "the box", "&", (10, 14), visible=True, used=True, can_use=True, contents=(KEY,))
CLUTTER = snapshot(items=(CUP,), things=(BOX,), carrying=(PEN,))


@pytest.mark.parametrize(
    ("keys", "command"),
    [
        ([",", "1"], c.Take("cup")),
        ([",", "2"], c.Take("key")),
        (["t", "2"], c.Take("cup")),
        (["d"], c.Drop("pen")),
        (["P"], c.Put("pen", "box")),
        (["x", "enter"], c.Go("box")),
        (["x", "tab", "enter"], c.Go("cup")),
    ],
)
def test_keys_for_things(keys, command):
    table = Table(CLUTTER)
    table.play(*keys)
    assert table.commands == [command]


@pytest.mark.parametrize(("led_to", "commands"), [("bo", [c.Talk("bo")]), ("cy", [])])
def test_the_talk_key_asks_when_the_lead_is_at_hand_and_somebody_else_is_ahead(led_to, commands):
    people = (person("Bo", (11, 15), can_talk=True), person("Cy", (10, 16), can_talk=True))
    table = Table(snapshot(people=people, lead=LeadView("Who?", led_to)))
    table.play("t")
    assert table.commands == commands


def test_the_talk_key_never_takes_without_asking():
    table = Table(snapshot(items=(CUP,)))
    assert "Take a cup  Bo's" in table.play("t")[-1]
    assert not table.commands


@pytest.mark.parametrize("key", ",dP")
def test_with_nothing_to_handle_it_says_so(key):
    table = Table()
    assert "nothing" in table.play(key)[-1]
    assert not table.commands


def test_things_locks_shapes_and_wariness_show():
    assert all(words in screen_text(CLUTTER) for words in ("A cup", "A key", "Carrying", "A pen"))
    text = screen_text(
        snapshot(
            people=(person(wary=True),),
            shapes=(ShapeView("someone tall", (16, 17)),),
            locks=(LockView((12, 12), "the store", can_open=False),),
        )
    )
    assert all(words in text for words in ("!", "about to look", "Ω  someone tall", "×"))


def test_a_line_asked_of_one_person_is_not_marked_with_another():
    scene = Scene(ROOMS, "dialogue: [{id: news, speaker: any, ask: Any news?, text: None.}]")
    assert "Any news? (asked)" in screen_text(scene.play("talk bea; say news").game.snapshot())
    assert "1  Any news?\n" in screen_text(scene.play("talk cal").game.snapshot())


def test_headings_in_wide_characters_all_fit_in_their_row():
    headings = (Option(letter * 8, options=(line(letter),)) for letter in "問告欺責")
    row = next(row for row in screen_text(talking(line("a"), *headings)).splitlines() if "問" in row)
    assert row.count("›") == 4


def test_headings_that_share_a_row_are_cut_at_a_word():
    labels = ("Ask", "Tell them something", "Lie", "Confront them", "Accuse someone of taking the cup")
    headings = (Option(label, options=(line(label),)) for label in labels)
    assert "7 Tell ›  8 Lie ›  9 Confront ›  0 Accuse ›" in screen_text(talking(line("a"), *headings))


def test_a_confrontation_is_never_left_under_more():
    tones = dict.fromkeys(("Ask", "Tell", "Lie", "Show", "Give"), Tone.PLAIN) | {"Accuse": Tone.CONFRONT}
    headings = (Option(label, options=(line(label),), tone=tone) for label, tone in tones.items())
    row = next(row for row in screen_text(talking(line("a"), *headings)).splitlines() if "More" in row)
    assert row.split()[1::3] == ["Ask", "Tell", "Lie", "Accuse", "More"]


def test_under_threat_the_first_escape_from_a_decision_only_warns():
    talk = ConversationView("bo lund", "Bo Lund", 5, (line("a", tone=Tone.DECISION),))
    calm, pressed = (Choosing(talk, Keymap(), Numbering(), threat) for threat in (False, True))
    assert calm.press("escape").command == c.Leave()
    assert pressed.press("escape") is None and pressed.press("escape").command == c.Leave()


def test_under_threat_only_the_decision_is_on_the_first_page():
    talk = ConversationView("bo lund", "Bo Lund", 5, (line("chat"), line("a", tone=Tone.DECISION)))
    sheet = Numbering().top(talk.options, under_threat=True)
    assert [offer.option for offer in sheet.pages[0]] == [talk.options[1]]


def test_one_letter_and_enter_say_nothing():
    choosing = Choosing(ConversationView("bo lund", "Bo Lund", 5, (line("zest"),)), Keymap(), Numbering())
    assert choosing.press("z") is None and choosing.press("enter") is None


def test_a_wait_that_is_typed_into_a_talk_says_nothing():
    choosing = Choosing(ConversationView("bo lund", "Bo Lund", 5, (line("zest"),)), Keymap(), Numbering())
    assert [choosing.press(key) for key in (*"z17:28", "enter")] == [None] * 7


def test_a_search_tells_a_lie_about_now_from_one_about_the_past():
    game = Scene(ROOMS).play("talk cal").game
    choosing = Choosing(game.snapshot().conversation, Keymap(), Numbering())
    for key in "bea hold":
        choosing.press("space" if key == " " else key)
    rows = ["".join(span.text for span in row).strip(" ›12") for row in choosing._tray(80)]
    assert [row for row in rows if "[lie]" in row] == [
        "Say that someone is... › Bea Birch › [lie] In the hold",
        "Say that you saw someone... › Bea Birch › [lie] In the hold",
    ]


def test_telling_starts_with_what_concerns_the_listener_or_a_danger_and_then_the_newest():
    order = ["abe.owes", "event.drill", "cargo.late", "secret.short"]
    notices = [
        {"id": f"word{turn}", "time": f"14:0{turn}", "text": "Attention.", "knowledge_grant": fact}
        for turn, fact in enumerate(order, 1)
    ]
    story = f"""
        facts: {{abe.owes: {{category: secret, text: Abe owes money, about: [abe]}}}}
        leads: [{{id: soon, text: Hide., danger: true, when: knows event.drill}}]
        notices: {notices}
    """
    game = Scene("##### #@a.# #####", story).until(50).play("talk abe").game
    said = commands_in(game.snapshot().conversation.options)
    told = [one.fact for one in said if isinstance(one, c.Tell)]
    assert told[:4] == ["event.drill", "abe.owes", "secret.short", "cargo.late"]
