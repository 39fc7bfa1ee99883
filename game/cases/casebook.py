"""What cases are made from: a station, the kinds of case, and the frame of a story. All of it is data."""

from collections.abc import Iterator, Mapping
from functools import cache
from itertools import chain
from pathlib import Path
from typing import Annotated, Any, TypeVar

import yaml
from attrs import Factory, frozen

from game.core.clock import Clock
from game.core.errors import Location, Problem, ReachError, unknown_name
from game.core.paths import data_folder
from game.story.fields import Bounds, Id, location
from game.story.loader import story_from
from game.story.parsing import parse
from game.story.schema import Reader
from game.story.source import read_source
from game.story.story import Story
from game.story.wording import stock_wording

T = TypeVar("T")

CULPRIT, _ANYONE = "culprit", "anyone"
ALONE, WATCHED = "alone", "watched"
NOOK, COMPANY, DOOR = "nook", "company", "door"
_WORDS_NEEDED = (
    "shadow",
    "door_log",
    "code",
    "alarm",
    "grudge",
    "motive",
    "lead",
    "confront",
    "leaned",
    "runner",
    "queueing",
    "excuse",
    "search_here",
    "likeness",
    "searched",
    "hunted",
    "seen",
    "call",
    "witness",
    "witness_nudge",
    "last_call",
    "had_it",
    "turned_up",
    "broken",
    "hole",
    "pointed_at",
    "proved",
)


@frozen
class Role:
    sits: Id = WATCHED
    """Who they sit with: `alone`, `watched` by someone who will see them leave, or a role that they watch."""
    goes_to: Id | None = None
    """Their secret trip: to an empty `nook`, a room with `company`, the scene's `door`, or a role's room."""
    lurks: bool = False
    """They stand in the dark there, and watch the way in."""
    squares: Id | None = None
    has_code: bool = False
    looks_like: Id | None = None
    stranger_to: tuple[Id, ...] = ()
    """The roles that they do not know by sight, and so can only describe."""
    where: Location = location()


Roles = Mapping[Id, Role]


@frozen
class Kind:
    roles: Roles
    briefing: tuple[str, ...]
    truth: str
    turns_on: Id
    """The role without whose word there must be no proof."""
    hidden_with: Id = NOOK
    """Where the culprit leaves the thing: in a nook, or in a role's room."""
    handed_over: bool = False
    """The thing is given to that role, wherever their own trip has taken them."""
    locked: bool = False
    where: Location = location()


@frozen
class Scene:
    zone: Id
    owners: tuple[Id, ...]
    things: tuple[str, ...]
    where: Location = location()


@frozen
class Motive:
    text: str
    ask: str
    """How the detective puts it to them."""
    answer: str
    why: str
    """The last word on it, if they turn out to be the culprit."""


@frozen
class Excuse:
    says: str
    shows: str
    """What a search of the place turns up, if it is true."""


@frozen
class Life:
    """What one person might be suspected for, and might be hiding."""

    motives: tuple[Motive, ...]
    excuses: tuple[Excuse, ...]
    waylaid: str
    """What they say if they are caught up with on the way to the shuttle."""
    voice: Mapping[Id, tuple[str, ...]] = Factory(dict)
    where: Location = location()


_Lives: Any = Mapping[Id, Life]


@frozen
class Setting:
    station: str
    """A story, whose map and people are used. The path is from the casebook's folder."""
    detective: Id
    thief: Id
    officer: Id
    office: Id
    exit: Id
    lookout: Id
    """They sit at the exit, and send word of anyone who makes for it."""
    scenes: tuple[Scene, ...]
    containers: tuple[str, ...]
    activities: tuple[str, ...]
    clothes: tuple[str, ...]
    traces: tuple[str, ...]
    farewells: tuple[str, ...]
    arrests: tuple[str, ...]
    words: Mapping[Id, str]
    """The few lines that the generator writes itself, the solution among them."""
    red_herrings: tuple[Roles, ...] = ()
    dealt: tuple[Id, ...] = ()
    """Stock phrases whose wordings are dealt out, so that two suspects seldom use the same one."""
    people: Annotated[int, Bounds(8, 60)] = 16
    minutes: Annotated[int, Bounds(10, 600)] = 120
    """How long the detective has."""
    shuttle: Annotated[int, Bounds(40, 600)] = 60
    """How many of those minutes pass before anyone who has made for the exit can leave."""
    where: Location = location()

    @property
    def regulars(self) -> tuple[str, ...]:
        """The people who have the same part in every case."""
        return self.detective, self.thief, self.officer, self.lookout


