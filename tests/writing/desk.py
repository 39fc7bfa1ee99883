"""A writer's desk: stories to edit, and the `reach` command."""

from pathlib import Path

from attrs import define

from game.cli import main
from game.core.paths import data_folder

STARTER_FOLDER = data_folder() / "starter"
STARTER = (STARTER_FOLDER / "two_rooms.yaml").read_text(encoding="utf-8")
QUAY = Path(__file__).with_name("quay.yaml").read_text(encoding="utf-8")


def edited(text, *changes):
    """`changes` alternate between text that occurs once, and what to put in its place."""
    for old, new in zip(changes[::2], changes[1::2], strict=True):
        assert text.count(old) == 1, old
        text = text.replace(old, new)
    return text


def line_of(text, words):
    return text[: text.index(words)].count("\n") + 1


@define
class Desk:
    folder: Path
    capture: object

    def write(self, name, content):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return name

    def reach(self, *arguments):
        """The exit status, and all that was printed."""
        status = main(list(arguments))
        printed = self.capture.readouterr()
        return status, printed.out + printed.err

    def check(self, text, *flags):
        """The exit status, and each problem."""
        status, printed = self.reach("check", self.write("story.yaml", text), *flags)
        return status, [row for row in printed.splitlines() if row.startswith("story.yaml:")]

    def play(self, story, *commands):
        """Returns the name of the save."""
        script = self.write("script.txt", "\n".join(commands))
        status, printed = self.reach(
            "run", script, "--story", self.write("story.yaml", story), "--save", "game.reach"
        )
        assert status == 0, printed
        return "game.reach"
