import shutil
from html.parser import HTMLParser

import pytest
from attrs import evolve

from game.cli import main
from game.playthrough import Playthrough
from game.protocol.commands import Go, Lie, Note, Say, Talk, Use, Wait
from game.store.chronicle import Learned, Logged, Saw, every
from game.store.recording import UnknownKey
from game.tools.report.gathering import gather
from tests.platforms import WINDOWS
from tests.playtest.stories import FERRY, MILESTONES, STARTER, write_story
from tests.saves.dumps import FIXTURES

ASKS = [Talk("bo"), Say("ask_ferry"), Note("Bo is rude"), Wait(400)]
READS = [Wait(60), Go("ledger"), Use("ledger")]
HOSTILE = "<script>alert(1)</script><img src=x onerror='x'>\"&"


class Page(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.elements, self.text = [], ""
        self.feed(path.read_text(encoding="utf-8"))

    def handle_starttag(self, tag, attrs):
        self.elements.append((tag, dict(attrs)))

    def handle_data(self, data):
        self.text += data

    def count(self, kind):
        return sum(attrs.get("class") == kind for _, attrs in self.elements)


def played(story, commands):
    game = Playthrough.start(story)
    for command in commands:
        game.carry_out(command)
    return game


def timed(game, seconds):
    """As interactive play would have recorded it."""
    game.recording.began_ms = 0
    game.entries[:] = [evolve(one, wall_ms=1000 * at) for one, at in zip(game.entries, seconds, strict=False)]
    return game


def only_playtest(game, tmp_path):
    game.save(tmp_path / "one.reach")
    [cohort], skipped = gather([tmp_path / "one.reach"])
    assert skipped == []
    return cohort.playtests[0]


@pytest.fixture
def ferry(tmp_path):
    return write_story(tmp_path, FERRY, MILESTONES)


@pytest.fixture
def folder(tmp_path, ferry):
    asks = timed(played(ferry, ASKS), [10, 75, 80, 90])
    asks.recording.unknown_keys += [UnknownKey("F5", 3, 0), UnknownKey("F5", 4, 0)]
    asks.save(tmp_path / "games" / "asks.reach")
    played(ferry, READS).save(tmp_path / "games" / "reads.reach")
    played(ferry, [Wait(400)]).save(tmp_path / "games" / "waits.reach")
    return tmp_path / "games"


@pytest.fixture
def report(capsys):
    def run(*arguments):
        assert main(["report", "--jobs", "1", *map(str, arguments)]) == 0
        return capsys.readouterr().out

    return run


def section(text, title):
    """The rows under a table's header, with single spaces."""
    [block] = [block for block in text.split("\n\n") if block.startswith(title)]
    return [" ".join(line.split()) for line in block.splitlines()[2:]]


def test_the_text_sums_up_a_folder(folder, report):
    text = report(folder)
    assert section(text, "Median time") == [
        "1 Got the news (the reveal) 2 of 3 09:04 1m 15s from Bo (1), from the ledger (1)"
    ]
    assert section(text, "Who missed what") == ["news waits"]
    assert section(text, "Missed the reveal") == ["waits 09:30 none waited"]
    assert [(row.split()[0], row[-1]) for row in section(text, "Endings")] == [("waited", "2"), ("not", "1")]
    assert section(text, "Notes") == ["09:00 asks the quay Bo is rude"]
    assert section(text, "Unknown keys") == ["F5 2 asks (2)"]
    assert [row.split()[0] for row in section(text, "Dull stretches")] == ["asks", "waits"]
    assert "Route: the quay 09:00 > the shed 09:06" in text


def test_the_page_draws_each_tester_the_map_and_the_spread(folder, report, tmp_path):
    report(folder, "--html", tmp_path / "page.html")
    page = Page(tmp_path / "page.html")
    assert (page.count("played"), page.count("milestone reveal"), page.count("lull")) == (3, 2, 2)
    # Each is drawn once for all three games, and again in every game in which it happened.
    assert (page.count("arrow told"), page.count("dot knew"), page.count("dot found")) == (2, 4, 2)
    assert [(attrs["x"], attrs["y"]) for _, attrs in page.elements if attrs.get("class") == "heat5"] == [
        ("2", "1")
    ]
    links = [value for _, attrs in page.elements for name, value in attrs.items() if name in ("src", "href")]
    assert links == ["#part1"]


def test_bad_files_are_listed_and_the_rest_reported(folder, report):
    whole = (folder / "asks.reach").read_bytes()
    (folder / "cut.reach").write_bytes(whole[: len(whole) // 2])
    (folder / "empty.reach").touch()
    text = report(folder, folder / "gone.reach")
    assert text.startswith("Playtest report: 3 games, 3 files skipped")
    assert "cut.reach: the save is damaged" in text and "gone.reach: no such file" in text


def test_an_old_game_that_crashes_the_replay_is_set_aside(folder, report, monkeypatch):
    monkeypatch.setattr("game.sim.simulation.Simulation.step", lambda *_: 1 / 0)
    text = report(folder, FIXTURES / "format_1_starter.reach")
    assert "3 games, 1 file skipped" in text and "starter.reach: the game crashed on it" in text


def test_nothing_usable_is_an_error(tmp_path, capsys):
    assert main(["report", str(tmp_path)]) == 2
    assert "no save in this folder" in capsys.readouterr().err


def test_the_page_never_replaces_a_save(folder):
    before = (folder / "asks.reach").read_bytes()
    assert main(["report", "--html", str(folder / "asks.reach"), str(folder / "reads.reach")]) == 2
    assert (folder / "asks.reach").read_bytes() == before


def test_a_game_saved_along_the_way_counts_once(folder, ferry, report):
    timed(played(ferry, ASKS[:2]), [10, 75]).save(folder / "a_checkpoint.reach")
    text = report(folder, folder / "asks.reach")
    assert "3 games, 1 file skipped" in text and "a_checkpoint.reach: the same game as asks.reach" in text


def test_testers_are_told_apart_by_their_folders(folder, tmp_path):
    for tester in ("ana", "ben"):
        (tmp_path / "sent" / tester).mkdir(parents=True)
        shutil.copy(folder / "reads.reach", tmp_path / "sent" / tester)
    [cohort], _ = gather([tmp_path / "sent"], jobs=2)
    assert [playtest.name for playtest in cohort.playtests] == ["ana/reads", "ben/reads"]


def test_each_story_has_a_part_of_its_own(folder, report, tmp_path):
    played(STARTER, []).save(folder / "other.reach")
    text = report(folder, "--html", tmp_path / "page.html")
    assert text.count("\n== ") == 2 and Page(tmp_path / "page.html").count("tiles") == 2


def test_a_break_counts_as_five_minutes(ferry, tmp_path):
    playtest = only_playtest(timed(played(ferry, READS), [30, 86_400, 86_410]), tmp_path)
    assert playtest.played_ms(playtest.tick) == (30 + 300 + 10) * 1000


def test_the_chronicle_says_what_the_player_saw_and_was_told(ferry):
    chronicle = played(ferry, ASKS).recording.chronicle
    assert "bo" in [event.person for event in every(Saw, chronicle)]
    assert "ask_ferry" in [event.entry.id for event in every(Logged, chronicle) if event.person == "clerk"]
    assert [(one.person, one.how) for one in every(Learned, chronicle) if one.teller] == [
        ("clerk", "told by Bo")
    ]


def test_a_lie_is_traced_to_the_liar(tmp_path):
    story = write_story(tmp_path, FERRY.replace("been sold,", "been sold, invented_by: clerk,"))
    spread = only_playtest(played(story, [Talk("bo"), Lie("ferry.sold")]), tmp_path).spreads["ferry.sold"]
    assert [(one.person, one.kind, one.teller) for one in spread] == [
        ("clerk", "lied", None),
        ("bo", "told", "clerk"),
    ]


def without_history(game):
    """As a game is when it has been read from format 1."""
    return Playthrough(game.simulation, evolve(game.recording, chronicle=[], checkpoints=[]))


def test_a_chronicle_made_by_replaying_is_the_one_that_play_would_have_written(ferry):
    game = played(ferry, ASKS)
    assert without_history(game).chronicled() == game.recording


def test_a_recording_that_no_longer_replays_is_flagged(ferry, tmp_path):
    game = played(ferry, READS)
    game.entries[1] = evolve(game.entries[1], command=Go("quay"))
    [caveat] = only_playtest(without_history(game), tmp_path).caveats
    assert "no longer replays as recorded from 09:06" in caveat


def test_a_game_that_replays_short_keeps_its_ending_and_is_flagged_first(ferry, report, tmp_path):
    game = played(ferry, [Wait(400)])
    game.entries[0] = evolve(game.entries[0], command=Wait(5))
    without_history(game).save(tmp_path / "old.reach")
    text = report(tmp_path / "old.reach")
    assert text.index("Read with care") < text.index("Testers")
    assert section(text, "Endings")[0].startswith("waited")


def test_a_game_carried_on_under_an_edited_story_is_measured_by_the_new_one(ferry, tmp_path):
    played(ferry, READS[:1]).save(tmp_path / "early.reach")
    write_story(tmp_path, FERRY, MILESTONES.replace("from the ledger", "in writing"))
    game = Playthrough.load(tmp_path / "early.reach")
    for command in READS[1:]:
        game.carry_out(command)
    assert only_playtest(game, tmp_path).met("news").route == "in writing"


def test_hostile_text_stays_text(tmp_path, report):
    quoted = '"{}"'.format(HOSTILE.replace('"', '\\"'))
    story = FERRY + MILESTONES
    for words in (
        "The Ferry",
        "the quay",
        "Bo Tern",
        "Ada Pike",
        "the ferry is late",
        "Got the news",
        "from Bo",
    ):
        story = story.replace(words, quoted)
    game = played(write_story(tmp_path, story), [*ASKS[:2], Note(f"{HOSTILE}\x1b]0;x\x07\nnext"), Wait(400)])
    game.recording.unknown_keys.append(UnknownKey(f"\x1b[2J{HOSTILE}", 1, 0))
    # Windows allows few of these characters in a name.
    good, bad, shown = (
        ("&lt;", "\x9b2J", "&lt;") if WINDOWS else ("<img src=x>\x1b[31m", "<b>\x9b2J", "<img src=x>")
    )
    game.save(tmp_path / "games" / f"{good}.reach")
    (tmp_path / "games" / bad).write_text(HOSTILE)
    text = report(tmp_path / "games", "--html", tmp_path / "page.html")
    page = Page(tmp_path / "page.html")
    assert HOSTILE in text and HOSTILE in page.text and shown in page.text
    assert not set(text + page.text) & {"\x1b", "\x07", "\x9b"}
    assert not {tag for tag, _ in page.elements} & {"script", "img"}
    assert not [name for _, attrs in page.elements for name in attrs if name.startswith("on")]
