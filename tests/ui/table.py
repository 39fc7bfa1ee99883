"""A stand-in for the game, so that the real loop can be shown exactly the moments that a test is about."""

from datetime import datetime
from pathlib import Path

from attrs import evolve

from game.core.errors import SaveError
from game.protocol.board import Board, Row, RowKind
from game.protocol.game import Character, Outcome
from game.protocol.lobby import SaveSummary
from game.protocol.notebook import Belief, Comparison, Debrief, Destination, Notebook, PersonPage, Place
from game.protocol.snapshot import LeadView, Regard
from game.ui.app import App
from game.ui.display import using
from game.ui.drivers.fake import FakeDriver
from game.ui.keys import Keymap
from tests.ui.samples import BASE

CLAIM = Belief(
    "Bo is in the office until four",
    "fairly sure",
    "Cy told you, 14:02",
    20,
    history=("overheard, 14:01", "Cy told you, 14:02"),
    conflict="you saw Bo in the hall",
)
NOTEBOOK = Notebook(
    leads=(LeadView("count the crates", "store"),),
    people=(PersonPage("bo lund", "Bo Lund", Regard.FRIENDLY, ("clerk",), (CLAIM,)),),
    facts=(Belief("the ship is late", "sure", "read in the ledger, 14:03", 30),),
    claims=(CLAIM,),
    places=(Place("hall", "the hall", ((1, 1, 28, 28),)),),
    destinations=(
        Destination("bo lund", "Bo Lund", "person", (14, 15)),
        Destination("hall", "the hall", "place", (5, 5)),
        Destination("store", "the store", "place", (25, 25)),
    ),
)
CAST = (
    Character("ida", "Ida Marsh", "auditor", "You count."),
    Character("cy", "Cy Orr", "pilot", "You fly."),
)
SAVE = SaveSummary(Path("one.reach"), "before lunch", "Ida Marsh", "14:20", datetime(2030, 1, 2, 3, 4))


class Table:
    """Both lobby and session. Each command gets the next prepared outcome, or changes nothing."""

    def __init__(self, start=BASE, outcomes=(), saves=()):
        self.now, self.outcomes, self._saves = start, list(outcomes), saves
        self.commands, self.unknown, self.started, self.named = [], [], [], []
        self.closed, self.trouble = 0, ""

    def play(self, *script, title=False, debug=False, keymap=None, size=(80, 24)):
        """The screens shown: the one before each input, and the one after the last."""
        self.driver = FakeDriver(script, size)
        with using(self.driver, keymap or Keymap()) as display:
            App(self, debug).run(display, None if title else self)
        return self.driver.screens

    def submit(self, command, *, interruptible=False, stop=None):
        assert interruptible == hasattr(command, "ticks")
        self.commands.append(command)
        assert not (stop and stop())
        outcome = self.outcomes.pop(0) if self.outcomes else Outcome(self.now)
        self.now = outcome.snapshot
        return outcome

    def snapshot(self):
        return self.now

    def notebook(self):
        return NOTEBOOK

    def board(self):
        return Board((Row(RowKind.YOU, "ida", "You", ()),), ())

    def debrief(self):
        belief = Comparison("Bo was in the office", "He was in the hall", right=False)
        return Debrief((belief,), ("the count was short",), (("the ship is late", ("Bo told Cy, 14:30",)),))

    def save_as(self, name):
        if self.trouble:
            raise SaveError(self.trouble)
        self.named.append(name)
        return Path(name)

    def close(self):
        self.closed += 1

    def record_unknown_key(self, key):
        self.unknown.append(key)

    def warning(self):
        return self.trouble

    def minds(self):
        return CAST[1:]

    def view_of(self, handle):
        return evolve(self.now, place=f"as {handle}")

    def notebook_of(self, handle):
        return NOTEBOOK

    def truth(self):
        return evolve(self.now, place="everywhere")

    def reload_story(self):
        raise SaveError("story.yaml:3: unknown key")

    def title(self):
        return BASE.title

    def characters(self):
        return CAST

    def new_game(self, character):
        self.started.append(character)
        self.now = BASE
        return self

    def saves(self):
        return self._saves

    def unfinished(self):
        return self._saves[0] if self._saves else None

    def load(self, path):
        if self.trouble:
            raise SaveError(self.trouble)
        self.started.append(path)
        return self
