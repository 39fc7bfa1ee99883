"""What a game was played under. Games are pooled only if all of it is the same."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from difflib import unified_diff
from hashlib import blake2b

from game.core.packing import pack
from game.sim.rules import RULES
from game.store.chronicle import Setting, every
from game.store.recording import Recording
from game.story.source import StorySource
from game.tools.report.tempo import tempo_of

Conditions = Mapping[str, str]


def conditions_of(recording: Recording) -> Conditions:
    """A game's conditions. Games that differ in any are kept apart, and a comparison names the difference."""
    settings = every(Setting, recording.chronicle)
    tempo = tempo_of(recording)
    return {
        "character": recording.character,
        "story": _in_turn(setting.story for setting in settings),
        "story version": _in_turn(_version(revision.source) for revision in recording.revisions),
        "rules": _in_turn([entry.rules for entry in recording.entries] or [RULES]),
        "mode": tempo.mode,
        "pace": str(tempo.pace or "-"),
        **{
            key: _in_turn(setting.tuning.get(key, "-") for setting in settings) for key in settings[-1].tuning
        },
    }


def differences(groups: Sequence[Conditions]) -> dict[str, list[str]]:
    """Each condition that is not the same for all, with its value for each."""
    keys = dict.fromkeys(key for conditions in groups for key in conditions)
    values = {key: [conditions.get(key, "-") for conditions in groups] for key in keys}
    return {key: each for key, each in values.items() if len(set(each)) > 1}


def edits(before: StorySource, after: StorySource) -> Iterator[tuple[str, str]]:
    """Each file's name with a line that went, marked `-`, or came, marked `+`."""
    old, new = ({file.name: file.text.splitlines() for file in one.files} for one in (before, after))
    if len(old) == len(new) == 1:
        old = dict(zip(new, old.values(), strict=True))
    for name in old | new:
        changes = list(unified_diff(old.get(name, []), new.get(name, []), n=0))[2:]
        yield from ((name, f"{row[0]} {row[1:].strip()}") for row in changes if row[0] != "@")


def _version(source: StorySource) -> str:
    return blake2b(pack(source.texts), digest_size=3).hexdigest()


def _in_turn(values: Iterable[object]) -> str:
    """Each value in turn, as a game may have been carried on under another story or other rules."""
    return " then ".join(map(str, dict.fromkeys(values)))
