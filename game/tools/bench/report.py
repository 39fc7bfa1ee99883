"""The figures as a Markdown table, or as JSON."""

import os
import platform
from contextlib import suppress
from importlib.metadata import version
from pathlib import Path

from attrs import asdict

from game.tools.bench.measures import Row

HEADING = "| Measure | Result | Target | Met | Detail |\n|---|---|---|---|---|"


def as_markdown(row: Row) -> str:
    bounds = {"at most": row.at_most, "at least": row.at_least}
    target = "".join(f"{words} {bound:g}" for words, bound in bounds.items() if bound is not None)
    verdict = {True: "yes", False: "no", None: ""}[row.met]
    result = f"{row.value:.{2 if row.value < 10 else 1}f} {row.unit}"
    return f"| {row.measure} | {result} | {target} | {verdict} | {row.detail} |"


def as_json(rows: list[Row]) -> dict[str, object]:
    return {"machine": machine(), "measures": [asdict(row) | {"met": row.met} for row in rows]}


def machine() -> str:
    processor = platform.processor() or platform.machine()
    with suppress(OSError, StopIteration):
        lines = Path("/proc/cpuinfo").read_text(encoding="utf-8").splitlines()
        processor = next(line.partition(":")[2].strip() for line in lines if line.startswith("model name"))
    software = [f"{platform.system()}, Python {platform.python_version()}"]
    software += [f"{name} {version(name)}" for name in ("numpy", "tcod")]
    return f"{processor}, {os.cpu_count()} cores, {', '.join(software)}"
