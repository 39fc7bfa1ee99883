"""The notebook. Every belief is listed with its source, and Enter opens all that stands behind it."""

from functools import partial

from game.core.text import capitalised
from game.protocol.notebook import Belief, Notebook, PersonPage
from game.protocol.snapshot import Regard, Snapshot
from game.ui.canvas import Canvas
from game.ui.display import Display
from game.ui.keys import Action, key_line
from game.ui.modes.menu import Item, Menu
from game.ui.modes.pages import draw_page, read_page
from game.ui.screen.marks import SIGNS, WORDS, colour_of
from game.ui.screen.rows import belief_lines
from game.ui.style import CURSOR, FAINT, KEY, QUIET, STRONG, TEXT, Emphasis, Style
from game.ui.text import Line, Span, paragraph, wrap

TABS = ("Leads", "People", "Facts", "Claims")
_EMPTY = ("", "You know nobody yet.", "You have learned nothing yet.", "Nobody has told you where anyone is.")
_TAB_KEYS = ("1", "2", "3", "4")
_TAB_STEPS = {"tab": 1, "right": 1, "l": 1, "shift+tab": -1, "left": -1, "h": -1}

Entry = PersonPage | Belief | str


def open_notebook(display: Display, snapshot: Snapshot, notebook: Notebook) -> None:
    menus = [
        Menu(items, numbered=False, spaced=index != 1)
        for index, items in enumerate(_tabs(snapshot, notebook))
    ]
    tab = 0
    closers = ("escape", "q", *display.keymap.keys[Action.NOTEBOOK])
    while (key := display.key(partial(_draw, snapshot, menus[tab], tab))) not in closers:
        if key in _TAB_KEYS:
            tab = _TAB_KEYS.index(key)
        elif key in _TAB_STEPS:
            tab = (tab + _TAB_STEPS[key]) % len(TABS)
        elif menus[tab].press(key, display.keymap):
            _open(display, menus[tab].value)


def read_person(display: Display, page: PersonPage) -> None:
    def text(width: int) -> list[Line]:
        lines = _person_lines(page, width)
        for belief in page.beliefs:
            lines += [[], *belief_lines(belief, width, history=True)]
        return lines

    read_page(display, capitalised(page.label), text)


def _open(display: Display, entry: Entry) -> None:
    match entry:
        case PersonPage():
            read_person(display, entry)
        case Belief():
            read_page(display, "How you know", partial(belief_lines, entry, history=True))
        case str():
            read_page(display, "Notebook", partial(paragraph, entry))


def _tabs(snapshot: Snapshot, notebook: Notebook) -> list[list[Item[Entry]]]:
    open_leads = [capitalised(lead.text) for lead in notebook.leads] or ["None just now."]
    texts = [(text, "Open leads") for text in open_leads]
    texts += [(snapshot.intro, snapshot.name)] if snapshot.intro else []
    leads: list[Item[Entry]] = [Item(text, partial(paragraph, text), group) for text, group in texts]
    # A fact that fell with a claim would only say the same thing again.
    doubts = [claim for claim in notebook.claims if claim.conflict]
    doubts += [fact for fact in notebook.facts if fact.conflict not in ("", *(d.conflict for d in doubts))]
    return [
        leads + [Item(belief, partial(belief_lines, belief), "In doubt") for belief in doubts],
        [Item(page, partial(_person_lines, page)) for page in notebook.people],
        [Item(belief, partial(belief_lines, belief)) for belief in notebook.facts],
        [Item(belief, partial(belief_lines, belief)) for belief in notebook.claims],
    ]


def _person_lines(page: PersonPage, width: int) -> list[Line]:
    colour = colour_of(page.regard)
    # A page may be a name with no face to it, and that is no stranger in sight.
    word = "" if page.regard is Regard.UNKNOWN else f"  {WORDS[page.regard]}"
    name = Span(f"{SIGNS[page.regard]} {capitalised(page.label)}", Style(colour, emphasis=Emphasis.BOLD))
    details = paragraph("; ".join(page.details), width, QUIET, margin=4)
    return wrap([name, Span(word, Style(colour))], width, indent=2) + details


def _draw(snapshot: Snapshot, menu: Menu[Entry], tab: int, canvas: Canvas) -> None:
    title = [Span("Notebook  ", STRONG)]
    for index, (key, name) in enumerate(zip(_TAB_KEYS, TABS, strict=True)):
        if index == tab:
            title += [Span(f"[{key} {name}]", CURSOR, key), Span(" ")]
        else:
            title += [Span(f" {key}", KEY, key), Span(f" {name}  ", TEXT, key)]
    keys = key_line(("tab", "next page"), (" ↑↓", "select"), ("enter", "sources"), ("escape", "back"))
    body = draw_page(canvas, title, keys, snapshot.time)
    canvas.write_lines(body, menu.lines(body.width, body.height) or [[Span(_EMPTY[tab], FAINT)]])
