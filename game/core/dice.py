"""Chance without a generator: nothing to save, and one person's draws cannot shift another's."""

import re
from collections.abc import Sequence
from hashlib import blake2b
from typing import TypeVar

from attrs import frozen

T = TypeVar("T")

MAX_SEED = 2**63 - 1


def parse_seed(word: str) -> int:
    if not re.fullmatch(r"[+-]?[0-9]{1,19}", word) or abs(int(word)) > MAX_SEED:
        raise ValueError(f"a seed is a whole number no larger than {MAX_SEED}, not '{word[:30]}'")
    return int(word)


@frozen
class Dice:
    seed: int
    since: int = 0
    """Rolls before this tick ignore the seed, so that a prologue is the same in every game."""

    def roll(self, sides: int, purpose: str, person: int, tick: int) -> int:
        """From 0 up to, but not including, `sides`."""
        key = f"{0 if 0 <= tick < self.since else self.seed}/{purpose}/{person}/{tick}".encode()
        return int.from_bytes(blake2b(key, digest_size=8).digest()) % sides

    def choose(self, options: Sequence[T], purpose: str, person: int, tick: int) -> T:
        return options[self.roll(len(options), purpose, person, tick)]
