import pytest

from game.core.errors import ReachError
from game.core.geometry import Facing
from game.protocol.commands import Listen, Move
from game.ui.keys import Action
from game.ui.settings import load_keymap
from tests.ui.table import Table


def test_rebound_keys_work_and_are_the_ones_shown(tmp_path):
    path = tmp_path / "settings.toml"
    keys = 'move_n = "w"\nmove_w = "a"\nmove_s = "s"\nmove_e = "d"\nListen = ["F2", "Ctrl-E"]'
    path.write_text(f"[keys]\n{keys}\n", encoding="utf-16", newline="\r\n")
    table = Table()
    screens = table.play("s", "ctrl+e", "k", "?", keymap=load_keymap(path))
    assert table.commands == [Move(Facing.S), Listen()]
    assert "wasd move" in screens[0]
    assert "F2 Ctrl+E" in screens[-1]


@pytest.mark.parametrize("key", [">", ",", "d", "P", "M", "Z", "p", "r", "-"])
def test_a_file_may_have_taken_the_key_of_an_action_that_came_later(tmp_path, key):
    path = tmp_path / "settings.toml"
    path.write_text(f'[keys]\ntalk = "{key}"\n', encoding="utf-8")
    assert load_keymap(path).action(key) == "talk"


@pytest.mark.parametrize(
    ("text", "error"),
    [
        ('[keys]\ntlak = "e"', ":2: unknown action 'tlak'; did you mean 'talk'?"),
        ('[keys]\n\ntalk = "entr"', ":3: unknown key 'entr'; did you mean 'enter'?"),
        ('[keys]\ntalk = "e"\nlook = "e"', ":3: 'e' is already the key for talk"),
        ('[keys]\ntalk = "x"', "look, which is left with no key"),
        ('[keys]\ntalk = "Esc"', ":2: Esc always backs out"),
        ("[keys]\ntalk = []", ":2: an action needs"),
        ("[keys]\ntalk = e", ":2: invalid value"),
        ("[keys]\ntalk = “e”", ":2: a curly quote"),
        ('[keys]\ntalk = "e”\n', ":2: a curly quote"),
        ('talk = "e"', ":1: 'talk' belongs under"),
        ("[kyes]", ":1: unknown section 'kyes'"),
    ],
)
def test_a_mistake_is_named_with_its_line(tmp_path, text, error):
    path = tmp_path / "settings.toml"
    path.write_text(text, encoding="utf-8")
    with pytest.raises(ReachError) as raised:
        load_keymap(path)
    assert error in str(raised.value)


@pytest.mark.parametrize(
    ("written", "key"),
    [
        ("Page Up", "pageup"),
        ("page_up", "pageup"),
        ("Shift + Page Down", "shift+pagedown"),
        ("Ctrl E", "ctrl+e"),
        ("Shift+E", "E"),
        ("Space Bar", "space"),
    ],
)
def test_a_key_may_be_named_as_on_the_keyboard(tmp_path, written, key):
    path = tmp_path / "settings.toml"
    path.write_text(f'[Keys]\nTalk = "{written}"\nhear_out = "p"')
    assert load_keymap(path).first(Action.TALK) == key
