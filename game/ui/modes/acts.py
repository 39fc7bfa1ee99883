"""Keys that need a word more from the player before they become a command."""

from typing import TypeVar

from attrs import astuple, evolve

from game.core.clock import TICKS_PER_MINUTE
from game.core.errors import ReachError
from game.core.geometry import bearing
from game.core.text import capitalised
from game.protocol.commands import Command, Face, Follow, Go, Note, Talk, Use
from game.protocol.game import Outcome
from game.protocol.snapshot import PersonView, Regard
from game.ui.keys import Action, key_line, label
from game.ui.modes.asking import ask_text, choose
from game.ui.modes.handling import takings
from game.ui.modes.menu import Item, item
from game.ui.modes.seat import Seat
from game.ui.modes.tutor import plainly_meant
from game.ui.screen.marks import matters
from game.ui.screen.people import badge
from game.ui.style import QUIET
from game.ui.text import Span, wrap

T = TypeVar("T")

_WARM_TRAIL = 2 * TICKS_PER_MINUTE
_FOLLOW_TICKS = 20 * TICKS_PER_MINUTE


def turn(seat: Seat) -> None:
    keys = key_line((f" {seat.keymap.movement}", "turn to face that way"), ("escape", "cancel"))
    key = seat.display.key(seat.screen(evolve(seat.view(), hint=(), keys=keys)))
    if direction := seat.keymap.direction(key):
        seat.do(Face(direction))


def talk_or_use(seat: Seat) -> None:
    snapshot = seat.snapshot
    near = [person for person in snapshot.people if person.can_talk]
    near.sort(key=lambda person: bearing(snapshot.position, person.position) != snapshot.facing)
    choices: list[Item[Command]] = [_person_item(Talk(person.handle), person) for person in near]
    choices += [
        item(Use(thing.handle), capitalised(thing.name)) for thing in snapshot.things if thing.can_use
    ]
    wanted = (seat.tutor.sought, snapshot.lead and snapshot.lead.target)
    choices.sort(key=lambda choice: [astuple(choice.value) != (handle,) for handle in wanted])
    loose = takings(snapshot)
    # After a journey that stopped short, whoever is straight ahead is no likelier than the rest.
    elsewhere = seat.stopped_short_at == snapshot.tick
    if not elsewhere and (meant := plainly_meant(snapshot, seat.tutor.sought)):
        seat.tutor.sought = None
        seat.do(Talk(meant.handle) if isinstance(meant, PersonView) else Use(meant.handle))
    elif not choices and not loose:
        go = label(seat.keymap.first(Action.GO))
        seat.message = (
            f"Nobody is near enough to talk to, and nothing is at hand. Press {go} to go to someone."
        )
    elif command := choose(
        seat, "Talk, use or take" if loose else "Talk to, or use", choices + loose, ask=bool(loose)
    ):
        seat.do(command)


def follow(seat: Seat) -> None:
    """Ask whom to follow. The last one followed, or the lead, is listed first even if just out of sight."""
    snapshot = seat.snapshot
    meant = (seat.followed, snapshot.lead and snapshot.lead.target)
    people = [
        person
        for person in snapshot.people
        if person.visible
        or (
            (person.handle in meant or matters(person) or person.regard is Regard.FRIENDLY)
            and person.age <= _WARM_TRAIL
        )
    ]
    people.sort(key=lambda person: (person.handle not in meant, not matters(person)))
    choices = [
        _person_item(person, person, "" if person.visible else "out of sight: go after them")
        for person in people
    ]
    # Whoever was last followed, or is named by a lead, may be the one who is meant.
    likelier = {seat.followed, *(one.handle for one in seat.snapshot.people if one.handle in meant)} - {None}
    if not choices:
        seat.message = "There is nobody in sight to follow."
    elif person := choose(
        seat, "Follow", choices, ask=bool(likelier - {people[0].handle}) or not people[0].visible
    ):
        seat.followed = person.handle
        if person.visible:
            _tail(seat, person)
        else:
            seat.do(Go(person.handle), lambda outcome: _tail_if_found(seat, person, outcome))


def _tail(seat: Seat, person: PersonView) -> None:
    seat.do(Follow(person.handle, _FOLLOW_TICKS), lambda _: _say_whom(seat, person))


def _tail_if_found(seat: Seat, sought: PersonView, outcome: Outcome) -> None:
    """Going after someone is only the start of following them."""
    found = any(one.handle == sought.handle and one.can_talk for one in seat.snapshot.people)
    if found and not (outcome.interrupted or seat.snapshot.conversation or seat.snapshot.ending):
        _tail(seat, sought)


def _say_whom(seat: Seat, followed: PersonView) -> None:
    seat.message = seat.message or f"You have been following {followed.label}."


def note(seat: Seat) -> None:
    advice = "For whoever reads this playtest. It is saved with this moment, and takes no time."
    if text := ask_text(seat, "Note:", advice, "keep it"):
        outcome = seat.do(Note(text))
        seat.message = outcome.message or "Noted."


def save(seat: Seat) -> None:
    suggestion = f"{seat.snapshot.name} {seat.snapshot.time.replace(':', '.')}"
    advice = f"Play is saved as you go. This keeps a copy; Enter alone calls it '{suggestion}'."
    if (name := ask_text(seat, "Save as:", advice, "save")) is None:
        return
    try:
        seat.message = f"Saved as {seat.session.save_as(name or suggestion)}"
    except ReachError as error:
        seat.message = f"Not saved: {error}"


def _person_item(value: T, person: PersonView, remark: str = "") -> Item[T]:
    spans = [*badge(person), Span(person.label), Span(f"  {remark}" if remark else "", QUIET)]
    return Item(value, lambda width: wrap(spans, width, indent=3))
