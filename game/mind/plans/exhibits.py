"""Acting on a thing given, shown or left lying about: taking it, or word of it, to whom it concerns."""

from game.knowledge import AccountGrant, Deed, Spot, Verb
from game.mind.intents import Act, Question
from game.mind.mind import Mind
from game.mind.perceive.things import believed_spots
from game.mind.persona import Prompt
from game.mind.plans.confidants import (
    if_approachable,
    superior_of,
)
from game.mind.plans.tidings import LONGEST_SEARCH, follows_up, set_out
from game.mind.state import Errand, Tiding
from game.mind.talk.calling import send_word
from game.mind.talk.questions import has_asked
from game.mind.words import name_of, place_in_words
from game.story import clauses, steps
from game.story.fields import Trust


def follow_up_things(mind: Mind) -> bool:
    """Act on something that the player has given, shown or dropped. Returns whether they have set out."""
    if not follows_up(mind):
        return False
    player = mind.lore.player
    for held in mind.graph.past.accounts:
        deed = held.account
        if isinstance(deed, Deed) and (deed.doer, deed.author) == (player, mind.id):
            given = deed.verb is Verb.GAVE and deed.to == mind.id and mind.carries(deed.item)
            shown = deed.verb is Verb.HAD and not mind.carries(deed.item)
            if (given or shown) and _follow_up_thing(mind, deed):
                return True
    return any(_pick_up(mind, *seen) for seen in believed_spots(mind).items())


def follow_up_parcel(mind: Mind, item: str) -> None:
    """What the player has sent by another's hand is dealt with as if they had brought it."""
    gifts = [
        deed for deed in mind.deeds_known() if (deed.verb, deed.item, deed.to) == (Verb.GAVE, item, mind.id)
    ]
    if gifts and follows_up(mind) and mind.carries(item):
        _follow_up_thing(mind, gifts[-1])


def _pick_up(mind: Mind, item: str, spot: Spot) -> bool:
    """Whoever has a use for what they find on the floor keeps it. Whoever has a superior hands it in."""
    key = f"{dealt_with(Verb.DROPPED, item)}/{spot.tile}"
    if spot.tile is None or not mind.chart.is_walkable(spot.tile) or key in mind.recall.tried:
        return False
    is_friend = mind.trust_in(mind.lore.player) >= Trust.REAL
    superior = None if is_friend else superior_of(mind)
    wanted = has_a_use_for(mind, item)
    if not (wanted or superior):
        return False
    mind.recall.try_once(key, mind.tick)
    route: list[steps.Step] = [steps.Take(item)]
    words = {"item": mind.lore.items[item].name, "place": place_in_words(mind, spot.zones)}
    if superior and not wanted:
        route.append(steps.Give(item, mind.alias_of(superior)))
        send_word(mind, "tidings.will_hand_in", other=name_of(mind, superior), **words)
    else:
        send_word(mind, "tidings.will_keep", **words)
    mind.agenda.errands.append(Errand(None, route))
    return True


def dealt_with(verb: Verb, item: str) -> str:
    """The key under which someone notes having settled what to do about a thing."""
    return f"{verb}/{item}"


def _follow_up_thing(mind: Mind, deed: Deed) -> bool:
    item, key = mind.lore.items[deed.item], dealt_with(deed.verb, deed.item)
    if item.owner in (mind.id, deed.doer) or key in mind.recall.tried:
        return False
    mind.recall.try_once(key, mind.tick)
    to, given = superior_of(mind) or if_approachable(mind, item.owner), deed.verb is Verb.GAVE
    has_reply = mind.persona.lines_for(Prompt.GIVEN if given else Prompt.SHOWN, deed.item)
    if has_reply or mind.trust_in(mind.lore.player) >= Trust.REAL:
        return False
    if has_a_use_for(mind, deed.item):
        if not (given or has_asked(mind, Question(mind.lore.player, Act.ASK_TO_SHOW))):
            send_word(mind, "tidings.wanted", item=item.name)
        return False
    if to is None:
        return False
    alias = mind.alias_of(to)
    step = steps.Give(deed.item, alias) if given else steps.Seek(alias, LONGEST_SEARCH, hurry=True)
    set_out(mind, Tiding(AccountGrant(deed), mind.tick, to), step)
    if given:
        send_word(mind, "tidings.will_give", item=item.name, other=name_of(mind, to))
    return True


def has_a_use_for(mind: Mind, item: str) -> bool:
    waited_for = (clause for beat in mind.persona.beats.values() for clause in clauses.affirmed(beat.when))
    return clauses.Carries(item) in waited_for
