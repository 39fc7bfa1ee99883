"""Who is where, and who meets whom."""

from collections.abc import Iterator

from game.core.clock import TICKS_PER_MINUTE
from game.core.text import counted, listed
from game.story.story import Story
from game.tools.outline.day import Day, Meeting, Stay
from game.tools.report.axis import Axis
from game.tools.report.layout import card, grid
from game.tools.report.markup import Content, Markup, elided, figure, tag, tooltip
from game.tools.report.tables import Row, Table

_WIDTH, _LEFT, _TOP, _ROW = 1080, 130, 64, 26
_LETTER = 6.6
_HUES_APART = 137


def timetable(story: Story, day: Day) -> Iterator[Content]:
    axis = Axis(story.clock, day.ticks, _LEFT, _WIDTH - 20)
    height = _TOP + _ROW * len(day.stays)
    lanes = (
        tag("g", "", _lane(story, day, alias, axis), transform=f"translate(0 {_TOP + _ROW * number})")
        for number, alias in enumerate(day.stays)
    )
    left_out = len(story.cast) - len(day.stays)
    yield card(
        "Who is where",
        tag(
            "p",
            "quiet",
            f"Played with seed 0 and {story.cast[day.character].short_name} standing still. ",
            "A mark under a bar is a conversation; hover over anything for its details.",
            f" Of the cast, {left_out:,} more are not shown." if left_out else "",
        ),
        figure(
            _WIDTH,
            height,
            "Where each person is through the day",
            axis.grid(height),
            _named_times(story, axis, height),
            lanes,
        ),
    )
    written = [meeting for meeting in day.meetings if meeting.lines]
    others = [meeting for meeting in day.meetings if not meeting.lines]
    rest = tag("summary", "", f"{counted(len(others), 'conversation')} with no written line")
    yield card(
        "Who meets whom", _meetings(story, written), tag("details", "", rest, _meetings(story, others))
    )


def _named_times(story: Story, axis: Axis, height: int) -> Iterator[Markup]:
    ticks = sorted((story.clock.tick_at(minute), name) for name, minute in story.times.items())
    for number, (tick, name) in enumerate(each for each in ticks if 0 <= each[0] <= axis.last_tick):
        x, y = axis.x(tick), 30 + number % 3 * 12
        yield tag("line", "named", x1=x, x2=x, y1=y - 8, y2=height)
        yield tag("text", "named", name, tooltip(story.clock.time_at(tick)), x=x - 3, y=y)


def _lane(story: Story, day: Day, alias: str, axis: Axis) -> Iterator[Markup]:
    zones = list(story.station.zones)
    yield tag(
        "text",
        "name player" if alias == day.character else "name",
        elided(story.cast[alias].name, 19),
        x=0,
        y=14,
    )
    for stay in day.stays[alias]:
        x, width, name = axis.x(stay.start), axis.x(stay.end) - axis.x(stay.start), _place(story, stay)
        # Colouring every room that someone walks through would hide where they stop.
        stopped = stay.zone and stay.end - stay.start > 3 * TICKS_PER_MINUTE
        hue = {"style": f"--turn: {zones.index(stay.zone) * _HUES_APART}"} if stopped else {}
        says = tooltip(f"{_span(story, stay)} {name}")
        yield tag("rect", "stay" if stopped else "played", says, x=x, y=0, width=width, height=19, **hue)
        if (room := int(width / _LETTER)) > 3:
            label = name.removeprefix("the ")
            yield tag(
                "text", "place", label if len(label) <= room else f"{label[: room - 1]}…", x=x + 3, y=13
            )
    for meeting in day.meetings:
        if alias in meeting.people:
            x, says = axis.x(meeting.start), tooltip(f"{_span(story, meeting)} {_people(story, meeting)}")
            yield tag("rect", "", says, x=x, y=17, width=max(axis.x(meeting.end) - x, 3.0), height=4)


def _meetings(story: Story, meetings: list[Meeting]) -> Markup:
    rows: list[Row] = [
        (_span(story, one), _people(story, one), _place(story, one), tag("code", "", " ".join(one.lines)))
        for one in meetings
    ]
    return (
        grid(Table("", ("When", "Who", "Where", "Lines"), rows, (0, 1, 2, 3)))
        if rows
        else tag("p", "quiet", "None.")
    )


def _span(story: Story, stay: Stay) -> str:
    return "–".join(dict.fromkeys(map(story.clock.time_at, (stay.start, stay.end - 1))))


def _people(story: Story, meeting: Meeting) -> str:
    return listed([story.cast[alias].short_name for alias in meeting.people])


def _place(story: Story, stay: Stay) -> str:
    return story.station.zone_name(stay.zone) if stay.zone else ""
