import pytest

from game.story.loader import load_story
from tests.writing.desk import STARTER


def crowd(people, width, height):
    rows = f"    {'.' * width}\n" * height
    cast = "".join(f"  p{n}: {{name: P, at: [{n % width}, {n // width}]}}\n" for n in range(people))
    return f"story: {{id: big}}\nmap:\n  rows: |\n{rows}cast:\n{cast}"


def aliases(levels):
    return "a0: &a0 [x, x, x]\n" + "".join(f"a{n}: &a{n} [{f'*a{n - 1}, ' * 9}]\n" for n in range(1, levels))


TOO_MUCH = {
    "size": (lambda: STARTER + "#" * 2**24, "16 MB"),
    "nesting": (lambda: "a: " + "[" * 64 + "]" * 64, "64"),
    "endless nesting": (lambda: "a: " + "[" * 100_000, "64"),
    "nesting by alias": (
        lambda: "a0: &a0 []\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}]\n" for n in range(70)),
        "64",
    ),
    "aliases": (lambda: aliases(30), "16 MB"),
    "width": (lambda: crowd(1, 513, 2), "512x512"),
    "height": (lambda: crowd(1, 2, 513), "512x512"),
    "people": (lambda: crowd(20_001, 512, 40), "20,000"),
}


@pytest.mark.parametrize(("make", "limit"), TOO_MUCH.values(), ids=TOO_MUCH)
def test_past_a_limit_the_refusal_names_it(desk, make, limit):
    status, printed = desk.reach("check", desk.write("story.yaml", make()))
    assert status == 2
    assert f"limit of {limit}" in printed
    assert printed.count("\n") == 1


def test_a_story_at_the_limits_loads(desk):
    story = load_story(desk.write("story.yaml", crowd(20_000, 512, 512)))
    assert (len(story.cast), story.station.width, story.station.height) == (20_000, 512, 512)


def test_a_run_past_the_limit_is_refused_before_it_starts(desk):
    script = desk.write("s.txt", "wait 600000\nwait 600000")
    status, printed = desk.reach("run", script, "--story", desk.write("story.yaml", STARTER))
    assert (status, printed) == (2, "s.txt:2: that is past the limit of 1,000,000 ticks in one run\n")


def test_an_endless_run_of_errors_is_cut_short(desk):
    status, problems = desk.check(STARTER + "  - nonsense\n" * 5000)
    assert status == 1
    assert len(problems) < 1010
    assert "stopped reading" in problems[-1]
