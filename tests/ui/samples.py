"""Snapshots built by hand."""

from attrs import evolve

from game.core.clock import Clock
from game.core.geometry import Facing
from game.protocol.snapshot import (
    LeadView,
    LogEntry,
    LogKind,
    PersonView,
    Regard,
    Snapshot,
    TileKind,
    TileView,
)
from game.ui.canvas import Canvas
from game.ui.screen.main import View, draw_screen

TERRAIN = ("#" * 30, *["#" + "." * 28 + "#"] * 28, "#" * 30)
LEGEND = {"#": TileView(TileKind.WALL, "wall"), ".": TileView(TileKind.FLOOR, "floor")}

BASE = Snapshot(
    tick=5,
    clock=Clock(14 * 60),
    period="day shift",
    title="Sample",
    character="ida",
    name="Ida Marsh",
    role="auditor",
    intro="You count things for a living.",
    position=(10, 15),
    facing=Facing.E,
    listening=False,
    place="the hall",
    terrain=TERRAIN,
    legend=LEGEND,
    forward=frozenset((x, y) for x in range(11, 22) for y in range(30) if abs(y - 15) <= x - 10),
    peripheral=frozenset((10, y) for y in range(10, 21)),
    watched=frozenset(),
    people=(),
    things=(),
    sounds=(),
    log=(),
    lead=LeadView("count the crates"),
    conversation=None,
    ending=None,
)


def snapshot(**changes):
    return evolve(BASE, **changes)


def person(label="Bo Lund", position=(14, 15), regard=Regard.FRIENDLY, visible=True, **details):
    return PersonView(label.lower(), label, label[0], position, visible, regard, **details)


def said(text, kind=LogKind.SPEECH, label="Bo Lund", tick=5):
    return LogEntry(tick, kind, text, speaker=label.lower(), label=label)


def drawn(snapshot, width=80, height=24, **view):
    canvas = Canvas(width, height)
    draw_screen(canvas, snapshot, View(**view))
    return canvas
