"""The most that anyone could come to know in one character's game, however it is played.

It errs on the side of hope: time, place and trust are ignored, so what it rules out is truly impossible.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable
from functools import partial

from game.knowledge.levels import KNOWS_DETAILS, KNOWS_OF, SUSPECTS
from game.story import clauses, steps
from game.story.clauses import Clause, Condition
from game.story.fields import ANYONE
from game.story.grants import WrittenFact, WrittenGrant, facts_in
from game.story.lines import Line
from game.story.steps import line_in, listener_in
from game.story.story import Story

UNKNOWN = 0
_OTHERS = "everyone but the player"


class Prospects:
    def __init__(self, story: Story, character: str, assumed: Collection[str] = ()) -> None:
        """The facts, lines and beats in `assumed` are taken to be within anyone's reach."""
        self._story, self.character, self._assumed = story, character, assumed
        self._levels: dict[str, dict[str, int]] = defaultdict(dict)
        self._origins: dict[str, set[str]] = defaultdict(set)
        self._first_hand: set[tuple[str, str]] = set()
        self._met, self._cued, self._done = set(assumed), set(assumed), set(assumed)
        self._chatted_to = any(person.reports_to == character for person in story.cast.values())
        for alias, person in story.cast.items():
            for fact, known in person.knows.facts.items():
                self._give(fact, known.level, [alias], alias)
        before = None
        while before != (now := self._extent()):
            before = now
            self._advance()

    def applies(self, character: str) -> bool:
        return character in (ANYONE, self.character)

    def level(self, who: str, fact: str) -> int:
        if fact in self._assumed or self._story.catalogue.arises_in_play(fact):
            return KNOWS_DETAILS
        held = self._levels[fact]
        if who == ANYONE:
            return max(held.values(), default=UNKNOWN)
        return max(held.get(who, UNKNOWN), UNKNOWN if who == self.character else held.get(_OTHERS, UNKNOWN))

    def could_pass(self, who: str, fact: str, drawn_out: bool = False) -> int:
        """How sure they could be of it, if they are free to say it."""
        if who == ANYONE and fact not in self._assumed and not self._story.catalogue.arises_in_play(fact):
            levels = (self.could_pass(holder, fact, drawn_out) for holder in self._levels[fact])
            return max(levels, default=UNKNOWN)
        return self.level(who, fact) if drawn_out or not self.keeps_back(who, fact) else UNKNOWN

    def keeps_back(self, who: str, fact: str) -> bool:
        person = self._story.cast.get(who)
        if person is None or fact in self._assumed:
            return False
        known = person.knows.facts.get(fact)
        return fact in person.keeps or (known is not None and known.disclosure_blocked)

    def _may(self, who: str, condition: Condition) -> bool:
        return all(self._may_hold(who, clause) for clause in condition)

    def _may_hold(self, who: str, clause: Clause) -> bool:
        match clause:
            case clauses.Knows(fact, level):
                return self.level(who, fact) >= level
            case clauses.MetLine(line):
                return line in self._met
            case clauses.Done(beat):
                return beat in self._done
            case clauses.Playing(character):
                return character == self.character
            case clauses.AnyOf(options):
                return any(self._may_hold(who, option) for option in options)
            case clauses.SomeOf(count, options):
                return sum(self._may_hold(who, option) for option in options) >= count
        return True

    def _extent(self) -> tuple[int, ...]:
        """A measure of all that is within reach so far. It only grows, so the search ends when it stops."""
        return (
            sum(sum(held.values()) for held in self._levels.values()),
            sum(map(len, self._origins.values())),
            len(self._first_hand) + len(self._met) + len(self._cued) + len(self._done),
        )

    def _give(self, fact: str, level: int, receivers: Iterable[str], origin: str = "") -> None:
        held = self._levels[fact]
        for receiver in receivers:
            for who in (self.character, _OTHERS) if receiver == ANYONE else (receiver,):
                held[who] = max(held.get(who, UNKNOWN), level)
        if origin:
            self._origins[fact].add(origin)

    def _grant(
        self, grants: Iterable[WrittenGrant], who: str, origin: str, most: int = KNOWS_DETAILS
    ) -> None:
        for grant in grants:
            if isinstance(grant, WrittenFact):
                self._give(grant.fact, min(grant.confidence, most), [who], origin)

    def _witness(self, grants: tuple[WrittenGrant, ...], who: str, origin: str) -> None:
        self._grant(grants, who, origin)
        self._first_hand.update((fact, who) for fact in facts_in(grants))

    def _advance(self) -> None:
        story, player = self._story, self.character
        self._from_documents()
        self._from_rules()
        for beat in story.beats:
            for who in beat.who if self.applies(beat.character) else ():
                if (who != player or beat.character == player) and self._may(who, beat.when):
                    self._done.add(beat.id)
                    self._take(beat.do, who)
        for line in story.dialogue:
            for speaker in line.speaker if self.applies(line.character) else ():
                if self._is_prompted(line) and self._may_say(speaker, line):
                    self._say(speaker, line)
        for thought in story.monologue:
            if self.applies(thought.character) and self._may(player, thought.prerequisite):
                self._met.add(thought.id)
        self._from_lies()
        self._from_gossip()

    def _from_documents(self) -> None:
        for name, thing in self._story.objects.items():
            self._witness(thing.knowledge_grant, ANYONE, name)
            for reading in thing.readings:
                if self.applies(reading.character) and self._may(ANYONE, reading.when):
                    self._met.add(reading.id)
                    self._witness(reading.knowledge_grant, ANYONE, name)
        for notice in self._story.notices:
            if self.applies(notice.character):
                self._met.add(notice.id)
                self._grant(notice.knowledge_grant, ANYONE, notice.id)

    def _from_rules(self) -> None:
        for rule in self._story.noticing:
            for who in (who for who in rule.who if self._may(who, rule.when)):
                self._witness(rule.knowledge_grant, who, who)
                if who == ANYONE:
                    self._witness(rule.knowledge_grant, who, "another witness")
        for rule in self._story.inference:
            for who in (who for who in rule.who if self._may(who, rule.when)):
                self._grant(rule.knowledge_grant, who, who, SUSPECTS)
        for fact, who in self._first_hand:
            if len(self._origins[fact]) > 1:
                self._give(fact, KNOWS_DETAILS, [who])

    def _take(self, taken: Iterable[steps.Step], who: str) -> None:
        for step in taken:
            if isinstance(step, steps.Learn):
                self._grant(step.learn, who, who)
            elif line := line_in(step):
                self._cued.add(line)
            elif isinstance(step, steps.Chat | steps.Report) and listener_in(step) == self.character:
                self._chatted_to = True

    def _is_prompted(self, line: Line) -> bool:
        return has_occasion(line) or line.id in self._cued or not self._met.isdisjoint(line.after)

    def _may_say(self, speaker: str, line: Line) -> bool:
        player, needed = self.character, line.knowledge_needed
        facts = () if line.lie else facts_in(line.grants)
        return (
            self._may(speaker, line.when)
            and self._may(player if line.ask else speaker, line.prerequisite)
            and all(self.could_pass(speaker, fact, bool(line.confront)) for fact in facts)
            and not (line.ask and line.requires and needed and self.level(player, line.requires) < needed)
            and self._may_raise(line)
            and (not line.told or bool(self.level(speaker, line.told) or self.level(player, line.told)))
        )

    def _may_raise(self, line: Line) -> bool:
        """Whether the player could hold what the line has them say or confront the speaker with."""
        held = partial(self.level, self.character)
        facts = [topic for topic in line.confront if topic in self._story.catalogue]
        unproven = (
            line.confront and len(facts) == len(line.confront) and max(map(held, facts)) < KNOWS_DETAILS
        )
        return not unproven and (line.bluff or all(map(held, facts_in(line.tells))))

    def _say(self, speaker: str, line: Line) -> None:
        self._met.add(line.id)
        self._take(line.effects, speaker)
        self._grant(line.tells, speaker, self.character if line.bluff else "")
        self._grant((*line.tells, *line.grants), ANYONE, "", SUSPECTS)
        to_anyone = line.gossips or line.chatter or line.after or line.id in self._cued
        listener = ANYONE if to_anyone else self.character
        for grant in (grant for grant in line.grants if isinstance(grant, WrittenFact)):
            most = KNOWS_DETAILS if line.lie else self.level(speaker, grant.fact)
            self._grant([grant], listener, speaker if line.lie else "", most)

    def _from_lies(self) -> None:
        player = self.character
        invented = [fact for fact, declared in self._story.facts.items() if player in declared.invented_by]
        for question in self._story.questions:
            for fact in question.answers if self.applies(question.character) else ():
                self._give(fact, SUSPECTS, [_OTHERS], player)
        for exclusion in self._story.exclusive:
            if any(self.level(player, fact) for fact in exclusion.facts):
                invented += exclusion.facts
        for fact in invented:
            self._give(fact, KNOWS_OF, [_OTHERS], player)

    def _from_gossip(self) -> None:
        catalogue = self._story.catalogue
        for fact in [fact for fact in self._levels if fact in catalogue]:
            declared = catalogue[fact]
            if not declared.unlisted and (level := min(self.could_pass(ANYONE, fact), KNOWS_OF)):
                self._give(fact, level, [_OTHERS])
                # Nobody gossips with the player, who has to ask about someone or else overhear.
                self._give(fact, level if declared.about or self._chatted_to else SUSPECTS, [self.character])


def has_occasion(line: Line) -> bool:
    """Whether anything but a beat or an earlier line brings it up."""
    replies = (line.ask, line.greeting, line.about, line.told, line.given, line.shown)
    return any((*replies, line.discloses, line.gossips, line.chatter))
