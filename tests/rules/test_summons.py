"""Whoever is accused to somebody `prying`, or is caught by them with stolen goods, is kept waiting."""

import pytest

from tests.rules.scene import cast
from tests.rules.test_tidings import messages, scene

PRYING = cast(abe='traits: [prying], routine: [{from: "14:00", at: [4, 2]}]')


def rumour(category):
    return (
        f'facts: {{bea.tipples: {{category: {category}, about: [bea], text: "Bea drinks", invented_by: me}}}}'
    )


@pytest.mark.parametrize(("category", "held"), [("secret", True), ("behavior", False)])
def test_a_charge_keeps_its_subject_at_the_accusers_post_and_mere_news_does_not(category, held):
    played = scene(rumour(category), PRYING).play("talk abe; lie bea.tipples; leave; wait 90")
    assert (played.position("bea")[0] < 8) is held
    assert any("has me waiting in the office" in text for text in played.texts()) is held
    assert played.play("wait 150").position("bea")[0] > 8


def test_whoever_is_found_with_a_thing_hands_it_over_and_waits():
    played = scene(PRYING, cast(bea="trust: {me: real}")).play(
        "go 11,2; talk bea; give key; leave; stage place bea 20,1 n; go abe; talk abe"
    )
    played.play("tell about key; leave; wait 140")
    assert played.mind("abe").carries("key") and played.position("bea")[0] < 8
    assert ("bea", True) in [(who, "has me waiting" in text) for who, text in messages(played)]
