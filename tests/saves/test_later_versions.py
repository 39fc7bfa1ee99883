"""A save outlasts changes to the records, the rules and the story format."""

import ast
import json
import shutil
import subprocess
from pathlib import Path

import pytest

import game
from game.core.packing import pack
from game.playthrough import Playthrough, Replay, SaveError, commands
from game.playthrough.timeline import Timeline
from game.sim.rules import RULES
from game.store.saves import read_save
from game.story.source import STORY_FORMAT
from game.story.upgrades import UPGRADES
from game.tools.replay.verifying import verify
from tests.saves.dumps import FIXTURES, SAVES, saved_records
from tests.saves.playing import (
    TO_THE_AMBER,
    begun,
    change_the_rules,
    played,
    python,
    set_everywhere,
    state_of,
)

OPEN_EVERY_FIXTURE = """
import gc, json, sys, game
gc.set_threshold(500_000)
from game.playthrough import Playthrough
from game.sim.digest import Digest
from game.tools.replay.verifying import verify
from tests.saves.dumps import SAVES, lost_from, opened
print(json.dumps({
    "from": game.__file__,
    "lost": [lost_from(path) for path in SAVES if "later" in sys.argv],
    "digests": [Digest(opened(path)[1]).read().hex() for path in SAVES],
    "verdicts": [verify(Playthrough.as_saved(path)).text for path in SAVES[-3:-1]],
}))
"""
REVERSED = {"Recall", "Search"}
"""The game makes these only by keyword, so their fields can go in any order."""


class LaterRecords(ast.NodeTransformer):
    """Adds a field to every saved record, turns some round, and renames a field of one."""

    def __init__(self, names):
        self.names = names

    def visit_ClassDef(self, node):
        self.generic_visit(node)
        if node.name in self.names:
            fields = [line for line in node.body if isinstance(line, ast.AnnAssign)]
            rest = [line for line in node.body if line not in fields]
            [added] = ast.parse("added_later: int = attrs.field(default=7, kw_only=True)").body
            node.body = [added, *(fields[::-1] if node.name in REVERSED else fields), *rest]
        return node

    def visit_AnnAssign(self, node):
        if ast.unparse(node.target) == "pestered_at":
            renamed = "attrs.field(default={}, metadata={{'saved_as': 'pestered_at'}})"
            return ast.parse(f"badgered_at: int = {renamed.format(ast.unparse(node.value))}").body[0]
        return self.generic_visit(node)

    def visit_Attribute(self, node):
        node.attr = "badgered_at" if node.attr == "pestered_at" else node.attr
        return self.generic_visit(node)


def test_every_fixture_opens_whole_after_fields_are_added_reordered_and_renamed(tmp_path):
    root = Path(game.__file__).parent.parent
    for part in ("game", "data"):
        # Bytecode comes too, less any that another process is still writing.
        shutil.copytree(root / part, tmp_path / part, ignore=shutil.ignore_patterns("*.pyc.*"))
    assert {record.__name__ for record in saved_records()} > REVERSED
    for path in (tmp_path / "game").rglob("*.py"):
        module = ".".join(path.relative_to(tmp_path).with_suffix("").parts)
        names = {record.__name__ for record in saved_records() if record.__module__ == module}
        if names or "pestered_at" in path.read_text(encoding="utf-8"):
            later = LaterRecords(names).visit(ast.parse(path.read_text(encoding="utf-8")))
            path.write_text(f"import attrs\n{ast.unparse(later)}", encoding="utf-8")
    assert any("badgered_at:" in path.read_text(encoding="utf-8") for path in tmp_path.rglob("*.py"))
    runs = [
        subprocess.Popen(**python("-c", OPEN_EVERY_FIXTURE, version), cwd=cwd, stdout=subprocess.PIPE)
        for version, cwd in (("today", root), ("later", tmp_path))
    ]
    today, later = [json.loads(run.communicate()[0]) for run in runs]
    assert later.pop("from").startswith(str(tmp_path)) and today.pop("from").startswith(str(root))
    assert later == today | {"lost": [[]] * len(SAVES)}


@pytest.fixture
def games(lobby, tmp_path):
    """One that was closed and one that was killed."""
    session = begun(lobby, TO_THE_AMBER)
    (tmp_path / "games").mkdir()
    shutil.copyfile(lobby.saves()[0].path, tmp_path / "games" / "killed.reach")
    session.close()
    played().save(tmp_path / "games" / "closed.reach")
    return tmp_path / "games"


