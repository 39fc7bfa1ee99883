"""The player's own theories: the questions that are open to them, and one standing answer to each."""

from collections.abc import Iterator

from game.core.clock import parse_time
from game.core.errors import RefusedError
from game.core.ids import StableId
from game.core.text import capitalised
from game.knowledge import Deed, Loss, Verb
from game.mind import words
from game.mind.conditions import holds
from game.mind.mind import Mind
from game.mind.past_words import time_in_words
from game.mind.player.refusals import refusal
from game.mind.state import Theory
from game.mind.words import agreeing
from game.protocol import commands
from game.protocol.board import Answer, Question
from game.protocol.commands import Supposition, Theorising
from game.protocol.snapshot import LogKind
from game.story import plot


def every_theory(mind: Mind) -> list[Theory]:
    """Oldest first. One that was given up is kept only if it had been put to someone."""
    return mind.state.train.theories if mind.state.train else []


def standing(mind: Mind) -> dict[str, Theory]:
    """The player's present theory for each question."""
    return {theory.question: theory for theory in every_theory(mind) if not theory.given_up}


def has_heard_one(mind: Mind, question: str) -> list[StableId]:
    return [
        person for theory in every_theory(mind) if theory.question == question for person in theory.put_to
    ]


def suppose(mind: Mind, command: Theorising) -> None:
    """Raises RefusedError, having changed nothing, if it is made of anything that is not known."""
    if isinstance(command, commands.TheoryDrop):
        if command.question not in standing(mind):
            raise refusal(mind, "no.theory")
        _give_up(mind, command.question)
    else:
        _check(mind, command)
        adopt(mind, command)
        mind.note(LogKind.THOUGHT, words.sentence(mind, "theory.formed", fact=in_words(mind, command)))


def adopt(mind: Mind, supposed: Supposition) -> Theory:
    question, theories = question_of(mind, supposed), every_theory(mind)
    _give_up(mind, question)
    theory = next((one for one in theories if one.supposed == supposed), None)
    if theory is None:
        theories.append(theory := Theory(question, supposed, mind.tick))
    theory.given_up = False
    return theory


def _give_up(mind: Mind, question: str) -> None:
    if theory := standing(mind).get(question):
        theory.given_up = True
        if not theory.put_to:
            every_theory(mind).remove(theory)


def question_of(mind: Mind, supposed: Supposition) -> str:
    match supposed:
        case commands.TheoryTook(_, item):
            return f"took/{item}"
        case commands.TheoryHidden(item, _):
            return f"hidden/{item}"
        case commands.TheoryWhere(person, _, _):
            return f"where/{person}/{mind.lore.clock.time_at(tick_of(mind, supposed))}"
        case commands.TheoryThat(fact):
            return next(question.id for question in mind.persona.questions if fact in question.answers)


def tick_of(mind: Mind, supposed: commands.TheoryWhere) -> int:
    return mind.lore.clock.tick_at(parse_time(supposed.at))


def in_words(mind: Mind, supposed: Supposition, to: StableId | None = None) -> str:
    """As a clause."""
    if isinstance(supposed, commands.TheoryThat):
        return words.fact_in_words(mind, supposed.fact, to)
    return words.phrase(
        mind, f"theory.{supposed.kind.removeprefix('theory_')}", **_parts_of(mind, supposed, to)
    )


def _parts_of(
    mind: Mind,
    supposed: commands.TheoryTook | commands.TheoryHidden | commands.TheoryWhere,
    to: StableId | None = None,
) -> dict[str, str]:
    lore = mind.lore
    if isinstance(supposed, commands.TheoryHidden):
        return {"item": lore.items[supposed.item].name, "thing": lore.objects[supposed.thing].name}
    person = agreeing(mind, lore.ids[supposed.person], to if to is None or mind.recognises(to) else None)
    if isinstance(supposed, commands.TheoryTook):
        return {**person, "item": lore.items[supposed.item].name}
    when = time_in_words(mind, tick_of(mind, supposed), to)
    return {**person, "place": words.place_in_words(mind, (supposed.zone,)), "when": when}


