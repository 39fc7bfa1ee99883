"""The real loop, on the fake driver."""

import random
from itertools import count

import pytest
from attrs import evolve

from game.core.geometry import Facing
from game.protocol import commands as c
from game.protocol.game import Outcome
from game.protocol.snapshot import ConversationView, EndingView, LeadView, LogKind, Option, Regard, ThingView
from game.ui.drivers import Click, Paste
from game.ui.keys import DEFAULT_KEYS, Action
from tests.ui.samples import BASE, person, said, snapshot
from tests.ui.table import NOTEBOOK, SAVE, Table

BO = person(can_talk=True)
LEDGER = ThingView("ledger", "the ledger", "&", (10, 14), visible=True, used=False, can_use=True)
OPTIONS = (
    Option("Ask about", options=(Option("Cy", c.AskAbout("cy")),)),
    *(Option(f"Question {n}", c.Say(f"q{n}")) for n in range(2, 9)),
)
TALKING = snapshot(people=(BO,), conversation=ConversationView(BO.handle, BO.label, 5, OPTIONS))
ENDED = snapshot(ending=EndingView("out", "Counted out", ("The ship leaves.",)))


def cell_of(screen, text):
    y, row = next((y, row) for y, row in enumerate(screen.splitlines()) if text in row)
    return row.index(text), y


@pytest.mark.parametrize(
    ("keys", "command"),
    [
        (["right"], c.Move(Facing.E)),
        (["y"], c.Move(Facing.NW)),
        (["3"], c.Move(Facing.SE)),
        (["c", "h"], c.Face(Facing.W)),
        (["K"], c.Face(Facing.N)),
        (["shift+down"], c.Face(Facing.S)),
        (["."], c.Wait()),
        (["space"], c.Wait(20)),
        (["s"], c.Listen()),
        (["t"], c.Talk("bo lund")),
        (["enter"], c.Talk("bo lund")),
        (["f"], c.Follow("bo lund", 200)),
        (["z", "enter"], c.Wait(600)),
        (["z", *"14:30", "enter"], c.Wait(295)),
        (["z", *"1430", "enter"], c.Wait(295)),
        (["z", *"12", "enter"], c.Wait(120)),
        (["g", "enter"], c.Go("store")),
        (["g", "2"], c.Go("bo lund")),
        (["g", "tab", "tab", "enter"], c.Go("hall")),
        (["g", *"LUN", "enter"], c.Go("bo lund")),
        (["x", "enter"], c.Go("bo lund")),
        (["x", "up", "enter"], c.Go((14, 14))),
        (["!", *"Qx", "backspace", "space", Paste("a\nb\x1b"), "enter"], c.Note("Q a b\ufffd")),
    ],
)
def test_keys_become_commands(keys, command):
    table = Table(snapshot(people=(BO,), lead=LeadView("count", "store")))
    table.play(*keys)
    assert table.commands == [command]


@pytest.mark.parametrize("key", [*"czxgimM!S?"])
def test_escape_backs_out_of_everything_at_no_cost(key):
    table = Table()
    before, during, after = table.play(key, "escape")
    assert during != before
    assert after.splitlines()[:16] == before.splitlines()[:16]
    assert not table.commands


@pytest.mark.parametrize(
    ("answer", "complaint"), [("13:00", "already 14:00"), ("soon", "not a time"), ("0", "now")]
)
def test_a_wait_that_makes_no_sense_says_why(answer, complaint):
    table = Table()
    assert complaint in table.play("z", *answer, "enter")[-1]
    assert not table.commands


def test_enter_alone_waits_for_the_appointment():
    table = Table(snapshot(lead=LeadView("Be there", due=BASE.tick + 900)))
    table.play("z", "enter")
    assert table.commands == [c.Wait(900)]


def test_skipping_waits_through_interruptions_but_not_through_a_discovery():
    start = snapshot(lead=LeadView("Be there", due=BASE.tick + 900))
    buzz, shock = evolve(start, tick=BASE.tick + 100), evolve(start, tick=BASE.tick + 300, discovery=True)
    table = Table(start, [Outcome(buzz, interrupted=True), Outcome(shock, interrupted=True)])
    table.play(">")
    assert table.commands == [c.Wait(900), c.Wait(800)]


def test_skipping_a_lead_with_no_appointment_stops_at_the_next_lead():
    start = snapshot(lead=LeadView("Look round"))
    buzz, moved_on = evolve(start, tick=BASE.tick + 10), snapshot(lead=LeadView("Go home"))
    table = Table(start, [Outcome(buzz, interrupted=True), Outcome(moved_on, interrupted=True)])
    table.play(">")
    assert len(table.commands) == 2


