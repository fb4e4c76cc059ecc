"""The four kinds of card, the blanks, and what a Building does to those who rob it."""

from typing import Literal, TypeAlias, cast, get_args

from heists.rules.engine import Column, Face
from heists.rules.engine.columns import APPROACHES, OBSTACLE_COLUMNS, SIDE_EFFECTS, TOOL_COLUMNS

Stage: TypeAlias = Literal["first_room", "second_room", "after_second_room"]
BuildingRule: TypeAlias = Literal["restriction", "first_room", "second_room", "after_second_room"]

BLANK_ROOM = Face("room", "Blank Room", "Keep it, and write a Room of your own.", "quill-ink", ("blank",))
BLANK_GEAR = Face("gear", "Blank Gear", "Play it, and write what it is.", "quill-ink", ("blank",))
BLANKS = (BLANK_ROOM, BLANK_GEAR, BLANK_GEAR)

_OBSTACLE_ONLY = (Column("obstacle", "text", "The obstacle's short title, such as “The Hound”."), *OBSTACLE_COLUMNS)

KINDS = {
    "building": (
        Column(
            "rule",
            "choice",
            "A restriction (also when left empty), or where in the Building its obstacle is met.",
            get_args(BuildingRule),
        ),
        Column("forbids", "choices", "What a restriction forbids.", (*SIDE_EFFECTS, *APPROACHES)),
        *_OBSTACLE_ONLY,
    ),
    "room": (Column("difficulty", "integer", "How hard it is, from 1 to 3.", min=1, max=3), *OBSTACLE_COLUMNS),
    "gear": TOOL_COLUMNS,
    "loot": TOOL_COLUMNS,
}


def rule_of(building: Face) -> BuildingRule:
    return cast(BuildingRule, building.traits.get("rule", "restriction"))


def obstacle_of(building: Face) -> str | None:
    """The title of the Building's obstacle, if it has one."""
    return None if rule_of(building) == "restriction" else building.traits.get("obstacle", building.title)


def faults_of(face: Face) -> dict[str, str]:
    faults = {}
    if both := sorted(set(face.listed("weak")) & set(face.listed("proof"))):
        faults["proof"] = f"It cannot be both weak and proof against {both[0]}."
    if face.kind == "building" and rule_of(face) == "restriction":
        for column in _OBSTACLE_ONLY:
            if column.name in face.traits:
                faults[column.name] = "Only a Building with an obstacle has this. Set its rule to where that is met."
    elif "forbids" in face.traits:
        faults["forbids"] = "A Building has a restriction or an obstacle, never both."
    return faults
