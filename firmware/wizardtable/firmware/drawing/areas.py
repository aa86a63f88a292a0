"""Rectangles on the panel."""

from functools import lru_cache
from typing import NamedTuple

# A line of text is this high, so no smaller area is of any use.
_SMALLEST = 9
_Edges = tuple[int, int, int, int]


class Area(NamedTuple):
    x: int
    y: int
    width: int
    height: int

    @property
    def right(self) -> int:
        """The column just past the last one. Likewise, `bottom` is the row just past the last."""
        return self.x + self.width

    @property
    def bottom(self) -> int:
        return self.y + self.height

    @property
    def centre(self) -> tuple[int, int]:
        return self.x + self.width // 2, self.y + self.height // 2

    def within(self, other: "Area") -> "Area":
        """The intersection with `other`. If they do not overlap, its width or height is 0 or less."""
        x, y = max(self.x, other.x), max(self.y, other.y)
        return Area(x, y, min(self.right, other.right) - x, min(self.bottom, other.bottom) - y)

    def holds(self, other: "Area") -> bool:
        x, y, width, height = self
        return x <= other.x <= x + width - other.width and y <= other.y <= y + height - other.height

    def distance_to(self, point: tuple[int, int]) -> int:
        """The Manhattan distance from the nearest edge to a point, or 0 if the point is inside."""
        x, y = point
        return max(0, self.x - x, x - self.right) + max(0, self.y - y, y - self.bottom)

    def part_near(self, point: tuple[int, int], width: int, height: int) -> "Area":
        """The part of this size that is nearest a point."""
        x = max(self.x, min(point[0] - width // 2, self.right - width))
        return Area(x, max(self.y, min(point[1] - height // 2, self.bottom - height)), width, height)

    def grown(self, across: int, down: int) -> "Area":
        """A larger area, with this many pixels added on each side."""
        return Area(self.x - across, self.y - down, self.width + 2 * across, self.height + 2 * down)

    def overlaps(self, other: "Area") -> bool:
        return (
            self.x < other.x + other.width
            and other.x < self.x + self.width
            and self.y < other.y + other.height
            and other.y < self.y + self.height
        )


Areas = tuple[Area, ...]


@lru_cache(maxsize=64)
def free_areas(areas: Areas, taken: Areas, across: int, down: int) -> Areas:
    """The largest rectangles within `areas` that keep this far from all that is `taken`. They may overlap."""
    if not taken:
        return areas
    # Rectangles are (left, top, right, bottom) here, so that comparing them needs no additions.
    free = [(x, y, x + width, y + height) for x, y, width, height in areas]
    for x, y, width, height in taken:
        hole = x - across, y - down, x + width + across, y + height + down
        free = [part for edges in free for part in _parts_around(edges, hole)]
    largest: list[_Edges] = []
    for left, top, right, bottom in sorted(free, key=lambda one: (one[0] - one[2]) * (one[3] - one[1])):
        if not any(a <= left and b <= top and right <= c and bottom <= d for a, b, c, d in largest):
            largest.append((left, top, right, bottom))
    return tuple(Area(left, top, right - left, bottom - top) for left, top, right, bottom in largest)


def _parts_around(edges: _Edges, hole: _Edges) -> list[_Edges]:
    (left, top, right, bottom), (hole_left, hole_top, hole_right, hole_bottom) = edges, hole
    if hole_right <= left or right <= hole_left or hole_bottom <= top or bottom <= hole_top:
        return [edges]
    parts = (
        (left, top, hole_left, bottom),
        (hole_right, top, right, bottom),
        (left, top, right, hole_top),
        (left, hole_bottom, right, bottom),
    )
    return [part for part in parts if part[2] - part[0] >= _SMALLEST <= part[3] - part[1]]
