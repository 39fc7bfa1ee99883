"""The number that a player types for a case. It is kept out of `game.cases`, which is slow to import."""

import re

MAX_CASE = 999_999_999


def parse_case_number(word: str) -> int:
    if not re.fullmatch(r"#?[0-9]{1,9}", word.strip()):
        raise ValueError(f"a case is a whole number from 0 to {MAX_CASE:,}, not '{word[:30]}'")
    return int(word.strip().removeprefix("#"))
