"""The panel beside the map: worries, who is in sight, what is at hand or heard, and who is remembered."""

from game.core.geometry import bearing
from game.core.text import capitalised, listed, without_article
from game.protocol.snapshot import ItemView, PersonView, Regard, Snapshot
from game.ui.screen.figures import SHAPE_STYLE, is_fresh, item_style, speaker_of, thing_style
from game.ui.screen.marks import (
    FOOTSTEPS,
    SHAPE,
    SIGNS,
    VOICES,
    age_of,
    colour_of,
    figure_style,
    matters,
    name_style,
    one_cell,
    word_for,
)
from game.ui.style import FAINT, HEADING, QUIET, SOUND, STRONG, TEXT, WARNING, Emphasis, Style, fade
from game.ui.text import Line, Span, paragraph, shortened, width_of, with_commas, wrap

MARGIN = 3
_LISTENING = "Head down: you hear more, and see only what is near."


def people_panel(snapshot: Snapshot, width: int, height: int) -> list[Line]:
    """People get less room each as they get more numerous, those who matter least first."""
    partner = snapshot.conversation.partner if snapshot.conversation else None
    seen = sorted(
        (person for person in snapshot.people if person.visible),
        key=lambda person: (person.handle != partner, not matters(person)),
    )
    ghosts = [person for person in snapshot.people if not person.visible and is_fresh(person)]
    ghosts.sort(key=lambda ghost: (not matters(ghost), ghost.regard is Regard.UNKNOWN))
    speaker = speaker_of(snapshot)
    worries = [row for worry in snapshot.worries for row in paragraph(worry, width, WARNING)][: height // 2]
    height -= len(worries)
    entries = [_entry(person, width, speaking=person is speaker) for person in seen]
    rest = [
        ("At hand", _things(snapshot, width)),
        ("Carrying", [_item(item, width) for item in snapshot.carrying]),
        ("Heard", _sounds(snapshot)),
        ("Remembered", [line for ghost in ghosts[: max(height // 4, 4)] for line in _ghost(ghost, width)]),
    ]
    rest = [(title, rows) for title, rows in rest if rows]
    room = height - 1 - min(sum(1 + len(rows) for _, rows in rest), height // 4)
    for index in reversed(range(1, len(entries))):
        if sum(map(len, entries)) > room:
            entries[index] = [_name(seen[index], width)]
    entries += [
        wrap([Span(SHAPE, SHAPE_STYLE), Span(f"  {shape.label}", QUIET)], width, MARGIN)[:2]
        for shape in snapshot.shapes
    ]
    in_sight = [line for entry in entries for line in entry] or [[Span(" " * MARGIN + "nobody", FAINT)]]
    listening = [("Listening", paragraph(_LISTENING, width, SOUND._replace(emphasis=Emphasis.NONE), MARGIN))]
    sections = [*(listening if snapshot.listening else []), ("In sight", in_sight), *rest]
    return [*worries, *_stacked(sections, height)]


def badge(person: PersonView) -> list[Span]:
    style = figure_style(person)
    return [Span(one_cell(person.glyph), style), Span(f"{SIGNS[person.regard]} ", Style(style.fg))]


def manner(person: PersonView, *more: Span) -> list[Span]:
    """How the player stands toward them, what they are doing, and how they seem."""
    parts = [
        Span(word_for(person), Style(fade(colour_of(person.regard), 85))),
        Span("" if person.wary else person.activity, QUIET),
        Span(f"carrying {listed(person.carrying)}" if person.carrying else ""),
        Span(person.tell, WARNING),
        Span("about to look round" if person.wary else "", WARNING),
    ]
    return with_commas(*parts, *more)


def _brief(label: str, width: int) -> str:
    """A stranger's looks lose their article before they lose their end."""
    return label if width_of(label) <= width else shortened(without_article(label), width)


def _name(person: PersonView, width: int) -> Line:
    eye = " ◉" if person.looking_at_you else ""
    name = _brief(person.label, width - MARGIN - len(eye))
    return [*badge(person), Span(name, name_style(person.regard)), Span(eye, STRONG)]


def _entry(person: PersonView, width: int, *, speaking: bool) -> list[Line]:
    margin = Span(" " * MARGIN)
    name = wrap([Span(person.label + f" {VOICES}" * speaking, name_style(person.regard))], width - MARGIN)[:2]
    lines: list[Line] = [[*badge(person), *name[0]], *([margin, *row] for row in name[1:])]
    lines += filter(None, wrap([margin, *manner(person)], width, MARGIN)[:3])
    if person.looking_at_you:
        lines.append([margin, Span("◉ ", STRONG), Span("looking at you")])
    return lines


def _ghost(person: PersonView, width: int) -> list[Line]:
    age = f", {age_of(person)}" if age_of(person) else ""
    style = Style(fade(colour_of(person.regard), 75))
    name = Span(_brief(person.label, width - MARGIN - len(age)), style)
    lines: list[Line] = [[*badge(person), name, Span(age, FAINT)]]
    if matters(person) and word_for(person):
        lines.append([Span(" " * MARGIN + word_for(person), style)])
    return lines


def _things(snapshot: Snapshot, width: int) -> list[Line]:
    lines = [_item(item, width) for item in snapshot.items if item.can_take]
    for thing in snapshot.things:
        if thing.can_use:
            lines.append(_named(thing.glyph, thing_style(thing), thing.name, width))
            lines += [[Span(" " * MARGIN), *_item(item, width - MARGIN)] for item in thing.contents]
    return lines


def _item(item: ItemView, width: int) -> Line:
    return _named(item.glyph, item_style(item), item.name, width)


def _named(glyph: str, style: Style, name: str, width: int) -> Line:
    words = shortened(capitalised(name), width - MARGIN)
    return [Span(one_cell(glyph) + " " * (MARGIN - 1), style), Span(words, TEXT)]


def _sounds(snapshot: Snapshot) -> list[Line]:
    heard = {(not sound.voices, bearing(snapshot.position, sound.position)) for sound in snapshot.sounds}
    return [
        [
            Span((FOOTSTEPS if steps else VOICES).ljust(MARGIN), SOUND),
            Span(f"{'footsteps' if steps else 'voices'}, {way.word}", QUIET),
        ]
        for steps, way in sorted(heard)[:2]
    ]


def _stacked(sections: list[tuple[str, list[Line]]], height: int) -> list[Line]:
    airy = sum(2 + len(rows) for _, rows in sections) - 1 <= height
    lines: list[Line] = []
    for title, rows in sections:
        room = height - len(lines) - 1
        if room < 1:
            break
        if len(rows) > room > 1:
            rows = [*rows[: room - 1], [Span(" " * MARGIN + "and others", FAINT)]]
        lines += [[Span(title, HEADING)], *rows[:room], *([[]] if airy else [])]
    return lines[:height]
