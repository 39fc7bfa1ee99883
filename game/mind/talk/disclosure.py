"""What someone tells the player without being asked."""

from collections.abc import Iterator

from game.core.geometry import tiles_apart
from game.core.ids import FactId, StableId
from game.knowledge import Claim, ClaimGrant, FactGrant, Grant, HeldClaim
from game.knowledge.levels import CONTRADICTED, SUSPECTS
from game.mind.intents import Act
from game.mind.mind import Mind
from game.mind.move.whereabouts import sighting_to_share
from game.mind.past_words import claim_in_words
from game.mind.persona import Prompt
from game.mind.state import TalkKind
from game.mind.talk.discretion import fact_gates, keeps_back, shields, threshold
from game.mind.talk.gates import Gate, all_open, first_sayable
from game.mind.talk.grants import with_names
from game.mind.talk.lines import say_line
from game.mind.talk.speech import begin_talk, claim_key, say_stock
from game.mind.temper import is_cross
from game.mind.words import name_of, place_in_words, source_in_words
from game.story.facts import Flag
from game.story.fields import Privacy, Trust
from game.story.lines import Line


def list_candidates(mind: Mind) -> None:
    """Facts first, surest and newest first; then news of people; then confusion."""
    player, graph = mind.lore.player, mind.graph
    if not mind.can_talk_to(player):
        mind.recall.mean_to_disclose([])
        return
    facts = [fact for fact in graph.facts if _lines_for(mind, fact)]
    facts.sort(key=lambda fact: (-graph.facts[fact].confidence, -graph.facts[fact].last_updated_tick, fact))
    first = facts[: mind.lore.tuning.disclosure_candidates]
    mind.recall.mean_to_disclose([*first, *_news(mind), *_doubts(mind)])


def disclosure_gates(mind: Mind) -> Iterator[Gate]:
    """The gates on the person. Privacy depends on the line, and the simulation lets only one speak a tick."""
    player, tuning = mind.lore.player, mind.lore.tuning
    yield Gate("has something to say", bool(mind.recall.to_disclose), mind.recall.to_disclose)
    yield Gate("near the player", mind.can_talk_to(player))
    figure = mind.view.get(player)
    busy = mind.agenda.talk or mind.agenda.errands or (figure and figure.manner.partner is not None)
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


def suits_zone(mind: Mind, line: Line) -> bool:
    """Of the zones that they stand in, the smallest decides."""
    if line.location_privacy is Privacy.PUBLIC:
        return True
    return bool(mind.zones) and mind.lore.zones[mind.zones[0]].private


def disclose(mind: Mind) -> bool:
    """Returns whether they spoke."""
    if not all_open(disclosure_gates(mind)):
        return False
    player = mind.lore.player
    for key in mind.recall.to_disclose:
        suitable = [line for line in _lines_for(mind, key) if suits_zone(mind, line)]
        line = first_sayable(mind, suitable, player)
        sighting, doubt = _news(mind).get(key), _doubts(mind).get(key)
        if not (line or sighting or doubt):
            continue
        begin_talk(mind, player, TalkKind.SCENE)
        if line:
            say_line(mind, line, player, Act.REMARK)
        elif sighting:
            _give_news(mind, sighting)
        elif doubt:
            _voice_confusion(mind, doubt)
        mind.recall.disclose(player, key, mind.tick)
        return True
    return False


def _lines_for(mind: Mind, fact: FactId) -> list[Line]:
    player = mind.lore.player
    lines = mind.persona.lines_for(Prompt.DISCLOSES, fact)
    if not lines or not all_open(fact_gates(mind, fact, player, threshold(mind))):
        return []
    return [line for line in lines if first_sayable(mind, [line], player)]


def _news(mind: Mind) -> dict[str, Claim]:
    """Of those out of sight whom the player has asked about."""
    player, told = mind.lore.player, mind.recall.exchanged.get(mind.lore.player, ())
    news = {}
    for person in mind.graph.entities:
        asked = mind.graph.facts.get(Flag.ASKED_ABOUT.of(mind.lore.character, mind.alias_of(person)))
        if asked and person != player and person not in mind.view:
            sighting = sighting_to_share(mind, person)
            if sighting and claim_key(sighting) not in told:
                news[claim_key(sighting)] = sighting
    return news


def _doubts(mind: Mind) -> dict[str, HeldClaim]:
    told = mind.recall.exchanged.get(mind.lore.player, ())
    return {
        key: held
        for subject, entry in mind.graph.entities.items()
        if entry.state is CONTRADICTED and not shields(mind, subject)
        for held in entry.claims
        if held.state is CONTRADICTED
        and not keeps_back(mind, held)
        and (key := f"doubt/{claim_key(held.claim)}") not in told
    }


def _give_news(mind: Mind, sighting: Claim) -> None:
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
    player, fact = mind.lore.player, claim_in_words(mind, held.claim)
    author: StableId | None = held.claim.author
    if author == player:
        say_stock(mind, player, Act.REMARK, "disclose.caught", fact=fact)
        return
    suspicion = Flag.OBSERVED_LYING.of(mind.alias_of(author)) if author else ""
    grants: tuple[Grant, ...] = ()
    if suspicion in mind.graph.facts and not mind.withholds(suspicion):
        grants = with_names(mind, [FactGrant(suspicion, SUSPECTS)])
    source = name_of(mind, author) if author else source_in_words(mind, held.source)
    say_stock(mind, player, Act.REMARK, "disclose.confusion", grants, source=source, fact=fact)
