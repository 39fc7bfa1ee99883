"""What a soak found, for reading."""

import textwrap
from collections import defaultdict
from collections.abc import Iterator

from game.core.clock import TICKS_PER_MINUTE
from game.core.text import counted
from game.story.fields import ANYONE
from game.story.story import Story
from game.tools.columns import WIDTH, columns
from game.tools.soak.summary import Json


def summary_in_words(story: Story, summary: Json) -> Iterator[str]:
    counts = ", ".join(f"{summary[key]} {key}" for key in ("finished", "crashed", "stuck"))
    yield f"{story.title}: {counted(summary['runs'], 'run')}, {counts}"
    for alias, bots in summary["bots"].items():
        yield f"\nAs {alias}, {counted(sum(bots.values()), 'run')}\n"
        yield from _endings(story, alias, summary["endings"][alias])
        yield ""
        yield from _milestones(story, bots, summary["milestones"][alias])
        yield ""
        yield from _lulls(story, summary["longest_lulls"][alias])
    yield from _lines(story, summary["lines"])
    for failure in summary["failures"]:
        yield f"\nFAILED as {failure['character']}, {failure['bot']} bot, seed {failure['seed']}"
        yield from (f"  {line}" for line in [*failure["faults"], failure["reproduce"]] if line)


def _endings(story: Story, alias: str, reached: dict[str, int]) -> Iterator[str]:
    written = {ending.id: 0 for ending in story.endings if ending.character in (ANYONE, alias)}
    counts = sorted((written | reached).items(), key=lambda pair: -pair[1])
    yield from columns([("Ending", "Runs"), *counts]) if counts else ["  No run met an ending."]


def _milestones(story: Story, bots: dict[str, int], milestones: Json) -> Iterator[str]:
    rows: list[tuple[object, ...]] = [("Milestone, and routes", "Runs", "Median", *bots)]
    for met in milestones.values():
        time = "-" if met["median_tick"] is None else story.clock.time_at(met["median_tick"])
        shares = (f"{100 * met['bots'].get(bot, 0) // runs}%" for bot, runs in bots.items())
        rows.append((met["title"] + (" (the reveal)" if met["reveal"] else ""), met["met"], time, *shares))
        rows += [(f"  {route}", count) for route, count in met["routes"].items()]
    yield from columns(rows)


def _lulls(story: Story, lulls: Json) -> Iterator[str]:
    rows: list[tuple[object, ...]] = [
        ("Longest with nothing new", "Minutes", "From", "Seed", "Place, and lead")
    ]
    for bot, lull in lulls.items():
        where = ", ".join(filter(None, (lull["place"], lull["lead"])))
        rows.append(
            (bot, lull["ticks"] // TICKS_PER_MINUTE, story.clock.time_at(lull["from"]), lull["seed"], where)
        )
    yield from columns(rows, left=(0, 4))


def _lines(story: Story, lines: Json) -> Iterator[str]:
    total, shown = lines["total"], lines["shown"]
    share = f" ({100 * shown // total}%)" if total else ""
    from_scripts = shown - lines["shown_by_bots"]
    yield f"\nLines shown: {shown} of {total}{share}" + (
        f", {from_scripts} by scripts alone" if from_scripts else ""
    )
    by_file = defaultdict(list)
    for line in lines["never_shown"]:
        by_file[story.lines[line].where.file].append(line)
    for file, unseen in by_file.items():
        yield f"  Never shown, in {file}:"
        yield textwrap.fill(" ".join(unseen), WIDTH, initial_indent="    ", subsequent_indent="    ")
