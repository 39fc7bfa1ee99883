"""Adding a claim or an account to a graph."""

from collections.abc import Iterable

from attrs import evolve

from game.knowledge import standing, weighing
from game.knowledge.accounts import Deed, HeldAccount, Loss, Spotted, Verb
from game.knowledge.beliefs import Beliefs
from game.knowledge.claims import Claim, Excuse, HeldClaim
from game.knowledge.levels import ACTIVE, DIRECT, STALE
from game.knowledge.past import ACCOUNT, TESTIMONY, Spot
from game.knowledge.remembering import hear_of_item, place_item
from game.knowledge.sources import DirectObservation, Heard, ToldBy, rank, teller
from game.knowledge.testimony import Footing, Testimony, footing, overlap, statement_of


def keep_claim(graph: Beliefs, new: HeldClaim) -> None:
    claim, excuse = new.claim, new.excuse
    entry = graph.entities[claim.subject]
    if _is_echo(graph, new):
        if all(held.claim != claim for held in entry.claims):
            # Kept to show how far it has gone, and neither believed nor weighed.
            entry.claims += (evolve(new, state=STALE, admitted=True),)
        return
    if not _is_news(graph, new, entry.claims):
        return
    if excuse and claim.recalled:
        new.excuse = None
    elif excuse and teller(new.source) == claim.subject and entry.confidence is DIRECT:
        new.excuse = Excuse(min(excuse.start, entry.seen_since), excuse.end, entry.seen_zones)
    entry.claims += (new,)
    weighing.check_sightings(graph, entry, entry.visits, new.tick)
    weighing.weigh_in(graph, new, new.tick)


def keep_account(graph: Beliefs, new: HeldAccount) -> None:
    accounts, account = graph.past.accounts, new.account
    if _is_echo(graph, new) or not _is_news(graph, new, accounts):
        return
    accounts.append(new)
    graph.touch((ACCOUNT, len(accounts) - 1))
    weighing.weigh_in(graph, new, new.tick)
    if isinstance(account, Deed | Loss | Spotted) and account.item:
        known = hear_of_item(graph, account.item)
        # Nobody is talked out of what is in their own pocket.
        in_hand = known.spot is not None and known.spot.holder == graph.owner
        # A guess at where it was put is no place to have lost it from.
        idle = isinstance(account, Deed) and (
            account.verb is Verb.UNLOCKED or (account.guess and account.verb is Verb.PUT)
        )
        if new.state is ACTIVE and not (in_hand or idle or isinstance(new.source, DirectObservation)):
            # Word that it has gone does not wipe out where it was, which is where to go and look.
            spot = _spot_after(account, graph)
            if _is_a_place(spot) or not _is_a_place(known.spot):
                place_item(graph, account.item, spot, new.source, account.end)


def _is_a_place(spot: Spot | None) -> bool:
    return spot is not None and (spot.tile is not None or spot.object_id is not None)


def _spot_after(account: Deed | Loss | Spotted, graph: Beliefs) -> Spot | None:
    if isinstance(account, Loss) or (isinstance(account, Spotted) and account.gone):
        return None
    if isinstance(account, Spotted):
        return Spot(account.tile, account.object_id, zones=account.zones)
    if account.verb in (Verb.PUT, Verb.DROPPED):
        return Spot(object_id=account.object_id, zones=account.zones)
    holder = account.to if account.verb is Verb.GAVE else account.doer
    return None if holder in (None, graph.owner) else Spot(holder=holder)


def weigh_accounts_again(graph: Beliefs, tick: int) -> None:
    """Test every account again, after a face has been given its name and what was seen of it counts."""
    for held in graph.past.accounts:
        weighing.check_account(graph, held, tick)
    graph.on_touch(TESTIMONY)
    if graph.past.accounts and graph.rules.detect:
        weighing.reweigh(graph, tick)


def hear_retraction(graph: Beliefs, claim: Claim, tick: int) -> None:
    """Withdraw the claim, and whatever else its author said to the same effect."""
    entry = graph.entities.get(claim.subject)
    for held in entry.claims if entry else ():
        same = (held.claim.author, held.claim.zone) == (claim.author, claim.zone) and not held.claim.admission
        if same and overlap(held.claim.start, held.claim.end, claim.start, claim.end):
            standing.take_back(graph, held, tick)
    if graph.rules.detect:
        weighing.reweigh(graph, tick)


def _is_echo(graph: Beliefs, new: Testimony) -> bool:
    """Whether this is the owner's own statement, come back by way of others."""
    own = graph.owner is not None and statement_of(new).author == graph.owner
    return own and isinstance(new.source, ToldBy | Heard)


def _is_news(graph: Beliefs, new: Testimony, others: Iterable[Testimony]) -> bool:
    """Whether the statement is not held yet.

    If it is held, this gives it the better source and confidence.
    """
    said = statement_of(new)
    for index, held in enumerate(others):
        if statement_of(held) == said:
            before = footing(held), held.confidence
            if _merit(new) > _merit(held):
                held.source = new.source
            held.confidence = max(held.confidence, new.confidence)
            if isinstance(held, HeldAccount):
                graph.touch((ACCOUNT, index))
            if before != (footing(held), held.confidence):
                weighing.weigh_in(graph, held, new.tick)
            return False
    return True


def _merit(held: Testimony) -> tuple[Footing, int, bool, int]:
    return footing(held), rank(held.source), teller(held.source) == statement_of(held).author, held.confidence
