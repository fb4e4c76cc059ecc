"""A picture drawn with a finger. It is numbers alone, so it can hold no markup and no file."""

from typing import Annotated, TypeAlias

from msgspec import Meta, Struct

SIDE = 255
INKS = 5
MAX_STROKES = 100
MAX_POINTS = 1000
"""In all the strokes of one drawing."""

Point: TypeAlias = Annotated[tuple[Annotated[int, Meta(ge=0, le=SIDE)], ...], Meta(min_length=2, max_length=2)]


class Stroke(Struct, frozen=True, forbid_unknown_fields=True):
    """A line through `points`, each an x and a y from the top left of a square. One point is a dot."""

    ink: Annotated[int, Meta(ge=0, lt=INKS, description="Black, red, blue, green or gold.")]
    points: Annotated[tuple[Point, ...], Meta(min_length=1, max_length=MAX_POINTS)]


Drawing: TypeAlias = Annotated[tuple[Stroke, ...], Meta(max_length=MAX_STROKES)]