def test_there_is_no_skipping_without_a_lead():
    table = Table(snapshot(lead=None))
    assert "no lead" in table.play(">")[-1] and not table.commands


def test_space_goes_on_listening():
    table = Table(snapshot(listening=True))
    table.play("space")
    assert table.commands == [c.Listen()]


def test_talk_asks_when_there_is_a_choice():
    table = Table(snapshot(people=(BO,), things=(LEDGER,)))
    table.play("t", "2")
    assert table.commands == [c.Use("ledger")]


def test_conversation_pages_nests_and_leaves():
    table = Table(TALKING)
    screens = table.play("tab", "2", "6", "escape", "6", "1", "9", "escape")
    assert "Question 6" in screens[0]
    assert "Question 7" not in screens[0]
    assert table.commands == [c.Say("q8"), c.AskAbout("cy"), c.Leave()]


def test_a_stray_key_says_nothing_and_ends_no_conversation():
    table = Table(TALKING)
    table.play("enter", "left", "l", "L", ".", "t", "z")
    assert not table.commands


@pytest.mark.parametrize("key", ["space", "enter", "right"])
@pytest.mark.parametrize("size", [(80, 24), (130, 40)])
def test_nothing_scrolls_away_unread(key, size, monkeypatch):
    monkeypatch.setattr("time.monotonic", count().__next__)
    log = (*(said(f"line{n}; " * 12) for n in range(30)), said(" ".join(f"word{n};" for n in range(400))))
    table = Table(outcomes=[Outcome(snapshot(log=log))])
    shown = "\n".join(table.play(".", *[key] * 12, size=size))
    assert all(f"line{n};" in shown for n in range(30))
    assert all(f"word{n};" in shown for n in range(400))


@pytest.mark.parametrize(("interrupted", "steps"), [(True, 1), (False, 4)])
def test_keys_typed_ahead_are_dropped_only_at_an_interruption(interrupted, steps):
    table = Table(outcomes=[Outcome(BASE, interrupted=interrupted, message="someone is there")])
    screens = table.play(["l"] * 4)
    assert len(table.commands) == steps
    assert ("someone is there" in screens[-1]) == interrupted


def test_a_held_key_waits_to_be_let_go_but_another_key_acts(monkeypatch):
    monkeypatch.setattr("time.monotonic", lambda: 0.0)
    table = Table(outcomes=[Outcome(BASE, interrupted=True)] * 2)
    table.play("l", "l", "l", "l", ".", "l")
    assert table.commands == [c.Move(Facing.E), c.Move(Facing.E), c.Wait(), c.Move(Facing.E)]


def test_an_escape_typed_ahead_does_not_stop_a_journey():
    table = Table(snapshot(lead=None))
    table.play(["g", "enter", "escape", "."])
    assert table.commands == [c.Go("hall"), c.Wait()]


def test_a_journey_cut_short_is_offered_again():
    leadless = snapshot(lead=None)
    table = Table(leadless, [Outcome(leadless, interrupted=True)])
    table.play("g", "2", "g", "enter")
    assert table.commands == [c.Go("store")] * 2


def test_go_then_enter_follows_the_lead_even_after_a_journey_was_cut_short():
    led = snapshot(lead=LeadView("Who is there?", "hall"))
    table = Table(led, [Outcome(led, interrupted=True)])
    table.play("g", *"store", "enter", "g", "enter")
    assert table.commands == [c.Go("store"), c.Go("hall")]


def test_a_lead_that_points_nowhere_sends_nobody_off_at_random():
    table = Table()
    assert "points nowhere" in table.play("g", "enter")[-1]
    assert not table.commands


def test_follow_asks_when_the_one_who_was_meant_has_gone():
    other = person("Cy Orr", (12, 15), Regard.KNOWN)
    after = snapshot(people=(other, person(regard=Regard.KNOWN, visible=False)))
    table = Table(snapshot(people=(person(regard=Regard.KNOWN),)), [Outcome(after)])
    assert "out of sight" in table.play("f", "f", "enter")[2]
    assert table.commands == [c.Follow("bo lund", 200), c.Go("bo lund")]


def test_space_says_so_when_nothing_comes_of_it():
    assert "Nothing more is said" in Table().play("space")[-1]


