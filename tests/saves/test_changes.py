import copy
import random

from attrs import Factory, define, frozen
from sortedcontainers import SortedDict

from game.core.changes import Shadow, with_changes
from game.core.packing import build, pack


@frozen
class Label:
    marks: dict[str, int] = Factory(dict)


@define
class Box:
    count: int = 0
    stock: list[int] = Factory(lambda: [1, 2, 3, 4, 5, 6])
    seals: set[int] = Factory(set)
    label: Label = Factory(Label)
    row: "tuple[Box, ...]" = ()
    bins: "dict[tuple[int, int], Box]" = Factory(dict)
    shelves: SortedDict[int, int] = Factory(SortedDict)
    inner: "Box | None" = None


def disturb(box, dice):
    number = dice.randrange(4)
    inside = [*box.row, *box.bins.values(), *([box.inner] if box.inner else [])]
    if inside and dice.random() < 0.4:
        return disturb(dice.choice(inside), dice)
    return dice.choice(
        [
            lambda: setattr(box, "count", number),
            lambda: box.stock.insert(dice.randrange(9), number),
            lambda: box.stock and box.stock.pop(),
            lambda: box.seals.symmetric_difference_update({number}),
            lambda: box.label.marks.update({str(number): dice.randrange(3)}),
            lambda: setattr(box, "row", (*box.row[-5:], Box())),
            lambda: box.bins.update({(number, 0): box.bins.pop((number, 0), Box())}),
            lambda: box.bins.pop((number, 0), None),
            lambda: box.shelves.pop(number, None) or box.shelves.update({number: 1}),
            lambda: setattr(box, "inner", None if box.inner else Box()),
        ]
    )()


def test_the_changes_lead_to_the_same_record_in_the_same_order():
    for seed in range(10):
        dice, box = random.Random(seed), Box()
        first, shadow, changes = pack(box), Shadow(box), []
        for _ in range(60):
            afresh = Shadow(copy.deepcopy(box))
            for _ in range(dice.randrange(6)):
                disturb(box, dice)
            changes.append(shadow.catch_up(box))
            assert changes[-1] == afresh.catch_up(box)
            assert pack(build(Box, with_changes(first, changes))) == pack(box)


def test_one_more_item_costs_the_same_however_long_the_list():
    box = Box(stock=list(range(10_000)))
    shadow = Shadow(box)
    box.stock.append(7)
    assert len(shadow.catch_up(box)) < 20
