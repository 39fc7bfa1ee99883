"""Everything on the map that is not ground. What is drawn later covers what was drawn before."""

from collections.abc import Iterator

from game.core.clock import TICKS_PER_MINUTE
from game.core.geometry import FACINGS, Position, bearing, step
from game.core.text import without_article
from game.protocol.snapshot import (
    ItemView,
    LockView,
    LogKind,
    PersonView,
    Regard,
    Snapshot,
    ThingView,
    TileKind,
)
from game.ui.canvas import Canvas, cluster_of
from game.ui.screen.camera import Camera
from game.ui.screen.marks import (
    ARROWS,
    FOOTSTEPS,
    LOCK,
    SHAPE,
    VOICES,
    WARY,
    colour_of,
    figure_style,
    matters,
    one_cell,
)
from game.ui.screen.terrain import is_in_sight, tile_at
from game.ui.style import CURSOR, GROUND, KEY, QUIET, SOUND, WARNING, WHITE, Emphasis, Style, fade
from game.ui.text import shortened, width_of

PLAYER = Style(GROUND, WHITE, Emphasis.BOLD | Emphasis.SOLID)
FACING = Style(WHITE, emphasis=Emphasis.BOLD)
SHAPE_STYLE = Style(QUIET.fg, fade(QUIET.fg, 18), Emphasis.BOLD | Emphasis.SOLID)

Mark = tuple[Position, str, Style]
"""A cell, and what goes there."""

_GHOST_TICKS = {Regard.UNKNOWN: 2 * TICKS_PER_MINUTE, Regard.KNOWN: 5 * TICKS_PER_MINUTE}
_GHOST_TICKS_IN_SIGHT = TICKS_PER_MINUTE
_SPEECH_TICKS = 5
_ITEM = (255, 190, 225)
_GLOW_PERCENT, _LONGEST_TAG = 24, 22


def thing_style(thing: ThingView) -> Style:
    strength = (100 if thing.visible else 62) - (22 if thing.used else 0)
    return Style(fade(KEY.fg, strength), emphasis=Emphasis.NONE if thing.used else Emphasis.BOLD)


def item_style(item: ItemView) -> Style:
    if item.visible or item.can_take:
        return Style(_ITEM, emphasis=Emphasis.BOLD)
    return Style(fade(_ITEM, 60))


def lock_style(lock: LockView) -> Style:
    ink = KEY.fg if lock.can_open else WARNING.fg
    return Style(ink, fade(ink, 24), Emphasis.BOLD)


def is_fresh(ghost: PersonView) -> bool:
    """An old sighting of someone who matters little is left to the station map."""
    return ghost.age <= _GHOST_TICKS.get(ghost.regard, ghost.age)


def is_on_map(snapshot: Snapshot, person: PersonView) -> bool:
    """A ghost soon goes from a tile that is plainly empty."""
    in_sight = is_in_sight(snapshot, person.position)
    return person.visible or (person.age <= _GHOST_TICKS_IN_SIGHT if in_sight else is_fresh(person))


def speaker_of(snapshot: Snapshot) -> PersonView | None:
    """Whoever in sight has only just spoken."""
    for entry in reversed(snapshot.log):
        if snapshot.tick - entry.tick > _SPEECH_TICKS:
            break
        if entry.kind in (LogKind.SPEECH, LogKind.OVERHEARD):
            return next((one for one in snapshot.people if one.visible and one.handle == entry.speaker), None)
    return None


def figure_marks(camera: Camera, snapshot: Snapshot) -> list[Mark]:
    cell, wide = camera.cell_of, camera.columns > 1
    seen = [person for person in snapshot.people if person.visible]
    marks: list[Mark] = [
        (cell(s.position), VOICES if s.voices else FOOTSTEPS, SOUND) for s in snapshot.sounds
    ]
    marks += [(cell(lock.position), LOCK, lock_style(lock)) for lock in snapshot.locks]
    marks += [(cell(thing.position), one_cell(thing.glyph), thing_style(thing)) for thing in snapshot.things]
    marks += [
        (cell(ghost.position), one_cell(ghost.glyph), figure_style(ghost))
        for ghost in reversed(snapshot.people)
        if not ghost.visible and is_on_map(snapshot, ghost)
    ]
    marks += [(cell(item.position), one_cell(item.glyph), item_style(item)) for item in snapshot.items]
    marks += [(cell(shape.position), SHAPE, SHAPE_STYLE) for shape in snapshot.shapes]
    ahead = step(snapshot.position, snapshot.facing)
    ground = tile_at(snapshot, ahead)
    if not wide and (ground is None or ground.tile in (TileKind.FLOOR, TileKind.WALL)):
        marks.insert(0, (cell(ahead), ARROWS[snapshot.facing], FACING))
    for person in reversed(seen):
        arrow = ARROWS[person.facing] if wide and person.facing else ""
        marks.append((cell(person.position), one_cell(person.glyph) + arrow, figure_style(person)))
    marks.append((cell(snapshot.position), "@" + ARROWS[snapshot.facing] * wide, PLAYER.plus(Emphasis.FOCUS)))
    marks = [mark for mark in marks if camera.box.holds(mark[0])]
    marks += _edge_marks(camera, seen, cells_of(marks))
    return marks + list(_overhead_marks(camera, snapshot, cells_of(marks)))


