"""What someone tells the player without being asked."""

from collections.abc import Iterator

from game.core.geometry import tiles_apart
from game.core.ids import FactId, StableId
from game.knowledge import Claim, ClaimGrant, FactGrant, Grant, HeldClaim
from game.knowledge.levels import CONTRADICTED, SUSPECTS
from game.knowledge.sources import teller
from game.mind.intents import Act
from game.mind.mind import REFLECT_EVERY, Mind
from game.mind.move.whereabouts import sighting_to_share
from game.mind.past.challenges import is_from_its_author
from game.mind.past.reticence import shields
from game.mind.past_words import claim_in_words
from game.mind.persona import Prompt
from game.mind.state import TalkKind
from game.mind.talk.discretion import fact_gates, keeps_back, tellable_among, tellable_claims, threshold
from game.mind.talk.gates import Gate, all_open, first_sayable
from game.mind.talk.gossip import pass_claim
from game.mind.talk.grants import pass_fact, with_names
from game.mind.talk.lines import say_line
from game.mind.talk.retelling import pass_account, tellable_accounts
from game.mind.talk.speech import begin_talk, claim_key, say_stock
from game.mind.temper import is_cross
from game.mind.words import fact_in_words, name_of, place_in_words, source_in_words
from game.story.facts import Flag
from game.story.fields import Mood, Privacy, Trust
from game.story.lines import Line
from game.story.people import Trait
from game.story.steps import Stand

_STILL_LOOKING = 450


def list_candidates(mind: Mind) -> None:
    """Note what they might tell the player: facts, surest and newest first, then news, then doubts."""
    player, graph = mind.lore.player, mind.graph
    if not mind.can_talk_to(player):
        mind.recall.mean_to_disclose([])
        return
    confidences = _confidences(mind)
    facts = [fact for fact in graph.facts if fact in confidences or _lines_for(mind, fact)]
    facts.sort(key=lambda fact: (-graph.facts[fact].confidence, -graph.facts[fact].last_updated_tick, fact))
    first = facts[: mind.lore.tuning.disclosure_candidates]
    mind.recall.mean_to_disclose(
        [*first, *(key for key in confidences if key not in graph.facts), *_news(mind), *_doubts(mind)]
    )


def disclosure_gates(mind: Mind) -> Iterator[Gate]:
    """The tests on the speaker. The line's privacy is tested apart, as is one speaker to a tick."""
    player, tuning = mind.lore.player, mind.lore.tuning
    yield Gate("has something to say", bool(mind.recall.to_disclose), mind.recall.to_disclose)
    yield Gate("near the player", mind.can_talk_to(player))
    figure = mind.view.get(player)
    busy = mind.agenda.talk or _has_work_in_hand(mind) or (figure and figure.manner.partner is not None)
    yield Gate("neither is busy", not busy)
    trust = mind.trust_in(player)
    yield Gate("trust", trust >= Trust.SURFACE, trust)
    yield Gate("mood", not is_cross(mind, player), mind.mood)
    yield Gate("contentment", mind.temper.contentment > tuning.contentment_floor, mind.temper.contentment)
    waited = mind.tick - mind.recall.last_disclosure
    yield Gate("cooldown", waited >= tuning.disclosure_cooldown, min(waited, mind.tick))
    witnesses = sorted(
        mind.alias_of(other.id)
        for other in mind.view.values()
        if other.id != player
        and tiles_apart(other.position, mind.position) <= tuning.witness_range
        and mind.trust_in(other.id) < Trust.REAL
    )
    yield Gate("no witness", not witnesses or (trust >= Trust.REAL and mind.person.witness_waiver), witnesses)


def _has_work_in_hand(mind: Mind) -> bool:
    """Whether an errand keeps them busy. A long wait with no activity does not."""
    errand = max(mind.agenda.errands, key=lambda errand: errand.priority, default=None)
    step = errand.steps[0] if errand and errand.steps else None
    return errand is not None and not (
        isinstance(step, Stand) and not step.doing and step.wait >= REFLECT_EVERY
    )


def suits_zone(mind: Mind, line: Line) -> bool:
    """Whether the line may be said here. Where zones overlap, the smallest decides."""
    if line.location_privacy is Privacy.PUBLIC:
        return True
    return bool(mind.zones) and mind.lore.zones[mind.zones[0]].private


def disclose(mind: Mind) -> bool:
    """Returns whether they spoke."""
    if not all_open(disclosure_gates(mind)):
        return False
    player = mind.lore.player
    passing = mind.view[player].manner.walking
    for key in mind.recall.to_disclose:
        if passing and key in mind.lore.facts.declared and mind.lore.facts[key].flavour:
            continue
        suitable = [line for line in _lines_for(mind, key) if suits_zone(mind, line)]
        line = first_sayable(mind, suitable, player)
        sighting, doubt = _news(mind).get(key), _doubts(mind).get(key)
        if not (line or sighting or doubt or key in _confidences(mind)):
            continue
        begin_talk(mind, player, TalkKind.SCENE)
        if line:
            say_line(mind, line, player, Act.REMARK)
        elif sighting:
            _give_news(mind, sighting)
        elif doubt:
            _voice_confusion(mind, doubt)
        else:
            _confide(mind, key)
        mind.recall.disclose(player, key, mind.tick)
        return True
    return False


