"""What the player can say of one tile, and of whoever is or was on it."""

from game.core.geometry import Position, bearing, tiles_apart
from game.core.text import capitalised, counted, listed
from game.protocol.notebook import Notebook, PersonPage
from game.protocol.snapshot import ItemView, PersonView, Snapshot, ThingView
from game.ui.screen.figures import is_on_map
from game.ui.screen.marks import age_of, colour_of, name_style, word_for
from game.ui.screen.names import place_at
from game.ui.screen.people import MARGIN, badge, manner
from game.ui.screen.rows import belief_lines
from game.ui.screen.terrain import is_in_sight, tile_at
from game.ui.style import QUIET, STRONG, Style
from game.ui.text import Line, Span, paragraph, with_commas, wrap


def person_at(snapshot: Snapshot, tile: Position) -> PersonView | None:
    there = (person for person in snapshot.people if person.position == tile)
    return next((person for person in there if is_on_map(snapshot, person)), None)


def thing_at(snapshot: Snapshot, tile: Position) -> ThingView | None:
    return next((thing for thing in snapshot.things if thing.position == tile), None)


def page_of(notebook: Notebook, person: PersonView | None) -> PersonPage | None:
    return next((page for page in notebook.people if person and page.handle == person.handle), None)


def describe(snapshot: Snapshot, notebook: Notebook, tile: Position, width: int) -> list[Line]:
    if tile == snapshot.position:
        who = ", ".join(filter(None, (snapshot.name, snapshot.role)))
        facing = paragraph(f"Facing {snapshot.facing.word}.", width, QUIET)
        return paragraph(f"You: {who}", width, STRONG) + facing
    if person := person_at(snapshot, tile):
        return _person(person, page_of(notebook, person), width)
    title, *remarks = _ground(snapshot, tile)
    away = tiles_apart(snapshot.position, tile)
    where = f"{counted(away, 'step')} {bearing(snapshot.position, tile).word}"
    place = place_at(notebook.places, tile) if tile_at(snapshot, tile) else None
    remarks.insert(0, f"{place.name}, {where}" if place else where)
    lines = paragraph(capitalised(title), width, STRONG)
    return lines + [line for remark in remarks for line in paragraph(f"{capitalised(remark)}.", width, QUIET)]


def _person(person: PersonView, page: PersonPage | None, width: int) -> list[Line]:
    colour = colour_of(person.regard)
    name = Span(person.label, name_style(person.regard))
    lines = wrap([*badge(person), *with_commas(name, Span(person.role))], width, MARGIN)
    if person.visible:
        facing = f"facing {person.facing.word}" if person.facing else ""
        gaze = "looking at you" if person.looking_at_you else facing
        about = manner(person, Span(gaze, QUIET))
    else:
        ago = f"{age_of(person)} ago" if age_of(person) else "just now"
        about = with_commas(Span(word_for(person), Style(colour)), Span(f"last seen here {ago}", QUIET))
    lines += wrap([Span(" " * MARGIN), *about], width, MARGIN)
    details = [detail for detail in (page.details if page else ()) if detail != person.role]
    beliefs = sorted(page.beliefs if page else (), key=lambda belief: not belief.conflict)
    lines += [line for detail in details for line in paragraph(capitalised(detail), width, QUIET, MARGIN)]
    return [*lines, [], *(line for belief in beliefs for line in belief_lines(belief, width))]


def _ground(snapshot: Snapshot, tile: Position) -> list[str]:
    """A name for what is there, and then remarks."""
    ground = tile_at(snapshot, tile)
    thing = thing_at(snapshot, tile)
    shapes = [shape.label for shape in snapshot.shapes if shape.position == tile]
    items = [_owned(item) for item in snapshot.items if item.position == tile]
    underfoot = thing.name if thing else ground.name if ground else "somewhere you have not seen"
    words = [listed(shapes + items) or underfoot]
    if thing and thing.contents:
        words.append(f"inside, when you last knew: {listed(map(_owned, thing.contents))}")
    elif thing and thing.used:
        words.append("you have been through it already")
    for lock in snapshot.locks:
        if lock.position == tile:
            words.append(
                f"{lock.place} is locked, {'but you can' if lock.can_open else 'and you cannot'} open it"
            )
    if ground and ground.dim:
        words.append("it is dim here: from a few steps off, whoever stands still is unseen")
    if ground and not is_in_sight(snapshot, tile):
        words.append("out of sight; this is as you remember it")
    if tile in snapshot.watched:
        words.append("someone can see this spot")
    heard = {"voices" if sound.voices else "footsteps" for sound in snapshot.sounds if sound.position == tile}
    return words + [f"you heard {sound} about here" for sound in sorted(heard)]


def _owned(item: ItemView) -> str:
    return f"{item.name} ({item.owner}'s)" if item.owner else item.name
