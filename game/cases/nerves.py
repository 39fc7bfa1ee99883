"""What those with something to hide do once the detective is about. Innocent and guilty act alike."""

from collections.abc import Sequence

from game.cases.draft import ITEM, Draft, Plain, tile_text
from game.cases.luck import Luck
from game.cases.plan import HOUR
from game.cases.trips import WHOLE_SHIFT

_TICKS_TO_TAKE_FRIGHT, _TICKS_TO_SLIP_OFF, _MINUTES_TO_SPARE = 150, 15, 35


def lean_line(alias: str) -> str:
    """The id of the line in which the detective puts a suspect's motive to them."""
    return f"lean_{alias}"


class Nerves:
    """The beats, lines and leads for it, as parts of the story."""

    def __init__(self, draft: Draft, luck: Luck) -> None:
        self._draft, self._luck, self._detective = draft, luck, draft.setting.detective
        self.beats: list[Plain] = []
        self.dialogue: list[Plain] = []
        self.leads: list[Plain] = []
        for alias in draft.plan.trips:
            self._beat("asked", alias, f"talking {self._detective}", ["contentment -5"])
            self._check_on_secret(alias)
        self._take_fright()

    def _beat(
        self, name: str, alias: str, when: str | list[str], do: Sequence[str | Plain], **more: object
    ) -> None:
        beat = {
            "id": f"{name}_{alias}",
            "who": alias,
            "character": self._detective,
            "when": when,
            "do": list(do),
        }
        self.beats.append(beat | more)

    def _check_on_secret(self, alias: str) -> None:
        """Leaned on, they slip off to see that their secret is safe, and give up if they find company."""
        draft, plan = self._draft, self._draft.plan
        place = plan.stash if alias == plan.culprit else plan.trips[alias].to
        seen = f"sees {self._detective} in {draft.zone_of(place)} or caught {self._detective} following"
        steps = [f"wait {_TICKS_TO_SLIP_OFF}", *self._visit(alias)]
        when = [f"line {lean_line(alias)}", f"not talking {self._detective}"]
        self._beat("uneasy", alias, when, steps, until=seen)

    def _visit(self, alias: str) -> list[str]:
        draft, plan = self._draft, self._draft.plan
        if alias != plan.culprit or draft.kind.handed_over:
            return [f"go {tile_text(plan.trips[alias].to)}", "wait 20"]
        # Moved to where another liar has been, it would point at two people.
        places = (at for one, trip in plan.trips.items() for at in (trip.to, plan.seats[one].at))
        known = {draft.zone_of(at) for at in (plan.stash, *places)}
        stores = {zone: at for zone, at in plan.containers.items() if zone not in known}
        return [f"take {ITEM}", f"put {ITEM} in store_{self._luck.pick(draft.nearest(alias, stores))}"]

    def _take_fright(self) -> None:
        """The culprit does one of three things, and innocents may do the others. Not every case has a runner.

        They do it some while after being questioned, or on hearing that they are asked about.
        """
        plan, luck = self._draft.plan, self._luck
        innocents = luck.shuffled(alias for alias in plan.trips if alias != plan.culprit)
        reactions = luck.shuffled([self._fuss, self._square, self._run if luck.roll(2) else self._fuss])
        for alias, react in zip([plan.culprit, *innocents], reactions, strict=False):
            if alias == plan.culprit or luck.roll(3):
                questioned = f"done asked_{alias} ago {_TICKS_TO_TAKE_FRIGHT}"
                react(alias, f"{questioned} or {self._detective}.asked_about_{alias}")

    def _fuss(self, alias: str, when: str) -> None:
        self._beat("fright", alias, when, self._visit(alias))

    def _square(self, alias: str, when: str) -> None:
        self._beat("fright", alias, when, [f"square {self._draft.friends[alias]}"])

    def _run(self, alias: str, when: str) -> None:
        """They make for the shuttle in good time, and board it unless the detective has a word first."""
        draft, setting, detective = self._draft, self._draft.setting, self._detective
        alarm, waylaid, farewell = (f"{name}_{alias}" for name in ("alarm", "waylaid", "farewell"))
        shuttle, last_chance = (
            draft.time_after(setting.shuttle),
            draft.time_after(setting.shuttle - _MINUTES_TO_SPARE),
        )
        queue = {"wait": WHOLE_SHIFT, "doing": draft.say("queueing"), "until": f"after {shuttle}"}
        steps: list[str | Plain] = [f"go {tile_text(draft.plan.way_off)} hurry", f"go {setting.exit}", queue]
        steps += f"message {farewell} to {detective}", "depart"
        self._beat("fright", alias, f"{when} or after {last_chance}", steps, until=f"line {waylaid}")
        arrived = [f"after {draft.time(HOUR)}", f"sees {alias} in {setting.exit}"]
        # At first they are in the doorway, which belongs to the place next door as well.
        self._beat(f"sees_{alias}", setting.lookout, arrived, ["wait 4", f"message {alarm} to {detective}"])
        self.dialogue += (
            {
                "id": alarm,
                "speaker": setting.lookout,
                "text": draft.say("alarm", suspect=alias, shuttle=shuttle),
                "knowledge_grant": f"sighting {alias} in {setting.exit}",
            },
            {
                "id": waylaid,
                "speaker": alias,
                "greeting": True,
                "when": f"in {setting.exit}",
                "text": draft.book.life_of(alias).waylaid,
            },
            {"id": farewell, "speaker": alias, "text": self._luck.pick(setting.farewells, "farewell")},
        )
        lead = {
            "id": f"stop_{alias}",
            "character": detective,
            "text": draft.say("runner", suspect=alias),
            "go": alias,
            "danger": True,
            "at": shuttle,
        }
        self.leads.append(lead | {"when": f"line {alarm}", "until": f"line {waylaid} or line {farewell}"})
