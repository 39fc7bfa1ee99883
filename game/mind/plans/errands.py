"""Working through an errand's steps."""

from enum import Enum, auto
from itertools import dropwhile

from game.core.geometry import Position
from game.core.ids import StableId
from game.mind.conditions import holds, is_single_minded
from game.mind.intents import Act, LeaveStation, Question, Read, Turn
from game.mind.memos import BEAT, FAVOURS
from game.mind.mind import Mind
from game.mind.move.search import clear_doorway, lurk, seek
from game.mind.move.walking import Progress, beside, walk_to
from game.mind.perceive.documents import start_using
from game.mind.plans import arrivals, concerns, false_trails, lookout, requests
from game.mind.plans.handling import work_on_handling
from game.mind.plans.routine import stay_at
from game.mind.plans.shadowing import shadow
from game.mind.state import Errand, Search, TalkKind
from game.mind.talk import gossip
from game.mind.talk.calling import sound_out
from game.mind.talk.gates import sayable
from game.mind.talk.lines import open_conversation, say_line, take_effect
from game.mind.talk.questions import ask, note_asked
from game.mind.talk.speech import begin_talk
from game.story import steps
from game.story.lines import Line
from game.story.steps import SEARCH_TICKS, Approach, Effect, Step, line_in, listener_in

_WAIT_FOR_A_WORD = 40
_A_MOMENT = 10
_SEARCH_FOR_A_WITNESS = 300
REPORT_PRIORITY = -1


class Result(Enum):
    BUSY = auto()
    DONE = auto()
    """The step is over, and the next may start this tick."""
    SPENT = auto()
    """The step is over, and has used up the tick."""
    FAILED = auto()


_RESULTS = {Progress.UNDER_WAY: Result.BUSY, Progress.ARRIVED: Result.DONE, Progress.STUCK: Result.FAILED}


def do_at_once(mind: Mind, errand: Errand) -> None:
    """Take the errand's instant steps, and skip any others."""
    while errand.steps:
        step = errand.steps.pop(0)
        if isinstance(step, Effect) and _take_instant_step(mind, errand, step) is Result.SPENT:
            mind.agenda.afterthoughts.append(errand)
            return
    _mark_done(mind, errand)


def _mark_done(mind: Mind, errand: Errand) -> None:
    if errand.beat:
        mind.agenda.beats_done.setdefault(errand.beat, mind.tick)
        mind.changed((BEAT, errand.beat))


def _take_instant_step(mind: Mind, errand: Errand, step: Effect) -> Result:
    beat = mind.persona.beats.get(errand.beat or "")
    hands_over = isinstance(step, steps.Hand) and mind.carries(step.hand)
    take_effect(mind, step, beat.when if beat else ())
    # What is learned reaches the graph at the end of the tick, and cannot be spoken of until then.
    speaks_later = any(isinstance(later, steps.Message | Approach) for later in errand.steps)
    takes_the_tick = hands_over or (isinstance(step, steps.Learn) and speaks_later)
    return Result.SPENT if takes_the_tick else Result.DONE


def pursue(mind: Mind) -> bool:
    """Work on the most pressing errand. Returns False if that leaves the tick free."""
    agenda = mind.agenda
    while agenda.errands:
        errand = _most_pressing(mind)
        if not (errand.steps or errand.question):
            _mark_done(mind, errand)
            drop(mind, errand)
            if agenda.talk:
                return True
            continue
        if errand.tiding and arrivals.has_found_it(mind, errand.tiding):
            drop(mind, errand)
            continue
        if is_single_minded(mind):
            sound_out(mind)
        if false_trails.take_up(mind, errand):
            continue
        if errand.step_began is None:
            errand.step_began = mind.tick
        mind.rest_until(mind.tick + 1)
        agenda.using = None
        elapsed = mind.tick - errand.step_began
        if errand.question:
            result = _go_and_ask(mind, errand, errand.question, elapsed)
        else:
            result = _work_on(mind, errand, errand.steps[0], elapsed)
        if result is Result.FAILED or (errand.question and result is Result.SPENT):
            drop(mind, errand)
        elif result is not Result.BUSY:
            errand.steps.pop(0)
            errand.step_began, errand.search = None, Search()
        if result in (Result.BUSY, Result.SPENT):
            return True
    return False


