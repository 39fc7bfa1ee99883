"""Whom and what the player can speak of."""

from typing import NamedTuple

from game.core.ids import FactId, StableId
from game.core.text import capitalised
from game.knowledge import Background
from game.mind import words
from game.mind.mind import Mind
from game.mind.player.dangers import open_dangers
from game.story.clauses import Knows, affirmed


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
    """The story's own first. Then what concerns the listener or an open danger, and then the newest."""
    held, catalogue, talk = mind.graph.facts, mind.lore.facts, mind.conversation
    # The order must not give away who a stranger is.
    listener = mind.alias_of(talk.partner) if talk and mind.recognises(talk.partner) else None
    alarms = {
        clause.knows
        for lead in open_dangers(mind)
        for clause in affirmed(lead.when)
        if isinstance(clause, Knows)
    }

    def order(fact: FactId) -> tuple[bool, bool, int]:
        concerns = fact in alarms or listener in catalogue[fact].about
        # What has always been known is not pressing, whoever it is about.
        pressing = concerns and not isinstance(held[fact].source, Background)
        return fact not in catalogue.declared, not pressing, -held[fact].acquired_tick

    return sorted(filter(catalogue.is_news, held), key=order)


def zones(mind: Mind) -> list[str]:
    return [zone for zone in mind.lore.zones if mind.chart.way_into(zone)]


def things(mind: Mind) -> list[str]:
    """The things, zones and objects that can be asked about."""
    known = (*sorted(mind.graph.past.items), *zones(mind), *sorted(mind.recall.objects_known))
    return [topic for topic in dict.fromkeys(known) if topic not in mind.lore.ids]
