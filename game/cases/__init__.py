"""Generated cases. Each is an ordinary story, staged from a number, run, and kept only if it is fair."""

from game.cases.casebook import Casebook, open_casebook
from game.cases.making import Case, make_case

__all__ = ["Case", "Casebook", "make_case", "open_casebook"]
