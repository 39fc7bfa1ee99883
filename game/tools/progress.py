"""The stretches of a game in which nothing was new."""

from collections.abc import Iterable

from attrs import frozen

from game.store.chronicle import Event, News, every


@frozen
class Lull:
    """A stretch in which the player met no new line, fact, lead, place or milestone."""

    start: int
    end: int
    place: str
    """Where they were when it began."""
    lead: str
    """The one on screen then."""

    @property
    def ticks(self) -> int:
        return self.end - self.start


def lulls_in(chronicle: Iterable[Event], last_tick: int) -> list[Lull]:
    """In order. There is always one, though it may have no length."""
    news = every(News, chronicle)
    ends = [*(later.tick for later in news[1:]), last_tick]
    return [Lull(one.tick, end, one.place, one.lead) for one, end in zip(news, ends, strict=False)]
