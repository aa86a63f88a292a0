"""Rectangles on the panel."""

from functools import lru_cache
from typing import NamedTuple

# A line of text is this high, so no smaller area is of any use.
_SMALLEST = 9


class Area(NamedTuple):
    x: int
    y: int
    width: int
    height: int

    @property
    def right(self) -> int:
        """Just past the last column, as `bottom` is past the last row."""
        return self.x + self.width

    @property
    def bottom(self) -> int:
        return self.y + self.height

    @property
    def centre(self) -> tuple[int, int]:
        return self.x + self.width // 2, self.y + self.height // 2

    def within(self, other: "Area") -> "Area":
        """The part that is inside the other. With no such part, a side is 0 or less."""
        x, y = max(self.x, other.x), max(self.y, other.y)
        return Area(x, y, min(self.right, other.right) - x, min(self.bottom, other.bottom) - y)

    def holds(self, other: "Area") -> bool:
        x, y, width, height = self
        return x <= other.x <= x + width - other.width and y <= other.y <= y + height - other.height

    def distance_to(self, point: tuple[int, int]) -> int:
        """Across plus down, from the nearest edge. 0 for a point inside."""
        x, y = point
        return max(0, self.x - x, x - self.right) + max(0, self.y - y, y - self.bottom)

    def grown(self, across: int, down: int) -> "Area":
        """With this much added on each side."""
        return Area(self.x - across, self.y - down, self.width + 2 * across, self.height + 2 * down)

    def overlaps(self, other: "Area") -> bool:
        return (
            self.x < other.x + other.width
            and other.x < self.x + self.width
            and self.y < other.y + other.height
            and other.y < self.y + self.height
        )


@lru_cache(maxsize=64)
def free_areas(areas: tuple[Area, ...], taken: tuple[Area, ...], margin: tuple[int, int]) -> tuple[Area, ...]:
    """The largest rectangles within `areas` that keep a margin from all that is `taken`. They may overlap."""
    for one in taken:
        hole = one.grown(*margin)
        parts = dict.fromkeys(part for area in areas for part in _parts_around(area, hole))
        areas = tuple(part for part in parts if part.width >= _SMALLEST <= part.height)
    return tuple(area for area in areas if not any(area != other and other.holds(area) for other in areas))


def _parts_around(area: Area, hole: Area) -> tuple[Area, ...]:
    if not area.overlaps(hole):
        return (area,)
    x, y, width, height = area
    return (
        Area(x, y, hole.x - x, height),
        Area(hole.right, y, area.right - hole.right, height),
        Area(x, y, width, hole.y - y),
        Area(x, hole.bottom, width, area.bottom - hole.bottom),
    )
