from typing import ClassVar

import pytest
from attrs import Factory, field, frozen

from game.core.packing import MalformedError, pack, saved_as, unpack


@frozen
class Crate:
    kind: ClassVar[str] = "crate"
    owner: str
    weight: int
    seals: list[int] = Factory(list)
    lost: bool = False


@frozen
class LaterCrate:
    kind: ClassVar[str] = "crate"
    weight: int
    consignee: str = field(metadata=saved_as("owner"))
    astray: bool = field(default=False, metadata=saved_as("lost"))
    colour: str = "grey"
    seals: list[int] = Factory(list)


@frozen
class Drum:
    kind: ClassVar[str] = "drum"


def test_adding_reordering_and_renaming_fields_changes_no_byte():
    old, new = Crate("ada", 3, [7], lost=True), LaterCrate(3, "ada", astray=True, seals=[7])
    assert pack(old) == pack(new)
    assert unpack(LaterCrate | Drum, pack(old)) == new


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"colour": "red"}, "Crate has no field 'colour'"),
        ({"kind": "sack"}, "no record is of the kind 'sack'"),
        ({"weight": "3"}, "expected int, found str"),
        ({"seals": "77"}, "expected tuple, found str"),
    ],
)
def test_nothing_is_dropped_or_converted_in_silence(change, cause):
    with pytest.raises(MalformedError, match=cause):
        unpack(Crate | Drum, pack({"kind": "crate", "owner": "ada", "weight": 3} | change))
