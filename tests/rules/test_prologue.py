"""Time that passes before the player arrives."""

import pytest

from game.core.errors import ReachError
from tests.rules.rooms import THEFT, WATCHED, question, rooms, trip, word_of
from tests.rules.scene import cast

LATE = "prologue: {until: '14:40'}"


def test_the_player_is_neither_seen_nor_sees_until_they_arrive():
    scene = rooms(THEFT, WATCHED, LATE, cast(me="at: [4, 2], facing: w"))
    assert scene.sim.tick == 400 and scene.entry("abe").visits == ()
    assert all(visit.start == 400 for visit in scene.entry("me", "cal").visits)
    question(scene, "cal", "ask about ledger; expect believes abe took ledger")


def test_a_briefing_tells_them_of_the_loss():
    owner_looks = trip("dot", (3, 2), (14, 7), "14:30", "14:38", facing="w")
    scene = rooms(THEFT, owner_looks, "prologue: {until: '14:40', briefing: dot}")
    assert [held.account.kind for held in scene.mind().graph.past.accounts] == ["loss"]


def test_it_must_end_inside_the_story():
    with pytest.raises(ReachError, match="between the story's"):
        rooms(LATE, "story: {end: '14:30'}")


def test_statements_are_what_each_would_say_if_asked():
    owner_looks = trip("dot", (3, 2), (14, 7), "14:30", "14:38", facing="w")
    scene = rooms(THEFT, owner_looks, "prologue: {until: '14:40', briefing: dot, statements: [abe, cal]}")
    assert [[claim.zone for claim in word_of(scene, one)] for one in ("abe", "cal")] == [["hold"], ["garden"]]
    assert "hold" in question(scene, "abe", "ask where abe at 14:15")
