"""The game beside the released one, on the released story and scripts: `python -m tests.scale.release`."""

import shutil
import subprocess
import sys
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from game.tools.bench import Row, report
from game.tools.bench.launching import Launcher, best_of

RELEASE = "e853154930dae95ca9c94790d1a106340802910a"
WHOLE_OPENING = "detective_turned_kael.txt"


def release_rows():
    with TemporaryDirectory() as name:
        folder = Path(name)
        old, new = Launcher(folder, check_out_release(folder)), Launcher(folder)
        story, walkthroughs = old.source / "data" / "sova", old.source / "tests" / "walkthroughs"
        (one_tick := folder / "one_tick.txt").write_text("wait 1")
        compare = partial(beside, old, new, story)
        yield compare("one_tick", "Start, one tick, exit", [one_tick], target=1.3, tries=10)
        if sys.platform != "win32":
            yield title_row(old, new, story)
        yield compare("opening", "One whole opening", [walkthroughs / WHOLE_OPENING], target=1.5, tries=5)
        scripts = sorted(walkthroughs.glob("*.txt"))
        measure = f"The {len(scripts)} walkthroughs in one `reach run`"
        yield compare("walkthroughs", measure, scripts, target=2.5, tries=2)


def check_out_release(folder):
    archive = folder / "release.zip"
    subprocess.run(
        ["git", "archive", "--output", archive, RELEASE], cwd=Path(__file__).parents[2], check=True
    )
    shutil.unpack_archive(archive, folder / "release")
    return folder / "release"


def beside(old, new, story, name, measure, scripts, target, tries):
    before, now, shipped = best_of(
        partial(old.seconds_to_run, *scripts, "--story", story),
        partial(new.seconds_to_run, *scripts, "--story", story),
        partial(new.seconds_to_run, *scripts),
        tries=tries,
    )
    detail = f"{now:.2f} s against {before:.2f} s; {shipped:.2f} s on today's larger story"
    return Row(name, measure, before / now, "times as fast as the release", at_least=target, detail=detail)


def title_row(old, new, story):
    def with_no_cache():
        shutil.rmtree(new.folder / "cache")
        return new.seconds_to_title("--story", story)

    imports, before, first, now = best_of(
        new.seconds_to_import_libraries,
        partial(old.seconds_to_title, "--story", story),
        with_no_cache,
        partial(new.seconds_to_title, "--story", story),
        tries=10,
    )
    detail = (
        f"{now:.2f} s against {imports:.2f} s; {first:.2f} s with no cache; the release takes {before:.2f} s"
    )
    return Row(
        "title", "Start to the title screen", now / imports, "times the imports", at_most=1, detail=detail
    )


if __name__ == "__main__":
    print(f"{report.machine()}\n\n{report.HEADING}", flush=True)
    for row in release_rows():
        print(report.as_markdown(row), flush=True)
