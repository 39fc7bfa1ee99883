"""Records that say what in them has changed, so that nobody has to look through the rest."""

from collections.abc import Callable, Hashable

from attrs import define, field


def _ignore(key: Hashable) -> None:
    pass


@define(weakref_slot=False)
class Tracked:
    touched: set[Hashable] = field(factory=set, init=False, eq=False, repr=False)
    """The keys that have changed since the digest last cleared this."""
    on_touch: Callable[[Hashable], None] = field(default=_ignore, init=False, eq=False, repr=False)

    def touch(self, key: Hashable) -> None:
        """Note that what is under this key has changed."""
        self.touched.add(key)
        self.on_touch(key)
