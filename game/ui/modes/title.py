"""The title screen: continue, start afresh, or load."""

from functools import partial

from game.core.errors import ReachError
from game.core.text import capitalised
from game.protocol.game import Character
from game.protocol.lobby import Lobby, SaveSummary, Session
from game.protocol.snapshot import TileKind, TileView
from game.ui.canvas import Box, Canvas
from game.ui.display import Display, Quit
from game.ui.keys import Action, Keymap, key_line
from game.ui.live.tempo import Tempo
from game.ui.modes.cases import ask_number, begin_case
from game.ui.modes.help import read_help
from game.ui.modes.menu import Item, Menu, item
from game.ui.modes.new_game import pick_start, set_tempo, tempo_line
from game.ui.modes.pages import pick
from game.ui.screen.bars import draw_bar
from game.ui.screen.figures import PLAYER
from game.ui.screen.marks import FLOOR, epithet
from game.ui.screen.palette import AHEAD, tile_style
from game.ui.style import DOUBT, FAINT, QUIET, STRONG, TEXT, WARNING, Style, fade
from game.ui.text import Line, Span, padded, paragraph, shortened, width_of, wrap

_NAME = "Settled Reach"
_MENU_WIDTH = 44
_CONE_LENGTH, _CONE_SPREAD = 19, 5


def choose_game(display: Display, lobby: Lobby, tempo: Tempo) -> Session:
    unfinished = lobby.unfinished()
    cast = " or ".join(epithet(one.handle, one.name, one.role) or one.name for one in lobby.characters())
    choices = [
        item("new", "New game", shortened(cast, _MENU_WIDTH - 14)),
        item("load", "Load"),
        item("a case", "A new case", "a different mystery each time"),
        item("by number", "A case by its number"),
        item("quit", "Quit"),
    ]
    if unfinished:
        where = f"{shortened(unfinished.character, 22)}, {unfinished.time}"
        choices.insert(0, item("continue", "Continue", where))
    menu, problem = Menu(choices), ""
    initials = {choice.value[0]: str(number) for number, choice in enumerate(choices, 1)}
    while True:
        key = display.key(partial(_draw, lobby.title(), menu, problem, tempo, display.keymap))
        if display.keymap.action(key) is Action.HELP:
            read_help(display, debug=False)
        elif set_tempo(tempo, key, display.keymap):
            continue
        elif menu.press(initials.get(key, key), display.keymap):
            try:
                if session := _start(display, lobby, menu.value, unfinished, tempo):
                    return session
            except ReachError as error:
                problem = str(error)


def _start(
    display: Display, lobby: Lobby, choice: str, unfinished: SaveSummary | None, tempo: Tempo
) -> Session | None:
    if choice == "continue" and unfinished:
        return lobby.load(unfinished.path)
    if choice == "load":
        return _load(display, lobby)
    if choice == "quit":
        raise Quit
    if choice in ("a case", "by number"):
        return _start_case(display, lobby, choice == "by number", tempo)
    cast = lobby.characters()
    menu = Menu([Item(person, partial(_character_lines, person)) for person in cast], spaced=True)
    character = cast[0] if len(cast) == 1 else pick_start(display, "Who will you be?", menu, tempo)
    return lobby.new_game(character.handle) if character else None


def _start_case(display: Display, lobby: Lobby, by_number: bool, tempo: Tempo) -> Session | None:
    number = ask_number(display) if by_number else ""
    menu = Menu([Item(one, partial(_character_lines, one)) for one in lobby.case_characters()], spaced=True)
    character = None if number is None else pick_start(display, "Who will you be?", menu, tempo)
    return begin_case(display, lobby, character.handle, number or "") if character else None


def _load(display: Display, lobby: Lobby) -> Session | None:
    menu = Menu([Item(save, partial(_save_lines, save)) for save in lobby.saves()])
    problem = "" if menu.items else "There are no saved games yet."
    while save := pick(display, "Load", menu, partial(paragraph, problem, style=WARNING)):
        try:
            return lobby.load(save.path)
        except ReachError as error:
            problem = str(error)
    return None


def _character_lines(character: Character, width: int) -> list[Line]:
    called = epithet(character.handle, character.name, character.role)
    rest = [character.name] if called == character.role else [character.name, character.role]
    title = [Span(f"{capitalised(called)}  " if called else "", STRONG), Span(", ".join(filter(None, rest)))]
    return wrap(title, width) + paragraph(character.pitch, width, QUIET)


def _save_lines(save: SaveSummary, width: int) -> list[Line]:
    date = Span(f"{save.written:%Y-%m-%d %H:%M}", QUIET)
    room = width - width_of(date.text) - 1
    if save.problem:
        return [[Span(padded(f"{save.name or save.path.name}: {save.problem}", room) + " ", FAINT), date]]
    name = padded(save.name or "(autosave)", room - 36)
    when = f"{save.time} ended" if save.ended else save.time
    who_and_when = Span(f"{padded(save.character, 22)} {when:13}")
    return [[Span(f"{name} ", TEXT if save.name else QUIET), who_and_when, date]]


def _draw(title: str, menu: Menu[str], problem: str, tempo: Tempo, keymap: Keymap, canvas: Canvas) -> None:
    top = (canvas.height - 22) // 2
    _draw_cone(canvas, canvas.width // 2 - _CONE_LENGTH - 1, top + 4)
    for y, text, style in ((9, " ".join(_NAME.upper()), STRONG), (10, capitalised(title), QUIET)):
        text = shortened(text, canvas.width)
        canvas.put((canvas.width - width_of(text)) // 2, top + y, text, style)
    box = Box((canvas.width - _MENU_WIDTH) // 2, top + 12, _MENU_WIDTH, 6)
    rows = menu.lines(box.width, box.height - 1)
    canvas.write_lines(box, [*rows, [Span(" "), *tempo_line(tempo, keymap)]])
    canvas.write_lines(
        Box(2, box.y + len(rows) + 1, canvas.width - 4, 4), paragraph(problem, canvas.width - 4, WARNING)
    )
    keys = key_line((" ↑↓", "select"), ("enter", "choose"), (keymap.first(Action.HELP), "help"))
    draw_bar(canvas, canvas.height - 1, keys, [Span(_NAME, FAINT)])


def _draw_cone(canvas: Canvas, x: int, y: int) -> None:
    """The game in a picture: a field of view, and a doubt at the far end of it."""
    floor = TileView(TileKind.FLOOR, "")
    for along in range(1, _CONE_LENGTH + 1):
        style = tile_style(floor, AHEAD[-1] - along * (AHEAD[-1] - 1) // _CONE_LENGTH)
        for across in range(-(along // _CONE_SPREAD), along // _CONE_SPREAD + 1):
            canvas.put(x + 2 * along, y + across, f"{FLOOR} ", style)
    canvas.put(x, y, "@→", PLAYER)
    canvas.put(x + 2 * _CONE_LENGTH - 6, y - 1, "?←", Style(DOUBT.fg, fade(DOUBT.fg, 24), STRONG.emphasis))
