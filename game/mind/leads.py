"""What the player's character means to follow up."""

from game.mind.conditions import holds
from game.mind.mind import Mind
from game.mind.whereabouts import guesses
from game.mind.words import name_of, render, sentence
from game.protocol.snapshot import LeadView
from game.story.plot import Lead


def open_leads(mind: Mind) -> list[Lead]:
    """The first that applies, and those that once were first. One still waiting its turn would spoil it."""
    taken_up = mind.musing.leads_seen if mind.musing else {}
    leads: list[Lead] = []
    for lead in mind.persona.leads:
        if leads and lead.id not in taken_up:
            continue
        if holds(mind, lead.when) and not (lead.until and holds(mind, lead.until)):
            leads.append(lead)
    return leads


def lead_views(mind: Mind) -> tuple[LeadView, ...]:
    """The story's, in its order, and then one for each post seen empty."""
    authored = [LeadView(render(mind, lead.text), _target(mind, lead)) for lead in open_leads(mind)]
    missing = [
        LeadView(sentence(mind, "lead.empty_post", subject=name_of(mind, person)))
        for person in reversed(mind.recall.empty_posts)
    ]
    return (*authored, *missing)


def _target(mind: Mind, lead: Lead) -> str | None:
    """Only if the character has some idea how to get there."""
    target, lore = lead.go, mind.lore
    if target is None:
        return None
    if target in lore.station.zones:
        known = mind.chart.way_into(target) is not None
    elif target in lore.ids:
        known = bool(guesses(mind, lore.ids[target]))
    else:
        known = target in mind.recall.things_known
    return target if known else None
