"""The way to a notice, a reading, a lead, an ending, a milestone, a rule, or a step of a beat."""

from collections.abc import Iterator

from game.core.text import listed
from game.knowledge.levels import ACTIVE
from game.mind.conditions import holds
from game.mind.mind import Mind
from game.mind.player.leads import open_leads
from game.playthrough.milestones import milestones_of
from game.script.spots import spot_in_words
from game.sim.simulation import Simulation
from game.story.clauses import Condition, Knows
from game.story.fields import ANYONE
from game.story.plot import Beat, Ending, Lead, Milestone, Notice, Reading, Rule
from game.story.steps import Effect, Step
from game.tools.why.clauses import at_tick, condition_findings, tiles_off
from game.tools.why.findings import Attempt, Distance, Finding
from game.tools.why.gates import character_finding

Plotted = Notice | Reading | Lead | Ending | Beat | Milestone | Rule


def plot_attempts(simulation: Simulation, item: Plotted) -> Iterator[Attempt]:
    if isinstance(item, Beat):
        for mind in map(simulation.mind_of, item.who):
            yield Attempt.of(simulation.tick, mind.alias, _beat_findings(mind, item))
    elif isinstance(item, Milestone):
        yield from _routes(simulation, item)
    elif isinstance(item, Rule):
        yield from _rule_attempts(simulation, item)
    else:
        yield _players_attempt(simulation, item)


def _routes(simulation: Simulation, milestone: Milestone) -> Iterator[Attempt]:
    player = simulation.player
    for name, when in milestone.routes.items():
        findings = [
            *character_finding(player, milestone.character),
            *condition_findings(player, "route", when),
        ]
        yield Attempt.of(simulation.tick, player.alias, findings, way=f"Route: {name}")
    if not milestone.routes:
        tests = milestones_of(simulation.story, simulation.character)
        route = next(test for one, test in tests.items() if one.id == milestone.id)(simulation)
        yield Attempt.of(simulation.tick, player.alias, [Finding(milestone.title, bool(route), route or "")])


def _rule_attempts(simulation: Simulation, rule: Rule) -> Iterator[Attempt]:
    premises = [clause.knows for clause in rule.when if isinstance(clause, Knows)]
    minds = simulation.minds.values() if ANYONE in rule.who else map(simulation.mind_of, rule.who)
    for mind in sorted(minds, key=lambda mind: not mind.is_played):
        findings = list(condition_findings(mind, "when", rule.when))
        if rule in simulation.story.inference:
            facts = mind.graph.facts
            unsound = [fact for fact in premises if fact in facts and facts[fact].state is not ACTIVE]
            findings.append(Finding("no premise is stale or contradicted", not unsound, listed(unsound)))
        yield Attempt.of(
            simulation.tick,
            mind.alias,
            findings,
            way="For the player" if mind.is_played else "For anyone else",
        )


def _players_attempt(simulation: Simulation, item: Notice | Reading | Lead | Ending) -> Attempt:
    player, outcome = simulation.player, ""
    if isinstance(item, Notice):
        findings = _notice_findings(simulation, item)
    elif isinstance(item, Reading):
        findings = _reading_findings(simulation, item)
    elif isinstance(item, Lead):
        findings = _lead_findings(player, item)
    else:
        findings = _ending_findings(simulation, item)
        if simulation.ending and item in simulation.story.endings:
            outcome = f"'{simulation.ending.id}' won instead."
    return Attempt.of(
        simulation.tick, player.alias, [*character_finding(player, item.character), *findings], outcome
    )


def has_fired(simulation: Simulation, item: Plotted, attempt: Attempt) -> bool:
    player, tick = simulation.player, simulation.tick
    match item:
        case Beat():
            return simulation.mind_of(attempt.who).agenda.beats_begun.get(item.id) == tick
        case Lead():
            return player.train.leads_seen.get(item.id) == tick
        case Ending() if item in simulation.story.endings:
            return simulation.ending is not None and simulation.ending.id == item.id
        case Rule():
            return simulation.mind_of(attempt.who).recall.rules_applied.get(item.id) == tick
        case Ending() | Milestone():
            return not attempt.distance
    return player.recall.lines_met.get(item.id) == tick


