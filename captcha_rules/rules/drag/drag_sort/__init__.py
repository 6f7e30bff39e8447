import itertools
import math
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

import shapely
from msgspec import Struct

from captcha_rules.draw.color import BLACK, WHITE, Color, fade, hsl, mix
from captcha_rules.draw.outlines import glyph
from captcha_rules.kit.figures import Pose
from captcha_rules.kit.handedness import HANDED_LETTERS
from captcha_rules.kit.palette import COLORS
from captcha_rules.kit.scatter import jostled, scatter
from captcha_rules.kit.sprites import stamp
from captcha_rules.kit.tokens import token
from captcha_rules.kit.wording import joined, listed, quoted, the
from captcha_rules.rule import Box, Brief, Levels, Name, Phrases, Point, Rng, Rule, Text, require
from captcha_rules.rules.drag.drag_sort.sorting import ITEMS, bin_name, fits, is_letter, item_name, members, sample_bins
from captcha_rules.screen import WIDE, WIDTH, Drop, Solution, Stage, Widget
from synth.assets.objects import art

CARD = 46

SAY = Phrases("""
ask:      Drag each item into its bin. | Sort all the items: drop each one in the bin that describes it.
          Put every item in the correct box by dragging it there.
          请把每张卡片拖进对应的箱子 | 按箱子上的标签，把所有卡片拖进去 | 请拖动卡片，将它们全部正确分类
ask_some: Drag each item into its bin. Leave those that fit no bin.
          Sort the items into the boxes. Some fit none: leave them.
          If an item fits a bin's label, drag it into that bin. Don't move the rest.
          请把卡片拖进对应的箱子，没有对应箱子的不要动
          按标签把卡片拖入箱子，不属于任何一类的留在原处 | 请拖动卡片完成分类，不符合任何标签的不用拖
bins:     The bins read {bins}. | From the left, the labels are {bins}.
          箱子的标签依次是{bins}。 | 从左到右，箱子上写着{bins}。
sort:     Item by item: {pairs}. | Checking each against the labels: {pairs}.
          逐个对照：{pairs}。 | 按标签判断：{pairs}。
stay:     No label fits {rest}, which I leave alone. | I leave {rest}, since no bin takes them.
          {rest}不符合任何标签，留在原处。 | {rest}没有对应的箱子，不用拖。
drag:     That makes {count} drags, in any order. | I make those {count} drags.
          共拖动{count}次，顺序不限。 | 照此拖动{count}次即可。
""")


class DragSortLevel(NamedTuple):
    """How many bins and cards there are, how many cards fit no bin, and whether labels are subtle."""

    bins: int
    sorted: int
    strays: int
    subtle: bool
    letters: bool = False
    """Whatever the variant, the cards are turned letters, to be told from their mirror images."""


def _furniture(cards: int) -> tuple[Box, Box]:
    """The table, and the shelf under it."""
    width, depth = (WIDE, 330) if cards > 6 else (WIDTH, 160)
    return Box(0, 0, width, depth), Box(0, depth, width, depth + 120)


class Sorting(Struct, frozen=True):
    """The puzzle: labelled bins, and cards to drag into them."""

    bins: tuple[str, ...]
    items: tuple[str, ...]
    spots: tuple[Point, ...]
    """From left to right."""

    def homes(self, item: str) -> list[int]:
        """The bins that an item fits."""
        return [index for index, label in enumerate(self.bins) if fits(item, label)]

    @property
    def strays(self) -> list[str]:
        """The items that fit no bin, and so stay where they are."""
        return [item for item in self.items if not self.homes(item)]


@cache
def _sortings(bins: int, cards: int) -> list[tuple[int, ...]]:
    """Each way to give the cards a bin, in which no bin has them all or more than it can show side by side."""
    ways = itertools.product(range(bins), repeat=cards)
    return [homes for homes in ways if max(map(homes.count, homes)) <= min(3, cards - 1)]


