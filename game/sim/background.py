"""Gossip among people in the background tier, where their coarse routines cross."""

from game.core.geometry import tiles_apart
from game.core.ids import StableId
from game.knowledge import EventQueue, SoundRange
from game.mind import gossip
from game.mind.deciding import react
from game.mind.hearing import SpeechHeard
from game.mind.intents import Utterance
from game.mind.mind import Mind
from game.mind.speaking import end_talk
from game.sim.population import Population
from game.story.story import Story

_TICKS_BETWEEN_MEETINGS = 4


class BackgroundGossip:
    """One person at a time gets a turn, so that the cost of a tick does not grow with the crowd."""

    def __init__(
        self, story: Story, population: Population, queue: EventQueue, people: list[StableId]
    ) -> None:
        self._story, self._population, self._queue, self._people = story, population, queue, people
        self._turns = max(len(people), story.tuning.gossip_cooldown // _TICKS_BETWEEN_MEETINGS)

    def run(self, tick: int) -> None:
        turn, wait = divmod(tick, _TICKS_BETWEEN_MEETINGS)
        if wait or not self._people or turn % self._turns >= len(self._people):
            return
        person, dormant = self._people[turn % self._turns], self._population.dormant
        if person not in dormant or not dormant[person].aboard:
            return
        mind = self._population.visit(person, tick)
        company = [other for other in mind.graph.entities if self._is_with(mind, other)]
        company = [other for other in company if gossip.would_chat_with(mind, other)]
        if company:
            partner = self._population.visit(company[mind.roll(len(company), "company")], tick)
            if gossip.would_chat_with(partner, person):
                self._meet({person: mind, partner.id: partner})

    def _is_with(self, mind: Mind, other: StableId) -> bool:
        sleeper = self._population.dormant.get(other)
        if sleeper is None or not sleeper.aboard:
            return False
        zones = self._story.station.zones_at(sleeper.position)
        near = tiles_apart(sleeper.position, mind.position) <= self._story.tuning.talk_range
        return zones[:1] == mind.zones[:1] and (near or bool(zones))

    def _meet(self, pair: dict[StableId, Mind]) -> None:
        for mind, partner in zip(pair.values(), reversed(pair), strict=True):
            talk = gossip.begin_chat(mind, partner, first=True)
            while gossip.pass_next_rumour(mind, talk):
                pass
            for intent in mind.intents:
                if isinstance(intent, Utterance) and intent.to == partner:
                    self._queue.push(SpeechHeard(partner, mind.tick, intent, SoundRange.CLOSE))
        for event in self._queue.drain(lambda person: pair[person].graph):
            if event.observer is not None:
                react(pair[event.observer], event)
        for mind in pair.values():
            end_talk(mind)
            self._population.store(mind)
