"""Gossip among people in the background tier, where their coarse routines cross.

Most meetings would tell neither side anything, and opening two packed minds costs as much as a whole tick. So
only those that carry news are played out, and only so many, whatever the size of the crowd.
"""

from collections.abc import Iterator

from game.core.geometry import tiles_apart
from game.core.ids import StableId
from game.knowledge import SoundRange
from game.mind.intents import Utterance
from game.mind.mind import Mind
from game.mind.perceive.hearing import SpeechHeard
from game.mind.talk import gossip
from game.mind.talk.speech import end_talk
from game.sim.casting import Casting
from game.sim.population import Population
from game.sim.state import Dormant

_TICKS_BETWEEN_MEETINGS = 3
_PEOPLE_CONSIDERED = 16


class BackgroundGossip:
    def __init__(self, casting: Casting, population: Population) -> None:
        self._lore, self._station, self._population = casting.lore, casting.story.station, population
        people = sorted(population.background)
        count = -(-len(people) // _PEOPLE_CONSIDERED)
        self._batches = [people[first::count] for first in range(count)]

    def run(self, tick: int) -> None:
        turn, wait = divmod(tick, _TICKS_BETWEEN_MEETINGS)
        if wait or not self._batches:
            return
        batch = self._batches[turn % len(self._batches)]
        first = self._lore.dice.roll(len(batch), "first to gossip", 0, tick)
        for person in batch[first:] + batch[:first]:
            if company := list(self._worth_meeting(person, tick)):
                self._meet(person, self._lore.dice.choose(company, "company", person, tick), tick)
                return

    def _worth_meeting(self, person: StableId, tick: int) -> Iterator[StableId]:
        dormant, rested = self._population.dormant, tick - self._lore.tuning.gossip_cooldown
        one = dormant.get(person)
        if one is None or not one.aboard:
            return
        mine = one.repertoire
        for acquaintance, last_chat in mine.acquaintances.items():
            other = dormant.get(acquaintance)
            if other and last_chat <= rested and other.aboard and self._are_together(one, other):
                theirs = other.repertoire
                if person in theirs.acquaintances and (mine.news_for(theirs) or theirs.news_for(mine)):
                    yield acquaintance

    def _are_together(self, one: Dormant, other: Dormant) -> bool:
        lore = self._lore
        here, there = self._station.zones_at(one.position), self._station.zones_at(other.position)
        if here and there and here[0] == there[0]:
            return True
        return not (here and there) and tiles_apart(one.position, other.position) <= lore.tuning.talk_range

    def _meet(self, one: StableId, other: StableId, tick: int) -> None:
        population = self._population
        minds = population.visit(one, tick), population.visit(other, tick)
        # Both speak before either listens, so that nothing travels two hops in a tick.
        said = [self._speak(minds[0], other), self._speak(minds[1], one)]
        for mind, heard in zip(minds, reversed(said), strict=True):
            for utterance in heard:
                mind.emit(SpeechHeard(mind.id, tick, utterance, SoundRange.CLOSE))
        population.settle(*minds)
        for mind in minds:
            end_talk(mind)
            population.store(mind)

    def _speak(self, mind: Mind, partner: StableId) -> list[Utterance]:
        dormant = self._population.dormant
        news = dormant[mind.id].repertoire.news_for(dormant[partner].repertoire)
        talk = gossip.begin_chat(mind, partner, first=True, among=news)
        while news and gossip.pass_next_rumour(mind, talk):
            pass
        return [intent for intent in mind.intents if isinstance(intent, Utterance) and intent.to == partner]