def step_findings(mind: Mind, beat: Beat, step: Step, listener: str | None) -> Iterator[Finding]:
    agenda, test = mind.agenda, f"trigger: {mind.alias} is running the beat '{beat.id}'"
    errand = next((one for one in agenda.errands if one.beat == beat.id), None)
    begun = agenda.beats_begun.get(beat.id)
    if begun is None:
        yield Finding(test, False, "it has not begun", Distance.TRIGGER)
        yield from _beat_findings(mind, beat)
        yield Finding("the beat has come to this step", False)
        return
    done = agenda.beats_done.get(beat.id)
    state = "" if errand else "; dropped" if done is None else f"; done at {at_tick(mind, done)}"
    running = errand is not None or mind.tick in (begun, done)
    yield Finding(test, running, f"began at {at_tick(mind, begun)}{state}", Distance.TRIGGER)
    waiting = errand is not None and step in errand.steps[1:]
    held_up = f"still at `{errand.steps[0].kind}`" if errand and waiting else ""
    yield Finding("the beat has come to this step", running and not waiting, held_up, Distance.TRIGGER)
    if listener and errand and errand.steps[:1] == [step] and not isinstance(step, Effect):
        found = mind.can_talk_to(mind.lore.ids[listener])
        yield Finding(
            f"{mind.alias} has found {listener}", found, "" if found else "still looking", Distance.NEAR
        )


def _beat_findings(mind: Mind, beat: Beat) -> Iterator[Finding]:
    yield from character_finding(mind, beat.character)
    if mind.is_played:
        yield Finding("as the player's own beat, it names them in `character`", beat.id in mind.persona.beats)
    yield from condition_findings(mind, "when", beat.when)
    yield from _until(mind, beat.until)


def _until(mind: Mind, until: Condition) -> Iterator[Finding]:
    if parts := tuple(condition_findings(mind, "until", until)):
        yield Finding("its `until` has not come", not holds(mind, until), "", Distance.UNTIMELY, parts)


def _notice_findings(simulation: Simulation, notice: Notice) -> Iterator[Finding]:
    player, due = simulation.player, max(notice.time, 0)
    test = f"trigger: it is {at_tick(player, due)}"
    yield Finding(
        test, simulation.tick == due, f"it is {at_tick(player, simulation.tick)}", Distance.UNTIMELY
    )
    if notice.at:
        hearers = dict(simulation.perception.acoustics.earshot(notice.at, loud=True))
        found = f"{tiles_off(player.position, notice.at)} in a straight line"
        yield Finding(f"the player is within long range of {list(notice.at)}", player.id in hearers, found)


def _reading_findings(simulation: Simulation, reading: Reading) -> Iterator[Finding]:
    player = simulation.player
    name, thing = next(item for item in simulation.story.objects.items() if reading in item[1].readings)
    test = f"trigger: the player is reading {name}"
    yield Finding(test, player.agenda.using == name, "", Distance.TRIGGER)
    yield from condition_findings(player, "when", reading.when)
    for key, item in (("holding", reading.holding or reading.takes), ("lacking", reading.lacking)):
        if item:
            spot = simulation.things.spots[item]
            passed = (spot.object_id == name) is (key == "holding")
            yield Finding(f"{key}: {item}", passed, spot_in_words(spot, simulation.registry))
    if reading.logged and thing.logs:
        visitors = simulation.door_logs.visits(thing.logs, simulation.tick)
        yield Finding(
            f"{reading.logged} has stood in {thing.logs}", player.lore.ids[reading.logged] in visitors
        )


def _lead_findings(player: Mind, lead: Lead) -> Iterator[Finding]:
    yield from condition_findings(player, "when", lead.when)
    yield from _until(player, lead.until)
    leads, order = open_leads(player), player.persona.leads
    ahead = lead in order and lead not in leads and leads and order.index(leads[0]) < order.index(lead)
    yield Finding(
        "no earlier lead has the screen", not ahead, f"'{leads[0].id}' won instead" if ahead else ""
    )


def _ending_findings(simulation: Simulation, ending: Ending) -> Iterator[Finding]:
    over = simulation.ending
    yield Finding("trigger: the story ends", over is not None, "" if over else "not yet", Distance.UNTIMELY)
    if ending.endings:
        fits = over is not None and over.id in ending.endings
        yield Finding(f"the ending is {' or '.join(ending.endings)}", fits, over.id if over else "")
    yield from condition_findings(simulation.player, "prerequisite", ending.prerequisite)
    if ending.judge:
        yield from condition_findings(simulation.mind_of(ending.judge), "when", ending.when)
