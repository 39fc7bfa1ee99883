"""Putting things into words, with the mind's own names for them."""

from collections.abc import Callable

from game.core.ids import INSERT, FactId, StableId
from game.knowledge import DirectObservation, Evidence, KnowledgeSource
from game.knowledge.sources import teller
from game.mind.mind import Mind
from game.story.facts import Flag
from game.story.wording import fill

_STRANGER_PREFIX = "stranger/"


def name_of(mind: Mind, person: StableId | None, *, full: bool = False) -> str:
    """For someone spoken of: their name if it is known, whether or not the face is."""
    if person == INSERT:
        return phrase(mind, "name.insert")
    if person == mind.id:
        return mind.person.name if full else mind.person.short_name
    entry = None if person is None else mind.graph.entities.get(person)
    if entry is None or person is None:
        return phrase(mind, "name.someone")
    name = entry.known_attributes.get("name")
    if name is None:
        seen = entry.last_observed_tick is not None
        return _looks_of(mind, person) if seen else phrase(mind, "name.someone")
    return name if full else mind.lore.directory.short_form(person, name)


def listed_as(mind: Mind, person: StableId) -> str:
    """For a list or a label: the full name, joined to whatever else they are called, such as a title."""
    short, full = name_of(mind, person).split(), name_of(mind, person, full=True)
    extra = " ".join(word for word in short if word not in full.split())
    if not extra:
        return full
    return f"{extra} {full}" if short[-1] in full.split() else f"{full} ({extra})"


def who(mind: Mind, person: StableId | None, to: StableId | None, *, as_object: bool = False) -> str:
    """What to call the person when speaking to `to`: I, you, or their name."""
    if person == mind.id:
        return phrase(mind, "name.me" if as_object else "name.i")
    return phrase(mind, "name.you") if person is not None and person == to else name_of(mind, person)


def agreeing(mind: Mind, person: StableId | None, to: StableId | None) -> dict[str, str]:
    """The placeholders `subject`, `is`, `was` and `has`."""
    grammar = "i" if person == mind.id else "you" if person is not None and person == to else "they"
    verbs = dict(zip(("is", "was", "has"), mind.lore.wording[f"verbs.{grammar}"], strict=False))
    return {"subject": who(mind, person, to), **verbs}


def label_of(mind: Mind, person: StableId, *, full: bool = False) -> str:
    """For someone seen: their looks, until name and face have been joined."""
    if person == mind.id or (mind.recognises(person) and mind.knows_name(person)):
        return listed_as(mind, person) if full else name_of(mind, person)
    return _looks_of(mind, person)


def _looks_of(mind: Mind, person: StableId) -> str:
    entry = mind.graph.entities.get(person)
    return (entry and entry.known_attributes.get("looks")) or phrase(mind, "name.stranger")


def face_handle(mind: Mind, person: StableId) -> str:
    """The person's handle in a snapshot. A stranger gets a number, as an alias would give them away."""
    known = person == mind.id or mind.recognises(person)
    return mind.alias_of(person) if known else stranger_handle(person)


def stranger_handle(person: StableId) -> str:
    return f"{_STRANGER_PREFIX}{person}"


def stranger_id(handle: str) -> StableId | None:
    number = handle.removeprefix(_STRANGER_PREFIX)
    return StableId(int(number)) if number != handle and number.isdecimal() and len(number) < 10 else None


def render(mind: Mind, text: str, sentence: bool = True, /, **values: str) -> str:
    def value_of(name: str) -> str:
        if name in values:
            return values[name]
        if name in mind.lore.ids:
            return name_of(mind, mind.lore.ids[name])
        return mind.lore.clock.time_at(mind.tick) if name == "time" else phrase(mind, "name.someone")

    return fill(text, value_of, sentence)


def _stock(mind: Mind, key: str) -> str:
    texts = mind.person.voice.get(key) or mind.lore.wording[key]
    return texts[mind.roll(len(texts), key)] if len(texts) > 1 else texts[0]


