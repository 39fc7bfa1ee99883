"""Reading an object."""

from collections.abc import Mapping

from game.core.ids import StableId
from game.knowledge import AttributeGrant, ClaimGrant, Evidence, Grant, Granted, Visit
from game.knowledge.levels import KNOWS_DETAILS
from game.mind.conditions import holds
from game.mind.mind import Mind
from game.mind.talk.grants import Giver, grants_from, report_of
from game.mind.words import phrase, render, sentence
from game.protocol.snapshot import LogKind


def start_using(mind: Mind, thing_id: str) -> None:
    thing = mind.lore.objects[thing_id]
    mind.face(thing.at)
    mind.agenda.using = thing_id
    mind.agenda.activity = thing.doing or phrase(mind, "doing.using", thing=thing.name)


def read(mind: Mind, thing_id: str, logged: Mapping[StableId, Visit]) -> None:
    """`logged` is what a door log shows; it is empty for any other object."""
    lore, thing = mind.lore, mind.lore.objects[thing_id]
    grants: list[Grant] = [*grants_from(mind, thing.knowledge_grant, Giver.STORY)]
    paragraphs: list[tuple[str, str | None]] = [(render(mind, thing.text), None)] if thing.text else []
    for reading in thing.readings:
        if not lore.in_this_game(reading.character) or not holds(mind, reading.when):
            continue
        values = {}
        if reading.logged:
            person = lore.ids[reading.logged]
            if person not in logged:
                continue
            values["time"] = lore.clock.time_at(logged[person].start)
            grants.append(AttributeGrant(person, "name", lore.directory.as_written(person, "name")))
            grants.append(ClaimGrant(report_of(person, logged[person], None), KNOWS_DETAILS))
        paragraphs.append((render(mind, reading.text, **values), reading.id))
        grants += grants_from(mind, reading.knowledge_grant, Giver.STORY)
        mind.recall.meet_line(reading.id, mind.tick)
    for text, line in paragraphs or [(sentence(mind, "read.nothing", thing=thing.name), None)]:
        mind.note(LogKind.NOTICE, text, line)
    mind.recall.use_object(thing_id, mind.tick)
    mind.emit(Granted(mind.id, mind.tick, Evidence(thing_id, mind.tick), tuple(grants)))
