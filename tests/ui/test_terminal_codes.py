"""What goes to a terminal and what comes from it, without one."""

import io

import pyte
import pytest
from blessed import Terminal

from game.protocol.snapshot import Regard
from game.ui.drivers import Click, Paste
from game.ui.drivers.decoder import Decoder
from game.ui.drivers.painter import TRUE_COLOUR, Painter
from tests.ui.samples import BASE, drawn, person, said, snapshot

TERMINFO = Terminal("xterm-256color", io.StringIO(), force_styling=True)
DEPTHS = [TRUE_COLOUR, 256, 16, 8, 0]


def painted(*snapshots, colours=TRUE_COLOUR, ascii_only=False):
    painter = Painter(colours, ascii_only=ascii_only, to_256=TERMINFO.rgb_downconvert)
    screen = pyte.Screen(80, 24)
    sent = [painter.paint(drawn(one)) for one in snapshots]
    pyte.Stream(screen).feed("".join(sent))
    return screen, sent


@pytest.mark.parametrize("colours", DEPTHS)
def test_sending_changes_gives_the_same_screen_as_sending_everything(colours):
    last = snapshot(position=(11, 15), people=(person("Zoë 李"),), log=(said("x李明 ok"),))
    first = snapshot(people=(person("李明 Bo"),), log=(said("明李明李"),))
    changed, sent = painted(first, last, last, colours=colours)
    assert changed.buffer == painted(last, colours=colours)[0].buffer
    assert [row.rstrip() for row in changed.display] == drawn(last).text().splitlines()
    assert sent[2] == ""


@pytest.mark.parametrize("colours", DEPTHS[:-1])
def test_the_four_colours_stay_apart_on_a_ground_of_our_own(colours):
    screens = [painted(snapshot(people=(person(regard=regard),)), colours=colours)[0] for regard in Regard]
    assert len({screen.buffer[7][32].fg for screen in screens}) == 4
    assert all(cell.bg != "default" for row in screens[0].buffer.values() for cell in row.values())


@pytest.mark.parametrize("colours", DEPTHS)
def test_a_ghost_and_watched_floor_can_be_told_at_any_depth(colours):
    living, ghost = (
        painted(snapshot(people=(person(visible=v),)), colours=colours)[0] for v in (True, False)
    )
    assert living.buffer[7][32]._replace(fg="", bg="") != ghost.buffer[7][32]._replace(fg="", bg="")
    watched = painted(snapshot(watched=frozenset({(14, 15)})), colours=colours)[0]
    assert watched.buffer[7][32] != painted(BASE, colours=colours)[0].buffer[7][32]


@pytest.mark.parametrize("strength", [100, 50, 1])
@pytest.mark.parametrize("colours", DEPTHS[:-1])
def test_ghosts_keep_their_colours_apart(colours, strength):
    ghosts = [person(regard=regard, visible=False, strength=strength) for regard in Regard]
    assert len({painted(snapshot(people=(one,)), colours=colours)[0].buffer[7][32].fg for one in ghosts}) == 4


def test_no_colour_sends_none():
    screen, _ = painted(snapshot(people=(person(),)), colours=0)
    assert {(cell.fg, cell.bg) for row in screen.buffer.values() for cell in row.values()} == {
        ("default",) * 2
    }


def test_the_cursor_rests_on_the_player():
    screen, _ = painted(BASE, snapshot(log=(said("Well."),)))
    assert screen.buffer[screen.cursor.y][screen.cursor.x].data == "@"


def test_ascii_keeps_every_width():
    screen, [sent] = painted(snapshot(log=(said("Zoë “李” — fin"),)), ascii_only=True)
    assert sent.isascii()
    assert 'Zoe "??" - fin' in "".join(screen.display)
    assert "@>" in screen.display[7]


@pytest.mark.parametrize(
    ("sent", "events"),
    [
        ("\x1b[A\x1bOB\x1b[1;2C\x1b[1;2D", ["up", "down", "shift+right", "shift+left"]),
        ("\x1b[H\x1b[1~\x1b[4~\x1b[5~\x1b[6~\x1b[E", ["home", "home", "end", "pageup", "pagedown", "center"]),
        ("\x1b", ["escape"]),
        ("\x1b\x1bi\x1b\x1b[A", ["escape", "escape", "i", "escape", "up"]),
        ("\r\n\t\x1b[Z\x7f \x12é", ["enter", "tab", "shift+tab", "backspace", "space", "ctrl+r", "é"]),
        ("\x1bOP\x1b[15~", ["f1", "f5"]),
        ("\x1b[999;9zl", ["unknown", "l"]),
        ("\x1b]11;rgb:0/0/0\x07l", ["l"]),
        ("\x1b[200~Q\x1b[A\r\x1b[201~l", [Paste("Q\x1b[A\r"), "l"]),
        ("\x1b[<0;5;7M\x1b[<0;5;7m\x1b[<2;1;1M", [Click((4, 6)), Click((0, 0), right=True)]),
        ("\x1b[<64;5;7M\x1b[M %'", ["wheel-up", Click((4, 6))]),
    ],
)
def test_input_is_cut_into_events(sent, events):
    assert Decoder(TERMINFO).events(sent) == events


@pytest.mark.parametrize("kind", ["rxvt", "rxvt-unicode-256color", "xterm-256color"])
def test_shifted_keys_as_rxvt_sends_them(kind):
    decoder = Decoder(Terminal(kind, io.StringIO(), force_styling=True))
    shifted = [f"shift+{name}" for name in ("up", "down", "right", "left", "home", "pagedown")]
    assert decoder.events("\x1b[a\x1b[b\x1b[c\x1b[d\x1b[7$\x1b[6$l") == [*shifted, "l"]


def test_shift_and_tab_on_the_linux_console():
    assert Decoder(Terminal("linux", io.StringIO(), force_styling=True)).events("\x1b\t") == ["shift+tab"]
