"""How someone feels, and how much of it shows."""

from game.core.clock import MAX_TICKS, NEVER
from game.core.figure import Figure, Tell
from game.core.geometry import bearing, tiles_apart
from game.core.ids import StableId
from game.knowledge import RelationshipState
from game.mind.conditions import pressure, under_pressure
from game.mind.memos import MOOD, TALK, TRUST, UNEASE, memoised
from game.mind.mind import Mind
from game.mind.plans.secrets import loot
from game.story.facts import Flag
from game.story.fields import Mood, Trust

_STARE_RANGE = 8
_STRAIN_PER_WORRY = 25
_PESTERING_PER_QUESTION = 15
_CROSS = (Mood.ANGRY, Mood.HOSTILE)
_TELLS = (Tell.CALM, Tell.NERVOUS, Tell.GUARDED)


def is_cross(mind: Mind, toward: StableId | None = None) -> bool:
    if mind.mood in _CROSS:
        return True
    return toward is not None and mind.graph.relationship_with(toward) is RelationshipState.HOSTILE


def is_cold_to(mind: Mind, person: StableId) -> bool:
    """Too cross or too distrustful to answer their questions."""
    return is_cross(mind, person) or mind.trust_in(person) is Trust.NONE


def unease(mind: Mind) -> int:
    """How many things are weighing on them."""
    temper, recent = mind.temper, mind.tick - mind.lore.tuning.unease_ticks
    return (
        (mind.mood is Mood.ANXIOUS or _worried(mind))
        + (temper.watched_at > recent)
        + (temper.asked_after_at > recent)
        + under_pressure(mind)
    )


def overstrained(mind: Mind) -> bool:
    return unease(mind) * _STRAIN_PER_WORRY > mind.person.tolerance + pressure(mind) // 2


def show_feelings(mind: Mind) -> None:
    mind.temper.tell = _what_shows(mind)


@memoised
def _what_shows(mind: Mind) -> Tell:
    temper, talk, lasts = mind.temper, mind.agenda.talk, mind.lore.tuning.unease_ticks
    mind.memos.reads(MOOD, TALK, UNEASE, *mind.person.worries)
    mind.memos.turns_at(temper.passing_mood_until, temper.watched_at + lasts, temper.asked_after_at + lasts)
    wary = talk is not None and is_wary_of(mind, talk.partner)
    shown = Tell.GUARDED if wary else _TELLS[min(unease(mind), len(_TELLS) - 1)]
    return Tell.ANGRY if is_cross(mind) else shown


@memoised
def is_wary_of(mind: Mind, person: StableId) -> bool:
    """Whether they have lately been told that this person was asking about them."""
    fact = Flag.ASKED_ABOUT.of(mind.alias_of(person), mind.alias)
    held = mind.graph.facts.get(fact)
    until = NEVER if held is None else held.last_updated_tick + 2 * mind.lore.tuning.unease_ticks
    mind.memos.reads(fact)
    mind.memos.turns_at(until)
    return mind.tick < until


def notice_stares(mind: Mind) -> None:
    temper, tick = mind.temper, mind.tick
    staring = sorted([figure.id for figure in mind.view.values() if _is_staring(mind, figure)])
    if staring or temper.stared_at_since:
        temper.stared_at_since = {person: temper.stared_at_since.get(person, tick) for person in staring}
        unnerving_from = (
            min(temper.stared_at_since.values(), default=MAX_TICKS) + mind.lore.tuning.stare_ticks
        )
        mind.look_again_at(unnerving_from)
        if tick >= unnerving_from and _has_something_to_hide(mind):
            feel_watched(mind)


def _is_staring(mind: Mind, figure: Figure) -> bool:
    """Whether the figure is staring at them.

    Someone busy or talking is only facing this way, and a friend's gaze troubles only the worried.
    """
    manner = figure.manner
    return (
        not manner.activity
        and manner.partner is None
        and tiles_apart(figure.position, mind.position) <= _STARE_RANGE
        and bearing(figure.position, mind.position) is figure.facing
        and (mind.trust_in(figure.id) < Trust.REAL or _worried(mind))
    )


def _has_something_to_hide(mind: Mind) -> bool:
    """A worry, a secret haunt, another's goods, or something about themself that they keep back."""
    facts = mind.lore.facts
    kept = (fact for fact in mind.graph.facts if mind.withholds(fact))
    return bool(_worried(mind) or mind.person.hides or loot(mind)) or any(
        mind.alias in facts[fact].about for fact in kept
    )


def _worried(mind: Mind) -> bool:
    return any(map(mind.graph.knows_fact, mind.person.worries))


def shift_contentment(mind: Mind, change: int) -> None:
    mind.temper.contentment = min(max(mind.temper.contentment + change, -100), 100)


def feel_asked_after(mind: Mind) -> None:
    mind.temper.asked_after_at = mind.tick
    mind.changed(UNEASE)


def feel_watched(mind: Mind) -> None:
    mind.temper.watched_at = mind.tick
    mind.changed(UNEASE)


def set_trust(mind: Mind, person: StableId, trust: Trust) -> None:
    mind.temper.trust[person] = trust
    mind.changed((TRUST, person))


def set_mood(mind: Mind, mood: Mood, ticks: int | None) -> None:
    temper = mind.temper
    if ticks is None:
        temper.mood, temper.passing_mood_until = mood, mind.tick
    else:
        temper.passing_mood, temper.passing_mood_until = mood, mind.tick + ticks
    mind.changed(MOOD)


def bear_prying(mind: Mind) -> bool:
    """Put up with one more needling question. Returns False once it is past their tolerance."""
    temper, lasts = mind.temper, mind.lore.tuning.unease_ticks
    earlier = temper.pestering if mind.tick - temper.pestered_at < lasts else 0
    temper.pestering, temper.pestered_at = earlier + _PESTERING_PER_QUESTION, mind.tick
    if temper.pestering <= mind.person.tolerance:
        return True
    shift_contentment(mind, -10)
    set_mood(mind, Mood.ANGRY, lasts)
    return False


def lose_faith(mind: Mind, liar: StableId) -> None:
    """Trust a liar less: one lie ends confidences, and a second ends all trust."""
    mind.temper.trust_before.setdefault(liar, mind.trust_in(liar))
    caught = mind.temper.lies_caught[liar] = mind.temper.lies_caught.get(liar, 0) + 1
    set_trust(mind, liar, min(mind.trust_in(liar), Trust.SURFACE if caught == 1 else Trust.NONE))


def regain_faith(mind: Mind, person: StableId) -> None:
    """Restore their trust, because what was taken for a lie was none."""
    temper = mind.temper
    if person in temper.trust_before:
        temper.lies_caught.pop(person, None)
        set_trust(mind, person, temper.trust_before.pop(person))
