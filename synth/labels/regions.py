"""Boxes and the regions in which a point counts as a hit."""

from typing import NamedTuple

from msgspec import Struct

Point = tuple[float, float]

_new = tuple.__new__  # A named tuple's own constructor takes twice as long, and a screen makes hundreds of boxes.


class Box(NamedTuple):
    """A rectangle by its left, top, right and bottom edges."""

    x1: float
    y1: float
    x2: float
    y2: float

    @classmethod
    def sized(cls, x: float, y: float, width: float, height: float) -> "Box":
        """From its top left corner and its size."""
        return _new(cls, (x, y, x + width, y + height))

    @classmethod
    def around(cls, centre: Point, width: float, height: float | None = None) -> "Box":
        """From its centre and its size; a square if no height is given."""
        height = width if height is None else height
        x, y = centre[0] - width / 2, centre[1] - height / 2
        return _new(cls, (x, y, x + width, y + height))

    @property
    def width(self) -> float:
        """From left to right."""
        return self.x2 - self.x1

    @property
    def height(self) -> float:
        """From top to bottom."""
        return self.y2 - self.y1

    @property
    def centre(self) -> Point:
        """The point in the middle."""
        return (self.x1 + self.x2) / 2, (self.y1 + self.y2) / 2

    def inset(self, dx: float, dy: float | None = None) -> "Box":
        """Smaller by so much on each side; larger if it is negative."""
        dy = dx if dy is None else dy
        return _new(Box, (self.x1 + dx, self.y1 + dy, self.x2 - dx, self.y2 - dy))

    def moved(self, dx: float, dy: float) -> "Box":
        """Shifted right and down."""
        return _new(Box, (self.x1 + dx, self.y1 + dy, self.x2 + dx, self.y2 + dy))

    def contains(self, point: Point) -> bool:
        """Whether the point is inside or on an edge."""
        return self.x1 <= point[0] <= self.x2 and self.y1 <= point[1] <= self.y2

    def encloses(self, other: "Box") -> bool:
        """Whether all of the other lies in this one."""
        return self.x1 <= other.x1 and self.y1 <= other.y1 and other.x2 <= self.x2 and other.y2 <= self.y2

    def overlaps(self, other: "Box") -> bool:
        """Whether they share any area. Touching edges do not count."""
        return self.x1 < other.x2 and other.x1 < self.x2 and self.y1 < other.y2 and other.y1 < self.y2

    def grid(self, columns: int, rows: int = 1, gap: float = 0) -> list["Box"]:
        """Equal cells, row by row."""
        width, height = (self.width + gap) / columns, (self.height + gap) / rows
        return [
            Box.sized(self.x1 + column * width, self.y1 + row * height, width - gap, height - gap)
            for row in range(rows)
            for column in range(columns)
        ]


class Region(Struct, frozen=True, omit_defaults=True):
    """A box, narrowed to a polygon where the box would lie. Rings fill even-odd, so holes and islands both work."""

    box: Box
    rings: tuple[tuple[Point, ...], ...] = ()

    def moved(self, dx: float, dy: float) -> "Region":
        """Shifted right and down."""
        return Region(self.box.moved(dx, dy), tuple(tuple((x + dx, y + dy) for x, y in ring) for ring in self.rings))

    def zoomed(self, across: float, down: float) -> "Region":
        """The same region in a picture that is stretched by these factors."""

        def place(x: float, y: float) -> Point:
            return round(x * across, 4), round(y * down, 4)

        rings = tuple(tuple(place(*corner) for corner in ring) for ring in self.rings)
        return Region(Box(*place(*self.box[:2]), *place(*self.box[2:])), rings)

    def contains(self, point: Point) -> bool:
        """Whether the point is inside or on an edge."""
        (x, y), (x1, y1, x2, y2) = point, self.box
        if not (x1 <= x <= x2 and y1 <= y <= y2):
            return False
        inside = not self.rings
        for ring in self.rings:
            ax, ay = ring[-1]
            for bx, by in ring:
                if ay <= y <= by or by <= y <= ay:
                    side = (bx - ax) * (y - ay) - (by - ay) * (x - ax)
                    if abs(side) < 1e-9 and min(ax, bx) <= x <= max(ax, bx):
                        return True
                    if (ay > y) != (by > y) and (side > 0) == (by > ay):
                        inside = not inside
                ax, ay = bx, by
        return inside
