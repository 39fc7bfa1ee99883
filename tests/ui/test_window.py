import pytest
import tcod.event
from tcod.event import KeySym, Modifier, Scancode

from game.core.errors import ReachError
from game.ui.drivers import Close
from game.ui.drivers.font import Font
from game.ui.drivers.window import WindowDriver
from tests.ui.samples import drawn, person, snapshot


@pytest.fixture
def window(monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    try:
        Font(None)
    except ReachError as error:
        pytest.skip(str(error))
    driver = WindowDriver()
    yield driver
    driver.close()


def test_the_window_takes_any_text_and_names_its_keys(window, monkeypatch):
    assert window.size() == (100, 32)
    window.present(drawn(snapshot(people=(person("Zoe\u0308 李"),)), *window.size()))
    presses = [(KeySym.UP, Modifier.LSHIFT), (KeySym.T, 0), (KeySym.KP_8, 0), (KeySym.KP_8, Modifier.NUM)]
    events = [
        tcod.event.KeyDown(scancode=Scancode.UNKNOWN, sym=sym, mod=Modifier(mod)) for sym, mod in presses
    ]
    events += [tcod.event.TextInput(text="t "), tcod.event.Quit()]
    monkeypatch.setattr(tcod.event, "wait", lambda _: events)
    assert window.poll(None) == ["shift+up", "up", "t", "space", Close()]


def test_a_file_that_is_no_font_is_refused(tmp_path):
    (path := tmp_path / "x.ttf").write_text("not a font")
    with pytest.raises(ReachError, match="not a font"):
        Font(str(path))


@pytest.mark.parametrize(
    ("modifiers", "text", "key"),
    [
        (Modifier.NUM, "8", "8"),
        (Modifier.NUM | Modifier.LSHIFT, "", "shift+up"),
        (Modifier.LSHIFT, "8", "shift+up"),
        (Modifier.NONE, "8", "up"),
    ],
)
def test_a_numpad_key_is_one_key_whether_or_not_it_also_types(window, monkeypatch, modifiers, text, key):
    press = tcod.event.KeyDown(scancode=Scancode.UNKNOWN, sym=KeySym.KP_8, mod=modifiers)
    monkeypatch.setattr(tcod.event, "wait", lambda _: [press, tcod.event.TextInput(text=text)])
    assert window.poll(None) == [key]
