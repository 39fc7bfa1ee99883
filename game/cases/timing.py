"""When everyone in a case sets out, and turns back."""

from game.cases.casebook import CULPRIT, DOOR, NOOK, Kind
from game.cases.floor import Floor
from game.cases.luck import Luck, UnfairError
from game.cases.plan import HOUR, Staging
from game.core.geometry import Position


def set_the_times(plan: Staging, kind: Kind, floor: Floor, luck: Luck) -> None:
    """Every trip takes in the moment of the theft, and a room is empty while it has a visitor."""

    def walk(start: Position, goal: Position) -> int:
        """How many ticks it takes someone who hurries but stops now and then to look round."""
        return len(floor.route(start, goal)) * 5 // 4 + 5

    theft, onward = 230 + luck.roll(40), plan.trips[plan.culprit].to
    hidden = theft + 20 + walk(plan.thing_at, plan.stash)
    loitered = hidden + (0 if onward == plan.stash else walk(plan.stash, onward) + 10)
    away = len(floor.route(plan.seats[plan.owner].at, plan.refuge))
    plan.owner_away = (theft - 70 - luck.roll(40), max(theft + 40 + luck.roll(40) - away, theft - 60 + away))
    plan.moment = (sum(plan.owner_away) + away) // 2

    def visitors(name: str, depth: int) -> list[str]:
        """The roles that go to this one's room. `depth` ends the search if they go round in a circle."""
        found = [one for one, role in plan.roles.items() if role.goes_to == name]
        return found if depth < len(plan.roles) else []

    def arrival(name: str, depth: int = 0) -> int:
        """The tick by which the role must be away, as a host leaves before their visitor comes."""
        return min([theft - 20, *(arrival(one, depth + 1) - 10 for one in visitors(name, depth))])

    def departure(name: str, depth: int = 0) -> int:
        role = plan.roles[name]
        sees_it_hidden = name == kind.hidden_with or (role.lurks and role.goes_to != DOOR)
        own = 20 + (loitered if name == CULPRIT else hidden if sees_it_hidden else theft)
        return max([own, *(departure(one, depth + 1) + 20 for one in visitors(name, depth))])

    for name in sorted(plan.roles, key=lambda name: name != CULPRIT):
        alias = plan.parts[name]
        if trip := plan.trips.get(alias):
            seat = plan.seats[alias].at
            due, goal = (theft, plan.thing_at) if name == CULPRIT else (arrival(name), trip.to)
            # Nobody has to find them in a nook, so they can dawdle through the very moment.
            late = trip.dawdles_for if plan.roles[name].goes_to == NOOK else 0
            trip.leaves = min(due - walk(seat, goal) - trip.dawdles_for + late, arrival(name) - 20)
            trip.turns_back = departure(name) + late + (0 if name == CULPRIT else luck.roll(20))
            if watched := plan.trips.get(plan.parts.get(plan.roles[name].sits, "")):
                trip.leaves = watched.leaves + 30
                trip.turns_back = max(trip.turns_back, watched.leaves + 60 + walk(seat, trip.to))
            if trip.leaves < 10 or trip.turns_back + walk(trip.to, seat) > HOUR - 20:
                raise UnfairError("the trips do not fit into the hour")
