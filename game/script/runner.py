"""Running a script on a playthrough."""

from collections.abc import Callable

from game.core.clock import MAX_TICKS
from game.core.errors import Problem, ReachError, RefusedError
from game.core.files import write_atomically
from game.playthrough import Playthrough
from game.protocol import commands
from game.protocol.commands import Command
from game.protocol.snapshot import commands_in
from game.script import statements
from game.script.expectations import check
from game.script.names import with_story_names
from game.script.statements import Action, Script, Statement
from game.script.transcript import ending_in_words, entry_in_words
from game.store.overwriting import check_output
from game.story.times import minute_meant, name_in

_Standing = commands.Wait | commands.Linger | commands.Listen


class ExpectationError(Exception):
    """The script is sound, but the game did not do what it expects."""

    def __init__(self, statement: Statement, found: str, screen: str) -> None:
        super().__init__(
            f"{Problem(statement.where, f'failed: {statement.text}')}\n  found: {found}\n{screen}"
        )


def run_script(script: Script, game: Playthrough, write: Callable[[str], None] = lambda text: None) -> None:
    """`write` gets the transcript, a line at a time. Raises ExpectationError or ReachError."""
    _Runner(game, write).run(with_story_names(script, game.simulation.story))


class _Runner:
    def __init__(self, game: Playthrough, write: Callable[[str], None]) -> None:
        self._game, self._sim, self._write = game, game.simulation, write
        self._lines_written = len(self._sim.log) if game.entries else 0
        self._ending_written = False

    def run(self, script: Script) -> None:
        self._check_length(script)
        self._catch_up()
        for statement in script.statements:
            self._write(f"> {statement.text}")
            try:
                self._do(statement.action, statement)
            except RefusedError as refusal:
                raise RefusedError(
                    f"{statement.text}: {refusal}{self._hint(statement.action)}", statement.where
                ) from None
            except ReachError as error:
                raise ReachError(str(error), statement.where) from None
            finally:
                self._catch_up()

    def _check_length(self, script: Script) -> None:
        ticks = self._sim.tick
        for statement in script.statements:
            if isinstance(statement.action, _Standing):
                ticks += statement.action.ticks
            if ticks > MAX_TICKS:
                raise ReachError(f"that is past the limit of {MAX_TICKS:,} ticks in one run", statement.where)

    def _do(self, action: Action, statement: Statement) -> None:
        match action:
            case statements.Expect(expectation):
                self._expect(expectation, statement)
            case statements.WaitFor(expectation, within, listening):
                if not check(self._sim, expectation)[0]:
                    waiting = commands.Listen(within) if listening else commands.Wait(within)
                    self._command(waiting, stop=lambda: check(self._sim, expectation)[0])
                self._expect(expectation, statement)
            case statements.WaitUntil(time):
                self._wait_until(time)
            case statements.Repeat(command, times):
                self._walk(command, times)
            case statements.SaveTo(path):
                self._game.save(path)
            case statements.ShowScreen():
                self._write(self._screen())
            case statements.Screenshot(path):
                from game.ui.capture import screen_svg

                check_output(path, "screenshot")
                write_atomically(path, screen_svg(self._game.snapshot()).encode())
            case _:
                self._command(action)

    def _command(self, command: Command, stop: Callable[[], bool] | None = None) -> None:
        """Carry out a command.

        One that has nothing left to wait for or to leave is skipped, and is no error.
        """
        if self._sim.ending and isinstance(command, _Standing | commands.Leave):
            return
        if isinstance(command, commands.Leave) and self._sim.player.conversation is None:
            return
        _, message = self._game.carry_out(command, stop=stop)
        self._catch_up()
        if message and stop is None:
            self._write(f"       ({message})")

    def _wait_until(self, time: str) -> None:
        story = self._sim.story
        if doubt := story.clock.doubt_about(name_in(time)):
            self._write(f"       ({doubt})")
        try:
            ticks = story.clock.ticks_until(minute_meant(time, story.times, story.clock), self._sim.tick)
        except ValueError as already:
            self._write(f"       ({already})")
            return
        if ticks:
            self._command(commands.Wait(ticks))

    def _walk(self, move: Command, times: int) -> None:
        """Walking into something ends the walk, as it would in play."""
        try:
            for _ in range(times):
                self._game.carry_out(move)
        except RefusedError as refusal:
            self._catch_up()
            self._write(f"       ({refusal})")

    def _expect(self, expectation: statements.Expectation, statement: Statement) -> None:
        passed, found = check(self._sim, expectation)
        if not passed:
            raise ExpectationError(statement, found, self._screen())

    def _screen(self) -> str:
        # Imported here, so that a script that never shows the screen does not pay for loading it.
        from game.ui.capture import screen_text

        return screen_text(self._game.snapshot())

    def _hint(self, action: Action) -> str:
        conversation = self._game.snapshot().conversation
        if conversation is None or not isinstance(action, commands.Say):
            return ""
        lines = [
            option.line for option in commands_in(conversation.options) if isinstance(option, commands.Say)
        ]
        return f" On offer: {', '.join(lines) or 'no authored line'}."

    def _catch_up(self) -> None:
        for entry in self._sim.log[self._lines_written :]:
            self._write(entry_in_words(entry, self._sim.story.clock))
        self._lines_written = len(self._sim.log)
        if self._sim.ending and not self._ending_written:
            self._ending_written = True
            self._write(ending_in_words(self._sim.ending))
