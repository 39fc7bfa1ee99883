"""Holding the player's theories against what happened. It is the only place where one is judged."""

from collections.abc import Iterator

from game.core.clock import TICKS_PER_MINUTE
from game.core.text import capitalised, listed
from game.knowledge import Deed, DirectObservation, Verb
from game.knowledge.levels import CONTRADICTED, KNOWS_OF
from game.mind import words
from game.mind.player import theories
from game.protocol import commands
from game.protocol.commands import Supposition
from game.protocol.notebook import Comparison
from game.sim.hindsight import Hindsight


def scored_theories(truth: Hindsight) -> Iterator[Comparison]:
    """Each theory beside the truth.

    A theory that was put to someone counts even if it was given up, so that trying each in turn does not pay.
    """
    player = truth.player
    for theory in sorted(theories.every_theory(player), key=lambda theory: theory.given_up):
        text = capitalised(theories.in_words(player, theory.supposed))
        if theory.put_to:
            key = "debrief.put_and_dropped" if theory.given_up else "debrief.put"
            text = words.sentence(player, key, fact=text, subject=listed(map(truth.name, theory.put_to)))
        right, really = _judge(truth, theory.supposed)
        yield Comparison(text, really, right)


def unanswered_questions(truth: Hindsight) -> Iterator[Comparison]:
    for question in theories.open_questions(truth.player):
        if question.theory or any(_has_found(truth, answer.command) for answer in question.answers):
            continue
        verdicts = [_judge(truth, answer.command) for answer in question.answers]
        if answer := next((really for right, really in verdicts if right), ""):
            yield Comparison(question.text, answer, right=False)


def _has_found(truth: Hindsight, supposed: Supposition) -> bool:
    """Whether they came to know the answer outright: they were told it, or opened the hiding place."""
    player = truth.player
    if isinstance(supposed, commands.TheoryThat):
        held = player.graph.facts.get(supposed.fact)
        sure = held is not None and held.confidence >= KNOWS_OF and held.state is not CONTRADICTED
        return sure and not truth.story.facts[supposed.fact].truth
    if not isinstance(supposed, commands.TheoryHidden):
        return False
    known = player.graph.past.items[supposed.item]
    seen_there = known.spot is not None and known.spot.object_id == supposed.thing
    took_it = any(
        (deed.doer, deed.object_id) == (player.id, supposed.thing)
        for deed in truth.deeds(Verb.TOOK, supposed.item)
    )
    return took_it or (seen_there and isinstance(known.source, DirectObservation))


def _judge(truth: Hindsight, supposed: Supposition) -> tuple[bool, str]:
    """Whether it is right, and what was so."""
    match supposed:
        case commands.TheoryTook(person, item):
            return _who_took(truth, person, item)
        case commands.TheoryHidden(item, thing):
            return _where_hidden(truth, item, thing)
        case commands.TheoryWhere():
            return _where_they_were(truth, supposed)
        case commands.TheoryThat(name):
            fact = truth.story.facts[name]
            return not fact.truth, truth.plainly(fact.truth or f"{fact.text}.")


def _who_took(truth: Hindsight, alias: str, item: str) -> tuple[bool, str]:
    """Judge a theory of who took a thing. The first taker counts, and not someone who found it later."""
    player, name = truth.player, truth.player.lore.items[item].name
    for deed in truth.deeds(Verb.TOOK, item)[:1]:
        assert deed.doer is not None
        zone, when = words.zone_in_words(player, deed.zones), _time_of(truth, deed)
        really = words.sentence(
            player, "debrief.took", subject=truth.name(deed.doer), item=name, zone=zone, when=when
        )
        return player.alias_of(deed.doer) == alias, really
    return False, words.sentence(player, "debrief.untaken", item=name)


def _where_hidden(truth: Hindsight, item: str, thing: str) -> tuple[bool, str]:
    player, name = truth.player, truth.player.lore.items[item].name
    deeds = [deed for deed in truth.deeds(Verb.PUT, item) if deed.doer != player.id]
    for deed in sorted(deeds, key=lambda deed: deed.object_id != thing)[:1]:
        assert deed.doer is not None
        assert deed.object_id is not None
        values = {
            "thing": player.lore.objects[deed.object_id].name,
            "when": _time_of(truth, deed),
        }
        return deed.object_id == thing, words.sentence(
            player, "debrief.hid", subject=truth.name(deed.doer), item=name, **values
        )
    return False, words.sentence(player, "debrief.unhidden", item=name)


def _time_of(truth: Hindsight, deed: Deed) -> str:
    """The same minute that a witness would give."""
    return truth.story.clock.time_at((deed.start + deed.end) // 2)


def _where_they_were(truth: Hindsight, supposed: commands.TheoryWhere) -> tuple[bool, str]:
    """Judge a theory of where someone was. It is right if they were there for any part of that minute."""
    person, tick = truth.player.lore.ids[supposed.person], theories.tick_of(truth.player, supposed)
    stays = truth.stays(person, tick, tick + TICKS_PER_MINUTE - 1)
    if any(supposed.zone in stay.zones for stay in stays):
        return True, truth.really(person, (supposed.zone,), tick, tick)
    return False, truth.really(person, stays[0].zones if stays else (), tick, tick)