def is_waiting(mind: Mind) -> bool:
    """Whether their most pressing errand has them standing until a time or a condition comes."""
    errand = _most_pressing(mind)
    begun = errand.step_began is not None and errand.question is None
    return begun and isinstance(errand.steps[0], steps.Stand)


def take_word_for(mind: Mind, person: StableId) -> Line | None:
    """The line that they were just about to bring to someone who has come to them first."""
    if not mind.agenda.errands:
        return None
    errand, alias = _most_pressing(mind), mind.alias_of(person)
    ahead = _steps_with(errand, alias)
    if not ahead or not isinstance(ahead[0], Approach) or listener_in(ahead[0]) != alias:
        return None
    if line := sayable(mind, line_in(ahead[0]), person):
        errand.steps, errand.step_began, errand.search = ahead[1:], None, Search()
    return line


def hand_over_what_is_owed(mind: Mind, person: StableId) -> None:
    """Someone to whom they were bringing a thing has come to them first."""
    alias = mind.alias_of(person)
    for errand in mind.agenda.errands:
        match _steps_with(errand, alias):
            case [steps.Give(item, to), *rest] if to == alias and mind.carries(item):
                mind.hand_over(item, person)
                errand.steps, errand.step_began, errand.search = rest, None, Search()


def _steps_with(errand: Errand, alias: str) -> list[Step]:
    """What is left of it, once that person has been found."""
    return list(dropwhile(lambda step: _only_leads_up_to(step, alias), errand.steps))


def _only_leads_up_to(step: Step, alias: str) -> bool:
    if isinstance(step, steps.Stand):
        return step.wait <= _A_MOMENT
    return isinstance(step, steps.Seek) and step.seek == alias


def _most_pressing(mind: Mind) -> Errand:
    return max(mind.agenda.errands, key=lambda errand: errand.priority)


def drop(mind: Mind, errand: Errand) -> None:
    agenda = mind.agenda
    agenda.errands.remove(errand)
    agenda.using = None
    mind.reconsider()
    if errand.tiding:
        arrivals.conclude(mind, errand.tiding, finished=not errand.steps)
    if errand.request:
        requests.report_back(mind, errand, errand.request)
    if errand.lookout:
        lookout.keep_post(mind, errand.lookout, errand.priority)
    if errand.is_for_the_player:
        mind.changed(FAVOURS)
    if errand.priority == REPORT_PRIORITY and errand.beat is None:
        agenda.next_report = mind.tick + mind.lore.tuning.gossip_cooldown


def _work_on(mind: Mind, errand: Errand, step: Step, elapsed: int) -> Result:
    match step:
        case steps.GoTo():
            return _go(mind, step)
        case steps.Seek(alias, limit, hurry):
            if seek(mind, mind.lore.ids[alias], errand.search, hurry):
                return Result.DONE
            return Result.FAILED if elapsed >= limit else Result.BUSY
        case steps.Lurk(alias, limit):
            over = elapsed >= limit or lurk(mind, mind.lore.ids[alias], errand.search, mind.tick - elapsed)
            return Result.DONE if over else Result.BUSY
        case steps.SayLine() | steps.Converse() | steps.Chat() | steps.Report():
            return _approach(mind, errand, step, elapsed)
        case steps.Shadow():
            if elapsed >= step.for_:
                return Result.DONE
            shadow(mind, errand, step)
            return Result.BUSY
        case steps.UseObject(thing):
            return _use(mind, errand, thing)
        case steps.Take() | steps.Steal() | steps.Drop() | steps.Put() | steps.Give():
            progress = work_on_handling(mind, step, errand.search)
            return (
                Result.FAILED
                if progress is Progress.UNDER_WAY and elapsed >= SEARCH_TICKS
                else _RESULTS[progress]
            )
        case steps.Stand():
            return _stand(mind, step, errand.search, elapsed)
    return _decide(mind, errand, step)


def _decide(mind: Mind, errand: Errand, step: Step) -> Result:
    """The steps that need no walking or waiting of their own."""
    match step:
        case steps.Investigate(item):
            return Result.BUSY if concerns.investigate(mind, item, errand.priority) else Result.DONE
        case steps.Square(alias):
            concerns.square(mind, mind.lore.ids[alias], errand.priority)
        case steps.Frisk(alias):
            concerns.frisk(mind, mind.lore.ids[alias], errand.priority)
        case steps.Ask():
            concerns.go_and_ask(mind, step, errand.priority)
        case steps.Stay():
            stay_at(mind, mind.position, mind.body.facing)
        case steps.Depart():
            mind.intents.append(LeaveStation())
            return Result.SPENT
        case _ if isinstance(step, Effect):
            return _take_instant_step(mind, errand, step)
    return Result.DONE


