"""Each warning, beside the nearest story that does not deserve it."""

import pytest

from game.core.paths import shipped_story
from game.playthrough import Playthrough
from game.protocol.commands import Say, Talk
from game.ui.capture import screen_text
from tests.writing.desk import QUAY, STARTER, edited, line_of

REQUIRES = "requires: cargo.late_freighter"
SPEECH = "Everything holds up my count."
MISTAKEN = "    mistaken: true  # she believes it; his routine says otherwise\n"
CONFIDING = "id: a, speaker: odo, ask: So, lie: true, tier: real, knowledge_grant: odo.desk_duty"
WINDOW = 'from: "14:00", until: "16:00", '


def thoughts(*lines):
    return STARTER + "".join(f"  - {{{line}, text: Hm.}}\n" for line in lines)


def lines(*added):
    return edited(
        STARTER, "\nmonologue:", "".join(f"  - {{{line}, text: Hm.}}\n" for line in added) + "monologue:"
    )


def with_fact(story, fields=""):
    return edited(
        story, "\nfacts:\n", f"\nfacts:\n  event.new: {{category: event, text: it is new{fields}}}\n"
    )


def with_beat(story, who, step):
    return f"{story}beats:\n  - {{id: b, who: {who}, do: [{step}]}}\n"


def claimed(window):
    return edited(STARTER, MISTAKEN, "", WINDOW, window)


# A story, words on the line warned of, and words of the warning.
WARNED = {
    "kept secret": (
        thoughts("id: a, trigger: idle, prerequisite: secret.short_count"),
        "id: a,",
        "'secret.short_count' is required but is never obtainable by auditor",
    ),
    "too weak": (
        thoughts("id: a, trigger: idle, prerequisite: odo.desk_duty knows_details"),
        "id: a,",
        "required at knows_details but is never obtainable above knows_of",
    ),
    "only overheard": (
        edited(STARTER, "discloses: cargo.late_freighter", "chatter: true"),
        REQUIRES,
        "never obtainable above suspects",
    ),
    "needs itself": (
        with_fact(
            lines(
                "id: a, speaker: mara, ask: So, lie: true, tier: real, requires: event.new, "
                "knowledge_grant: event.new"
            )
        ),
        "id: a,",
        "'event.new' is required but is never obtainable",
    ),
    "unused": (
        with_fact(lines("id: a, speaker: odo, ask: So, lie: true, knowledge_grant: event.new")),
        "id: a,",
        "'event.new' is granted but never used",
    ),
    "forgotten": (with_fact(STARTER), "event.new", "never granted and never used"),
    "cannot know": (
        with_fact(lines("id: a, speaker: odo, ask: So, knowledge_grant: event.new"), ", flavour: true"),
        "id: a,",
        "'a' grants 'event.new', which odo cannot know",
    ),
    "keeps back": (
        edited(
            lines("id: a, speaker: mara, ask: So, knowledge_grant: secret.short_count"),
            "about: [odo], text: the",
            "key: true, text: the",
        ),
        "id: a,",
        "which mara keeps back",
    ),
    "never trusted": (
        lines(CONFIDING),
        "id: a,",
        "'a' needs trust at real, but its speaker never trusts the listener above surface",
    ),
    "not trusted enough": (lines("id: a, speaker: any, ask: So, trust: secret"), "id: a,", "above real"),
    "distrusted": (
        edited(STARTER, "    facing: n\n", "    facing: n\n    trust: {auditor: none}\n"),
        "tier: real",
        "needs trust at surface",
    ),
    "trusted too late": (lines(CONFIDING + ", effects: [trust auditor real]"), "id: a,", "needs trust"),
    "another is trusted": (with_beat(lines(CONFIDING), "odo", "trust mara real"), "id: a,", "needs trust"),
    "another trusts": (with_beat(lines(CONFIDING), "mara", "trust auditor secret"), "id: a,", "needs trust"),
    "sent to the untrusted": (
        with_beat(lines("id: a, speaker: mara, trust: real"), "mara", "say a to odo"),
        "id: a,",
        "needs trust",
    ),
    "second start": (
        thoughts("id: a, trigger: start", "id: b, trigger: start"),
        "id: b,",
        "'b' is always outranked by 'a'",
    ),
    "one claim, two thoughts": (
        thoughts("id: a, trigger: contradiction, subject: odo"),
        "id: a,",
        "outranked by 'odo_in_the_hold'",
    ),
    "rival repeats": (
        thoughts("id: a, trigger: ghost, subject: odo", "id: b, trigger: ghost, repeat: true, priority: 1"),
        "id: a,",
        "'a' is always outranked by 'b'",
    ),
    "sharper from the start": (
        edited(
            thoughts(
                "id: a, trigger: idle, prerequisite: secret.short_count",
                "id: b, trigger: idle, prerequisite: secret.short_count knows_of",
            ),
            "    facing: e\n    knows:\n",
            "    facing: e\n    knows:\n      facts: {secret.short_count: knows_of}\n",
        ),
        "id: a,",
        "'a' is always outranked by 'b'",
    ),
    "second disclosure": (
        lines("id: a, speaker: mara, discloses: cargo.late_freighter"),
        "id: a,",
        "outranked by 'freighter_is_late'",
    ),
    "ending after the fallback": (
        edited(QUAY, "epilogues:", "  - {id: late, text: Hm., prerequisite: in bar}\nepilogues:"),
        "id: late,",
        "outranked by 'quiet'",
    ),
    "honest but false": (claimed(WINDOW), "entity_ref", "odo's routine will falsify: in 'hold' from 15:00"),
    "false if asked late": (claimed(""), "entity_ref", "will falsify"),
    "long speech": (edited(STARTER, SPEECH, "word " * 200), "word word", "`text` is too long for 80x24"),
    "wide speech": (edited(STARTER, SPEECH, "語" * 400), "語", "too long for 80x24"),
    "long option": (edited(STARTER, "Where can I", "word " * 200), "word word", "`ask` is too long"),
    "long lead": (edited(QUAY, "Read the ledger", "word " * 40), "word word", "the rest is cut off"),
    "long intro": (edited(QUAY, "The count is short,", "word " * 250), "word word", "`intro` is too long"),
    "long name": (edited(STARTER, "Odo Brandt", "Odo " * 20), "Odo Odo", "`name` is too long"),
    "no occasion": (lines("id: a, speaker: odo"), "id: a,", "never spoken"),
    "another's line": (
        with_beat(lines("id: a, speaker: odo"), "mara", "message a to auditor"),
        "id: b,",
        "not among its speakers",
    ),
    "player speaks": (lines("id: a, speaker: auditor, ask: So"), "id: a,", "its speaker is the player"),
    "privacy": (
        lines("id: a, speaker: odo, ask: So, location_privacy: private"),
        "id: a,",
        "`when: in ZONE`",
    ),
    "idle subject": (thoughts("id: a, trigger: idle, subject: odo"), "id: a,", "never fires"),
    "not playable": (thoughts("id: a, trigger: idle, character: odo"), "id: a,", "not `playable`"),
    "two stops at once": (
        edited(STARTER, '"17:00", zone: office', '"15:00", zone: hold'),
        "at: [18",
        "never kept",
    ),
    "unknown way": (
        edited(STARTER, "    facing: n\n", "    facing: n\n    knows: {zones: office}\n"),
        "at: [18",
        "add 'hold' to `knows.zones`",
    ),
    "no such attribute": (
        edited(QUAY, "attribute: berth", "attribute: birth"),
        "birth",
        "did you mean 'berth'?",
    ),
}
SOUND = {
    "starter": STARTER,
    "every feature": QUAY,
    "a lie": edited(STARTER, MISTAKEN, "    lie: true\n"),
    "true while it lasts": claimed('from: "14:00", until: "15:00", '),
    "broken only elsewhere": claimed(WINDOW + "broken_in: office, "),
    "heard from a colleague": lines("id: a, speaker: odo, ask: So, knowledge_grant: odo.desk_duty"),
    "flavour": with_fact(
        lines("id: a, speaker: odo, ask: So, lie: true, knowledge_grant: event.new"), ", flavor: yes"
    ),
    "a claim that can be made again": edited(
        thoughts("id: a, trigger: contradiction, subject: odo"), WINDOW, ""
    ),
    "trusted from the start": lines(CONFIDING.replace("speaker: odo", "speaker: mara")),
    "trust waived": lines(CONFIDING + ", trust: surface"),
    "trust won by a line": lines(CONFIDING, "id: b, speaker: any, ask: Tea, effects: [trust auditor real]"),
    "trust won by a beat": with_beat(lines(CONFIDING), "odo", "trust auditor secret"),
    "said to nobody": with_beat(lines("id: a, speaker: odo, trust: real"), "odo", "say a"),
    "each in turn": thoughts("id: a, trigger: idle", "id: b, trigger: idle"),
    "start that may not fit": thoughts(
        "id: a, trigger: start, prerequisite: sees odo", "id: b, trigger: start"
    ),
    "ruled out": thoughts("id: a, trigger: idle, unless: secret.short_count"),
    "a flag": thoughts("id: a, trigger: idle, prerequisite: odo.observed_nervous knows_of"),
    "a paragraph": edited(STARTER, SPEECH, "word " * 80),
}


