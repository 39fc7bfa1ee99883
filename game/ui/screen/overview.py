"""The page that shows the station as it is known, with where people are believed to be."""

from collections.abc import Callable

from attrs import evolve

from game.core.text import capitalised, without_article
from game.protocol.notebook import Destination, DestinationKind, Notebook
from game.protocol.snapshot import ItemView, PersonView, Regard, Snapshot, ThingView
from game.ui.canvas import Box, Canvas
from game.ui.screen.bars import draw_bar
from game.ui.screen.figures import PLAYER
from game.ui.screen.marks import colour_of, figure_style, one_cell
from game.ui.screen.names import place_at
from game.ui.screen.plan import Pin, draw_plan
from game.ui.style import CURSOR, KEY, QUIET, STRONG, Emphasis, Style, fade
from game.ui.text import Line, Span

_LIST_WIDTH, _LIST_FROM = 34, 116
"""The list of places and people stands beside the plan on a screen this wide."""


def draw_overview(
    canvas: Canvas,
    snapshot: Snapshot,
    notebook: Notebook,
    chosen: Destination | None,
    typed: str,
    listing: Callable[[int, int], list[Line]],
    keys: Line,
) -> None:
    listed = canvas.width >= _LIST_FROM
    box = Box(0, 1, canvas.width - (_LIST_WIDTH + 2) * listed, canvas.height - 2)
    people = [one for one in notebook.destinations if one.group == DestinationKind.PERSON and one != chosen]
    pins: list[Pin] = [Pin(snapshot.position, "@", "@", PLAYER)]
    lit = place_at(snapshot.places, chosen.position if chosen else snapshot.position)
    if chosen and chosen.group == DestinationKind.PLACE:
        lit = next((place for place in snapshot.places if place.handle == chosen.handle), None)
    elif chosen:
        pins.append(evolve(_pin(snapshot, notebook, chosen), style=CURSOR._replace(bg=KEY.fg)))
    pins += [_pin(snapshot, notebook, person) for person in people if _is_worth_a_pin(snapshot, person)]
    draw_plan(canvas, box, snapshot, pins, lit)
    title = [Span("Map  ", STRONG), Span(f"{typed}  " if typed else "", KEY)]
    if chosen:
        title += [
            Span(f"› {capitalised(chosen.label)}", STRONG.plus(Emphasis.FOCUS)),
            Span(f"  {chosen.remark}", QUIET),
        ]
    draw_bar(canvas, 0, title, [Span(snapshot.time, QUIET)])
    draw_bar(canvas, canvas.height - 1, keys)
    if listed:
        canvas.write_lines(
            Box(box.right + 1, 2, _LIST_WIDTH, box.height - 1), listing(_LIST_WIDTH, box.height - 1)
        )


def _is_worth_a_pin(snapshot: Snapshot, person: Destination) -> bool:
    """A stranger who has gone from sight is shown only when chosen."""
    seen = next((one for one in snapshot.people if one.handle == person.handle), None)
    return seen is None or seen.visible or seen.regard is not Regard.UNKNOWN


def _pin(snapshot: Snapshot, notebook: Notebook, destination: Destination) -> Pin:
    handle, name = destination.handle, without_article(destination.label)
    drawn: list[PersonView | ThingView | ItemView] = [*snapshot.people, *snapshot.things, *snapshot.items]
    letter = next((one.glyph for one in drawn if one.handle == handle), name)
    colour = colour_of(
        next((page.regard for page in notebook.people if page.handle == handle), Regard.UNKNOWN)
    )
    seen = next((person for person in snapshot.people if person.handle == handle and person.visible), None)
    style = figure_style(seen) if seen else Style(fade(colour, 90), emphasis=Emphasis.ITALIC | Emphasis.GHOST)
    return Pin(destination.position, destination.called or one_cell(letter), one_cell(letter), style)
