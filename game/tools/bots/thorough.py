"""The bot that follows every lead, and between leads reads, visits, asks and listens to all that it can."""

from collections import Counter

from game.core.geometry import tiles_apart
from game.protocol.commands import AskAbout, Confront, Listen, Tell, Use
from game.protocol.notebook import Destination
from game.protocol.snapshot import ConversationView, LeadView, LogKind, Option
from game.tools.bots.controls import Controls, sayable
from game.tools.bots.guided import Talker

_OUTING = 120
_EAVESDROP = 20
_LONGEST_EAVESDROP = 160
_WORTH_ANOTHER_VISIT_AFTER = 250
_RELUCTANCE = {"thing": 0, "person": 15, "place": 30}
_WHIM = 60
_BOLDNESS = 25
_MOST_SMALL_QUESTIONS = 3


def play(controls: Controls) -> None:
    Explorer(controls).play()


class Explorer(Talker):
    def __init__(self, controls: Controls) -> None:
        super().__init__(controls)
        self._visited: dict[str, int] = {}
        self._small_questions: Counter[int] = Counter()
        self._overheard: set[str] = set()
        self._lines_read = 0
        self._browsing = False

    def take_notice(self) -> None:
        self.answer()
        self._eavesdrop()

    def pass_time(self, lead: LeadView | None) -> None:
        controls = self.controls
        if lead and lead.target is None:
            self.linger(Listen(_EAVESDROP))
            caught_out = [person for person in controls.in_sight() if person.contradicted]
            if caught_out and controls.chance(_BOLDNESS):
                self.approach(caught_out[0].handle)
            return
        self.linger(Listen(_EAVESDROP // 2))
        until = controls.view.tick + _OUTING
        while controls.view.lead == lead and controls.view.tick < until:
            if destination := self._next_destination():
                self._visit(destination)
            else:
                self.linger(Listen(_OUTING))

    def _next_destination(self) -> Destination | None:
        view = self.controls.view

        def is_due(destination: Destination) -> bool:
            last = self._visited.get(destination.handle)
            return last is None or view.tick - last >= _WORTH_ANOTHER_VISIT_AFTER

        def cost(destination: Destination) -> int:
            again = _WHIM if destination.handle in self._visited else 0
            distance = tiles_apart(view.position, destination.position)
            return distance + again + _RELUCTANCE[destination.group] + self.controls.roll(_WHIM)

        return min(filter(is_due, self.controls.notebook().destinations), key=cost, default=None)

    def _visit(self, destination: Destination) -> None:
        handle = destination.handle
        self._visited[handle] = self.controls.view.tick
        self._browsing = True
        if self.travel(handle):
            if destination.group == "thing":
                self.controls.do(Use(handle))
            elif destination.group == "person":
                self.approach(handle)
            else:
                self.linger(Listen(_EAVESDROP // 2))
        self._browsing = False

    def _eavesdrop(self) -> None:
        """Keeps still for as long as there is something new to overhear."""
        controls = self.controls
        until = controls.view.tick + _LONGEST_EAVESDROP
        while self._overheard_news() and controls.view.tick < until:
            controls.do(Listen(_EAVESDROP))
            self.answer()

    def _overheard_news(self) -> bool:
        view = self.controls.view
        fresh, self._lines_read = view.log[self._lines_read :], len(view.log)
        lines = {
            entry.id
            for entry in fresh
            if entry.id and entry.kind is LogKind.OVERHEARD and view.tick - entry.tick < _EAVESDROP
        }
        news = not lines <= self._overheard
        self._overheard |= lines
        return news

    def choose(self, conversation: ConversationView) -> Option | None:
        """It hears people out first, and may put off a decision that no lead asks for."""
        controls = self.controls
        options = self.unsaid(conversation, conversation.options)
        decisions = [option for option in options if option.tone == "decision"]
        if others := [option for option in options if option not in decisions]:
            return controls.pick(others)
        if decisions and not (self._browsing and controls.chance(50)):
            return controls.pick(decisions)
        return self._small_question(conversation)

    def _small_question(self, conversation: ConversationView) -> Option | None:
        """One of the questions that can be put to anyone. Menus list the most pressing first."""
        self._small_questions[conversation.began] += 1
        if self._small_questions[conversation.began] > _MOST_SMALL_QUESTIONS:
            return None
        honest = tuple(option for option in sayable(conversation.options) if option.tone != "lie")
        options = self.unsaid(conversation, honest)
        kind = self.controls.pick((AskAbout, AskAbout, Tell, Tell, Confront, object))
        options = [o for o in options if isinstance(o.command, kind) and o.tone != "decision"]
        return self.controls.pick(options[: 1 + self.controls.roll(12)]) if options else None
