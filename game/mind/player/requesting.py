"""Asking someone to go somewhere, to come along, to carry a thing, or to hand one over."""

from collections.abc import Iterator

from game.core.ids import StableId
from game.core.text import capitalised
from game.knowledge import ClaimGrant, FactGrant, Grant
from game.knowledge.levels import KNOWS_OF
from game.mind import words
from game.mind.intents import Act
from game.mind.mind import Mind
from game.mind.player import topics
from game.mind.player.false_places import labelled_places
from game.mind.player.past_menus import group
from game.mind.talk.grants import introduction_of, last_sighting, name_grant
from game.mind.talk.speech import say
from game.protocol.commands import AskCarry, AskFollow, AskFor, AskGo, Requesting
from game.protocol.snapshot import Option
from game.story.facts import Flag


def request_options(mind: Mind, partner: StableId) -> Iterator[Option]:
    """Only in a story whose people follow up the player's word."""
    if not mind.lore.tuning.follow_up_until:
        return
    yield Option(words.sentence(mind, "menu.request_follow"), AskFollow())
    for item, known in sorted(mind.graph.past.items.items()):
        if known.spot and known.spot.holder == partner:
            yield Option(
                words.sentence(mind, "menu.request_for", item=mind.lore.items[item].name), AskFor(item)
            )
    places = labelled_places(mind, topics.zones(mind))
    yield group(mind, "menu.request_go", (Option(label, AskGo(zone)) for zone, label in places))
    takers = [(page.handle, page.label) for page in topics.named_people(mind) if page.person != partner]
    objects = mind.lore.objects
    takers += [(one, capitalised(objects[one].name)) for one in mind.recall.objects_known if one in objects]
    for item in mind.carried():
        options = (Option(label, AskCarry(item, handle)) for handle, label in takers)
        yield group(mind, "menu.request_carry", options, item=mind.lore.items[item].name)


def make(mind: Mind, partner: StableId, request: Requesting) -> None:
    lore = mind.lore
    match request:
        case AskFollow():
            text = words.sentence(mind, "player.ask_follow")
            say(mind, partner, Act.REQUEST, text)
        case AskGo(zone):
            text = words.sentence(mind, "player.ask_go", place=words.place_in_words(mind, (zone,)))
            say(mind, partner, Act.REQUEST, text, topic=zone)
        case AskFor(item):
            text = words.sentence(mind, "player.ask_for", item=lore.items[item].name)
            say(mind, partner, Act.REQUEST, text, item=item)
        case AskCarry(item, to):
            person = lore.ids.get(to)
            other = lore.objects[to].name if person is None else words.name_of(mind, person)
            text = words.sentence(mind, "player.ask_carry", item=lore.items[item].name, other=other)
            grants = () if person is None else _directions_to(mind, person)
            say(mind, partner, Act.REQUEST, text, grants, topic=to, item=item)


def _directions_to(mind: Mind, person: StableId) -> tuple[Grant, ...]:
    if not mind.recognises(person):
        return name_grant(mind, person)
    seen, routine = last_sighting(mind, person), Flag.KNOWS_ROUTINE_LOCATION.of(mind.alias_of(person))
    return (
        *introduction_of(mind, person),
        *([ClaimGrant(seen)] if seen else []),
        *([FactGrant(routine, KNOWS_OF)] if person in mind.routines_known else []),
    )