def open_questions(mind: Mind) -> tuple[Question, ...]:
    """The story's own questions, then two for each thing that has gone, then any other with a theory."""
    theories = standing(mind)
    answers: dict[str, list[Supposition]] = {
        question.id: _answers_to(mind, question) for question in _story_questions(mind)
    }
    for item in gone(mind):
        answers[f"took/{item}"] = _rivals_for_thief(mind, item)
        if not mind.carries(item):
            answers[f"hidden/{item}"] = _hiding_places(mind, item)
    for handle, theory in theories.items():
        answers.setdefault(handle, _rivals_of(mind, theory.supposed))
    return tuple(
        Question(
            handle,
            _question_in_words(mind, handle, rivals[0]),
            tuple(
                sorted(
                    (Answer(capitalised(in_words(mind, one)), one) for one in rivals),
                    key=lambda one: one.label,
                )
            ),
            capitalised(in_words(mind, theories[handle].supposed)) if handle in theories else "",
            tuple(words.label_of(mind, person) for person in dict.fromkeys(has_heard_one(mind, handle))),
        )
        for handle, rivals in answers.items()
        if rivals
    )


def _question_in_words(mind: Mind, handle: str, example: Supposition) -> str:
    if isinstance(example, commands.TheoryThat):
        return words.render(mind, next(one.text for one in mind.persona.questions if one.id == handle))
    return words.sentence(
        mind, f"question.{example.kind.removeprefix('theory_')}", **_parts_of(mind, example)
    )


def _story_questions(mind: Mind) -> list[plot.Question]:
    theories = standing(mind)
    return [one for one in mind.persona.questions if one.id in theories or holds(mind, one.when)]


def _answers_to(mind: Mind, question: plot.Question) -> list[Supposition]:
    """Nobody can be suspected who has not been heard of."""
    known = {mind.alias, *_named(mind)}
    return [
        commands.TheoryThat(fact)
        for fact in question.answers
        if known.issuperset(mind.lore.facts[fact].about)
    ]


def gone(mind: Mind) -> list[str]:
    """Whatever is said to be lost, or taken by someone other than its owner or the player."""
    past = mind.graph.past
    gone = [item for item, known in past.items.items() if known.missed]
    for account in (held.account for held in past.accounts):
        if isinstance(account, Loss):
            gone.append(account.item)
        elif isinstance(account, Deed) and account.verb is Verb.TOOK:
            rightful = account.doer is not None and account.doer in (
                mind.id,
                mind.lore.items[account.item].owner,
            )
            gone += [] if rightful else [account.item]
    return list(dict.fromkeys(gone))


def _named(mind: Mind) -> Iterator[str]:
    return (
        mind.alias_of(person)
        for person in mind.graph.entities
        if person != mind.id and mind.knows_name(person)
    )


def _rivals_for_thief(mind: Mind, item: str) -> list[Supposition]:
    return [commands.TheoryTook(alias, item) for alias in _named(mind)]


def _hiding_places(mind: Mind, item: str) -> list[Supposition]:
    return [
        commands.TheoryHidden(item, thing)
        for thing in mind.recall.objects_known
        if thing in mind.lore.objects
    ]


def _rivals_of(mind: Mind, supposed: Supposition) -> list[Supposition]:
    """Every answer to the same question, itself among them."""
    match supposed:
        case commands.TheoryTook(_, item):
            return _rivals_for_thief(mind, item)
        case commands.TheoryHidden(item, _):
            return _hiding_places(mind, item)
        case commands.TheoryWhere(person, _, at):
            return [
                commands.TheoryWhere(person, zone, at)
                for zone in mind.lore.zones
                if mind.chart.way_into(zone)
            ]
        case commands.TheoryThat():
            asked = (one for one in _story_questions(mind) if supposed.fact in one.answers)
            return [answer for question in asked for answer in _answers_to(mind, question)]


def _check(mind: Mind, supposed: Supposition) -> None:
    if isinstance(supposed, commands.TheoryTook | commands.TheoryWhere) and supposed.person not in _named(
        mind
    ):
        raise refusal(mind, "no.name")
    if (
        isinstance(supposed, commands.TheoryTook | commands.TheoryHidden)
        and supposed.item not in mind.graph.past.items
    ):
        raise refusal(mind, "no.item")
    if isinstance(supposed, commands.TheoryWhere):
        try:
            if tick_of(mind, supposed) > mind.tick:
                raise refusal(mind, "no.future_theory")
        except ValueError as error:
            raise RefusedError(str(error)) from None
    if supposed not in _rivals_of(mind, supposed):
        raise refusal(mind, "no.question" if isinstance(supposed, commands.TheoryThat) else "no.place")
