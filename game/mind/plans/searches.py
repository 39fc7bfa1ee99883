"""Searching on a tip. Someone `prying`, told who has a thing or what it is in, goes and looks."""

from attrs import evolve

from game.core.ids import StableId
from game.core.text import listed
from game.knowledge import AccountGrant, Deed, DirectObservation, Grant, Spot, Spotted, Verb
from game.knowledge.levels import KNOWS_OF, SUSPECTS
from game.mind.mind import Mind
from game.mind.persona import Prompt
from game.mind.plans.summons import summon
from game.mind.state import Errand
from game.mind.talk.calling import send_word
from game.mind.words import name_of, who
from game.story import steps
from game.story.facts import Flag
from game.story.people import Trait

Tip = Deed | Spotted
FOUND, CLEARED = "found", "cleared"
_TICKS_TO_SEE_POCKETS, _LONGEST_SEARCH = 4, 250


def tip_in(mind: Mind, news: Grant) -> Tip | None:
    """The news, if it says that a thing is in some object, or with somebody else."""
    said = news.account if isinstance(news, AccountGrant) else None
    if isinstance(said, Spotted) and said.object_id and not said.gone:
        return said
    holds_it = isinstance(said, Deed) and said.verb in (Verb.TOOK, Verb.HAD)
    return (
        said
        if isinstance(said, Deed) and holds_it and said.doer not in (None, mind.id, mind.lore.player)
        else None
    )


def suspect_in(mind: Mind, tip: Tip) -> StableId | None:
    return tip.doer if isinstance(tip, Deed) else _keeper(mind, tip.object_id)


def search_for(mind: Mind, tip: Tip) -> list[steps.Step]:
    """Wherever the tip points: an object, or a person's pockets and all that they keep."""
    if Trait.PRYING not in mind.person.traits:
        return []
    if isinstance(tip, Spotted):
        return _open(tip.object_id or "")
    assert tip.doer is not None
    kept = (name for name in mind.lore.objects if _keeper(mind, name) == tip.doer)
    alias = mind.alias_of(tip.doer)
    pockets = (
        steps.Seek(alias, _LONGEST_SEARCH, hurry=True),
        steps.Frisk(alias),
        steps.Stand(_TICKS_TO_SEE_POCKETS),
    )
    belongings = [step for name in kept for step in _open(name)]
    pockets_first = tip.verb is Verb.HAD or tip.doer in mind.view
    return [*pockets, *belongings] if pockets_first else [*belongings, *pockets]


def _open(thing: str) -> list[steps.Step]:
    return [steps.GoTo(thing, hurry=True), steps.UseObject(thing)]


def to_be_searched(mind: Mind, tip: Tip) -> str:
    if isinstance(tip, Deed):
        return name_of(mind, tip.doer or mind.id)
    return mind.lore.objects[tip.object_id or ""].name


def give_verdict(mind: Mind, tip: Tip, since: int, *, finished: bool) -> None:
    """Whoever a stray thing is found with answers for it. A tip that comes to nothing tells on the player."""
    finds = [one for one in (tip, *_other_finds(mind, tip)) if find(mind, one, since)]
    tip = min(finds, key=lambda one: _is_their_own(mind, one), default=tip)
    item, suspect = mind.lore.items[tip.item], suspect_in(mind, tip)
    items = dict.fromkeys(one.item for one in finds or [tip])
    names = listed(mind.lore.items[one].name for one in items)
    spot, values = find(mind, tip, since), {"item": names, "place": to_be_searched(mind, tip)}
    if spot and spot.object_id:
        values["place"] = mind.lore.objects[spot.object_id].name
    if suspect is not None and verdict_key(FOUND, tip.item, suspect) in mind.recall.tried:
        return
    if spot is None and _was_handed_in(mind, tip):
        send_word(mind, "search.have_it", **values)
        return
    if not (spot or finished):
        send_word(mind, "search.no_way", **values)
        return
    if spot and spot.object_id and suspect != mind.id:
        mind.agenda.errands.insert(0, Errand(None, [steps.Take(item) for item in items]))
    if spot is None:
        mind.witness(Flag.OBSERVED_LYING.of(mind.lore.character), SUSPECTS)
        if suspect is not None:
            mind.witness(Flag.SEARCHED_IN_VAIN.of(mind.alias_of(suspect)), KNOWS_OF)
        send_word(mind, "search.nothing", **values)
    elif suspect in (None, mind.id, item.owner):
        send_word(mind, "search.taken", **values)
        return
    else:
        assert suspect is not None
        mind.witness(Flag.CAUGHT_WITH_GOODS.of(mind.alias_of(suspect)), KNOWS_OF)
        send_word(mind, "search.found", other=who(mind, suspect, mind.lore.player), **values)
        summon(mind, suspect, bringing=tip.item)
    if suspect is not None:
        verdict = FOUND if spot else CLEARED
        mind.recall.try_once(verdict_key(verdict, tip.item, suspect), mind.tick)


def _is_their_own(mind: Mind, tip: Tip) -> bool:
    return mind.lore.items[tip.item].owner == suspect_in(mind, tip)


def _was_handed_in(mind: Mind, tip: Tip) -> bool:
    deeds = mind.deeds_known()
    handed_in = (Verb.GAVE, tip.item, suspect_in(mind, tip))
    return mind.carries(tip.item) and any((deed.verb, deed.item, deed.doer) == handed_in for deed in deeds)


def _other_finds(mind: Mind, tip: Tip) -> list[Tip]:
    """The same tip, for each other thing that would mean something to them."""
    return [
        evolve(tip, item=item)
        for item in sorted(mind.graph.past.items)
        if mind.persona.lines_for(Prompt.SHOWN, item) and not _is_their_own(mind, evolve(tip, item=item))
    ]


def find(mind: Mind, tip: Tip, since: int) -> Spot | None:
    """Where they have seen the thing for themself since the search began, if it is where the tip pointed."""
    known = mind.graph.past.items.get(tip.item)
    if not (known and known.spot and known.tick >= since and isinstance(known.source, DirectObservation)):
        return None
    answerable = known.spot.holder or _keeper(mind, known.spot.object_id)
    return known.spot if answerable == suspect_in(mind, tip) else None


def verdict_key(verdict: str, item: str, suspect: StableId) -> str:
    """What a searcher remembers the outcome by."""
    return f"{verdict}/{item}/{suspect}"


def _keeper(mind: Mind, thing: str | None) -> StableId | None:
    alias = mind.lore.objects[thing].keeper if thing else None
    return mind.lore.ids[alias] if alias else None