def _lines_for(mind: Mind, fact: FactId) -> list[Line]:
    player = mind.lore.player
    lines = mind.persona.lines_for(Prompt.DISCLOSES, fact)
    if not lines or not all_open(fact_gates(mind, fact, player, threshold(mind))):
        return []
    return [line for line in lines if first_sayable(mind, [line], player)]


def _confidences(mind: Mind) -> list[str]:
    """The news that a `confiding` person has no line for, less what they had from the player.

    Someone anxious confides nothing.
    """
    if Trait.CONFIDING not in mind.person.traits or mind.mood is Mood.ANXIOUS:
        return []
    player, graph = mind.lore.player, mind.graph
    declared = mind.lore.facts.declared
    learned = (
        fact for fact, held in graph.facts.items() if fact in declared or teller(held.source) is not None
    )
    facts = [
        fact
        for fact in tellable_among(mind, player, learned)
        if not mind.persona.lines_for(Prompt.DISCLOSES, fact)
    ]
    claims = (key for key, held in tellable_claims(mind, player).items() if held.claim.author != player)
    return [*facts, *tellable_accounts(mind, player), *claims]


def _confide(mind: Mind, key: str) -> None:
    player = mind.lore.player
    if key in mind.graph.facts:
        grants = with_names(mind, [pass_fact(mind, key)])
        say_stock(
            mind, player, Act.REMARK, "disclose.confidence", grants, fact=fact_in_words(mind, key, player)
        )
    elif account := tellable_accounts(mind, player).get(key):
        pass_account(mind, account, player, Act.REMARK)
    else:
        pass_claim(mind, tellable_claims(mind, player)[key], player, Act.REMARK)


def _news(mind: Mind) -> dict[str, Claim]:
    """Their sightings of people who are out of sight and whom the player has lately asked about."""
    player, told = mind.lore.player, mind.recall.exchanged.get(mind.lore.player, ())
    news = {}
    for person in mind.graph.entities:
        asked = mind.graph.facts.get(Flag.ASKED_ABOUT.of(mind.lore.character, mind.alias_of(person)))
        if not asked or mind.tick - asked.last_updated_tick > _STILL_LOOKING:
            continue
        if person != player and person not in mind.view and _news_key(mind, person) not in mind.recall.tried:
            sighting = sighting_to_share(mind, person)
            if sighting and claim_key(sighting) not in told:
                news[claim_key(sighting)] = sighting
    return news


def _news_key(mind: Mind, person: StableId) -> str:
    """One piece of news is given for each time that the player has asked."""
    asked = mind.graph.facts[Flag.ASKED_ABOUT.of(mind.lore.character, mind.alias_of(person))]
    return f"news/{person}/{asked.last_updated_tick}"


def _doubts(mind: Mind) -> dict[str, HeldClaim]:
    told = mind.recall.exchanged.get(mind.lore.player, ())
    return {
        key: held
        for subject, entry in mind.graph.entities.items()
        if entry.state is CONTRADICTED and not shields(mind, subject)
        for held in entry.claims
        if held.state is CONTRADICTED
        and not held.admitted
        and not (held.conflict and teller(held.conflict.source) == mind.lore.player != held.claim.author)
        and not keeps_back(mind, held)
        and (key := f"doubt/{claim_key(held.claim)}") not in told
    }


def _give_news(mind: Mind, sighting: Claim) -> None:
    mind.recall.try_once(_news_key(mind, sighting.subject), mind.tick)
    say_stock(
        mind,
        mind.lore.player,
        Act.REMARK,
        "disclose.news",
        with_names(mind, [ClaimGrant(sighting)]),
        subject=name_of(mind, sighting.subject),
        place=place_in_words(mind, sighting.zones),
        when=mind.lore.clock.time_at(sighting.end),
    )


def _voice_confusion(mind: Mind, held: HeldClaim) -> None:
    player, fact = mind.lore.player, claim_in_words(mind, held.claim, mind.lore.player)
    author: StableId | None = held.claim.author
    if author == player:
        key = "disclose.caught" if is_from_its_author(held) else "disclose.caught_hearsay"
        say_stock(mind, player, Act.REMARK, key, fact=fact)
        return
    suspicion = Flag.OBSERVED_LYING.of(mind.alias_of(author)) if author else ""
    grants: tuple[Grant, ...] = ()
    if suspicion in mind.graph.facts and not mind.withholds(suspicion):
        grants = with_names(mind, [FactGrant(suspicion, SUSPECTS)])
    source = name_of(mind, author) if author else source_in_words(mind, held.source)
    key = "disclose.confusion"
    if author == held.claim.subject:
        key, fact = "disclose.confusion_self", place_in_words(mind, held.claim.zones)
    say_stock(mind, player, Act.REMARK, key, grants, source=source, fact=fact)
