"""Everything that is wrong with a story, and everything that is probably not what its writer meant."""

from pathlib import Path

from attrs import frozen

from game.core.errors import Location, Problem, ReachError
from game.store.envelope import is_save
from game.story.loader import examine
from game.story.source import read_source
from game.tools.check import claims, facts, fit, idle, ranking, routes, things, trust
from game.tools.check.damage import assess_damage


@frozen
class Findings:
    errors: list[Problem]
    warnings: list[Problem]

    def in_order(self) -> list[str]:
        marked = [Problem(warning.where, f"warning: {warning.message}") for warning in self.warnings]
        return [str(problem) for problem in sorted([*self.errors, *marked], key=lambda one: one.where)]


def check_story(path: Path) -> Findings:
    """Raises ReachError if the story cannot be read at all."""
    if is_save(path):
        raise ReachError(
            "this is a save, not a story; name the story's files, or try `reach replay --verify`",
            Location(str(path)),
        )
    found = examine(read_source(path))
    story, sites = found.story, found.sites
    if story is None:
        return Findings(found.errors, list(_unread_files(path)))
    damage = assess_damage(found.sections, found.errors, story.cast)
    inferred = [
        *facts.warnings(story, sites, damage.names),
        *trust.warnings(story, sites, damage.names),
        *ranking.warnings(story, sites),
        *claims.warnings(story, sites),
        *idle.warnings(story, sites, damage.names),
        *routes.warnings(story, sites),
        *things.warnings(story, sites, damage.names),
    ]
    warnings = [
        *(warning for warning in inferred if not damage.covers(warning.where)),
        *found.doubts,
        *fit.warnings(story, sites),
        *_unread_files(path),
    ]
    return Findings(sorted({*found.errors, *routes.errors(story, sites)}), sorted(set(warnings)))


def _unread_files(path: Path) -> list[Problem]:
    """Notepad adds .txt to a name, and then hides it."""
    return [
        Problem(Location(str(file), 1), "this file is not read; take .txt off its name")
        for pattern in ("*.yaml.txt", "*.yml.txt")
        for file in (path.rglob(pattern) if path.is_dir() else ())
    ]
