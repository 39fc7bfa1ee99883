"""The ending, the debrief for those who want it, and the offer of another character."""

from functools import partial

from attrs import evolve

from game.core.text import capitalised
from game.protocol.game import Character
from game.protocol.notebook import Comparison, Debrief
from game.protocol.snapshot import EndingView, Regard
from game.ui.display import Quit
from game.ui.keys import key_line
from game.ui.modes.history import read_log
from game.ui.modes.menu import Item, Menu, item
from game.ui.modes.notebook import open_notebook
from game.ui.modes.pages import pick, read_page
from game.ui.modes.seat import Seat
from game.ui.screen.marks import colour_of, epithet
from game.ui.style import DOUBT, HEADING, QUIET, STRONG, TEXT, Style
from game.ui.text import Line, Span, paragraph, wrap

_PROSE_WIDTH = 76
_RIGHT, _WRONG = Span("right  ", Style(colour_of(Regard.KNOWN))), Span("wrong  ", DOUBT)


def conclude(seat: Seat, ending: EndingView, others: tuple[Character, ...]) -> Character | None:
    """Whom to play next, or None for the title screen."""
    _last_look(seat)
    display = seat.display
    read_page(display, seat.snapshot.title, partial(_ending_lines, ending), leave="go on")
    choices: list[Item[Character | str]] = [
        item("debrief", "What was really going on", "spoils the other side" if others else ""),
        *(
            item(other, f"Play the same hours as {other.name}", epithet(other.handle, other.name, other.role))
            for other in others
        ),
        item("notebook", "Read your notebook"),
        item("log", "Read the log"),
        item("title", "Title screen"),
        item("quit", "Quit"),
    ]
    menu = Menu(choices, spaced=True)
    while True:
        match pick(display, ending.title, menu):
            case Character() as other:
                return other
            case "debrief":
                text = partial(_debrief_lines, seat.session.debrief())
                read_page(display, "What was really going on", text, leave="go on")
                menu.index = 1
            case "notebook":
                open_notebook(display, seat.snapshot, seat.session.notebook())
            case "log":
                read_log(display, seat.snapshot)
            case "title":
                return None
            case "quit":
                raise Quit
            case None:
                read_page(display, seat.snapshot.title, partial(_ending_lines, ending), leave="go on")


def _last_look(seat: Seat) -> None:
    """The last words are read before the ending covers them."""
    seat.display.drop_typed_ahead()
    over = [Span("That is the end of it.", STRONG)]
    while True:
        view = evolve(seat.view(), keys=key_line(("enter", "see how it turns out")), tray=lambda _: [over])
        if seat.display.key(seat.screen(view)) in ("enter", "space", "escape"):
            if not seat.more_to_read:
                return
            seat.turn_page()


def _ending_lines(ending: EndingView, width: int) -> list[Line]:
    width = min(width, _PROSE_WIDTH)
    lines = paragraph(ending.title, width, STRONG)
    for text in ending.paragraphs:
        lines += [[], *paragraph(text, width)]
    return lines


def _compared(sign: Span, comparison: Comparison, width: int) -> list[Line]:
    margin = len(sign.text)
    lines = wrap([sign, Span(capitalised(comparison.believed))], width, margin)
    if comparison.truth.rstrip(".") != comparison.believed:
        lines += paragraph(capitalised(comparison.truth), width, QUIET, margin)
    return lines


def _debrief_lines(debrief: Debrief, width: int) -> list[Line]:
    """Only theories are scored. What the player was told is set beside the truth with no verdict on them."""
    theories = [
        line for one in debrief.theories for line in _compared(_RIGHT if one.right else _WRONG, one, width)
    ]
    unanswered = [line for one in debrief.unanswered for line in _compared(Span("• "), one, width)]
    beliefs = [line for one in debrief.beliefs for line in _compared(Span("• "), one, width)]
    stories = [line for one in debrief.stories for line in _compared(Span("• "), one, width)]
    proof = [
        line
        for at, step in enumerate(debrief.solution, 1)
        for line in wrap([Span(f"{at}. {step}")], width, indent=3)
    ]
    score = (
        f": {sum(one.right for one in debrief.theories)} of {len(debrief.theories)} right" if theories else ""
    )
    words: list[Line] = []
    for said, hops in debrief.words:
        words += paragraph(capitalised(said), width)
        words += [line for hop in hops for line in wrap([Span(f"  → {hop}", QUIET)], width, indent=4)]
    missed = [
        line for text in debrief.missed for line in wrap([Span(f"• {capitalised(text)}")], width, indent=2)
    ]
    thefts = {
        title: [line for step in steps for line in wrap([Span(step)], width, 7)]
        for title, steps in debrief.routes
    } | {"What each suspect said, and what was so": stories}
    sections = {
        f"Your theories{score}": theories
        or paragraph("You made none. The board is where they are made.", width, TEXT),
        "The shortest proof": proof,
        # Where there was nothing to prove, a theft was a side issue, and comes last.
        **(thefts if proof else {}),
        "Questions on which you made no theory": unanswered,
        "What you had heard, and what was so": beliefs,
        "Where your words went": words or paragraph("You passed nothing on.", width, TEXT),
        "What you never learned": missed,
    } | thefts
    lines: list[Line] = []
    for title, rows in sections.items():
        if rows:
            lines += [[Span(title, HEADING)], *rows, []]
    return lines[:-1]
