"""Hearing out somebody's theory."""

from game.knowledge import AccountGrant, Deed, FactGrant, Grant
from game.knowledge.grants import subject_of
from game.mind.intents import Act, Utterance
from game.mind.mind import Mind
from game.mind.persona import Prompt
from game.mind.talk.gates import first_sayable
from game.mind.talk.lines import say_line
from game.mind.talk.speech import reply_to
from game.mind.temper import feel_asked_after, shift_contentment, show_feelings


def answer_theory(mind: Mind, question: Utterance) -> None:
    """Unless the story has a line for it, the answer is the same whether the theory is true or false."""
    about_me = any(_is_about(mind, grant) for grant in question.grants)
    if about_me:
        shift_contentment(mind, -5)
        feel_asked_after(mind)
        show_feelings(mind)
    if line := first_sayable(
        mind, mind.persona.lines_for(Prompt.TOLD, question.topic or ""), question.speaker
    ):
        say_line(mind, line, question.speaker, Act.ANSWER)
    else:
        reply_to(mind, question, "theory.heard_of_me" if about_me else "theory.heard")


def _is_about(mind: Mind, grant: Grant) -> bool:
    if isinstance(grant, FactGrant):
        return mind.alias in mind.lore.facts[grant.fact].about
    if isinstance(grant, AccountGrant):
        return isinstance(grant.account, Deed) and grant.account.doer == mind.id
    return subject_of(grant) == mind.id
