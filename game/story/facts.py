"""Facts: those that a story declares, and the flags that every person has without it."""

from collections.abc import Collection, Iterator, Mapping
from enum import StrEnum
from functools import cache, lru_cache
from sys import intern

from attrs import frozen

from game.core.errors import Location
from game.core.ids import FactId
from game.knowledge import RelationshipState
from game.story.clauses import Condition
from game.story.fields import FactRef, Id, PersonRef, Text, ZoneRef, location


class Category(StrEnum):
    IDENTITY = "identity"
    LOCATION = "location"
    BEHAVIOR = "behavior"
    RELATIONSHIP = "relationship"
    SECRET = "secret"
    CONTRABAND = "contraband"
    EVENT = "event"
    SYSTEM = "system"
    FACTION = "faction"
    CARGO = "cargo"
    POI = "poi"


class Flag(StrEnum):
    KNOWS_NAME = "knows_name"
    KNOWS_ROLE = "knows_role"
    KNOWS_FACTION = "knows_faction"
    KNOWS_ROUTINE_LOCATION = "knows_routine_location"
    BEHAVIOR_CHANGE = "behavior_change"
    OBSERVED_NERVOUS = "observed_nervous"
    OBSERVED_LYING = "observed_lying"
    CAUGHT_WITH_GOODS = "caught_with_goods"
    SEARCHED_IN_VAIN = "searched_in_vain"
    VOUCHED_FOR = "vouched_for"
    LEANS_ON_PEOPLE = "leans_on_people"
    OBSERVED_OUT_OF_PLACE = "observed_out_of_place"
    MISSING_FROM_POST = "missing_from_post"
    OBSERVED_MEETING = "observed_meeting"
    ASKED_ABOUT = "asked_about"
    OBSERVED_USING = "observed_using"
    LAST_SEEN_LOCATION = "last_seen_location"
    KNOWS_RELATIONSHIP_TO = "knows_relationship_to"
    KNOWS_TRIANGLE = "knows_triangle"
    SUSPECTS_SECRET = "suspects_secret"
    KNOWS_SECRET = "knows_secret"
    KNOWS_MOTIVATION = "knows_motivation"
    KNOWS_RING_EXISTS = "knows_ring_exists"
    KNOWS_RING_MEMBER = "knows_ring_member"
    KNOWS_SMUGGLING_OPERATION = "knows_smuggling_operation"

    def of(self, alias: str, other: str | None = None) -> FactId:
        return _flag_id(self, alias, other)


@lru_cache(maxsize=4096)
def _flag_id(flag: Flag, alias: str, other: str | None) -> FactId:
    """Interned, since a whole room may come to hold the same flag."""
    return intern(f"{alias}.{flag}" if other is None else f"{alias}.{flag}_{other}")


IDENTITY_FLAGS = {"name": Flag.KNOWS_NAME, "role": Flag.KNOWS_ROLE, "faction": Flag.KNOWS_FACTION}
ROUTINE_ATTRIBUTE = "routine"

_NOT_NEWS = (*IDENTITY_FLAGS.values(), Flag.KNOWS_ROUTINE_LOCATION, Flag.LAST_SEEN_LOCATION)
_PAIR_FLAGS = (Flag.OBSERVED_MEETING, Flag.ASKED_ABOUT, Flag.KNOWS_RELATIONSHIP_TO)
_SIMPLE_FLAGS = tuple(flag for flag in Flag if flag not in (*_PAIR_FLAGS, Flag.OBSERVED_USING))
_ONLY_GRANTED = {
    **dict.fromkeys((Flag.KNOWS_RELATIONSHIP_TO, Flag.KNOWS_TRIANGLE), Category.RELATIONSHIP),
    **dict.fromkeys((Flag.SUSPECTS_SECRET, Flag.KNOWS_SECRET, Flag.KNOWS_MOTIVATION), Category.SECRET),
    **dict.fromkeys(
        (Flag.KNOWS_RING_EXISTS, Flag.KNOWS_RING_MEMBER, Flag.KNOWS_SMUGGLING_OPERATION), Category.CONTRABAND
    ),
}
"""The flags that no rule of the game grants, so that only a story can."""
_CATEGORIES = {
    **_ONLY_GRANTED,
    **dict.fromkeys(IDENTITY_FLAGS.values(), Category.IDENTITY),
    Flag.LAST_SEEN_LOCATION: Category.LOCATION,
    Flag.KNOWS_ROUTINE_LOCATION: Category.LOCATION,
    Flag.OBSERVED_MEETING: Category.RELATIONSHIP,
}


