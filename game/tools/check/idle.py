"""Things written that can have no effect."""

from collections.abc import Collection, Iterator

from game.core.errors import Problem, unknown_name
from game.story import steps
from game.story.facts import IDENTITY_FLAGS
from game.story.fields import ANYONE, Privacy
from game.story.grants import WrittenAttribute
from game.story.lines import FACE_TRIGGERS, Line, Thought, Trigger
from game.story.plot import Beat, Ending, Lead, Milestone, Notice, Reading
from game.story.sites import Sites
from game.story.steps import line_in
from game.story.story import Story
from game.tools.check.prospects import has_occasion

_WITHOUT_A_PERSON = {Trigger.START, Trigger.TIME, Trigger.ENTER_ZONE, Trigger.IDLE}
_NARROWED_BY = {
    "subject": set(Trigger) - _WITHOUT_A_PERSON,
    "doing": set(Trigger) - _WITHOUT_A_PERSON,
    "source": {Trigger.CONTRADICTION},
    "fact": {Trigger.CONTRADICTION, Trigger.LEARN, Trigger.OVERHEAR},
}

Idle = tuple[object, str, str]
"""A part, its key, and what to say."""


def warnings(story: Story, sites: Sites, in_doubt: Collection[str]) -> Iterator[Problem]:
    found = [
        *_dialogue(story, sites, in_doubt),
        *_monologue(story),
        *_characters(story, sites, in_doubt),
        *_routines(story),
        *_plot(story, sites, in_doubt),
        *_knowledge(story, sites),
    ]
    return (Problem(sites.of(part, key), message) for part, key, message in found)


def _dialogue(story: Story, sites: Sites, in_doubt: Collection[str]) -> Iterator[Idle]:
    cued = {line_in(step) for step in sites.every(steps.SayLine, steps.Message, steps.Converse)}
    for line in story.dialogue:
        if not (has_occasion(line) or line.after or line.id in cued or line.id in in_doubt):
            advice = "give it `ask`, `discloses` or another occasion, or have a beat say it"
            yield line, "", f"'{line.id}' is never spoken; {advice}"
        elif (
            list(line.speaker) == _players(story, line.character) == list(line.speaker[:1])
            and line.id not in cued
        ):
            yield (
                line,
                "speaker",
                f"'{line.id}' is never spoken: its speaker is the player, whose words go in `ask`",
            )
        for key in ("requires", "tells", "choice", "probe", "stakes"):
            if getattr(line, key) and not line.ask:
                yield line, key, f"`{key}` has no effect on a line with no `ask`"
        if line.location_privacy is Privacy.PRIVATE and not line.discloses:
            advice = "to keep this one to a place, write `when: in ZONE`"
            yield (
                line,
                "location_privacy",
                f"`location_privacy` limits only a line that `discloses`; {advice}",
            )


def _players(story: Story, character: str) -> list[str]:
    return story.playable if character == ANYONE else [character]


def _monologue(story: Story) -> Iterator[Idle]:
    for thought in story.monologue:
        for key, triggers in _NARROWED_BY.items():
            if getattr(thought, key) and thought.trigger not in triggers:
                yield (
                    thought,
                    key,
                    f"'{thought.id}' never fires: the trigger {thought.trigger} has no `{key}`",
                )
        if thought.stranger is not None and thought.trigger not in FACE_TRIGGERS:
            yield thought, "stranger", f"`stranger` has no effect with the trigger {thought.trigger}"
        if thought.trigger is Trigger.START and (thought.at or 0) > 0:
            yield thought, "at", f"'{thought.id}' never fires: use `trigger: time` with `at`"


def _characters(story: Story, sites: Sites, in_doubt: Collection[str]) -> Iterator[Idle]:
    unplayed = story.cast.keys() - story.playable - set(in_doubt)
    for part in sites.every(Line, Thought, Beat, Reading, Notice, Lead, Ending, Milestone):
        if part.character in unplayed:
            yield part, "character", f"'{part.id}' is for games as {part.character}, who is not `playable`"


def _routines(story: Story) -> Iterator[Idle]:
    station = story.station
    for alias, person in story.cast.items():
        last_at = {stop.from_: stop for stop in person.routine}
        for stop in person.routine:
            if last_at[stop.from_] is not stop:
                yield stop, "from", f"{alias} has a later stop at the same time, so this one is never kept"
            if (
                stop.at
                and stop.zone
                and station.contains(stop.at)
                and stop.zone not in station.zones_at(stop.at)
            ):
                yield stop, "zone", f"{list(stop.at)} is not in '{stop.zone}', and `at` wins"


def _plot(story: Story, sites: Sites, in_doubt: Collection[str]) -> Iterator[Idle]:
    for beat in story.beats:
        if beat.character == ANYONE and list(beat.who) == story.playable == list(beat.who[:1]):
            yield beat, "who", f"the player runs only their own beats; add `character: {beat.who[0]}`"
        elif beat.character in beat.who:
            for step in (step for step in beat.do if not isinstance(step, steps.Effect) and not beat.who[1:]):
                yield step, "", f"the player takes only instant steps, so `{step.kind}` is skipped"
        yield from _borrowed_lines(story, beat)
    if story.endings and story.story.end is None and not sites.every(steps.End) and "end" not in in_doubt:
        yield story, "endings", "nothing ends the story; give `story` an `end` time, or a beat the step `end`"
    for ending in story.endings:
        if ending.endings:
            yield ending, "endings", "`endings` has an effect only on an epilogue"


def _borrowed_lines(story: Story, beat: Beat) -> Iterator[Idle]:
    for step in beat.do:
        if isinstance(step, steps.Message) and isinstance(line := story.lines.get(step.message), Line):
            others = set(beat.who) - set(line.speaker)
            if others and line.speaker and ANYONE not in line.speaker:
                yield step, "", f"{min(others)} sends '{line.id}', and is not among its speakers"


def _knowledge(story: Story, sites: Sites) -> Iterator[Idle]:
    for fact in story.facts.values():
        if fact.marks and not fact.about:
            yield fact, "marks", "`marks` has no effect on a fact that is `about` nobody"
    for grant in sites.every(WrittenAttribute):
        person = story.cast.get(grant.entity_ref)
        if person and not grant.value and not person.attribute(grant.attribute):
            held = [key for key in (*IDENTITY_FLAGS, *person.attributes) if person.attribute(key)]
            yield (
                grant,
                "attribute",
                f"this grants nothing: {unknown_name('attribute', grant.attribute, held)}",
            )
