"""Putting a question about the past to someone. The player and an investigator put the same ones."""

from collections.abc import Sequence

from game.core.ids import StableId
from game.knowledge import Claim, Deed, FactGrant, Grant
from game.knowledge.levels import SUSPECTS
from game.knowledge.testimony import Statement
from game.mind.intents import Act, Question, Span
from game.mind.mind import Mind
from game.mind.past.blame import broken_stories, established, loss_of
from game.mind.past.case_file import CaseFile
from game.mind.past.challenges import Challenge, Flaw, challenges_to, is_from_its_author
from game.mind.past.exhibits import Dossier, Exhibit
from game.mind.past.pointers import pointers_to
from game.mind.past_words import account_in_words, span_in_words, statement_in_words, time_in_words
from game.mind.recall import Asked
from game.mind.talk.grants import grant_of, name_grant, with_names
from game.mind.talk.retelling import attributed
from game.mind.talk.speech import say
from game.mind.words import agreeing, fact_in_words, phrase, place_in_words, sentence, sentence_in_turn, who


def at(tick: int) -> Span:
    return Span(tick, tick)


def confrontation(mind: Mind, person: StableId, challenge: Challenge) -> Question:
    evidence = challenge.evidence
    return Question(
        person, Act.CONFRONT, mind.alias_of(challenge.claim.subject), Span(evidence.start, evidence.end)
    )


def accusation(mind: Mind, to: StableId, accused: StableId, item: str) -> Question:
    deeds = (said for said in established(mind) if isinstance(said, Deed))
    seen_with_it = any((deed.doer, deed.item) == (accused, item) for deed in deeds)
    grounds = seen_with_it + bool(pointers_to(mind, accused, item))
    return Question(to, Act.ACCUSE, mind.alias_of(accused), item=item, grounds=grounds)


def has_asked(mind: Mind, question: Question) -> bool:
    return any(asked.question == question for asked in mind.recall.questions)


def note_asked(mind: Mind, question: Question, text: str = "") -> None:
    mind.recall.ask(Asked(mind.tick, question, text if mind.is_played else ""))


def ask(
    mind: Mind, question: Question, evidence: Sequence[Exhibit] | None = None, facts: Sequence[FactGrant] = ()
) -> None:
    """Say the question.

    `evidence` and `facts` go with an accusation. Without `evidence`, they offer the best that they have.
    """
    text, grants = _words_for(mind, question, evidence)
    told = (fact_in_words(mind, grant.fact, question.person) for grant in facts)
    text = " ".join([text, *(sentence(mind, "retell.plain", fact=fact) for fact in told)])
    note_asked(mind, question, text)
    if mind.agenda.talk and not mind.is_played:
        mind.agenda.talk.questioning = True
    of_stranger = question.topic == mind.alias_of(question.person) and not mind.recognises(question.person)
    say(
        mind,
        question.person,
        question.act,
        text,
        with_names(mind, [*grants, *facts]),
        topic=question.topic or None,
        by_looks=of_stranger,
        span=question.span,
        item=question.item,
    )


def challenge_in_words(mind: Mind, challenge: Challenge, to: StableId) -> str:
    """Only the evidence is given its time, and it says whose word it is."""
    claim, evidence = challenge.claim, challenge.evidence
    place = place_in_words(mind, claim.zones)
    if challenge.flaw is Flaw.HOLE:
        return sentence(mind, "ask.hole", place=place, fact=statement_in_words(mind, evidence, to))
    story = phrase(mind, "ask.story", place=place, **agreeing(mind, claim.subject, to))
    key = "ask.broken" if challenge.flaw is Flaw.BROKEN else "ask.lead"
    if not any(
        held.claim == claim and is_from_its_author(held) for held in mind.graph.entities[claim.subject].claims
    ):
        key += "_hearsay"
    return sentence(mind, key, claim=story, fact=attributed(mind, evidence, to))


