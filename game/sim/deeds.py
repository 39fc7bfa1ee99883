"""Deeds in the world. Each takes five ticks on one spot, and changes nothing until the last."""

from attrs import evolve

from game.core.geometry import Facing, step
from game.core.ids import StableId
from game.knowledge import Deed, Spot, Verb
from game.knowledge.accounts import DEED_TICKS
from game.mind.intents import Handle, Show
from game.mind.mind import Mind
from game.mind.move.locks import DoorHeld
from game.mind.perceive.deeds import DeedSeen
from game.mind.perceive.things import PocketFoundEmpty, look_inside
from game.sim.state import DeedUnderWay
from game.story.story import Story
from game.world.door_log import DoorLogs
from game.world.things import Things, spot_in, spot_on
from game.world.world import World


class Deeds:
    def __init__(
        self,
        story: Story,
        world: World,
        minds: dict[StableId, Mind],
        things: Things,
        door_logs: DoorLogs,
        under_way: dict[StableId, DeedUnderWay],
    ) -> None:
        self._story, self._world, self._minds = story, world, minds
        self.things, self.door_logs, self.under_way = things, door_logs, under_way
        self.done: list[DeedUnderWay] = []
        """The deeds that ended in this tick."""
        self._kept_up: set[StableId] = set()
        self._seen_busy = {person for person, figure in world.figures.items() if figure.manner.handling}

    def handle(self, mind: Mind, intent: Handle) -> None:
        current = self.under_way.get(mind.id)
        deed = current.deed if current else None
        if deed is None or Handle(deed.verb, deed.item, deed.object_id, deed.to) != intent:
            self._begin(mind, intent, mind.zones)
        self._kept_up.add(mind.id)

    def is_held_at_door(self, mind: Mind, facing: Facing) -> bool:
        """Whether a locked door stops their next step. If they can unlock it, they begin to.

        A door is open for as long as anyone stands in it.
        """
        world, current = self._world, self.under_way.get(mind.id)
        if not (current or world.station.locks):
            return False
        if current and current.door is facing and current.position == mind.position:
            return True
        self.under_way.pop(mind.id, None)
        door = step(mind.position, facing)
        zones = world.station.locks_between(mind.position, door)
        if not zones or door in world.occupants or not world.station.can_step(mind.position, facing):
            return False
        world.turn(mind.id, facing)
        if shut := [zone for zone in zones if self._means_of_opening(mind, zone) is None]:
            mind.emit(DoorHeld(mind.id, mind.tick, shut[0]))
        else:
            self._begin(mind, Handle(Verb.UNLOCKED, ""), tuple(zones)).door = facing
        return True

    def show(self, mind: Mind, intent: Show) -> None:
        """Seeing takes no arm's length, so walking off from a search hides nothing."""
        is_near = self._is_within(mind.id, intent.to, self._story.tuning.peripheral_range)
        for item in intent.items if is_near else ():
            if self.things.is_held_by(item, mind.id):
                deed = Deed(Verb.HAD, item, mind.zones, mind.tick, mind.tick, mind.id, author=intent.to)
                mind.emit(DeedSeen(intent.to, mind.tick, deed, self.things.spots[item]))
            else:
                mind.emit(PocketFoundEmpty(mind.id, mind.tick, item))

    def advance(self, tick: int) -> None:
        """Finish the deeds that are due, and drop those that were given up.

        Call it after everyone has acted.
        """
        self.done = []
        if not (self.under_way or self._seen_busy):
            return
        for person, current in sorted(self.under_way.items()):
            figure = self._world.figures.get(person)
            kept_up = figure and (figure.manner.walking if current.door else person in self._kept_up)
            goes_on = figure and kept_up and figure.position == current.position
            if not goes_on or tick >= current.deed.end:
                del self.under_way[person]
                if goes_on:
                    finish = self._unlock if current.door else self._move_item
                    self.done += (evolve(current, deed=deed) for deed in finish(self._minds[person], current))
        self._kept_up.clear()
        self._show_who_is_busy()

    def _begin(self, mind: Mind, intent: Handle, zones: tuple[str, ...]) -> DeedUnderWay:
        ticks = mind.tick, mind.tick if intent.at_once else mind.tick + DEED_TICKS - 1
        deed = Deed(
            intent.verb, intent.item, zones, *ticks, mind.id, to=intent.to, object_id=intent.object_id
        )
        begun = self.under_way[mind.id] = DeedUnderWay(deed, mind.position)
        return begun

    def _means_of_opening(self, mind: Mind, zone: str) -> str | None:
        """The id of the key if they carry it, "" if they know the code, and otherwise None."""
        lock = self._story.station.locks[zone]
        if self.things.is_held_by(lock.key, mind.id):
            return lock.key
        return "" if lock.code in mind.graph.facts else None

    def _unlock(self, mind: Mind, current: DeedUnderWay) -> list[Deed]:
        assert current.door is not None
        deeds = [
            evolve(current.deed, item=self._means_of_opening(mind, zone) or "", zones=(zone,))
            for zone in current.deed.zones
        ]
        for deed in deeds:
            self.door_logs.record_unlocking(evolve(deed, doer=None))
        for person in (mind.id, self._world.walk(mind.id, current.door, squeeze=True)):
            if person is not None:
                self._minds[person].feel(self._world.figures[person])
        return deeds

    def _move_item(self, mind: Mind, current: DeedUnderWay) -> list[Deed]:
        deed, things = current.deed, self.things
        if deed.object_id:
            if not self._story.station.in_reach(mind.position, self._story.objects[deed.object_id].at):
                return []
            look_inside(mind, deed.object_id, things.inside(deed.object_id))
        spot = self._destination(mind, deed)
        if spot is None:
            return []
        things.move(deed.item, spot)
        return [deed]

    def _destination(self, mind: Mind, deed: Deed) -> Spot | None:
        """None if the deed cannot be done after all."""
        now = self.things.spots[deed.item]
        if deed.verb is Verb.TOOK and deed.to is not None:
            is_there = now.holder == deed.to and self._can_reach(mind.id, deed.to)
            return Spot(holder=mind.id) if is_there else None
        if deed.verb is Verb.TOOK:
            in_reach = now.tile is not None and self._story.station.in_reach(mind.position, now.tile)
            there = now.object_id == deed.object_id if deed.object_id else in_reach
            return Spot(holder=mind.id) if there else None
        if now.holder != mind.id:
            mind.emit(PocketFoundEmpty(mind.id, mind.tick, deed.item))
            return None
        if deed.to is not None:
            return Spot(holder=deed.to) if self._can_reach(mind.id, deed.to, deed.start == deed.end) else None
        return spot_in(self._story, deed.object_id) if deed.object_id else spot_on(self._story, mind.position)

    def _can_reach(self, person: StableId, other: StableId, at_once: bool = False) -> bool:
        """Whether a thing can pass between the two. To be able to talk is enough, as across a counter."""
        talk = self._minds[person].agenda.talk
        # A talk goes on even if one of the two has moved a step out of range, and may end in a payment.
        is_talking = at_once or (talk is not None and talk.partner == other)
        return self._is_within(person, other, self._story.tuning.talk_range + is_talking)

    def _is_within(self, person: StableId, other: StableId, steps: int) -> bool:
        figures, chart = self._world.figures, self._minds[person].chart
        return other in figures and chart.within_talk(
            figures[person].position, figures[other].position, steps
        )

    def _show_who_is_busy(self) -> None:
        busy = {*self.under_way, *(done.deed.doer for done in self.done if done.deed.doer is not None)}
        for person in sorted(busy ^ self._seen_busy):
            if figure := self._world.figures.get(person):
                self._world.put(
                    person, figure.position, figure.facing, evolve(figure.manner, handling=person in busy)
                )
                self._minds[person].feel(self._world.figures[person])
        self._seen_busy = busy
