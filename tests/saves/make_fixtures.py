"""Write the fixtures of today's format: `.venv/bin/python -m tests.saves.make_fixtures`.

Do it only while that format is unreleased. A released fixture is never written again.
"""

import json
import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

from attrs import evolve

from game.playthrough import Playthrough, commands
from game.playthrough.session import KeptSession
from game.store.envelope import FORMAT
from game.tools import bots
from game.tools.report.playtest import study
from tests.saves.dumps import FIXTURES, dump, saved_defaults, write_dump

_TICKS = 450


def write_fixture(character, *, closed):
    fixture = FIXTURES / f"format_{FORMAT}_{'closed' if closed else 'in_play'}.reach"
    with TemporaryDirectory() as folder:
        session = KeptSession(Playthrough.start(None, character, seed=2), Path(folder))
        bots.play("thorough", session, 2, _TICKS)
        session.record_unknown_key("F5")
        session.submit(commands.Note("a note"))
        if closed:
            session.close()
        [save] = Path(folder).glob("*.reach")
        shutil.copyfile(save, fixture)
        session.close()
    game = session.game
    recording = evolve(game.recording, revisions=[], checkpoints=[])
    report = study(fixture.stem, recording)
    write_dump(fixture, dump({"state": game.simulation.state(), "recording": recording, "report": report}))


if __name__ == "__main__":
    write_fixture("detective", closed=True)
    write_fixture("smuggler", closed=False)
    defaults = json.dumps(saved_defaults(), indent=0, sort_keys=True)
    (FIXTURES / f"format_{FORMAT}_defaults.json").write_text(defaults + "\n", encoding="utf-8")
