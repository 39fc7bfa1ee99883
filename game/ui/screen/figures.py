"""Everything on the map that is not ground. What is drawn later covers what was drawn before."""

from game.core.geometry import Position, bearing, step
from game.protocol.snapshot import PersonView, Snapshot, ThingView, TileKind
from game.ui.canvas import Canvas, cluster_of
from game.ui.screen.marks import ARROWS, FOOTSTEPS, VOICES, colour_of, figure_style, one_cell
from game.ui.screen.terrain import Camera, tile_at
from game.ui.style import CURSOR, KEY, SOUND, WHITE, Emphasis, Style, fade

PLAYER = Style(WHITE, (84, 94, 118), Emphasis.BOLD | Emphasis.SOLID)
FACING = Style(WHITE, emphasis=Emphasis.BOLD)


def thing_style(thing: ThingView) -> Style:
    strength = (100 if thing.visible else 62) - (22 if thing.used else 0)
    return Style(fade(KEY.fg, strength), emphasis=Emphasis.NONE if thing.used else Emphasis.BOLD)


def draw_figures(canvas: Canvas, camera: Camera, snapshot: Snapshot) -> None:
    def put(tile: Position, glyph: str, style: Style) -> None:
        if camera.shows(tile):
            canvas.put(*camera.cell_of(tile), one_cell(glyph), style)

    ahead = step(snapshot.position, snapshot.facing)
    ground = tile_at(snapshot, ahead)
    if ground is None or ground.tile in (TileKind.FLOOR, TileKind.WALL):
        put(ahead, ARROWS[snapshot.facing], FACING)
    for sound in snapshot.sounds:
        put(sound.position, VOICES if sound.voices else FOOTSTEPS, SOUND)
    for thing in snapshot.things:
        put(thing.position, thing.glyph, thing_style(thing))
    for person in reversed(snapshot.people):
        put(person.position, person.glyph, figure_style(person))
    put(snapshot.position, "@", PLAYER)
    _draw_edge_marks(canvas, camera, [person for person in snapshot.people if person.visible], snapshot)


def draw_cursor(canvas: Canvas, camera: Camera, tile: Position) -> None:
    if camera.shows(tile):
        x, y = camera.cell_of(tile)
        canvas.put(x, y, cluster_of(int(canvas.codes[y, x])), CURSOR)


def _draw_edge_marks(canvas: Canvas, camera: Camera, seen: list[PersonView], snapshot: Snapshot) -> None:
    """Someone in sight but off the panel is shown at its edge, with an arrow that points their way."""
    box = camera.box
    taken = {camera.cell_of(person.position) for person in seen} | {camera.cell_of(snapshot.position)}
    for person in seen:
        if camera.shows(person.position):
            continue
        true_x, true_y = camera.cell_of(person.position)
        y = min(max(true_y, box.y), box.bottom - 1)
        free = [x for x in range(box.x, box.right - 1) if taken.isdisjoint({(x, y), (x + 1, y)})]
        if free:
            x = min((abs(x - true_x), x) for x in free)[1]
            taken |= {(x, y), (x + 1, y)}
            arrow = ARROWS[bearing((x, y), (true_x, true_y))]
            canvas.put(x, y, one_cell(person.glyph), figure_style(person))
            canvas.put(x + 1, y, arrow, Style(colour_of(person.regard)))