@frozen
class Fact:
    category: Category
    text: Text
    about: tuple[PersonRef, ...] = ()
    marks: RelationshipState | None = None
    marks_for: tuple[PersonRef, ...] = ()
    reveals: tuple[ZoneRef, ...] = ()
    avoids: tuple[ZoneRef, ...] = ()
    invented_by: tuple[PersonRef, ...] = ()
    invent_when: Condition = ()
    truth: Text = ""
    first_person: Text = ""
    second_person: Text = ""
    key: bool = False
    unlisted: bool = False
    flavour: bool = False
    where: Location = location()


@frozen
class BuiltIn:
    flag: Flag
    about: tuple[str, ...]
    thing: str | None = None


@frozen
class Exclusion:
    facts: tuple[FactRef, ...] = ()
    attribute: Id | None = None
    values: tuple[str, ...] = ()
    where: Location = location()


class FactCatalogue:
    """Looks up any fact. This is the one place where an id is taken apart."""

    def __init__(
        self, declared: Mapping[FactId, Fact], people: Collection[str], things: Collection[str]
    ) -> None:
        self.declared = declared
        self._people = people
        self._things = things
        self._built_ins: dict[FactId, BuiltIn | None] = {}
        self._implied: dict[FactId, Fact] = {}
        self.is_news = cache(self._is_news)

    def __contains__(self, fact: FactId) -> bool:
        return fact in self.declared or self.built_in(fact) is not None

    def __getitem__(self, fact: FactId) -> Fact:
        """An undeclared flag has no text of its own: its words are in the stock wording."""
        found = self.declared.get(fact) or self._implied.get(fact)
        if found is None:
            built_in = self.built_in(fact)
            if built_in is None:
                raise KeyError(fact)
            category = _CATEGORIES.get(built_in.flag, Category.BEHAVIOR)
            found = self._implied[fact] = Fact(category, "", built_in.about)
        return found

    def built_in(self, fact: FactId) -> BuiltIn | None:
        if fact not in self._built_ins:
            self._built_ins[fact] = self._parse(fact)
        return self._built_ins[fact]

    def undeclared(self, fact: FactId) -> BuiltIn | None:
        """As `built_in`, unless the story has declared the flag as a fact of its own."""
        return None if fact in self.declared else self.built_in(fact)

    def arises_in_play(self, fact: FactId) -> bool:
        """Whether someone can come to hold it though nothing in the story grants it."""
        built_in = self.built_in(fact)
        return built_in is not None and built_in.flag not in _ONLY_GRANTED

    def _is_news(self, fact: FactId) -> bool:
        """False for bookkeeping, for names and roles, and for the second of a pair seen meeting."""
        if fact in self.declared:
            return not self.declared[fact].unlisted
        built_in = self.built_in(fact)
        if built_in is None or built_in.flag in _NOT_NEWS:
            return False
        return built_in.flag is not Flag.OBSERVED_MEETING or built_in.about[0] < built_in.about[-1]

    def near(self, fact: FactId) -> Iterator[FactId]:
        """Valid ids that a mistyped one may have been meant for."""
        yield from self.declared
        alias = fact.partition(".")[0]
        for person in [alias] if alias in self._people else list(self._people)[:100]:
            yield from (flag.of(person) for flag in _SIMPLE_FLAGS)
        if alias in self._people:
            yield from (flag.of(alias, other) for flag in _PAIR_FLAGS for other in list(self._people)[:100])

    def _parse(self, fact: FactId) -> BuiltIn | None:
        alias, _, rest = fact.partition(".")
        if alias not in self._people:
            return None
        if rest in _SIMPLE_FLAGS:
            return BuiltIn(Flag(rest), (alias,))
        for flag in (*_PAIR_FLAGS, Flag.OBSERVED_USING):
            other = rest.removeprefix(f"{flag}_")
            if other != rest and flag in _PAIR_FLAGS and other in self._people:
                return BuiltIn(flag, (alias, other))
            if other != rest and flag is Flag.OBSERVED_USING and other in self._things:
                return BuiltIn(flag, (alias,), other)
        return None