def _go(mind: Mind, step: steps.GoTo) -> Result:
    place, journey = step.go, mind.agenda.journey
    goal: Position | None
    if not isinstance(place, str):
        goal = place
    elif place in mind.lore.zones:
        goal = mind.chart.way_into(place)
    else:
        at = mind.lore.objects[place].at
        goal = (
            journey.goal
            if journey and journey.goal != at and mind.chart.in_reach(journey.goal, at)
            else beside(mind, at)
        )
    progress = walk_to(mind, goal, step.hurry) if goal else Progress.STUCK
    return _RESULTS[progress]


def _use(mind: Mind, errand: Errand, thing_id: str) -> Result:
    thing, search = mind.lore.objects[thing_id], errand.search
    if search.found_at is None:
        if (result := _go(mind, steps.GoTo(thing_id))) is not Result.DONE:
            return result
        search.found_at = mind.tick
    start_using(mind, thing_id)
    if mind.tick - search.found_at + 1 < thing.ticks:
        return Result.BUSY
    mind.intents.append(Read(thing_id))
    return Result.SPENT


def _stand(mind: Mind, step: steps.Stand, search: Search, elapsed: int) -> Result:
    if elapsed >= step.wait or (step.until and holds(mind, step.until)):
        return Result.DONE
    away = search.spot not in (None, mind.position)
    if search.spot and away and walk_to(mind, search.spot, hurry=False) is Progress.UNDER_WAY:
        return Result.BUSY
    if clear_doorway(mind, mind.position):
        return Result.BUSY
    search.spot = mind.position
    # The wait may end on any tick, so they stay due to decide. A lull carries them through until it does.
    mind.rest_until(0)
    mind.look_again_at(mind.tick - elapsed + step.wait)
    mind.agenda.activity = step.doing
    if step.facing and step.facing is not mind.body.facing:
        mind.intents.append(Turn(step.facing))
    return Result.BUSY


def _approach(mind: Mind, errand: Errand, step: Approach, elapsed: int) -> Result:
    alias = listener_in(step)
    person = None if alias is None else mind.lore.ids[alias]
    if isinstance(step, steps.SayLine):
        line = sayable(mind, step.say, person)
        if line is None:
            return Result.DONE
        if person is None:
            say_line(mind, line, None, Act.REMARK)
            return Result.SPENT
    assert person is not None
    search = errand.search
    if not seek(mind, person, search, step.hurry):
        return Result.FAILED if elapsed >= SEARCH_TICKS else Result.BUSY
    if search.found_at is None:
        search.found_at = mind.tick
    figure = mind.view[person]
    if figure.manner.partner not in (None, mind.id) and mind.tick - search.found_at < _WAIT_FOR_A_WORD:
        mind.face(figure.position)
        return Result.BUSY
    _open_with(mind, person, step)
    return Result.SPENT


def _go_and_ask(mind: Mind, errand: Errand, question: Question, elapsed: int) -> Result:
    person = question.person
    if elapsed >= _SEARCH_FOR_A_WITNESS:
        note_asked(mind, question if person in mind.view else Question(person, Act.GREET))
        return Result.FAILED
    if not seek(mind, person, errand.search, hurry=True):
        return Result.BUSY
    figure = mind.view[person]
    mind.face(figure.position)
    if figure.manner.partner not in (None, mind.id):
        return Result.BUSY
    begin_talk(mind, person, TalkKind.CONVERSATION if person == mind.lore.player else TalkKind.SCENE)
    ask(mind, question)
    return Result.SPENT


def _open_with(mind: Mind, person: StableId, step: Approach) -> None:
    match step:
        case steps.SayLine(line_id):
            begin_talk(mind, person, TalkKind.SCENE)
            say_line(mind, mind.lore.lines[line_id], person, Act.REMARK)
        case steps.Converse(_, line_id):
            open_conversation(mind, person, sayable(mind, line_id, person))
        case steps.Chat():
            gossip.begin_chat(mind, person, first=True)
        case steps.Report():
            gossip.begin_report(mind, person)