def _paint_bin(stage: Stage, name: str, label: Name, cell: Box, body: Color, radius: float) -> None:
    """An open box. All of its part of the shelf takes a drop, so a card that is mostly inside is never refused."""
    canvas, box, font = stage.canvas, cell.inset(4, 6), stage.font(13, 600)
    lines = font.wrap(stage.say(label), box.width - 4)
    require(len(lines) <= 2 and max(map(font.width, lines)) <= box.width - 4, "text_overflow")
    canvas.rect(box, body, radius)
    canvas.rect(box.inset(4)._replace(y2=box.y2 - 34), mix(body, WHITE, 0.62), max(0, radius - 3))
    canvas.rect(box.inset(4)._replace(y2=box.y1 + 14), fade(BLACK, 0.16), max(0, radius - 3))
    words = Box.around((box.centre[0], box.y2 - 17), max(map(font.width, lines)), 14 * len(lines))
    with stage.option(name, words, "bin", label, cell.inset(1.5), fill=0.08, does="zone"):
        for line, row in zip(lines, words.grid(1, len(lines)), strict=True):
            canvas.text(line, row.centre, font, WHITE, "centre")


def _paint_item(stage: Stage, item: str, centre: Point) -> None:
    if is_letter(item):
        pose = Pose(centre, 34, int(item[2:]), -1 if item[1] == "-" else 1)
        stage.canvas.shape(pose.apply(glyph(item[0], "roboto", 700)), 0xFF20242C)
    elif item.isdigit():
        stage.canvas.text(item, centre, stage.font(22, 700), 0xFF20242C, "centre")
    elif " " in item:
        color, shape = item.split()
        token(shape)._replace(color=COLORS[color].value).paint(stage.canvas, Box.around(centre, 32))
    else:
        stamp(stage.canvas, art(item), centre, 35)


def _letters(rng: Rng, aim: Rng, level: DragSortLevel) -> Sorting:
    """Each bin takes one letter of one hand. The strays are the same letters, of the other hand."""
    bins = [letter + rng.choice("+-") for letter in rng.sample([x for x in HANDED_LETTERS if x.isupper()], level.bins)]
    others = [label[0] + ("-" if label[1] == "+" else "+") for label in bins]
    kinds = aim.shuffled(aim.sample(bins * 3, level.sorted) + aim.sample(others * 4, level.strays))
    items = [f"{kind}{turn}" for kind, turn in zip(kinds, rng.sample(range(50, 311, 5), len(kinds)), strict=True)]
    spots = sorted(jostled(rng, len(items), _furniture(len(items))[0].inset(CARD / 2 + 8), CARD + 12))
    return Sorting(tuple(bins), tuple(items), tuple(spots))