def test_the_report_is_the_same_under_other_rules(games, reach, tmp_path, monkeypatch):
    def report():
        return reach("report", games, "--html", tmp_path / "page.html"), (tmp_path / "page.html").read_text()

    before = report()
    change_the_rules(monkeypatch)
    assert not verify(Playthrough.as_saved(games / "closed.reach")).same
    assert report() == before and "Playtest report: 2 games\n" in before[0][1]
    monkeypatch.setattr("game.sim.simulation.Simulation.__init__", None)
    monkeypatch.setattr("game.story.loader.examine", None)
    assert report() == before


def test_a_killed_game_opens_whole_under_other_rules(games, monkeypatch):
    expected = state_of(played())
    change_the_rules(monkeypatch)
    assert state_of(Playthrough.as_saved(games / "killed.reach")) == expected != state_of(played())


def test_a_save_says_which_rules_and_story_format_made_it(save, monkeypatch):
    summary = read_save(save).summary
    assert (summary.rules, summary.story_format) == (RULES, STORY_FORMAT)
    change_the_rules(monkeypatch)
    game = Playthrough.load(save)
    game.carry_out(commands.Wait())
    game.save(save)
    assert [entry.rules for entry in read_save(save).recording.entries[-2:]] == [RULES, RULES + 1]


def test_under_other_rules_each_tool_says_what_is_exact(save, reach, monkeypatch):
    expected = [reach("inspect", save, "--at", tick) for tick in (200, 201)]
    assert [err for _, _, err in expected] == ["", ""]
    change_the_rules(monkeypatch)
    notice = f"Played under rules {RULES}; today's are {RULES + 1}. Exact: the report, the checkpoints"
    _, out, err = reach("inspect", save, "--at", 200)
    assert out == expected[0][1] and notice in err and "This view is exact." in err
    assert "This view is exact." in reach("inspect", save)[2]
    assert "Not exact: played on under today's rules from tick 200" in reach("inspect", save, "--at", 201)[2]
    assert notice in reach("replay", save, "--verify")[1]
    assert notice in reach("why", "where_is_odo", save)[1]
    assert notice in reach("coverage", save)[2]
    assert "other rules" in reach("replay", save, "--script")[2]


def test_a_game_taken_over_under_other_rules_keeps_its_true_past(save, tmp_path, monkeypatch):
    recording = read_save(save).recording
    expected = pack(Replay(recording).run(300).state())
    change_the_rules(monkeypatch)
    timeline = Timeline(Playthrough.as_saved(save))
    timeline.seek(330)
    timeline.replay.take_over().save(tmp_path / "taken.reach")
    timeline = Timeline(Playthrough.as_saved(tmp_path / "taken.reach"))
    timeline.seek(300)
    assert (pack(timeline.simulation.state()), timeline.doubt) == (expected, "")


def test_a_format_1_game_that_no_longer_replays_is_flagged_for_good(reach, tmp_path, monkeypatch):
    old = FIXTURES / "format_1_starter.reach"
    with monkeypatch.context() as patch:
        change_the_rules(patch)
        assert reach("replay", old, "--verify")[0] == 1
        assert "no longer replays as recorded" in reach("report", old)[1]
        Playthrough.as_saved(old).save(tmp_path / "new.reach")
    assert "no longer replays as recorded" in reach("report", tmp_path / "new.reach")[1]
    assert "Not exact" in reach("inspect", tmp_path / "new.reach", "--at", 715)[2]
    assert reach("inspect", tmp_path / "new.reach")[1] == reach("inspect", old)[1]


def test_the_story_in_a_save_is_read_under_the_format_that_wrote_it(save, monkeypatch):
    """Here the next format swaps the meanings of two keys, which would otherwise be misread in silence."""

    def swap_name_and_role(sections):
        for _, person in sections.get("cast").value.items:
            for key, _ in person.value.items:
                key.value = {"name": "role", "role": "name"}.get(key.value, key.value)

    person = Playthrough.as_saved(save).simulation.story.cast["odo"]
    set_everywhere(monkeypatch, "STORY_FORMAT", STORY_FORMAT + 1)
    monkeypatch.setitem(UPGRADES, STORY_FORMAT, swap_name_and_role)
    set_everywhere(monkeypatch, "story_from", game.story.loader.build_story)
    Playthrough.as_saved(save).save(save)
    for each in (Playthrough.as_saved(save), Playthrough.start(save)):
        assert each.simulation.story.cast["odo"].role == person.name
    monkeypatch.undo()
    with pytest.raises(SaveError, match=rf"newer version of the game \(story format {STORY_FORMAT + 1}"):
        read_save(save)
