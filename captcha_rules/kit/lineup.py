"""A reference in a framed panel, above rows of options that are compared with it."""

from collections import Counter
from collections.abc import Hashable, Iterable, Sequence
from typing import NamedTuple, TypeVar

from captcha_rules.draw.color import hsl
from captcha_rules.kit.cells import Cells, Grounds
from captcha_rules.reject import require
from synth.assets.words import Name
from synth.labels.regions import Box
from synth.seeds import Rng

V = TypeVar("V", bound=Hashable)

_GAP = 8


class Lineup(NamedTuple):
    """The layout of a reference and its options."""

    options: int
    head: float
    """The height of the reference's panel."""
    row: float
    """The height of an option's cell."""
    across: int = 5
    """How many options a crowded row has."""

    @property
    def crowded(self) -> bool:
        """Whether the options fill a wide board."""
        return self.options > 8

    @property
    def cells(self) -> Cells:
        """The grid of the options."""
        return Cells(self.across, self.options // self.across) if self.crowded else Cells(self.options // 2, 2)

    @property
    def height(self) -> float:
        """The board's height: the reference's panel and the rows."""
        return self.head + _GAP + self.cells.rows * (self.row + self.cells.gap) - self.cells.gap

    def places(self, indices: Iterable[int]) -> Name:
        """A list that can stand inside a sentence. In English a place has a comma of its own."""
        en, zh = zip(*map(self.cells.name, indices), strict=True)
        return Name(" and ".join(en), "、".join(zh))

    def paint(self, grounds: Grounds, board: Box) -> tuple[Box, list[Box]]:
        """Paint the empty panel and cells, and return their boxes."""
        panel = board._replace(y2=board.y1 + self.head)
        boxes = self.cells.boxes(board._replace(y1=panel.y2 + _GAP))
        grounds.canvas.rect(panel, hsl(grounds.hue, 0.3, 0.11 if grounds.dark else 0.965), 8)
        grounds.canvas.rect(panel, hsl(grounds.hue, 0.45, 0.5), 8, stroke=2)
        for box in boxes:
            grounds.paint(box)
        return panel, boxes


def telling_views(rng: Rng, candidates: Sequence[Sequence[V]], wanted: Sequence[int]) -> list[V]:
    """Given every view of each candidate: a view of each wanted one that no other candidate has. None comes twice."""
    owners = Counter(view for views in candidates for view in dict.fromkeys(views))
    chosen: list[V] = []
    for candidate in wanted:
        telling = [view for view in candidates[candidate] if owners[view] == 1 and view not in chosen]
        require(telling, "rivals_alike")
        chosen.append(rng.choice(telling))
    return chosen