def test_lines_that_come_while_keys_are_typed_ahead_are_kept_for_reading():
    log = tuple(said(f"line{n};") for n in range(8))
    table = Table(outcomes=[Outcome(snapshot(log=log[:n])) for n in (4, 8, 8)])
    last = table.play(["l", "k", "l"])[-1]
    assert all(entry.text in last for entry in log)


def test_a_discovery_gets_the_moment_to_itself():
    doubted = person(regard=Regard.PERSON_OF_INTEREST, contradicted=True)
    before = snapshot(log=(said("Old news.", tick=1),))
    log = (*before.log, said("So why is he here?", LogKind.THOUGHT))
    found = Outcome(snapshot(people=(doubted,), log=log, discovery=True), interrupted=True, message="Alert")
    last = Table(before, [found]).play("l")[-1]
    assert "So why is he here?" in last
    assert not any(words in last for words in ("Alert", "Old news", "Lead", "of interest", "follow Bo"))


def test_the_station_map_places_people_and_goes_there():
    table = Table(snapshot(places=NOTEBOOK.places))
    opened = table.play("M", *"sto", "enter")[1]
    assert all(words in opened for words in ("HALL", "B", "@"))
    assert table.commands == [c.Go("store")]


@pytest.mark.parametrize("key", [*"xgtz!"])
@pytest.mark.parametrize("size", [(80, 24), (130, 40)])
def test_the_map_holds_still_when_a_panel_opens(key, size):
    table = Table(snapshot(people=(BO,), lead=LeadView("Who?", "store")), [Outcome(TALKING)])
    before, after = table.play(key, size=size)
    assert cell_of(before, "@") == cell_of(after, "@")


def test_look_cycles_and_gives_beliefs_with_their_sources():
    people = (person("Cy Orr", (12, 15)), person(position=(8, 15), visible=False, age=95))
    first, second = Table(snapshot(people=people)).play("x", "tab")[1:]
    assert "Cy told you" not in first
    assert all(words in second for words in ("9 min ago", "office until four", "Cy told you, 14:02"))


@pytest.mark.parametrize(("tab", "source"), [("3", "read in the ledger"), ("4", "Cy told you")])
def test_a_belief_is_two_keys_from_its_source(tab, source):
    assert source in Table().play("i", tab)[-1]


def test_a_persons_page_has_every_source():
    assert "overheard, 14:01" in Table().play("i", "2", "enter")[-1]


def test_the_log_scrolls_back_to_the_start():
    log = tuple(said(f"remark {n}.", LogKind.THOUGHT, tick=n) for n in range(100))
    end, start = Table(snapshot(log=log)).play("m", "home")[1:]
    assert "remark 99." in end
    assert "remark 0." in start


def test_a_click_travels_looks_or_presses_a_key():
    table = Table(snapshot(people=(BO,)))
    first = table.play()[0]
    x, y = cell_of(first, "@")
    screens = table.play(
        Click((x - 5, y + 1)), Click((x + 8, y)), "escape", Click(cell_of(first, "notebook"))
    )
    assert table.commands == [c.Go((7, 16))]
    assert "Cy told you" in screens[2]
    assert "Open leads" in screens[4]


def test_too_small_says_so_ignores_keys_and_recovers():
    table = Table()
    screens = table.play((40, 10), "l", (1, 1), (80, 24))
    assert "80x24" in screens[1]
    assert screens[-1] == screens[0]
    assert not table.commands


def test_unknown_keys_are_recorded_and_pastes_ignored():
    table = Table()
    table.play("o", "D", Paste("lllQ"), "f5")
    assert (table.unknown, table.commands) == (["o", "D", "f5"], [])


def test_a_named_save_and_a_failing_disk():
    table = Table()
    table.play("S", *"mine", "enter")
    assert table.named == ["mine"]
    table.trouble = "the disk is full"
    screens = table.play("S", "enter")
    assert "the disk is full" in screens[0]
    assert "Not saved" in screens[-1]


def test_a_crash_still_closes_the_game_and_the_driver():
    table = Table(outcomes=[None])
    with pytest.raises(AttributeError):
        table.play(".")
    assert table.closed
    assert table.driver.closed


def test_the_ending_leads_to_the_debrief_and_the_other_character():
    table = Table(outcomes=[Outcome(ENDED)])
    screens = table.play(".", "enter", "enter", "enter", "enter", "enter")
    assert "The ship leaves." in screens[2]
    assert all(words in screens[4] for words in ("He was in the hall", "Bo told Cy", "count was short"))
    assert table.started == ["cy"]


