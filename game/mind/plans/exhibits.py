"""Acting on a thing that the player has given or shown: taking it, or word of it, to whom it concerns."""

from game.knowledge import AccountGrant, Deed, Verb
from game.mind.intents import Act, Question
from game.mind.mind import Mind
from game.mind.persona import Prompt
from game.mind.plans.confidants import (
    if_approachable,
    superior_of,
)
from game.mind.plans.tidings import LONGEST_SEARCH, follows_up, set_out
from game.mind.state import Tiding
from game.mind.talk.calling import send_word
from game.mind.talk.questions import has_asked
from game.mind.words import name_of
from game.story import clauses, steps
from game.story.fields import Trust


def follow_up_things(mind: Mind) -> bool:
    """Act on something that the player has given or shown them. Returns whether they have set out."""
    player = mind.lore.player
    for held in mind.graph.past.accounts if follows_up(mind) else ():
        deed = held.account
        if isinstance(deed, Deed) and (deed.doer, deed.author) == (player, mind.id):
            given = deed.verb is Verb.GAVE and deed.to == mind.id and mind.carries(deed.item)
            shown = deed.verb is Verb.HAD and not mind.carries(deed.item)
            if (given or shown) and _follow_up_thing(mind, deed):
                return True
    return False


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
