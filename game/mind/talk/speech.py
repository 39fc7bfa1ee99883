"""Taking part in a talk: beginning it, saying something, and ending it."""

from game.core.geometry import Position
from game.core.ids import FactId, StableId
from game.knowledge import ClaimGrant, Excuse, FactGrant, Glimpse, Grant, Headcount
from game.knowledge.claims import Claim
from game.knowledge.testimony import Statement
from game.mind.intents import Act, Span, Utterance
from game.mind.memos import TALK
from game.mind.mind import Mind
from game.mind.state import Cue, Talk, TalkKind
from game.mind.talk.gates import offers
from game.mind.talk.grants import statements_in
from game.mind.words import label_of, name_of, sentence
from game.story.lines import Trigger, Volume


def say_stock(
    mind: Mind, to: StableId, act: Act, key: str, grants: tuple[Grant, ...] = (), /, **values: str
) -> None:
    say(mind, to, act, sentence(mind, key, listener=form_of_address(mind, to), **values), grants)


def reply_to(
    mind: Mind, question: Utterance, key: str, grants: tuple[Grant, ...] = (), /, **values: str
) -> None:
    act = Act.MESSAGE if question.act is Act.MESSAGE else Act.ANSWER
    say_stock(mind, question.speaker, act, key, grants, **values)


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
    span: Span | None = None,
    item: str = "",
    referral: StableId | None = None,
) -> None:
    talk, offered = mind.agenda.talk, None
    if talk and talk.partner == to and act is not Act.MESSAGE:
        if act is not Act.OFFER:
            talk.last_word, talk.last_line = mind.tick, line
            # One tick more than a listener waits, so that a reply comes before the speaker goes on.
            pause = 1 if to == mind.lore.player else mind.lore.tuning.exchange_ticks + 1
            talk.next_turn = mind.tick + pause
        if talk.style is TalkKind.CONVERSATION and to == mind.lore.player:
            offered = talk.offers = offers(mind, talk.partner)
    if to is not None:
        note_exchange(mind, to, grants)
    mind.intents.append(
        Utterance(
            mind.id, to, act, text, grants, line, topic, by_looks, offered, volume, span, item, referral
        )
    )


def form_of_address(mind: Mind, listener: StableId | None) -> str:
    return name_of(mind, None) if listener is None else label_of(mind, listener)


def claim_key(claim: Claim) -> str:
    return f"{_placing(claim)}{claim.start}/{claim.author}"


def statement_key(said: Statement) -> str:
    if isinstance(said, Claim):
        return claim_key(said)
    about = (
        said.zone
        if isinstance(said, Headcount)
        else said.zones[:1]
        if isinstance(said, Glimpse)
        else said.item
    )
    return f"{said.kind}/{about}/{said.start}/{said.author}"


def _placing(claim: Claim) -> str:
    return f"{claim.subject}@{claim.zone}/"


def has_placed_with(mind: Mind, partner: StableId, claim: Claim) -> bool:
    """Whether either has already told the other of that person being in that zone."""
    return any(key.startswith(_placing(claim)) for key in mind.recall.exchanged.get(partner, ()))


def note_exchange(mind: Mind, partner: StableId, grants: tuple[Grant, ...]) -> None:
    keys: list[FactId] = [grant.fact for grant in grants if isinstance(grant, FactGrant)]
    keys += map(statement_key, statements_in(grants))
    for key in keys:
        mind.recall.exchange(partner, key, mind.tick)


def begin_talk(mind: Mind, partner: StableId, style: TalkKind) -> Talk:
    talk = mind.agenda.talk
    if talk and talk.partner == partner:
        talk.style, talk.last_word = style, mind.tick
    else:
        end_talk(mind)
        talk = mind.agenda.talk = Talk(partner, style, mind.tick, mind.tick)
        mind.changed(TALK)
    mind.stir()
    return talk


def place_voice(mind: Mind, speaker: StableId, origin: Position | None) -> None:
    if (talk := mind.agenda.talk) and talk.partner == speaker:
        talk.voice_at = origin


def face_partner(mind: Mind) -> None:
    """Turn to their partner in the talk, or to the voice if the partner is out of sight."""
    if talk := mind.agenda.talk:
        figure = mind.view.get(talk.partner)
        mind.face(figure.position if figure else talk.voice_at or mind.position)


def end_talk(mind: Mind) -> None:
    talk = mind.agenda.talk
    if talk is not None:
        mind.agenda.talk = None
        mind.changed(TALK)
        if talk.style is TalkKind.CHAT:
            mind.recall.chat(talk.partner, talk.last_word)
        mind.graph.end_conversation(mind.tick, mind.lore.tuning.claim_grace)
        mind.cue(Cue(Trigger.POST_CONVERSATION, talk.partner, mind.zones))
        mind.stir()


def excuse_for(mind: Mind, utterance: Utterance) -> Excuse:
    """The stretch in which seeing someone does not count against what has just been said of them."""
    talk, speaker = mind.agenda.talk, utterance.speaker
    if talk and talk.partner == speaker:
        return Excuse(talk.began)
    of_self = any(
        isinstance(grant, ClaimGrant) and grant.claim.subject == speaker for grant in utterance.grants
    )
    return Excuse(mind.tick, mind.tick + (mind.lore.tuning.claim_grace if of_self else 0))