def sentence(mind: Mind, key: str, /, **values: str) -> str:
    return render(mind, _stock(mind, key), True, **values)


def plain_sentence(mind: Mind, key: str, /, **values: str) -> str:
    """In the stock wording, whatever voice they have."""
    return render(mind, mind.lore.wording[key][0], True, **values)


def sentence_in_turn(mind: Mind, key: str, turn: int, /, **values: str) -> str:
    """The wordings are taken in order, for someone who has to say the same thing again and again."""
    texts = mind.person.voice.get(key) or mind.lore.wording[key]
    return render(mind, texts[turn % len(texts)], True, **values)


def phrase(mind: Mind, key: str, /, **values: str) -> str:
    """Stock words that go inside a sentence."""
    return render(mind, _stock(mind, key), False, **values)


def place_in_words(mind: Mind, zones: tuple[str, ...]) -> str:
    """With its preposition: `in the hold`."""
    if not zones or not zones[0]:
        return phrase(mind, "name.nowhere")
    zone = mind.lore.zones[zones[0]]
    return f"{zone.preposition} {zone.name}"


def zone_in_words(mind: Mind, zones: tuple[str, ...]) -> str:
    return mind.lore.zones[zones[0]].name if zones and zones[0] else phrase(mind, "name.nowhere")


def is_of_a_face(mind: Mind, fact: FactId) -> bool:
    """Whether it was learned by watching someone, who may be a stranger. Nobody watches an absence."""
    held, built_in = mind.graph.facts.get(fact), mind.lore.facts.built_in(fact)
    absence = built_in is not None and built_in.flag is Flag.MISSING_FROM_POST
    return held is not None and isinstance(held.source, DirectObservation) and not absence


def fact_in_words(mind: Mind, fact: FactId, to: StableId | None = None) -> str:
    lore = mind.lore
    built_in = lore.facts.undeclared(fact)
    if built_in is None:
        declared = lore.facts[fact]
        whose = lore.ids[declared.about[0]] if declared.about else mind.id
        facing = whose == to and mind.recognises(whose) and declared.second_person
        own = declared.about[:1] == (mind.alias,) and declared.first_person
        return render(mind, own or facing or declared.text, False)
    call = label_of if is_of_a_face(mind, fact) else name_of
    subject, *others = (lore.ids[alias] for alias in built_in.about)
    other = name_of if built_in.flag is Flag.ASKED_ABOUT else call

    def called(person: StableId, by: Callable[[Mind, StableId], str], *, as_object: bool) -> str:
        return who(mind, person, to, as_object=as_object) if person in (mind.id, to) else by(mind, person)

    return phrase(
        mind,
        f"fact.{built_in.flag}",
        **agreeing(mind, subject, to) | {"subject": called(subject, call, as_object=False)},
        whom=called(subject, call, as_object=True),
        other=called(others[0], other, as_object=True) if others else "",
        thing=lore.objects[built_in.thing].name if built_in.thing else "",
    )


def attribute_in_words(mind: Mind, subject: StableId, key: str, value: str) -> str:
    name = name_of(mind, subject)
    return phrase(mind, "belief.attribute", subject=name, key=key.replace("_", " "), value=value)


def source_in_words(mind: Mind, source: KnowledgeSource) -> str:
    """Who or what it was, as a noun."""
    if isinstance(source, Evidence):
        return mind.lore.objects[source.object_id].name
    speaker = teller(source)
    if speaker is None:
        return phrase(mind, f"name.{source.kind}")
    return (
        label_of(mind, speaker) if speaker != INSERT and _only_seen(mind, speaker) else name_of(mind, speaker)
    )


def _only_seen(mind: Mind, person: StableId) -> bool:
    entry = mind.graph.entities.get(person)
    return entry is not None and not entry.recognised and entry.last_observed_tick is not None
