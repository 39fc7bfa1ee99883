"""What really happened, for the debrief. It is read from each person's memory of their own doings."""

from game.core.ids import StableId
from game.core.text import capitalised
from game.knowledge import Deed, DirectObservation, Verb
from game.knowledge.past import Stay
from game.mind import words
from game.mind.mind import Mind
from game.mind.past_words import span_in_words
from game.sim.simulation import Simulation
from game.story.wording import with_real_names


class Hindsight:
    def __init__(self, simulation: Simulation) -> None:
        self.story, self.player, self.graphs = simulation.story, simulation.player, simulation.graphs()
        self._simulation = simulation

    def mind_of(self, person: StableId) -> Mind:
        return self._simulation.mind_of(self.player.alias_of(person))

    def plainly(self, text: str) -> str:
        """A story's text with everyone's real name in it."""
        return capitalised(with_real_names(text, self.story.cast))

    def name(self, person: StableId) -> str:
        """The person's real name, with their role if the player never learned the name."""
        if person == self.player.id:
            return words.phrase(self.player, "name.you")
        profile = self._simulation.casting.profile(person)
        plain = self.player.knows_name(person) or not profile.role
        return profile.short_name if plain else f"{profile.short_name} ({profile.role})"

    def deeds(self, verb: Verb, item: str) -> list[Deed]:
        """Each time that anyone but its owner did this to the thing, oldest first."""
        done = [
            held.account
            for person, graph in self.graphs.items()
            for held in graph.past.accounts
            if isinstance(held.account, Deed)
            and isinstance(held.source, DirectObservation)
            and (held.account.verb, held.account.item, held.account.doer) == (verb, item, person)
            and person != self.player.lore.items[item].owner
        ]
        return sorted(done, key=lambda deed: deed.start)

    def stays(self, person: StableId, start: int, end: int) -> list[Stay]:
        return [
            stay
            for stay in self.graphs[person].past.stays
            if stay.start <= end and (stay.end is None or stay.end >= start)
        ]

    def really(self, person: StableId, zones: tuple[str, ...], start: int, end: int) -> str:
        place, when = words.place_in_words(self.player, zones), span_in_words(self.player, start, end, None)
        return words.sentence(
            self.player, "debrief.really", subject=self.name(person), place=place, when=when
        )
