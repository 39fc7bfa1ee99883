"""The bots that do what the lead on the screen says, and little else."""

from game.core.geometry import tiles_apart
from game.protocol.commands import Command, Go, Leave, Listen, Talk, Use, Wait
from game.protocol.snapshot import ConversationView, LeadView, Option, PersonView
from game.tools.bots.controls import Controls

_LONGEST_WALK = 250
_LONGEST_CHASE = 40
_RETRY_AFTER = 60
_MOST_APPROACHED = 3


class Follower:
    """Goes where the lead points, and uses what it finds there. It walks away from any conversation."""

    def __init__(self, controls: Controls) -> None:
        self.controls = controls

    def play(self) -> None:
        while True:
            lead = self.controls.view.lead
            self.pursue(lead)
            self.answer()
            if self.controls.view.lead == lead:
                self.pass_time(lead)

    def pursue(self, lead: LeadView | None) -> None:
        if lead is None or lead.target is None or not self.travel(lead.target):
            return
        if any(thing.handle == lead.target and thing.can_use for thing in self.controls.view.things):
            self.controls.do(Use(lead.target))
        else:
            self.ask_around(lead)
            self._read_something(lead)

    def _read_something(self, lead: LeadView) -> None:
        view = self.controls.view
        unread = [thing for thing in view.things if thing.visible and not thing.used]
        nearest = min(unread, key=lambda thing: tiles_apart(view.position, thing.position), default=None)
        if nearest and view.lead == lead and self.travel(nearest.handle, _LONGEST_CHASE):
            self.controls.do(Use(nearest.handle))

    def travel(self, target: str, ticks: int = _LONGEST_WALK) -> bool:
        """False if the lead changed on the way, or there is no known way there."""
        controls = self.controls
        lead, give_up = controls.view.lead, controls.view.tick + ticks
        while controls.view.tick < give_up:
            outcome = controls.do(Go(target, give_up - controls.view.tick))
            self.take_notice()
            if outcome.refused or controls.view.lead != lead:
                return False
            if not outcome.interrupted:
                return True
        return False

    def take_notice(self) -> None:
        self.answer()

    def answer(self) -> None:
        if self.controls.view.conversation:
            self.controls.do(Leave())

    def ask_around(self, lead: LeadView) -> None:
        """Whatever is done at a lead's place, or with its person."""

    def pass_time(self, lead: LeadView | None) -> None:
        self.linger(Listen(_RETRY_AFTER))

    def linger(self, command: Wait | Listen) -> None:
        """For its whole length, unless the lead changes."""
        controls = self.controls
        lead, until = controls.view.lead, controls.view.tick + command.ticks
        while controls.view.tick < until and controls.view.lead == lead:
            controls.do(type(command)(until - controls.view.tick))
            self.answer()


class Talker(Follower):
    """Also talks to whoever is there, and says each of the story's own lines once."""

    def __init__(self, controls: Controls) -> None:
        super().__init__(controls)
        self.said: set[tuple[str, Command | None]] = set()

    def ask_around(self, lead: LeadView) -> None:
        words = lead.text.lower()

        def is_meant(person: PersonView) -> bool:
            return person.handle == lead.target or person.label.split()[0].lower() + " " in words + " "

        people = sorted(self.controls.in_sight(), key=lambda person: not is_meant(person))
        for person in people[:_MOST_APPROACHED]:
            if self.controls.view.lead == lead:
                self.approach(person.handle)

    def approach(self, person: str) -> None:
        if self.travel(person, _LONGEST_CHASE):
            self.controls.do(Talk(person))
            self.answer()

    def answer(self) -> None:
        controls = self.controls
        while (conversation := controls.view.conversation) and (option := self.choose(conversation)):
            assert option.command is not None
            self.said.add((conversation.partner, option.command))
            controls.do(option.command)
        super().answer()

    def choose(self, conversation: ConversationView) -> Option | None:
        options = self.unsaid(conversation, conversation.options)
        decisions = [option for option in options if option.tone == "decision"]
        return self.controls.pick(decisions) if decisions else next(iter(options), None)

    def unsaid(self, conversation: ConversationView, options: tuple[Option, ...]) -> list[Option]:
        return [
            option
            for option in options
            if option.command and not option.asked and (conversation.partner, option.command) not in self.said
        ]

    def pass_time(self, lead: LeadView | None) -> None:
        if lead is None and (people := self.controls.in_sight()):
            self.approach(people[0].handle)
        self.linger(Wait(_RETRY_AFTER))


def keep_silent(controls: Controls) -> None:
    Follower(controls).play()


def rush(controls: Controls) -> None:
    Talker(controls).play()
