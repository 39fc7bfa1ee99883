"""Saying things: the gates on an authored line, and what follows from having spoken."""

from collections.abc import Iterable, Iterator

from attrs import define

from game.core.ids import FactId, StableId
from game.knowledge import ClaimGrant, FactGrant, Grant, Granted, Inferred
from game.knowledge.claims import Claim
from game.mind.conditions import holds
from game.mind.granting import Giver, grants_from, missing_for
from game.mind.intents import Act, EndStory, Utterance
from game.mind.mind import Mind
from game.mind.state import Cue, Talk, TalkKind
from game.mind.temper import set_mood, shift_contentment, show_feelings
from game.mind.words import label_of, name_of, render, sentence
from game.story import steps
from game.story.clauses import Condition, Knows, affirmed
from game.story.lines import Line, Trigger, Volume
from game.story.steps import Effect


@define
class Gate:
    """One test on the way to a line, kept so that a tool can say why the line was or was not said."""

    name: str
    open: bool
    found: object = None


def all_open(gates: Iterable[Gate]) -> bool:
    return all(gate.open for gate in gates)


def speaker_gates(mind: Mind, line: Line, listener: StableId | None) -> Iterator[Gate]:
    said = line.id in mind.recall.lines_said
    again = line.repeat or (not line.once and not (line.greeting or line.chatter or line.after))
    yield Gate("not said already", again or not said, said)
    yield Gate("character", mind.lore.in_this_game(line.character), mind.lore.character)
    yield Gate("when", holds(mind, line.when), line.when)
    if not line.ask:
        yield Gate("prerequisite", holds(mind, line.condition), line.condition)
    if listener is not None:
        yield Gate("trust", mind.trust_in(listener) >= line.trust_needed, mind.trust_in(listener))
    missing = None if line.lie else missing_for(mind, line.gifts, drawn_out=bool(line.confront))
    yield Gate("holds what it grants, unblocked", missing is None, missing)


def first_sayable(mind: Mind, lines: Iterable[Line], listener: StableId | None) -> Line | None:
    """The first not said before; failing that, one of those that may be said again."""
    sayable = [line for line in lines if all_open(speaker_gates(mind, line, listener))]
    fresh = next((line for line in sayable if line.id not in mind.recall.lines_said), None)
    if fresh is None and sayable and sayable[0].repeat:
        repeatable = [line for line in sayable if line.repeat]
        return repeatable[mind.roll(len(repeatable), "repeat")]
    return fresh or next(iter(sayable), None)


def offers(mind: Mind, asker: StableId) -> tuple[str, ...]:
    return tuple(
        line.id for line in mind.persona.lines_for("ask") if all_open(speaker_gates(mind, line, asker))
    )


def say_line(mind: Mind, line: Line, to: StableId | None, act: Act, extra: tuple[Grant, ...] = ()) -> None:
    if mind.lore.on_line:
        mind.lore.on_line(mind.id, line, to)
    first_time = line.id not in mind.recall.lines_said
    mind.recall.lines_said.setdefault(line.id, mind.tick)
    mind.recall.lines_met.setdefault(line.id, mind.tick)
    text = render(mind, line.text, listener=_address(mind, to))
    grants = (*extra, *grants_from(mind, line.gifts, Giver.LIAR if line.lie else Giver.HONEST))
    for effect in line.effects if first_time else ():
        take_effect(mind, effect, line.when)
    mind.stir()
    say(mind, to, act, text, grants, line=line.id, volume=line.volume)


def say_stock(
    mind: Mind, to: StableId, act: Act, key: str, grants: tuple[Grant, ...] = (), /, **values: str
) -> None:
    say(mind, to, act, sentence(mind, key, listener=_address(mind, to), **values), grants)


def say(
    mind: Mind,
    to: StableId | None,
    act: Act,
    text: str,
    grants: tuple[Grant, ...] = (),
    *,
    line: str | None = None,
    topic: str | None = None,
    by_looks: bool = False,
    volume: Volume = Volume.NORMAL,
) -> None:
    talk, offered = mind.agenda.talk, None
    if talk and talk.partner == to and act is not Act.MESSAGE:
        if act is not Act.OFFER:
            talk.last_word, talk.last_line = mind.tick, line
            # One tick more than a listener waits, so that a reply comes before the speaker goes on.
            talk.next_turn = mind.tick + (
                1 if to == mind.lore.player else mind.lore.tuning.exchange_ticks + 1
            )
        if talk.style is TalkKind.CONVERSATION and to == mind.lore.player:
            offered = talk.offers = offers(mind, talk.partner)
    if to is not None:
        note_exchange(mind, to, grants)
    mind.intents.append(Utterance(mind.id, to, act, text, grants, line, topic, by_looks, offered, volume))


def _address(mind: Mind, listener: StableId | None) -> str:
    return name_of(mind, None) if listener is None else label_of(mind, listener)


def claim_key(claim: Claim) -> str:
    return f"{claim.subject}@{claim.zone}/{claim.start}/{claim.author}"


def note_exchange(mind: Mind, partner: StableId, grants: tuple[Grant, ...]) -> None:
    keys: list[FactId] = [grant.fact for grant in grants if isinstance(grant, FactGrant)]
    keys += [claim_key(grant.claim) for grant in grants if isinstance(grant, ClaimGrant)]
    for key in keys:
        mind.recall.exchanged.setdefault(partner, {}).setdefault(key, mind.tick)


def begin_talk(mind: Mind, partner: StableId, style: TalkKind) -> Talk:
    talk = mind.agenda.talk
    if talk and talk.partner == partner:
        talk.style, talk.last_word = style, mind.tick
    else:
        end_talk(mind)
        talk = mind.agenda.talk = Talk(partner, style, mind.tick, mind.tick)
    mind.stir()
    return talk


def end_talk(mind: Mind) -> None:
    talk = mind.agenda.talk
    if talk is not None:
        mind.agenda.talk = None
        if talk.style is TalkKind.CHAT:
            mind.recall.last_chat[talk.partner] = talk.last_word
        mind.graph.end_conversation(mind.tick, mind.lore.tuning.claim_grace)
        mind.cue(Cue(Trigger.POST_CONVERSATION, talk.partner, mind.zones))
        mind.stir()


def take_effect(mind: Mind, effect: Effect, because: Condition = ()) -> None:
    match effect:
        case steps.Message(line_id, alias):
            line, listener = mind.lore.lines.get(line_id), mind.lore.ids[alias]
            if line and all_open(speaker_gates(mind, line, listener)):
                say_line(mind, line, listener, Act.MESSAGE)
        case steps.SetTrust(alias, level):
            mind.temper.trust[mind.lore.ids[alias]] = level
        case steps.SetMood(mood, ticks):
            set_mood(mind, mood, ticks)
        case steps.ShiftContentment(change):
            shift_contentment(mind, change)
        case steps.Learn(given):
            source = inferred_from(mind, because)
            mind.emit(Granted(mind.id, mind.tick, source, grants_from(mind, given, Giver.STORY)))
        case steps.Close():
            if mind.agenda.talk:
                mind.agenda.talk.style = TalkKind.SCENE
        case steps.End():
            mind.intents.append(EndStory())
    show_feelings(mind)
    mind.stir()


def inferred_from(mind: Mind, condition: Condition) -> Inferred:
    facts = (clause.knows for clause in affirmed(condition) if isinstance(clause, Knows))
    return Inferred(tuple(fact for fact in facts if fact in mind.graph.facts))
