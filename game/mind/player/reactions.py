"""What the player's character makes of an event, over and above what anyone would."""

from collections.abc import Callable

from game.core.geometry import Position
from game.knowledge import ContradictionDetected, FactLearned, KnowledgeEvent, LeftSight
from game.mind.perceive.absence import check_posts
from game.mind.player.discoveries import cue_discovery
from game.mind.player.player import Player
from game.mind.state import Cue
from game.mind.talk.conversation import watch_partner
from game.story.lines import Trigger


def react(player: Player, event: KnowledgeEvent) -> None:
    match event:
        case LeftSight(subjects=people):
            for person in people:
                player.cue(Cue(Trigger.GHOST, person, player.graph.entities[person].seen_zones))
        case FactLearned(fact=fact):
            facts = player.lore.facts
            if fact in facts.declared and facts.is_news(fact):
                player.note_news()
            about = facts[fact].about
            player.cue(
                Cue(Trigger.LEARN, player.lore.ids[about[0]] if about else None, player.zones, (fact,))
            )
        case ContradictionDetected():
            cue_discovery(player, event)


def look_about(player: Player) -> None:
    """At the end of every tick. An NPC does the like once a minute, and only for routines."""
    watch_partner(player)
    check_posts(player)


def find_objects(player: Player, in_field: Callable[[Position], bool]) -> None:
    for thing_id, thing in player.lore.objects.items():
        if thing_id not in player.recall.objects_known and in_field(thing.at):
            player.recall.find_object(thing_id, player.tick)
