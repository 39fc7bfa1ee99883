"""The occasion for a thought when a belief fails, with the words that the thought needs."""

from functools import partial

from attrs import evolve

from game.knowledge import (
    Background,
    ContradictionDetected,
    DirectObservation,
    HeldAccount,
    HeldAttribute,
    HeldClaim,
)
from game.knowledge.sources import Conflict, teller, tick_of
from game.mind import words
from game.mind.mind import Mind
from game.mind.past_words import account_in_words, span_in_words
from game.mind.player.player import Player
from game.mind.state import Cue
from game.story.lines import Trigger


def cue_discovery(player: Player, found: ContradictionDetected) -> None:
    cue, cues = _cue_for(player, found), player.train.cues
    earlier = next((one for one in cues if one.discovery == cue.discovery), None)
    if earlier:
        cues.remove(earlier)
        cue = evolve(
            earlier,
            zones=earlier.zones + cue.zones,
            facts=earlier.facts + cue.facts,
            sources=earlier.sources + cue.sources,
        )
    cues.append(cue)


def _cue_for(mind: Mind, found: ContradictionDetected) -> Cue:
    belief, conflict = found.belief, found.belief.conflict
    assert conflict is not None
    values = {
        "source": words.source_in_words(mind, belief.source),
        "rival": words.source_in_words(mind, conflict.source),
        "subject": words.name_of(mind, found.subject),
    }
    zones: tuple[str, ...] = ()
    if isinstance(belief, HeldAccount):
        values["claimed"] = account_in_words(mind, belief.account)
        own = isinstance(conflict.source, DirectObservation)
        stock = words.sentence(mind, "thought.account_own" if own else "thought.account", **values)
    elif isinstance(belief, HeldClaim):
        zones = (conflict.instead,)
        values["claimed"] = words.zone_in_words(mind, belief.claim.zones)
        stock = _thought_on_claim(mind, belief, conflict, values)
    else:
        fact, instead = _rival_beliefs(mind, found, conflict)
        own = isinstance(conflict.source, DirectObservation | Background)
        key = "thought.belief_own" if own else "thought.belief"
        stock = words.sentence(mind, key, fact=fact, instead=instead, **values)
        values["claimed"] = fact
    speakers = tuple(person for person in (found.author, teller(belief.source)) if person is not None)
    discovery = f"{found.subject}/{sorted(map(repr, (belief.source, conflict.source)))}"
    return Cue(Trigger.CONTRADICTION, found.subject, zones, found.facts, speakers, values, stock, discovery)


def _thought_on_claim(mind: Mind, held: HeldClaim, conflict: Conflict, values: dict[str, str]) -> str:
    claim = held.claim
    own = isinstance(conflict.source, DirectObservation)
    if claim.recalled:
        key = "thought.past_own" if own else "thought.past"
        key = key if conflict.instead else f"{key}_absent"
        key = f"{key}_self" if claim.author == claim.subject else key
    elif not own:
        key = "thought.claim_rival"
    elif claim.author == claim.subject == teller(held.source):
        key = "thought.claim_self"
    elif claim.author is not None and claim.author != teller(held.source):
        key = "thought.claim_relayed"
    elif tick_of(conflict.source, 0) == mind.tick and not claim.witnessed:
        key = "thought.claim"
    else:
        key = "thought.claim_late"
    places = {
        "claimed": words.place_in_words(mind, claim.zones),
        "place": words.place_in_words(mind, (conflict.instead,)),
        "author": words.name_of(mind, claim.author),
        "span": span_in_words(mind, claim.start, claim.end, None),
        "when": mind.lore.clock.time_at(tick_of(conflict.source, mind.tick)),
    }
    return words.sentence(mind, key, **(values | places))


def _rival_beliefs(mind: Mind, found: ContradictionDetected, conflict: Conflict) -> tuple[str, str]:
    """The fact or attribute that failed, and the one that it ran up against, in words."""
    belief = found.belief
    if isinstance(belief, HeldAttribute) and found.subject is not None:
        in_words = partial(words.attribute_in_words, mind, found.subject, belief.key)
        return in_words(belief.value), in_words(conflict.instead)
    return words.fact_in_words(mind, found.facts[0]), words.fact_in_words(mind, conflict.instead)
