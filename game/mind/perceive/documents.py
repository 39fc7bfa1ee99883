"""Reading an object."""

from collections.abc import Container, Iterator, Mapping, Sequence

from attrs import evolve, frozen

from game.core.ids import StableId
from game.core.text import listed
from game.knowledge import (
    AccountGrant,
    AttributeGrant,
    ClaimGrant,
    Deed,
    Evidence,
    Grant,
    Granted,
    Spot,
    Verb,
    Visit,
)
from game.knowledge.levels import KNOWS_DETAILS
from game.knowledge.weighing import report_of
from game.mind.conditions import holds
from game.mind.intents import Handle
from game.mind.mind import Mind
from game.mind.perceive.things import find_traces, look_inside
from game.mind.talk.grants import Giver, grants_from
from game.mind.words import phrase, render, sentence
from game.protocol.snapshot import LogKind
from game.story.plot import Reading, Thing


def start_using(mind: Mind, thing_id: str) -> None:
    thing = mind.lore.objects[thing_id]
    mind.face(thing.at)
    mind.agenda.using = thing_id
    mind.agenda.activity = thing.doing or phrase(mind, "doing.using", thing=thing.name)


@frozen
class Inside:
    """What an object has to show to whoever uses it."""

    contents: Mapping[str, Spot]
    logged: Mapping[StableId, Sequence[Visit]]
    """Who stood in the zone and when, if this is the door log of a zone with no lock."""
    unlockings: Sequence[Deed]
    """Each unlocking, if this is the door log of a locked zone."""
    traces: Sequence[str]
    """The things that have been in it, and have left their mark."""


def read(mind: Mind, thing_id: str, inside: Inside) -> None:
    lore, thing, logged = mind.lore, mind.lore.objects[thing_id], inside.logged
    grants: list[Grant] = [*grants_from(mind, thing.knowledge_grant, Giver.STORY)]
    paragraphs: list[tuple[str, str | None]] = [(render(mind, thing.text), None)] if thing.text else []
    taken = None
    for reading in thing.readings:
        if not lore.in_this_game(reading.character) or not holds(mind, reading.when):
            continue
        if not fits_contents(reading, inside.contents) or (reading.puts and not mind.carries(reading.puts)):
            continue
        values = {}
        if reading.logged:
            person = lore.ids[reading.logged]
            if person not in logged:
                continue
            longest = max(reversed(logged[person]), key=lambda visit: visit.end - visit.start)
            values["time"] = lore.clock.time_at(longest.start)
            grants.append(AttributeGrant(person, "name", lore.directory.as_written(person, "name")))
            grants += (ClaimGrant(report_of(person, visit, None), KNOWS_DETAILS) for visit in logged[person])
        paragraphs.append((render(mind, reading.text, **values), reading.id))
        grants += grants_from(mind, reading.knowledge_grant, Giver.STORY)
        mind.recall.meet_line(reading.id, mind.tick)
        if item := reading.takes or reading.puts:
            mind.intents.append(
                Handle(Verb.TOOK if reading.takes else Verb.PUT, item, thing_id, at_once=True)
            )
            taken = reading.takes
    left = evolve(inside, contents={item: spot for item, spot in inside.contents.items() if item != taken})
    paragraphs += ((text, None) for text in _stock_paragraphs(mind, thing, left))
    grants += (AccountGrant(unlocking, KNOWS_DETAILS) for unlocking in inside.unlockings)
    for text, line in paragraphs or [(sentence(mind, "read.nothing", thing=thing.name), None)]:
        mind.note(LogKind.NOTICE, text, line)
    look_inside(mind, thing_id, inside.contents)
    find_traces(mind, thing_id, inside.traces)
    mind.recall.use_object(thing_id, mind.tick)
    mind.emit(Granted(mind.id, mind.tick, Evidence(thing_id, mind.tick), tuple(grants)))


def fits_contents(reading: Reading, contents: Container[str]) -> bool:
    needed = filter(None, (reading.holding, reading.takes))
    return all(item in contents for item in needed) and reading.lacking not in contents


def _stock_paragraphs(mind: Mind, thing: Thing, inside: Inside) -> Iterator[str]:
    lore = mind.lore
    if inside.contents:
        names = listed(lore.items[item].name for item in inside.contents)
        yield sentence(mind, "read.contents", thing=thing.name, items=names)
    for item in (lore.items[name] for name in inside.traces):
        yield sentence(mind, "read.trace", thing=thing.name, item=item.name, fact=item.trace)
    if thing.logs and lore.zones[thing.logs].lock:
        place = lore.zones[thing.logs].name
        if not inside.unlockings:
            yield sentence(mind, "read.never_unlocked", place=place)
        for deed in inside.unlockings:
            means = lore.items[deed.item].name if deed.item else phrase(mind, "name.code")
            yield sentence(mind, "read.unlocked", when=lore.clock.time_at(deed.end), place=place, item=means)