@pytest.mark.parametrize(
    ("saves", "keys", "started"),
    [
        ((), ["enter", "down", "enter"], "cy"),
        ((SAVE,), ["enter"], SAVE.path),
        ((SAVE,), ["2", "1"], "ida"),
        ((SAVE,), ["3", "enter"], SAVE.path),
    ],
)
def test_the_title_screen(saves, keys, started):
    table = Table(saves=saves)
    assert ("Continue" in table.play(*keys, title=True)[0]) == bool(saves)
    assert table.started == [started]


def test_the_load_menu_lists_saves_and_survives_a_bad_one():
    table = Table(saves=(SAVE,))
    table.trouble = "one.reach: damaged"
    last = table.play("3", "enter", title=True)[-1]
    assert all(words in last for words in ("damaged", "before lunch", "Ida Marsh", "14:20", "2030-01-02"))


def test_debug_visits_other_minds_and_shows_why_a_reload_failed():
    screens = Table().play("D", "D", "escape", "R", debug=True)
    assert "Everywhere" in screens[1]
    assert "As cy" in screens[2]
    assert "story.yaml:3" in screens[4]


def test_a_view_that_is_picked_is_centred_on_its_person():
    panned = Table().play("D", "right", "right", "g", "2", debug=True)
    assert panned[-1] == Table().play("D", "g", "2", debug=True)[-1]


def test_a_key_is_taught_until_it_is_used():
    screens = Table(snapshot(people=(person(),))).play("x", "escape")
    assert "x look at someone" in screens[0]
    assert "x look at someone" not in screens[2]


@pytest.mark.parametrize("seed", range(4))
def test_no_run_of_input_crashes(seed):
    dice = random.Random(seed)
    # Live play needs a real game, and has a test like this of its own.
    left_out = (*DEFAULT_KEYS[Action.QUIT], *DEFAULT_KEYS[Action.LIVE])
    keys = [key for keys in DEFAULT_KEYS.values() for key in keys if key not in left_out]
    keys += [*["escape"] * 8, "tab", "space", "backspace", "wheel-up", "李", "²", "\u0301", Paste("x" * 3000)]
    moments = (TALKING, snapshot(people=(BO,), things=(LEDGER,)), snapshot(tick=0))

    def event():
        x, y = dice.randrange(130), dice.randrange(40)
        return dice.choices([dice.choice(keys), Click((x, y)), (x + 70, y + 20)], [30, 4, 1])[0]

    table = Table(outcomes=[Outcome(dice.choice(moments)) for _ in range(300)])
    assert len(table.play(*(event() for _ in range(300)), debug=True)) == 301


@pytest.mark.parametrize(
    ("keys", "sent"),
    [
        ([">", ">"], []),
        ([">", "y"], [c.Wait(200)]),
        (["z", "enter"], [c.Wait(50)]),
        (["z", *"25", "enter", "enter"], []),
    ],
)
def test_no_wait_uses_up_a_countdown_unasked(keys, sent):
    danger = LeadView("The search.", due=BASE.tick + 300)
    start = snapshot(lead=LeadView("Be there", due=BASE.tick + 900), dangers=(danger,))
    table = Table(start, [Outcome(start, interrupted=True)])
    table.play(*keys)
    assert table.commands == sent


def test_enter_waits_until_a_danger_can_be_dealt_with():
    table = Table(snapshot(dangers=(LeadView("Swear.", due=BASE.tick + 300, opens=BASE.tick + 240),)))
    table.play("z", "enter")
    assert table.commands == [c.Wait(240)]


def test_enter_waits_out_a_danger_that_has_no_deadline():
    table = Table(snapshot(dangers=(LeadView("Hide."),)))
    assert "until something happens" in table.play("z", "enter")[1]
    assert table.commands == [c.Wait(600)]


@pytest.mark.parametrize(("keys", "steps"), [("6", 0), ("66", 1), ("l6", 2)])
def test_a_digit_meant_for_a_conversation_that_has_closed_does_not_walk(keys, steps):
    table = Table(TALKING, [Outcome(BASE)])
    table.play("1", *keys)
    assert table.commands == [c.Say("q2"), *[c.Move(Facing.E)] * steps]


def test_following_goes_on_once_someone_who_had_left_is_found():
    gone = snapshot(people=(person(regard=Regard.FRIENDLY, visible=False),))
    table = Table(gone, [Outcome(snapshot(people=(BO,)))])
    table.play("f", "enter")
    assert table.commands == [c.Go("bo lund"), c.Follow("bo lund", 200)]
