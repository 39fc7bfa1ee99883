"""The parts of a view that are read now and then, and so are built only on request."""

from enum import StrEnum

from attrs import frozen

from game.core.geometry import Position
from game.protocol.snapshot import LeadView, Regard
from game.protocol.snapshot import Place as Place


@frozen
class Belief:
    """One thing believed, in words fit for the screen."""

    text: str
    certainty: str
    source: str
    """Who or what it came from, and when, in a few words."""
    tick: int
    history: tuple[str, ...] = ()
    """Every source, oldest first."""
    conflict: str = ""
    """What it does not square with, if anything."""


@frozen
class PersonPage:
    """A name without a face and a face without a name are separate pages, even if they are one person."""

    handle: str
    label: str
    regard: Regard
    details: tuple[str, ...]
    beliefs: tuple[Belief, ...]


class DestinationKind(StrEnum):
    PLACE = "place"
    PERSON = "person"
    THING = "thing"


@frozen
class Destination:
    handle: str
    label: str
    group: DestinationKind
    position: Position
    remark: str = ""
    called: str = ""
    """What a person is called in passing, if they can be named."""
    suspect: bool = False


@frozen
class Notebook:
    leads: tuple[LeadView, ...]
    people: tuple[PersonPage, ...]
    facts: tuple[Belief, ...]
    claims: tuple[Belief, ...]
    """Who was said to be where."""
    places: tuple[Place, ...]
    destinations: tuple[Destination, ...]


@frozen
class Comparison:
    believed: str
    truth: str
    right: bool


@frozen
class Debrief:
    """Shown after an ending. It is the only view that holds the truth."""

    beliefs: tuple[Comparison, ...]
    missed: tuple[str, ...]
    """What mattered and was never learned."""
    words: tuple[tuple[str, tuple[str, ...]], ...]
    """Each thing that the player passed on, and the hops that it then made."""
    theories: tuple[Comparison, ...] = ()
    """The player's own: those that stand, and those that were put to someone and later given up."""
    unanswered: tuple[Comparison, ...] = ()
    """Each question that came up and had no theory, with its answer."""
    stories: tuple[Comparison, ...] = ()
    """For each suspect: where they told the player that they were, and where they were."""
    solution: tuple[str, ...] = ()
    """The story's own account of how it could have been proved."""
    routes: tuple[tuple[str, tuple[str, ...]], ...] = ()
    """For each theft: a title, and each step that the thief took, with who saw it."""
