"""Each suspect's story beside what they really did, for the debrief."""

from collections.abc import Iterator
from itertools import groupby

from game.core.ids import StableId
from game.knowledge import Deed, DirectObservation, Loss
from game.mind import words
from game.mind.past.blame import loss_of
from game.mind.past_words import account_in_words, list_in_words, span_in_words
from game.mind.player.inquiry import has_given_a_story
from game.protocol.notebook import Comparison
from game.sim.hindsight import Hindsight

_A_PAUSE = 30


def alibis(truth: Hindsight) -> Iterator[Comparison]:
    player = truth.player
    for item, named in player.lore.items.items():
        owner = truth.mind_of(named.owner) if named.owner is not None and named.suspects else None
        loss = owner and loss_of(owner, item)
        for person in named.suspects if loss else ():
            matters = person in player.lore.accusable or has_given_a_story(player, person)
            if loss and matters and person != player.id and truth.stays(person, loss.start, loss.end):
                yield _compare(truth, person, loss)


def _compare(truth: Hindsight, person: StableId, loss: Loss) -> Comparison:
    player, name = truth.player, truth.name(person)
    held = player.graph.entities[person].claims if person in player.graph.entities else ()
    told = [
        one.claim
        for one in held
        if one.claim.author == person and not (one.claim.admission or one.claim.passing)
    ]
    said = list(dict.fromkeys(words.place_in_words(player, claim.zones) for claim in told))
    stays = [stay for stay in truth.stays(person, loss.start, loss.end) if stay.stopped and stay.zones]
    stays = [
        stay
        for stay in stays
        if not player.lore.zones[stay.zones[0]].transit or stay.until(player.tick) - stay.start > _A_PAUSE
    ]
    runs = [list(run) for _, run in groupby(stays, key=lambda stay: stay.zones[0])]
    were = [
        f"{words.place_in_words(player, run[0].zones)} "
        f"{span_in_words(player, max(run[0].start, loss.start), run[-1].until(loss.end), None)}"
        for run in runs
    ]
    deeds = (
        words.sentence(player, "retell.plain", fact=account_in_words(player, one.account))
        for one in truth.graphs[person].past.accounts
        if isinstance(one.account, Deed) and isinstance(one.source, DirectObservation)
        if (one.account.doer, one.account.item) == (person, loss.item)
    )
    story = words.sentence(
        player,
        "debrief.said" if said else "debrief.unasked",
        subject=name,
        place=list_in_words(player, said),
        item=player.lore.items[loss.item].name,
    )
    really = words.sentence(player, "debrief.was", subject=name, place=list_in_words(player, were))
    backers = [
        words.sentence(player, "debrief.backed", subject=name, other=truth.name(other))
        for other in truth.graphs
        if any(one.person == person and one.zone for one in truth.mind_of(other).recall.favours)
    ]
    right = {stay.zones[0] for stay in stays} <= {claim.zone for claim in told}
    return Comparison(story, " ".join([really, *deeds, *backers]), right)
