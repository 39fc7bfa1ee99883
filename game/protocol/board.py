"""The board: who was where and when, on whose word, and the player's theories. It is built on request."""

from enum import StrEnum

from attrs import frozen

from game.protocol.commands import Command, Supposition
from game.protocol.notebook import Belief
from game.protocol.snapshot import Regard


class Basis(StrEnum):
    """How a mark is known. The board lists them in this order."""

    TAKEN_BACK = "taken_back"
    """Its author has admitted that it was false."""
    OWN_WORD = "own_word"
    WITNESSED = "witnessed"
    """Told to the player by whoever saw it."""
    RECORDED = "recorded"
    SEEN = "seen"
    RUMOUR = "rumour"
    THEORY = "theory"


class Figure(StrEnum):
    """How a mark is drawn."""

    STAY = "stay"
    WALK = "walk"
    """A step on the way, which the marks on either side of it explain."""
    PASSING = "passing"
    """They were seen on the move, or at a door."""
    LEAVING = "leaving"
    ABSENCE = "absence"
    """Someone who should have seen them there did not."""
    DEED = "deed"
    LOSS = "loss"
    ASIDE = "aside"
    """It places nobody, so it is listed among the sources and not drawn."""


@frozen
class Mark:
    """One belief about a stretch of time. The ticks are inclusive."""

    start: int
    end: int
    text: str
    """A few words: the place, or the deed."""
    basis: Basis
    word_of: str
    """Whose word it is, or which record."""
    belief: Belief
    sentence: str
    """All of it in plain words, with whose word it is."""
    zone: str = ""
    figure: Figure = Figure.STAY

    @property
    def is_in_doubt(self) -> bool:
        """Something tells against it, and it has not been taken back."""
        return bool(self.belief.conflict) and self.basis is not Basis.TAKEN_BACK


@frozen
class Section:
    title: str
    beliefs: tuple[Belief, ...]


class RowKind(StrEnum):
    """What a row is about. The board lists them in this order."""

    THING = "thing"
    SCENE = "scene"
    """A place from which something went missing."""
    FIGURE = "figure"
    """A description that has no name to it."""
    PERSON = "person"
    PLACE = "place"
    YOU = "you"


@frozen
class Row:
    kind: RowKind
    handle: str
    label: str
    marks: tuple[Mark, ...]
    regard: Regard = Regard.UNKNOWN
    details: tuple[str, ...] = ()
    page: tuple[Section, ...] = ()
    """For a person: what they said, what was said of them, and what they were asked."""
    called: str = ""
    named: bool = False
    """Someone known by name, of whom a theory can be made."""
    suspect: bool = False
    """Someone whom the story names as one, or a figure that was seen at the scene."""

    @property
    def is_of_a_loss(self) -> bool:
        """It is about a thing that went missing, or the place that it went from."""
        return self.kind is RowKind.SCENE or any(mark.figure is Figure.LOSS for mark in self.marks)


@frozen
class Answer:
    label: str
    command: Supposition


@frozen
class Question:
    """Nothing here says whether a theory is right."""

    handle: str
    text: str
    answers: tuple[Answer, ...]
    theory: str = ""
    """The player's answer as it stands."""
    put_to: tuple[str, ...] = ()
    """Those who have been given an answer to it, and will not hear another."""


@frozen
class Board:
    rows: tuple[Row, ...]
    questions: tuple[Question, ...]
    windows: tuple[tuple[int, int], ...] = ()
    """The stretches in which something went missing, by the best word that there is."""
    scenes: tuple[str, ...] = ()
    """The zones from which something went missing."""


@frozen
class Advice:
    """An investigator's next move, from what the player believes."""

    target: str | None
    """The person or object to go to first. None for an accusation, which goes to whoever is to judge it."""
    command: Command
