"""Draws the pictures in the manual by playing the game. From the top folder: python docs/images/draw.py"""

from pathlib import Path
from tempfile import TemporaryDirectory

from game.playthrough.session import KeptSession
from game.testing import play_file
from game.ui.canvas import Canvas
from game.ui.capture import canvas_svg
from game.ui.display import using
from game.ui.drivers.fake import FakeDriver
from game.ui.keys import Keymap
from game.ui.modes.play import play_until_ending
from game.ui.modes.seat import Seat

HERE = Path(__file__).parent
PICTURES: dict[str, tuple[str, list[str], tuple[int, int]]] = {
    "b7": ("b7.txt", [], (90, 28)),
    "station": ("station.txt", [], (120, 36)),
    "board": ("board.txt", ["w", "left"], (90, 28)),
    "plan": ("station.txt", ["M"], (100, 28)),
}
"""Each is a script, the keys that are pressed after it, and the size of the screen."""


class Camera(FakeDriver):
    def present(self, canvas: Canvas) -> None:
        self.picture = canvas


def draw(script: Path, keys: list[str], size: tuple[int, int]) -> str:
    game, camera = play_file(script), Camera(keys, size)
    with TemporaryDirectory() as folder:
        session = KeptSession(game, Path(folder))
        with using(camera, Keymap()) as display:
            play_until_ending(Seat(display, session))
        session.close()
    return canvas_svg(camera.picture, game.snapshot().title)


if __name__ == "__main__":
    for name, (script, keys, size) in PICTURES.items():
        (HERE / f"{name}.svg").write_text(draw(HERE / script, keys, size), encoding="utf-8")
