"""The numbers in the rules. Times are in ticks, distances in tiles."""

from functools import cached_property
from typing import Annotated

from attrs import frozen

from game.knowledge import DecayThresholds
from game.story.fields import Bounds, Ticks, Time

Range = Annotated[int, Bounds(1, 40)]
Interval = Annotated[int, Bounds(1, 1_000_000)]


@frozen
class Tuning:
    forward_range: Range = 12
    peripheral_range: Range = 5
    listening_sight: Range = 5
    glance_ticks: Ticks = 5

    close_range: Range = 3
    medium_range: Range = 8
    long_range: Range = 20
    door_muffle: Annotated[int, Bounds(0, 40)] = 4

    decay_after: Ticks = 600
    decay_step: Interval = 10
    stale_after: Interval = 3600

    claim_window: Ticks = 600
    claim_grace: Ticks = 30
    """How long someone has to walk off, after saying that they will be elsewhere."""
    routine_slack: Ticks = 100
    """How long after a routine's stop begins before anyone counts as out of place or missing."""

    talk_range: Annotated[int, Bounds(1, 3)] = 2
    exchange_ticks: Annotated[int, Bounds(2, 100)] = 5
    patience: Interval = 100
    """How long someone waits for the player to speak."""
    gossip_cooldown: Ticks = 300
    disclosure_cooldown: Ticks = 300
    disclosure_candidates: Annotated[int, Bounds(1, 100)] = 10
    contentment_floor: int = -10
    witness_range: Range = 3

    stare_ticks: Interval = 20
    """How long someone is looked at before they feel watched."""
    tail_range: Range = 40
    """Someone further behind than this is taken for a passer-by."""
    unease_ticks: Ticks = 300
    """How long it shows that they were watched, asked about or pestered."""
    pressure_threshold: Annotated[int, Bounds(0, 100)] = 70

    inquiry_ticks: Interval = 1_000_000
    """How long someone goes on looking into a loss, and how far back before it they ask."""
    follow_up_until: Time = 0
    """Until then, people act on what the player tells or gives them, and send word of what came of it."""

    ambient_gap: Ticks = 40
    idle_after: Interval = 60
    nudge_after: Interval = 150

    wake_range: Annotated[int, Bounds(1, 512)] = 20
    """Background people this near to the player become active."""
    most_awake: Annotated[int, Bounds(1, 20_000)] = 150
    """Background people active at once. Of a larger crowd, the nearest wake."""

    gossip: bool = True
    """False stops all passing of news between NPCs, except in authored lines."""
    contradictions: bool = True

    @cached_property
    def thresholds(self) -> DecayThresholds:
        return DecayThresholds(self.decay_after, self.stale_after, self.decay_step)

    @cached_property
    def sight_radius(self) -> int:
        return max(self.forward_range, self.peripheral_range)
