"""From the title screen to the last ending, on any display."""

from pathlib import Path

from attrs import Factory, define

from game.core.errors import ReachError
from game.protocol.game import Character
from game.protocol.lobby import Lobby, Session
from game.protocol.snapshot import Snapshot
from game.ui.display import Display
from game.ui.live.tempo import Tempo
from game.ui.modes.title import choose_game


@define
class App:
    lobby: Lobby
    debug: bool = False
    kept: Path | None = None
    """Where the last game was saved."""
    tempo: Tempo = Factory(Tempo)

    def run(self, display: Display, session: Session | None = None) -> None:
        """Plays until `Quit` is raised. A game is closed, and so saved, however it is left."""
        while True:
            session = session or choose_game(display, self.lobby, self.tempo)
            try:
                successor = self._play(display, session)
            finally:
                self.kept = session.close()
            session = self.lobby.new_game(successor.handle) if successor else None

    def _play(self, display: Display, session: Session) -> Character | None:
        """Returns who is to be played next, if anyone."""
        # Imported here, so that the title screen does not wait for every other.
        from game.ui.live.seat import LiveSeat
        from game.ui.modes.ending import conclude
        from game.ui.modes.play import play_until_ending

        seat = LiveSeat(display, session, self.tempo, debug=self.debug)
        return conclude(seat, play_until_ending(seat), self._others(seat.snapshot))

    def _others(self, snapshot: Snapshot) -> tuple[Character, ...]:
        """The other playable characters. There are none if the game is of another story than the lobby's."""
        try:
            cast = self.lobby.characters() if self.lobby.title() == snapshot.title else ()
        except ReachError:
            return ()
        return tuple(character for character in cast if character.handle != snapshot.character)
