"""Teaches each key when it is first of use, until it has been pressed or has had its turn."""

from collections import Counter
from collections.abc import Iterator

from game.core.geometry import Position, bearing
from game.protocol.snapshot import LogKind, PersonView, Regard, Snapshot, ThingView
from game.ui.keys import Action, Keymap, key_line
from game.ui.screen.dangers import eats_a_countdown
from game.ui.screen.main import is_at_lead
from game.ui.text import Line, shortened

_PATIENCE = 8
"""How many commands a lesson stays up for."""
_ALWAYS = (Action.TALK, Action.HEAR_OUT, Action.LISTEN)
"""The hints that say what there is to do just now, and so are never retired."""
_RECENT = 12


class Tutor:
    def __init__(self, keymap: Keymap) -> None:
        self._keymap = keymap
        self._showings: Counter[Action] = Counter()
        self.sought: str | None = None
        """Whom or what the player last set out for."""
        self.last_wait: tuple[int, Position] | None = None
        """The tick that it was meant to reach, and where it was begun."""
        self.testimony_seen = 0
        """How much there was on the board when it was last open, or before the present conversation."""

    def used(self, action: Action) -> None:
        self._showings[action] = _PATIENCE

    def unfinished_wait(self, snapshot: Snapshot) -> int | None:
        """A wait that was cut short can be taken up again, until the player walks away."""
        until, where = self.last_wait or (0, None)
        stands = until > snapshot.tick and where == snapshot.position
        return until if stands and not eats_a_countdown(snapshot, until) else None

    def note(self, snapshot: Snapshot) -> None:
        if snapshot.conversation is None:
            self.testimony_seen = snapshot.testimony
        if lesson := self._lesson(snapshot):
            self._showings[lesson[0]] += 1

    def hint(self, snapshot: Snapshot) -> Line:
        if snapshot.testimony > self.testimony_seen and snapshot.conversation and not snapshot.discovery:
            # Letters search in a conversation, so the key to offer is the one that is not a letter.
            return key_line((self._keymap.keys[Action.BOARD][-1], "see that on the board"))
        lesson = self._lesson(snapshot)
        return key_line((self._keymap.first(lesson[0]), shortened(lesson[1], 42))) if lesson else ()

    def _lesson(self, snapshot: Snapshot) -> tuple[Action, str] | None:
        if snapshot.conversation or snapshot.ending or snapshot.discovery:
            return None
        due = (
            pair
            for pair in _lessons(snapshot, self.sought)
            if pair[0] in _ALWAYS or self._showings[pair[0]] < _PATIENCE
        )
        lesson = next(due, None)
        if (until := self.unfinished_wait(snapshot)) and not (lesson and lesson[0] in _ALWAYS):
            return (
                Action.WAIT_UNTIL,
                f"then Enter: go on waiting for {snapshot.clock.time_at(until)}",
            )
        return lesson


def plainly_meant(snapshot: Snapshot, sought: str | None) -> PersonView | ThingView | None:
    """What the talk key is for just now: whatever was walked to, or else the one person straight ahead."""
    near = [person for person in snapshot.people if person.can_talk]
    at_hand = [thing for thing in snapshot.things if thing.can_use]
    within_reach: list[PersonView | ThingView] = [*near, *at_hand]
    if found := next((one for one in within_reach if one.handle == sought), None):
        return found
    ahead = [person for person in near if bearing(snapshot.position, person.position) == snapshot.facing]
    inside = (item for thing in at_hand for item in thing.contents)
    rivals = any(not thing.used for thing in at_hand) or any(
        item.can_take for item in (*snapshot.items, *inside)
    )
    led_to = snapshot.lead and snapshot.lead.target
    in_the_way = any(one.handle == led_to and one not in ahead for one in within_reach)
    return ahead[0] if len(ahead) == 1 and not rivals and not in_the_way else None


def _lessons(snapshot: Snapshot, sought: str | None) -> Iterator[tuple[Action, str]]:
    """The most pressing first."""
    seen = [person for person in snapshot.people if person.visible]
    seen.sort(key=lambda person: person.handle != sought)
    recent = snapshot.log[-_RECENT:]
    just_now = {entry.kind for entry in recent if entry.tick == snapshot.tick}
    if LogKind.SPEECH in just_now:
        if any(sound.voices for sound in snapshot.sounds):
            yield Action.TURN, "then a direction: turn to see who it is"
        yield Action.HEAR_OUT, "wait for the next line"
    if snapshot.listening:
        yield Action.LISTEN, "go on listening"
    elif LogKind.OVERHEARD in just_now and recent[-1].text.startswith("..."):
        yield Action.LISTEN, "stand still and catch every word"
    if meant := plainly_meant(snapshot, sought):
        yield Action.TALK, f"talk to {meant.label}" if isinstance(meant, PersonView) else f"use {meant.name}"
    yield from (
        (Action.TALK, f"use {thing.name}") for thing in snapshot.things if thing.can_use and not thing.used
    )
    inside = [item for thing in snapshot.things for item in thing.contents]
    yield from ((Action.TAKE, f"take {item.name}") for item in (*snapshot.items, *inside) if item.can_take)
    yield from ((Action.TALK, f"talk to {person.label}") for person in seen if person.can_talk)
    if LogKind.OVERHEARD in just_now or any(sound.voices for sound in snapshot.sounds):
        yield Action.LISTEN, "stand still and listen"
    yield from ((Action.FOLLOW, f"follow {p.label}") for p in seen if p.regard is Regard.PERSON_OF_INTEREST)
    if snapshot.lead and snapshot.lead.target and not is_at_lead(snapshot):
        yield Action.GO, "then Enter: follow your lead"
    if snapshot.lead and snapshot.lead.due and not eats_a_countdown(snapshot, snapshot.lead.due):
        yield Action.WAIT_UNTIL, f"then Enter: wait for {snapshot.clock.time_at(snapshot.lead.due)}"
    if any(entry.kind is LogKind.SPEECH for entry in recent):
        yield Action.BOARD, "see who was where, and on whose word"
        yield Action.NOTEBOOK, "see what you have been told, and by whom"
    if snapshot.watched:
        yield Action.CONES, "hide or show the floor that others can see"
    if seen:
        yield Action.LOOK, "look at someone"
    yield Action.TURN, "then a direction: turn and look behind you"
    yield Action.WAIT_UNTIL, "let time pass"
