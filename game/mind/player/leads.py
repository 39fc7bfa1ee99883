"""What the player's character means to follow up."""

from collections.abc import Iterator

from game.core.clock import NEVER
from game.core.ids import StableId
from game.knowledge import RelationshipState
from game.knowledge.levels import CONTRADICTED
from game.mind.memos import LEADS_SEEN, memoised
from game.mind.mind import Mind
from game.mind.move.whereabouts import guesses
from game.mind.perceive.things import believed_spot
from game.mind.player import theories
from game.mind.player.dangers import deadline, heed_dangers, is_open, is_stumped, open_dangers
from game.mind.player.inquiry import is_own_doing, suspects, theft_lead
from game.mind.player.player import Player
from game.mind.words import label_of, name_of, render, sentence, zone_in_words
from game.protocol.commands import Go, Wait
from game.protocol.snapshot import LeadView, LogKind
from game.story.plot import Lead

_WORTH_STOPPING_FOR_AFTER, _A_STEP_OR_TWO = 150, 3
_WORTH_BREAKING_A_WAIT_FOR = (RelationshipState.FRIENDLY, RelationshipState.PERSON_OF_INTEREST)


@memoised
def open_leads(mind: Mind) -> list[Lead]:
    """The first that applies, and those that once were first. One still waiting its turn would spoil it."""
    mind.memos.reads(LEADS_SEEN)
    taken_up = mind.train.leads_seen if isinstance(mind, Player) else {}
    leads: list[Lead] = []
    for lead in mind.persona.leads:
        if lead.danger or lead.worry or (leads and lead.id not in taken_up):
            continue
        if is_open(mind, lead):
            leads.append(lead)
    return leads


def lead_views(mind: Mind) -> tuple[LeadView, ...]:
    """The story's, in its order, and then one for each thing lost and each post seen empty."""
    authored = [_view(mind, lead) for lead in open_leads(mind)]
    missing = [
        LeadView(sentence(mind, "lead.empty_post", subject=name_of(mind, person)))
        for person in reversed(mind.recall.empty_posts)
    ]
    return (*authored, *_thefts(mind), *missing)


def danger_views(mind: Mind) -> tuple[LeadView, ...]:
    return tuple(_view(mind, lead) for lead in open_dangers(mind))


def _view(mind: Mind, lead: Lead) -> LeadView:
    due, opens = _if_to_come(mind, deadline(mind, lead)), _if_to_come(mind, lead.opens)
    return LeadView(render(mind, lead.text), _target(mind, lead), due, opens)


def _thefts(mind: Mind) -> Iterator[LeadView]:
    standing = theories.standing(mind)
    for item in theories.gone(mind):
        if theory := standing.get(f"took/{item}"):
            yield LeadView(sentence(mind, "lead.proof", fact=theories.in_words(mind, theory.supposed)))
        elif not (mind.carries(item) or is_own_doing(mind, item)):
            yield theft_lead(mind, item)


def _if_to_come(mind: Mind, tick: int | None) -> int | None:
    return tick if tick is not None and tick > mind.tick else None


def _target(mind: Mind, lead: Lead) -> str | None:
    """Only if the character has some idea how to get there."""
    target, lore = lead.go, mind.lore
    if target is None or (isinstance(mind, Player) and is_stumped(mind, lead)):
        return None
    if target in lore.zones:
        known = mind.chart.way_into(target) is not None
    elif target in lore.ids:
        known = bool(guesses(mind, lore.ids[target]))
    elif target in lore.objects:
        known = target in mind.recall.objects_known
    else:
        known = (spot := believed_spot(mind, target)) is not None and spot.tile is not None
    return target if known else None


def follow_leads(mind: Player) -> None:
    """Take up new ones, nudge a player who has stalled, and stop for a time or a face that matters."""
    heed_dangers(mind)
    _heed_relief(mind)
    leads = open_leads(mind)
    for lead in leads:
        if lead.id not in mind.train.leads_seen:
            mind.take_up(lead)
            mind.interrupt("stop.lead")
        if lead.at == mind.tick:
            mind.interrupt("stop.due")
    if mind.tick - mind.train.last_news >= mind.lore.tuning.nudge_after and mind.agenda.talk is None:
        _nudge(mind, leads)
    for person in sorted(mind.view):
        just_seen = mind.graph.entities[person].in_sight_since == mind.tick
        if just_seen and _is_worth_stopping_for(mind, person, leads):
            mind.interrupt("stop.sighted", subject=label_of(mind, person))
        elif mind.view[person].manner.walking and _is_suspect(mind, person):
            _watch_suspect(mind, person)


def _heed_relief(mind: Player) -> None:
    """Someone who is waiting out a danger wants to know when it has passed."""
    before, order = mind.upon_them, mind.state.order
    mind.upon_them = frozenset(lead.id for lead in open_dangers(mind) if lead.at is None)
    if before - mind.upon_them and order and isinstance(order.command, Wait):
        mind.interrupt("stop.danger_over")


def _is_suspect(mind: Mind, person: StableId) -> bool:
    """A list of suspects that is only for someone else's inquiry must not stop the player."""
    suspected = (person in mind.lore.items[item].suspects for item in mind.graph.past.items)
    return person in mind.lore.accusable and any(suspected) and mind.recognises(person)


def _watch_suspect(mind: Player, person: StableId) -> None:
    """Stop waiting on a suspect when they reach a door. Whoever is following them goes on through it."""
    order, figure = mind.state.order, mind.view[person]
    if order is None or order.began >= mind.tick - _A_STEP_OR_TWO or not mind.chart.is_door(figure.position):
        return
    waiting = isinstance(order.command, Wait) and mind.graph.entities[person].in_sight_since <= order.began
    rooms = tuple(zone for zone in figure.manner.zones if not mind.lore.zones[zone].transit)
    if rooms and waiting:
        mind.interrupt("stop.at_door", subject=label_of(mind, person), zone=zone_in_words(mind, rooms))


def _nudge(mind: Player, leads: list[Lead]) -> None:
    if lead := next((lead for lead in leads if lead.nudge and lead.id not in mind.train.nudged), None):
        mind.train.nudged[lead.id] = mind.train.last_news = mind.tick
        mind.note(LogKind.THOUGHT, render(mind, lead.nudge), lead.id)
        mind.interrupt("stop.thought")


def _is_worth_stopping_for(mind: Mind, person: StableId, leads: list[Lead]) -> bool:
    entry = mind.graph.entities[person]
    order = mind.state.order
    heading_for = order.person if order and isinstance(order.command, Go) else None
    if not entry.recognised or person == heading_for:
        return False
    last = entry.earlier_visits[-1].end if entry.earlier_visits else NEVER
    # Half the suspects in an inquiry are in doubt, and meeting one is no event.
    doubted = entry.state is CONTRADICTED and person not in suspects(mind)
    troubling = doubted or entry.relationship is RelationshipState.HOSTILE
    sought = [lead.go == mind.alias_of(person) for lead in leads]
    wanted = troubling or any(sought[:1])
    if order and isinstance(order.command, Wait):
        wanted = wanted or any(sought) or entry.relationship in _WORTH_BREAKING_A_WAIT_FOR
    return wanted and mind.tick - last >= _WORTH_STOPPING_FOR_AFTER
