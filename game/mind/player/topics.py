"""Whom and what the player can speak of."""

from typing import NamedTuple

from game.core.ids import FactId, StableId
from game.core.text import capitalised
from game.mind import words
from game.mind.mind import Mind


class Page(NamedTuple):
    person: StableId
    handle: str
    label: str


def people(mind: Mind) -> list[Page]:
    """Each name and then each nameless face, in the order of their labels, so that a menu holds still."""
    names, faces = [], []
    for person, entry in mind.graph.entities.items():
        if mind.knows_name(person):
            names.append(Page(person, mind.alias_of(person), capitalised(words.listed_as(mind, person))))
        if not entry.recognised and entry.last_observed_tick is not None:
            faces.append(
                Page(person, words.face_handle(mind, person), capitalised(words.label_of(mind, person)))
            )
    return [page for pages in (names, faces) for page in sorted(pages, key=lambda page: page.label)]


def named_people(mind: Mind) -> list[Page]:
    return [page for page in people(mind) if page.handle in mind.lore.ids]


def facts(mind: Mind) -> list[FactId]:
    """The story's own first, in the order in which they were learned."""
    held, catalogue = mind.graph.facts, mind.lore.facts
    news = filter(catalogue.is_news, held)
    return sorted(news, key=lambda fact: (fact not in catalogue.declared, held[fact].acquired_tick))


def zones(mind: Mind) -> list[str]:
    return [zone for zone in mind.lore.zones if mind.chart.way_into(zone)]


def things(mind: Mind) -> list[str]:
    """The things, zones and objects that can be asked about."""
    known = (*sorted(mind.graph.past.items), *zones(mind), *sorted(mind.recall.objects_known))
    return [topic for topic in dict.fromkeys(known) if topic not in mind.lore.ids]
