"""The parts of a conversation's menu that are about the past."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress

from attrs import evolve

from game.core.clock import TICKS_PER_MINUTE
from game.core.errors import RefusedError
from game.core.ids import StableId
from game.core.text import capitalised
from game.knowledge import Deed, Loss, Verb
from game.mind import words
from game.mind.intents import Act, Question, Utterance
from game.mind.mind import Mind
from game.mind.past.blame import loss_of
from game.mind.past.exhibits import Dossier
from game.mind.past_words import account_in_words
from game.mind.plans.secrets import own_misdeeds
from game.mind.player import topics
from game.mind.player.evidence import evidence_against, labelled
from game.mind.player.false_places import false_places, labelled_places
from game.mind.player.inquiry import suspects
from game.mind.player.past_talk import thefts_known, true_account
from game.mind.player.tips import tips
from game.mind.talk.questions import has_asked, topic_in_words
from game.protocol import commands
from game.protocol.commands import Command, Exchange
from game.protocol.snapshot import Option, Tone

_MAY_BE_DUCKED = (Act.ASK_WHERE, Act.ASK_SEEN, Act.ASK_ABOUT, Act.ASK_WHETHER, Act.ACCUSE)
_A_LITTLE_WHILE = 15 * TICKS_PER_MINUTE


def group(mind: Mind, key: str, options: Iterable[Option], tone: Tone = Tone.PLAIN, **values: str) -> Option:
    return Option(words.sentence(mind, key, **values), None, filled(options), tone)


def filled(options: Iterable[Option]) -> tuple[Option, ...]:
    """The options, less any heading with nothing under it."""
    return tuple(option for option in options if option.command or option.options)


class PastMenus:
    def __init__(self, mind: Mind, partner: StableId) -> None:
        self._mind, self._partner = mind, partner
        self._others = [page for page in topics.named_people(mind) if page.person != partner]
        self._zones = topics.zones(mind)
        self._places = labelled_places(mind, self._zones)
        accounts = (held.account for held in mind.graph.past.accounts)
        handled = {one.item for one in accounts if isinstance(one, Deed | Loss) and self._is_a_wrong(one)}
        safe = {item for item in mind.carried() if mind.lore.items[item].owner == mind.id}
        self._lost = sorted(handled - safe)
        self._time = mind.lore.clock.time_at(self._likely_tick())

    def questions(self) -> Iterator[Option]:
        mind, time = self._mind, self._time
        yield self._timed("menu.where_you", commands.AskWhere(words.face_handle(mind, self._partner), time))
        yield group(mind, "menu.seen", self._by_zone(lambda zone: commands.AskSeen(zone, time)))
        yield group(mind, "menu.where_then", self._by_person(lambda handle: commands.AskWhere(handle, time)))
        asked = {
            topic: has_asked(mind, Question(self._partner, Act.ASK_ABOUT, topic))
            for topic in topics.things(mind)
        }
        things = (
            Option(capitalised(topic_in_words(mind, topic)), commands.AskAbout(topic), asked=done)
            for topic, done in asked.items()
        )
        yield group(mind, "menu.about_thing", things)

    def routine_questions(self) -> Iterator[Option]:
        """A key each for where a suspect was, and who else was there. Anyone else is asked who was here."""
        mind, partner, tick = self._mind, self._partner, self._likely_tick()
        stories = (
            claim
            for claim in (
                held.claim for held in reversed(mind.graph.entities[partner].claims) if not held.admitted
            )
            if claim.author == partner and claim.recalled and not claim.passing
            if claim.start <= tick <= claim.end and claim.zone in self._zones
        )
        asked = {
            (one.question.act, one.question.topic)
            for one in mind.recall.questions
            if one.question.person == partner
        }
        story = next(stories, None)
        zones = story.zones if story else () if partner in suspects(mind) else mind.zones[:1]
        if zones and zones[0] in self._zones:
            if (Act.ASK_SEEN, zones[0]) not in asked:
                key = "menu.who_else" if story else "menu.who_here"
                label = words.sentence(mind, key, place=words.place_in_words(mind, zones), when=self._time)
                yield Option(label, commands.AskSeen(zones[0], self._time))
        elif (Act.ASK_WHERE, mind.alias_of(partner)) not in asked and partner in suspects(mind):
            label = words.sentence(mind, "menu.alibi", when=self._time)
            yield Option(label, commands.AskWhere(words.face_handle(mind, partner), self._time))

    def demands(self) -> Iterator[Option]:
        """Asking to see pockets, if anything is lost, and asking for a favour."""
        mind, time = self._mind, self._time
        if self._lost:
            yield Option(words.sentence(mind, "menu.pockets"), commands.AskPockets(), tone=Tone.CONFRONT)
        last_misdeed = next((mind.lore.clock.time_at(one.end) for one in own_misdeeds(mind)[::-1]), time)
        backing = self._by_zone(lambda zone: commands.AskBack(zone, time), Tone.LIE)
        favours = (
            self._timed("menu.forget", commands.AskForget(last_misdeed), Tone.LIE),
            group(mind, "menu.back", backing, Tone.LIE),
        )
        yield group(mind, "menu.favour", favours, Tone.LIE)

    def tellings(self) -> Iterator[Option]:
        mind, time = self._mind, self._time
        yield self._timed("menu.tell_where_self", commands.TellWhere(mind.alias, time))
        yield group(
            mind, "menu.tell_where_then", self._by_person(lambda handle: commands.TellWhere(handle, time))
        )
        yield group(mind, "menu.tell_seen", self._by_zone(lambda zone: commands.TellSeen(zone, time)))
        for person, item in thefts_known(mind):
            yield Option(self._took(person, item), commands.TellTook(mind.alias_of(person), item))
        whereabouts = (
            Option(capitalised(account_in_words(mind, said, self._partner)), commands.TellAbout(item))
            for item, said in tips(mind).items()
        )
        yield group(mind, "menu.tell_about", whereabouts)
        if self._lost:
            yield Option(words.sentence(mind, "menu.show_pockets"), commands.ShowPockets())

    def lies(self) -> Iterator[Option]:
        mind = self._mind
        yield group(mind, "menu.lie_was_self", false_places(self._places, mind.alias, self._time), Tone.LIE)
        people = (
            Option(label, None, false_places(self._places, handle, self._time), Tone.LIE)
            for _, handle, label in self._others
        )
        yield group(mind, "menu.lie_was", people if self._zones else (), Tone.LIE)
        for item in self._lost:
            framings = (
                Option(label, commands.LieTook(handle, item), tone=Tone.LIE)
                for _, handle, label in self._suspects(item, self._others)
            )
            yield group(mind, "menu.lie_took", framings, Tone.LIE, item=mind.lore.items[item].name)

    def accusations(self) -> Iterator[Option]:
        """One heading, however many things have gone."""
        by_item = filled(map(self._accusations_over, self._lost))
        yield from [group(self._mind, "menu.accuse_any", by_item, Tone.CONFRONT)] if by_item[1:] else by_item

    def _accusations_over(self, item: str) -> Option:
        mind, dossier = self._mind, Dossier(self._mind, item)
        options = (
            Option(
                label,
                commands.Accuse(handle, item),
                tone=Tone.CONFRONT,
                evidence=labelled(mind, evidence_against(mind, dossier, item, person), person),
            )
            for person, handle, label in self._suspects(item, topics.named_people(mind))
        )
        return group(mind, "menu.accuse", options, Tone.CONFRONT, item=mind.lore.items[item].name)

    def answers(self, question: Utterance) -> Iterator[Option]:
        """The ways to answer the question that has just been put to the player."""
        shrug = Option(words.sentence(self._mind, "menu.shrug"), commands.Shrug())
        options = (*self._answers(question), *([shrug] if question.act in _MAY_BE_DUCKED else ()))
        return (evolve(option, answers=True) for option in options)

    def _answers(self, question: Utterance) -> Iterator[Option]:
        mind, topic = self._mind, question.topic or ""
        time = mind.lore.clock.time_at(question.span.middle) if question.span else self._time
        is_about_a_time = topic in mind.lore.ids and question.span is not None
        is_accused = question.act is Act.ACCUSE and topic == mind.alias
        match question.act:
            case Act.ASK_WHERE | Act.CONFRONT | Act.ACCUSE if is_about_a_time or is_accused:
                yield from self._truthfully(commands.TellWhere(topic, time))
                yield group(mind, "menu.answer_lie", false_places(self._places, topic, time), Tone.LIE)
            case Act.ASK_SEEN:
                yield from self._truthfully(commands.TellSeen(topic, time))
            case Act.ASK_ABOUT:
                for person, item in thefts_known(mind):
                    if item == topic and person != mind.id:
                        yield Option(self._took(person, item), commands.TellTook(mind.alias_of(person), item))
            case Act.ASK_WHETHER:
                believed = topic in mind.graph.facts and not mind.has_lied_about(topic)
                command = commands.Tell(topic) if believed else commands.Lie(topic)
                yield Option(
                    words.sentence(mind, "menu.confirm"), command, tone=Tone.PLAIN if believed else Tone.LIE
                )

    def _truthfully(self, command: Exchange) -> Iterator[Option]:
        """With the words that it would say, since the truth may give something away."""
        with suppress(RefusedError):
            if reply := true_account(self._mind, self._partner, command):
                yield Option(words.sentence(self._mind, "menu.truth", words=reply.text), command)

    def _is_a_wrong(self, said: Deed | Loss) -> bool:
        """Whether it concerns a thing with an owner, and is not the player's own doing with their own."""
        owner = self._mind.lore.items[said.item].owner if said.item else None
        return owner is not None and not (isinstance(said, Deed) and said.doer == owner == self._mind.id)

    def _suspects(self, item: str, pages: list[topics.Page]) -> list[topics.Page]:
        """Anyone but the owner, with the known suspects first."""
        owner, listed = self._mind.lore.items[item].owner, suspects(self._mind)
        return sorted(
            (page for page in pages if page.person != owner), key=lambda page: page.person not in listed
        )

    def _likely_tick(self) -> int:
        """The time last asked about; or else of a lock opened at a loss, or its middle; or a while ago."""
        mind = self._mind
        spans = (
            asked.question.span
            for asked in reversed(mind.recall.questions)
            if asked.question.act in (Act.ASK_WHERE, Act.ASK_SEEN)
        )
        losses = [loss for item in self._lost if (loss := loss_of(mind, item))]
        deeds = mind.deeds_known()
        unlockings = (
            deed.end
            for loss in losses
            for deed in deeds
            if deed.verb is Verb.UNLOCKED
            and deed.zones == loss.zones[:1]
            and loss.start <= deed.end <= loss.end
        )
        likely = (
            *(span.start for span in spans if span),
            *unlockings,
            *((loss.start + loss.end) // 2 for loss in losses),
        )
        return likely[0] if likely else max(mind.tick - _A_LITTLE_WHILE, 0)

    def _took(self, person: StableId, item: str) -> str:
        subject = words.who(self._mind, person, self._partner)
        return words.sentence(
            self._mind, "deed.took_somewhere", subject=subject, item=self._mind.lore.items[item].name
        )

    def _timed(self, key: str, command: Command, tone: Tone = Tone.PLAIN) -> Option:
        return Option(words.sentence(self._mind, key), command, tone=tone, asks_time=True)

    def _by_zone(self, build: Callable[[str], Command], tone: Tone = Tone.PLAIN) -> Iterator[Option]:
        return (Option(label, build(zone), tone=tone, asks_time=True) for zone, label in self._places)

    def _by_person(self, build: Callable[[str], Command]) -> Iterator[Option]:
        return (Option(label, build(handle), asks_time=True) for _, handle, label in self._others)