@frozen(eq=False)
class Casebook:
    setting: Setting
    kinds: Mapping[str, Kind]
    frame: Mapping[str, Any]
    """The part of the story that every case shares, with `$names` to fill in."""
    station: Story
    lives: Mapping[str, Life]

    def life_of(self, alias: str) -> Life:
        return self.lives.get(alias) or self.lives[_ANYONE]

    def wordings_of(self, key: str) -> tuple[str, ...]:
        """The frame's wordings of a stock phrase, or else the game's."""
        texts = self.frame.get("wording", {}).get(key) or stock_wording()[key]
        return (texts,) if isinstance(texts, str) else tuple(texts)

    @property
    def role_sets(self) -> tuple[Roles, ...]:
        return *(kind.roles for kind in self.kinds.values()), *self.setting.red_herrings


def open_casebook(folder: Path | None = None) -> Casebook:
    """Read the casebook in a folder, or by default the game's own. Raises ReachError."""
    return _shipped() if folder is None else _casebook_in(folder)


@cache
def _shipped() -> Casebook:
    return _casebook_in(data_folder() / "cases")


def _casebook_in(folder: Path) -> Casebook:
    setting = _read(Setting, folder / "setting.yaml")
    kinds = {
        Path(file.name).stem: _read(Kind, Path(file.name)) for file in read_source(folder / "kinds").files
    }
    [frame] = read_source(folder / "frame.yaml").files
    # Parse it as a story first, only because that parser reports errors with their place.
    list(parse(frame, []))
    book = Casebook(
        setting,
        kinds,
        yaml.load(frame.text, yaml.BaseLoader),
        story_from(read_source(folder / setting.station)),
        _read(_Lives, folder / "lives.yaml"),
    )
    for problem in chain(_unknown_names(book), _missing_words(setting), _impossible_seats(book)):
        raise ReachError(problem.message, problem.where)
    return book


def _read(kind: type[T], path: Path) -> T:
    problems: list[Problem] = []
    [file] = read_source(path).files
    documents = [Reader(Clock(), problems).attempt(kind, document) for document in parse(file, problems)]
    if problems:
        raise ReachError(problems[0].message, problems[0].where)
    if len(documents) != 1:
        raise ReachError("expected one YAML document", Location(str(path)))
    read: T = documents[0]
    return read


def _unknown_names(book: Casebook) -> Iterator[Problem]:
    setting, cast, zones = book.setting, book.station.cast, book.station.station.zones
    named = [(setting.where, "zone", name, zones) for name in (setting.office, setting.exit)]
    checks: list[tuple[Location, str, str, Any]] = [
        *named,
        *((setting.where, "person", name, cast) for name in setting.regulars),
    ]
    checks.append((setting.where, "entry in lives.yaml", _ANYONE, book.lives))
    for alias, life in book.lives.items():
        checks.append((life.where, "person", alias, [_ANYONE, *cast]))
        checks += ((life.where, "phrase", key, stock_wording()) for key in life.voice)
    checks += ((setting.where, "phrase", key, stock_wording()) for key in setting.dealt)
    for scene in setting.scenes:
        checks += [
            (scene.where, "zone", scene.zone, zones),
            *((scene.where, "person", one, cast) for one in scene.owners),
        ]
    for kind in book.kinds.values():
        travellers = [name for name, role in kind.roles.items() if role.goes_to and name != CULPRIT]
        checks += [
            (kind.where, "role", CULPRIT, kind.roles),
            (kind.where, "role", kind.turns_on, kind.roles),
            (kind.where, "role", kind.hidden_with, travellers if kind.handed_over else [NOOK, *kind.roles]),
        ]
    for roles in book.role_sets:
        for role in roles.values():
            checks.append((role.where, "way to sit", role.sits, [ALONE, WATCHED, *roles]))
            checks.append((role.where, "place to go", role.goes_to or NOOK, [NOOK, COMPANY, DOOR, *roles]))
            others = filter(None, (role.squares, role.looks_like, *role.stranger_to))
            checks += ((role.where, "role", other, roles) for other in others)
    return (
        Problem(where, unknown_name(what, name, valid))
        for where, what, name, valid in checks
        if name not in valid
    )


def _missing_words(setting: Setting) -> Iterator[Problem]:
    for key in _WORDS_NEEDED:
        if key not in setting.words:
            yield Problem(setting.where, f"`words` needs `{key}`")


def _impossible_seats(book: Casebook) -> Iterator[Problem]:
    """People are seated in pairs, so a watcher cannot be watched, and nobody has two watchers."""
    for roles in book.role_sets:
        watchers = {name: role for name, role in roles.items() if role.sits not in (ALONE, WATCHED)}
        watched: set[str] = set()
        for role in watchers.values():
            if role.sits in watchers:
                yield Problem(role.where, f"'{role.sits}' watches someone, and so cannot be watched")
            elif role.sits in watched:
                yield Problem(role.where, f"another role already watches '{role.sits}'")
            watched.add(role.sits)