def cells_of(marks: list[Mark]) -> set[Position]:
    return {(x + along, y) for (x, y), text, _ in marks for along in range(width_of(text))}


def draw_marks(canvas: Canvas, camera: Camera, marks: list[Mark]) -> None:
    for (x, y), text, style in marks:
        canvas.put(x, y, text, style, camera.box.right)


def draw_glow(canvas: Canvas, camera: Camera, person: PersonView) -> None:
    """The floor round someone takes on their colour."""
    for tile in (step(person.position, way) for way in FACINGS):
        x, y = camera.cell_of(tile)
        for column in range(x, x + camera.columns):
            if camera.box.holds((column, y)) and (floor := tuple(canvas.bg[y, column].tolist())) != GROUND:
                canvas.bg[y, column] = fade(colour_of(person.regard), _GLOW_PERCENT, floor)


def draw_cursor(canvas: Canvas, camera: Camera, tile: Position) -> None:
    if camera.shows(tile):
        x, y = camera.cell_of(tile)
        text = "".join(map(cluster_of, canvas.codes[y, x : x + camera.columns].tolist()))
        canvas.put(x, y, text, CURSOR._replace(bg=KEY.fg), camera.box.right)


def _overhead_marks(camera: Camera, snapshot: Snapshot, taken: set[Position]) -> Iterator[Mark]:
    """A name over whoever has just spoken, a note over other talkers, and a warning over the wary."""
    speaker = speaker_of(snapshot)
    talkers = [
        person for person in snapshot.people if (person.talking or person.wary) and person is not speaker
    ]
    for person in [speaker, *talkers] if speaker else talkers:
        (x, y), colour = camera.cell_of(person.position), colour_of(person.regard)
        text, style = VOICES, Style(fade(colour, 80))
        if person.wary:
            text, style = WARY, WARNING.plus(Emphasis.BOLD)
        elif person is speaker:
            text, style = (
                f"{VOICES} {shortened(person.called or without_article(person.label), _LONGEST_TAG)}",
                Style(colour, GROUND),
            )
        places = ((left, row) for row in (y - 1, y + 1) for left in (x, x - width_of(text) + camera.columns))
        for place in places if camera.shows(person.position) else ():
            cells = cells_of([(place, text, style)])
            # A name that touches somebody's letter reads as one word with it.
            clear = len(text) == 1 or (place[0] + width_of(text), place[1]) not in taken
            if clear and taken.isdisjoint(cells) and all(map(camera.box.holds, cells)):
                taken |= cells
                yield place, text, style
                break


def _edge_marks(camera: Camera, seen: list[PersonView], taken: set[Position]) -> Iterator[Mark]:
    """Someone in sight but off the panel is shown at its edge, with an arrow that points their way."""
    box = camera.box
    for person in sorted(seen, key=lambda person: not matters(person)):
        if camera.shows(person.position):
            continue
        true_x, true_y = camera.cell_of(person.position)
        y = min(max(true_y, box.y), box.bottom - 1)
        free = [x for x in range(box.x, box.right - 1) if taken.isdisjoint({(x, y), (x + 1, y)})]
        if free:
            x = min((abs(x - true_x), x) for x in free)[1]
            taken |= {(x, y), (x + 1, y)}
            arrow = ARROWS[bearing(camera.tile_at((x, y)), person.position)]
            style = Style(colour_of(person.regard), GROUND, Emphasis.BOLD)
            yield (x, y), one_cell(person.glyph) + arrow, style