def topic_in_words(mind: Mind, topic: str) -> str:
    """The name of a thing, an object or a zone."""
    lore = mind.lore
    return (lore.items.get(topic) or lore.objects.get(topic) or lore.zones[topic]).name


def _words_for(
    mind: Mind, question: Question, evidence: Sequence[Exhibit] | None
) -> tuple[str, Sequence[Grant]]:
    to, topic, span = question.person, question.topic, question.span or at(mind.tick)
    when = time_in_words(mind, span.start, to)
    turn = sum(asked.question.act is question.act for asked in mind.recall.questions)

    def words(key: str, /, **values: str) -> str:
        return sentence_in_turn(mind, key, turn, **values)

    match question.act:
        case Act.ASK_WHERE:
            person = mind.lore.ids[topic]
            key = "ask.where_you" if person == to else "ask.where"
            names = () if person == to else name_grant(mind, person, SUSPECTS)
            return words(key, subject=who(mind, person, to, as_object=True), when=when), names
        case Act.ASK_SEEN:
            return words("ask.seen", place=place_in_words(mind, (topic,)), when=when), ()
        case Act.ASK_ABOUT if topic in mind.agenda.inquiries and (loss := loss_of(mind, topic)):
            return words("ask.about_loss", fact=account_in_words(mind, loss, to)), [grant_of(loss)]
        case Act.ASK_ABOUT:
            return words("ask.about", thing=topic_in_words(mind, topic)), ()
        case Act.ASK_WHETHER:
            return words("ask.whether", fact=fact_in_words(mind, topic, to)), ()
        case Act.ASK_FAVOUR:
            values = {"place": place_in_words(mind, (topic,)), "when": time_in_words(mind, span.middle, to)}
            return words("ask.back" if topic else "ask.forget", **values), ()
        case Act.COMPLAIN if loss := loss_of(mind, question.item):
            return words("ask.complain", fact=account_in_words(mind, loss, to)), [grant_of(loss)]
        case Act.CONFRONT:
            return _confront(mind, question)
        case Act.ACCUSE:
            return _accuse(mind, question, evidence)
    return words("ask.pockets"), ()


def _confront(mind: Mind, question: Question) -> tuple[str, Sequence[Grant]]:
    to = question.person
    for challenge in challenges_to(mind, to):
        if confrontation(mind, to, challenge) == question:
            return challenge_in_words(mind, challenge, to), [grant_of(challenge.evidence)]
    # It was cleared up while they were on their way.
    return sentence(mind, "ask.again"), ()


def _accuse(
    mind: Mind, question: Question, evidence: Sequence[Exhibit] | None
) -> tuple[str, Sequence[Grant]]:
    to, accused, item = question.person, mind.lore.ids[question.topic], question.item
    evidence = Dossier(mind, item).best(accused) if evidence is None else evidence
    charge = sentence(mind, "ask.accuse", subject=who(mind, accused, to), item=mind.lore.items[item].name)
    lies = broken_stories(mind, accused)

    def in_words(said: Statement) -> str:
        if isinstance(said, Claim) and said in lies:
            place = place_in_words(mind, said.zones)
            return sentence(mind, "ask.accuse_lie", subject=who(mind, accused, to), place=place)
        return attributed(mind, said, to)

    sentences, loss = [charge, *(in_words(exhibit.statement) for exhibit in evidence)], loss_of(mind, item)
    grants: list[Grant] = [*name_grant(mind, accused), *([grant_of(loss)] if loss else [])]
    file = CaseFile(mind, loss) if loss and evidence and accused not in (to, mind.id) else None
    if file and (gap := file.gap(accused)):
        when = span_in_words(mind, gap.start, gap.end, to)
        sentences.append(sentence(mind, "ask.accuse_gap", subject=who(mind, accused, to), when=when))
        grants += map(grant_of, file.admission(accused))
    return " ".join(sentences), [
        *grants,
        *(grant_of(exhibit.statement, exhibit.confidence) for exhibit in evidence),
    ]
