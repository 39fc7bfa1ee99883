"""The keys in force, and what the marks on the map mean."""

from functools import partial
from itertools import zip_longest

from game.core.geometry import Facing
from game.protocol.snapshot import ItemView, LockView, PersonView, Regard, ThingView, TileKind, TileView
from game.ui.display import Display
from game.ui.keys import MOVES, TURNS, Action, Keymap, label
from game.ui.modes.pages import read_page
from game.ui.screen.figures import PLAYER, SHAPE_STYLE, item_style, lock_style, thing_style
from game.ui.screen.marks import ARROWS, FLOOR, FOOTSTEPS, LOCK, SHAPE, VOICES, WARY, WORDS, figure_style
from game.ui.screen.palette import AHEAD, BESIDE, REMEMBERED, WATCHED, tile_style
from game.ui.screen.people import badge
from game.ui.style import HEADING, KEY, QUIET, SOUND, THOUGHT, WARNING
from game.ui.text import Line, Span, line_width, paragraph, wrap

_DOES = {
    Action.TURN: "then a direction: turn",
    Action.TALK: "talk, or use a thing",
    Action.TAKE: "take something",
    Action.DROP: "drop something",
    Action.PUT: "put it in something",
    Action.GO: "go; Enter follows your lead",
    Action.GO_ON: "go on, after a stop",
    Action.LOOK: "look; Tab for the next",
    Action.FOLLOW: "follow someone",
    Action.LISTEN: "listen: hear more, see less",
    Action.WAIT: "wait a moment",
    Action.HEAR_OUT: "wait for the next line",
    Action.WAIT_UNTIL: "wait until...",
    Action.SKIP: "skip to your appointment",
    Action.BOARD: "board: who was where",
    Action.THEORIES: "your theories",
    Action.NOTEBOOK: "notebook",
    Action.LOG: "log",
    Action.MAP: "map of the station",
    Action.ZOOM: "narrow or wide tiles",
    Action.CONES: "show what others can see",
    Action.LIVE: "live or turn-based",
    Action.PAUSE: "pause live play",
    Action.FASTER: "faster",
    Action.SLOWER: "slower",
    Action.NOTE: "leave a playtest note",
    Action.SAVE: "save under a name",
    Action.QUIT: "save and quit",
    Action.HELP: "help",
}
_DEBUG = {Action.MINDS: "other minds, and the truth", Action.RELOAD: "reload the story"}
_ADVICE = (
    "You see only what is in front of you, and so does everyone else. What you are told goes into your "
    "notebook with who said it, and need not be true. Time passes only when you act, unless play is live; "
    "looking and reading are always free. In conversation, type a few letters to find what to say. "
    "Click the map to look or to walk there. Play is saved as you go."
)
_VI_ORDER = ("w", "s", "n", "e", "nw", "ne", "sw", "se")
_KEY_COLUMN, _SECOND_COLUMN = 11, 40


def read_help(display: Display, *, debug: bool) -> None:
    text = partial(_text, display.keymap, _DOES | _DEBUG if debug else _DOES)
    read_page(display, "Help", text, also=display.keymap.keys[Action.HELP])


def _text(keymap: Keymap, does: dict[Action, str], width: int) -> list[Line]:
    letters = "".join(
        key
        for way in _VI_ORDER
        for key in keymap.keys[Action(f"move_{way}")][1:]
        if key.isalpha() and len(key) == 1
    )
    rows = [(keymap.movement, "move"), *([(letters, "move; more keys below")] if letters else [])]
    rows += [(_named(keymap, action), words) for action, words in does.items()]
    rows += [("1-9", "choose from a list"), ("Esc", "back out")]
    keys: list[Line] = [[Span("Keys", HEADING)]]
    for names, words in rows:
        keys += wrap(
            [Span(f"{names} ".ljust(_KEY_COLUMN), KEY), Span(words)], _SECOND_COLUMN - 2, _KEY_COLUMN
        )
    pairs = zip_longest(keys, _legend(), fillvalue=())
    columns = [[*left, Span(" " * (_SECOND_COLUMN - line_width(left))), *right] for left, right in pairs]
    return [*columns, [], *_compass(keymap), [], *paragraph(_ADVICE, width, QUIET)]


def _named(keymap: Keymap, action: Action) -> str:
    return " ".join(label(key) for key in keymap.keys[action] if key != "center")


def _compass(keymap: Keymap) -> list[Line]:
    lines: list[Line] = [[Span(f"{'':14}{'Move':20}Turn on the spot", HEADING)]]
    for (move, way), turn in zip(MOVES.items(), TURNS, strict=True):
        keys = f"{_named(keymap, move):19} {_named(keymap, turn)}"
        lines.append([Span(f"{ARROWS[way]} {way.word:12}"), Span(keys, KEY)])
    return lines


def _legend() -> list[Line]:
    def someone(regard: Regard, *, visible: bool = True) -> PersonView:
        return PersonView("", "", "A", (0, 0), visible, regard, strength=60)

    def ground(text: str, kind: TileKind, light: int = AHEAD[-1]) -> Span:
        return Span(text, tile_style(TileView(kind, ""), light, built=kind is not TileKind.FLOOR))

    thing = ThingView("", "", "?", (0, 0), visible=True, used=False, can_use=False)
    loose = ItemView("", "", "*", (0, 0), visible=True)
    marks: list[tuple[Line, str]] = [
        ([Span(f"@{ARROWS[Facing.E]}", PLAYER)], "you, and the way you face"),
        *((badge(someone(regard)), word) for regard, word in WORDS.items()),
        ([Span("A", figure_style(someone(Regard.KNOWN, visible=False)))], "where you last saw them"),
        ([Span(f"{VOICES} {FOOTSTEPS}", SOUND)], "voices, footsteps"),
        ([Span(thing.glyph, thing_style(thing))], "a thing to read or use"),
        ([Span(loose.glyph, item_style(loose))], "a thing that can be carried"),
        ([Span(SHAPE, SHAPE_STYLE)], "someone in the dark"),
        ([Span(WARY, WARNING)], "they are about to look round"),
        ([Span(LOCK, lock_style(LockView((0, 0), "", can_open=False)))], "locked; blue if you can open it"),
        (
            [Span(", , ", tile_style(TileView(TileKind.FLOOR, "", dim=True), AHEAD[-1]))],
            "dim: keep still to go unseen",
        ),
        ([ground(f"{FLOOR} {FLOOR} ", TileKind.FLOOR)], "in front of you"),
        ([ground(f"{FLOOR} {FLOOR} ", TileKind.FLOOR, BESIDE[-1])], "in the corner of your eye"),
        ([ground(f"{FLOOR} {FLOOR} ", TileKind.FLOOR, REMEMBERED)], "remembered"),
        ([ground(f"{FLOOR} {FLOOR} ", TileKind.FLOOR, WATCHED + AHEAD[-1])], "someone else can see this"),
        (
            [ground("━", TileKind.WALL), ground("+", TileKind.DOOR), ground("═", TileKind.WINDOW)],
            "wall, door, window",
        ),
        ([Span("~", THOUGHT)], "in the log: your own thought"),
    ]
    rows = [[*mark, Span(" " * (5 - line_width(mark)) + meaning)] for mark, meaning in marks]
    return [[Span("Marks", HEADING)], *rows]
