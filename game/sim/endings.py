"""Choosing how the story ends, from what the judge has come to believe."""

from collections.abc import Callable

from game.mind import words
from game.mind.conditions import holds
from game.mind.mind import Mind
from game.protocol.snapshot import EndingView
from game.sim.wake import wake_of
from game.story.plot import Ending
from game.story.story import Story

STOCK_ENDING = "the_end"


def choose_ending(story: Story, player: Mind, mind_of: Callable[[str], Mind]) -> EndingView:
    def fits(ending: Ending) -> bool:
        if not player.lore.in_this_game(ending.character) or not holds(player, ending.prerequisite):
            return False
        return ending.judge is None or holds(mind_of(ending.judge), ending.when)

    def is_chosen(ending: Ending) -> bool:
        decision = mind_of(ending.judge).agenda.decision if ending.judge else None
        return (
            fits(ending) if decision is None else decision == ending.id and holds(player, ending.prerequisite)
        )

    ending = next(filter(is_chosen, story.endings), None)
    ending_id = ending.id if ending else STOCK_ENDING
    is_final = ending is not None and ending.final
    epilogues = [
        one
        for one in story.epilogues
        if (ending_id in one.endings or not (one.endings or is_final)) and fits(one)
    ]
    texts = [words.render(player, one.text) for one in ([ending] if ending else []) + epilogues]
    if story.tuning.follow_up_until and not is_final:
        others = (mind_of(alias) for alias in story.cast if alias != player.alias)
        texts += wake_of(player, {mind.id: mind for mind in others})
    if ending is None:
        texts.insert(0, words.sentence(player, "ending.text"))
    paragraphs = tuple(line.strip() for text in texts for line in text.split("\n") if line.strip())
    title = (ending and ending.title) or words.sentence(player, "ending.title")
    return EndingView(ending_id, title, paragraphs)
