"""Having bots play a story many times, and summing up what they met."""

from game.tools.soak.plan import Run, plan_runs
from game.tools.soak.playing import play_run

__all__ = ["Run", "plan_runs", "play_run"]