@pytest.mark.parametrize(("story", "place", "message"), WARNED.values(), ids=WARNED)
def test_a_warning_is_given_once_at_its_line(desk, story, place, message):
    status, problems = desk.check(story)
    assert (status, len(problems)) == (0, 1), problems
    assert problems[0].startswith(f"story.yaml:{line_of(story, place)}: warning: ")
    assert message in problems[0]


@pytest.mark.parametrize("story", SOUND.values(), ids=SOUND)
def test_a_sound_story_has_no_warning(desk, story):
    assert desk.check(story, "--strict") == (0, [])


def test_a_misspelt_step_is_an_error_and_no_want_of_trust(desk):
    status, problems = desk.check(with_beat(lines(CONFIDING), "odo", "trust auditr real"))
    assert (status, len(problems)) == (1, 1), problems


def test_strict_fails_on_a_warning(desk):
    assert desk.check(with_fact(STARTER), "--strict")[0] == 1


def test_the_shipped_story_is_clean(desk):
    assert desk.reach("check", "--strict") == (0, f"{shipped_story()} is clean\n")


def test_as_much_as_is_said_to_fit_is_on_the_real_screen(desk):
    old = "Here in the office until four. He eats lunch at that desk."
    words = " ".join(f"w{number}" for number in range(400))
    (warning,) = desk.check(edited(STARTER, old, words))[1]
    room = int(warning.split("80x24: ")[1].split()[0])
    assert desk.check(edited(STARTER, old, words[:room])) == (0, [])
    game = Playthrough.start("story.yaml")
    game.submit(Talk("mara"))
    game.submit(Say("where_is_odo"))
    assert set(words[:room].split()) <= set(screen_text(game.snapshot()).split())


def test_a_file_that_notepad_renamed_is_pointed_out(desk):
    desk.write("tale/a.yaml", STARTER)
    desk.write("tale/b.yaml.txt", "cast: {}")
    assert "b.yaml.txt:1: warning: this file is not read" in desk.reach("check", "tale")[1]
