"""Three rooms off a passage, for the rules about the past. The office has a window on the garden."""

from tests.rules.scene import Scene

PLAN = """
    ###################
    #O....#.....#H....#
    #....."..c..#..b..#
    #.....#.....#....a#
    ###+#####+#####+###
    #P................#
    #########+#########
    #.......@.....d...#
    ###################
"""
BASE = """
    map:
      zones:
        garden: {name: the garden, rect: [7, 1, 11, 3]}
        mess: {name: the mess, rect: [1, 7, 17, 7]}
        passage: {transit: true}
    items:
      ledger: {name: the ledger, at: [2, 2], owner: dot}
    objects:
      locker: {name: the locker, at: [17, 1]}
      chest: {name: the chest, at: [1, 7]}
    cast:
      me: {knows: {items: [ledger]}}
      abe: {features: [tall, a grey coat], knows: {items: [ledger]}}
      bea: {facing: n}
      cal: {facing: e}
"""
THEFT = "beats: [{id: theft, who: abe, when: 'after 14:10', do: [take ledger]}]"
WATCHED = "cast: {cal: {facing: w}}"
"""Cal looks through the window."""


def rooms(*story, **options):
    return Scene(PLAN, BASE, *story, **options)


def trip(alias, to, back, start="14:10", end="14:20", facing="n"):
    stops = [
        {"from": start, "at": list(to), "facing": facing},
        {"from": end, "at": list(back), "facing": "n"},
    ]
    return repr({"cast": {alias: {"routine": stops}}})


def question(scene, alias, lines):
    """Returns what they last said."""
    scene.play(f"stage place me {_beside(scene, alias)}; wait; talk {alias}")
    scene.play(lines)
    return [entry.text for entry in scene.log("speech") if entry.speaker != "me"][-1]


def _beside(scene, alias):
    x, y = scene.position(alias)
    return f"{x - 1},{y} e"


def word_of(scene, alias, held_by="me"):
    return [held.claim for held in scene.entry(alias, held_by).claims if held.claim.author == scene.id(alias)]
