"""Someone `prying` has whoever is accused, or is found with stolen goods, wait at their post."""

from game.core.ids import StableId
from game.mind.intents import Act, Utterance
from game.mind.mind import Mind
from game.mind.state import TIED_UP, Errand, Remark
from game.mind.talk.calling import send_word, signature
from game.mind.talk.speech import say
from game.mind.words import name_of, phrase, place_in_words
from game.story import steps
from game.story.people import Trait

SUMMONED = "summons"
"""Begins the topic of a summons, which has no words. The rest is the zone."""
_WAIT, _LEAST_PRIORITY = 150, 2


def summon(mind: Mind, person: StableId, *, bringing: str = "") -> None:
    post = mind.lore.directory.post(mind.graph, mind.id, mind.tick)
    zones = post.zones if post else mind.zones
    if Trait.PRYING in mind.person.traits and person != mind.lore.player and zones:
        say(mind, person, Act.MESSAGE, "", signature(mind), topic=f"{SUMMONED}/{zones[0]}", item=bringing)


def take_summons(mind: Mind, message: Utterance) -> Remark | None:
    kind, _, zone = (message.topic or "").partition("/")
    return Remark(mind.tick, message.speaker, SUMMONED, message.item, zone) if kind == SUMMONED else None


def answer(mind: Mind, summons: Remark) -> None:
    """Once for each summoner. Those who summon others are not summoned themselves."""
    errands, key = mind.agenda.errands, f"{SUMMONED}/{summons.to}"
    busiest = mind.agenda.busiest
    if Trait.PRYING in mind.person.traits or busiest >= TIED_UP or key in mind.recall.tried:
        return
    mind.recall.try_once(key, mind.tick)
    route: list[steps.Step] = [steps.Stand(_WAIT, phrase(mind, "summons.waiting"))]
    if mind.chart.way_into(summons.zone):
        route.insert(0, steps.GoTo(summons.zone, hurry=True))
    if mind.carries(summons.item):
        route.insert(0, steps.Give(summons.item, mind.alias_of(summons.to)))
    errands.insert(0, Errand(None, route, max(busiest, _LEAST_PRIORITY)))
    place = place_in_words(mind, (summons.zone,))
    send_word(mind, "summons.held", other=name_of(mind, summons.to), place=place)