class DragSort(Rule[Sorting, DragSortLevel]):
    """Drag several items into their bins.

    Harder levels have more bins and cards, subtler labels, and cards that stay.
    At `expert`, turned letters are sorted from their mirror images.
    """

    variants = tuple(ITEMS)
    levels = Levels(
        DragSortLevel(2, 3, 0, subtle=False), DragSortLevel(3, 4, 0, subtle=False), DragSortLevel(3, 4, 2, subtle=True)
    )
    expert = DragSortLevel(4, 11, 15, subtle=True, letters=True)

    def sample(self, rng: Rng, brief: Brief[DragSortLevel]) -> Sorting:
        level, form = brief.level, brief.variant
        if level.letters:
            return _letters(rng, brief.aim, level)
        homes = list(brief.aim.choice(_sortings(level.bins, level.sorted)))
        bins = sample_bins(rng, form, level.bins, level.subtle)
        classes = [members(form, label) for label in bins]
        items: list[str] = []
        for home in brief.aim.shuffled(homes + [-1] * level.strays):
            stock = set(ITEMS[form] if home < 0 else classes[home]).difference(items, *classes[home + 1 :])
            stock = stock.difference(*classes[: max(0, home)])
            require(stock, "class_too_small")
            items.append(rng.choice(sorted(stock)))
        spots = sorted(scatter(rng, len(items), _furniture(len(items))[0].inset(CARD / 2 + 8), CARD + 12))
        return Sorting(tuple(bins), tuple(items), tuple(spots))

    def solve(self, puzzle: Sorting) -> list[Solution]:
        homes = [puzzle.homes(item) for item in puzzle.items]
        require(all(len(found) <= 1 for found in homes), "fits_two_bins")
        return [Solution(tuple(Drop(str(index), f"bin{found[0]}") for index, found in enumerate(homes) if found))]

    def ask(self, puzzle: Sorting) -> Text:
        return SAY("ask_some" if puzzle.strays else "ask")

    def widget(self, puzzle: Sorting) -> Widget:
        _, shelf = _furniture(len(puzzle.items))
        return Widget(shelf.y2, width=shelf.width)

    def draw(self, puzzle: Sorting, stage: Stage) -> None:
        canvas, rng = stage.canvas, stage.rng
        table, shelf = _furniture(len(puzzle.items))
        stage.picture(table)
        # Nearly grey, so that a bin's own colour is never taken for its label.
        hue, dark, radius = rng.choice((30, 40, 210, 225)), rng.chance(0.35), rng.choice((3, 8, 12))
        body = hsl(hue, rng.uniform(0.05, 0.2), rng.uniform(0.24, 0.34))
        canvas.gradient(shelf, hsl(hue, 0.15, 0.08 if dark else 0.86), hsl(hue, 0.15, 0.13 if dark else 0.95))
        for index, cell in enumerate(shelf.grid(len(puzzle.bins))):
            _paint_bin(stage, f"bin{index}", bin_name(puzzle.bins[index]), cell, body, radius)
        round_cards, names = rng.chance(0.5), [str(index) for index in range(len(puzzle.items))]
        for name in sorted(names, key=lambda name: name in stage.state.placed):
            item, (x, y), (dx, dy) = puzzle.items[int(name)], puzzle.spots[int(name)], stage.moved(name)
            card = Box.around((x + dx, y + dy), CARD)
            corner = CARD / 2 if round_cards else 12
            canvas.rect(card.inset(-1).moved(0, 1), fade(BLACK, 0.4), corner + 1)
            canvas.rect(card, 0xFFF4F2EC, corner)
            label = item[0] if is_letter(item) else item_name(item)  # A letter's name would give its hand away.
            # Cut at the corners, as cards may lie corner to corner.
            area = shapely.box(*card.inset(corner - 0.5)).buffer(corner, quad_segs=3)
            with stage.option(name, card.inset(7), "card", label, area, fill=0.1, does="piece"):
                _paint_item(stage, item, card.centre)

    def explain(self, puzzle: Sorting, solution: Solution) -> Iterator[Text]:
        labels = [quoted(bin_name(label)) for label in puzzle.bins]
        pairs = [(the(item_name(item)), labels[home]) for item in puzzle.items for home in puzzle.homes(item)]
        yield SAY("bins", bins=listed(labels))
        yield SAY("sort", pairs=joined(Name(f"{a.en} goes in {b.en}", f"{a.zh}归入{b.zh}") for a, b in pairs))
        if puzzle.strays:
            yield SAY("stay", rest=listed(the(item_name(item)) for item in puzzle.strays))
        yield SAY("drag", count=len(pairs))

    def identity(self, puzzle: Sorting) -> object:
        return puzzle.bins, puzzle.items

    def chance(self, puzzle: Sorting) -> float:
        bins, strays, count = len(puzzle.bins), len(puzzle.strays), len(puzzle.items)
        if is_letter(puzzle.bins[0]):  # A letter names its bin, so the guess is which cards stay.
            return 1 / math.comb(count, strays)
        return 1 / (math.comb(count, strays) * len(_sortings(bins, count - strays)))
