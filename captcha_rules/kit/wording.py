"""Naming things, saying where they are, and listing them, in both languages."""

from collections.abc import Iterable

from synth.assets.words import Name
from synth.core.numbers import NUMBER_WORDS
from synth.labels.regions import Box, Point

_NINTHS = (
    Name("at the top left", "左上方"),
    Name("at the top center", "上方中间"),
    Name("at the top right", "右上方"),
    Name("on the left", "左侧"),
    Name("in the middle", "中间"),
    Name("on the right", "右侧"),
    Name("at the bottom left", "左下方"),
    Name("at the bottom center", "下方中间"),
    Name("at the bottom right", "右下方"),
)

_BEARINGS = (
    Name("top", "正上方"),
    Name("upper right", "右上方"),
    Name("right", "右侧"),
    Name("lower right", "右下方"),
    Name("bottom", "正下方"),
    Name("lower left", "左下方"),
    Name("left", "左侧"),
    Name("upper left", "左上方"),
)
ORDINALS = (
    Name("first", "第一"),
    Name("second", "第二"),
    Name("third", "第三"),
    Name("fourth", "第四"),
    Name("fifth", "第五"),
    Name("sixth", "第六"),
    Name("seventh", "第七"),
    Name("eighth", "第八"),
)

_TENS = "twenty thirty forty fifty sixty seventy eighty ninety".split()
_DIGITS = "零一二三四五六七八九"


def named(item: Name | str | int) -> Name:
    """Text and numbers are the same in both languages."""
    return Name(str(item), str(item)) if isinstance(item, str | int) else item


def the(thing: Name) -> Name:
    """With the definite article, which Chinese does without."""
    return Name(f"the {thing.en}", thing.zh)


def compound(quality: Name, thing: Name | str) -> Name:
    """Such as "red balloon"."""
    en, zh = named(thing)
    return Name(f"{quality.en} {en}", f"{quality.zh}{zh}")


def counted(count: int, thing: Name) -> Name:
    """Such as "1 hole" or "3 holes". The Chinese name starts with its measure word."""
    return Name(f"{count} {thing.en}{'' if count == 1 else 's'}", f"{count}{thing.zh}")


def noted(thing: Name, note: Name | str | int) -> Name:
    """With the note after it in brackets."""
    en, zh = named(note)
    return Name(f"{thing.en} ({en})", f"{thing.zh}（{zh}）")


def bearing(degrees: float) -> Name:
    """The nearest of eight sides of the picture, such as "upper right", for an angle clockwise from the top."""
    return _BEARINGS[round(degrees / 45) % 8]


def clock_hour(degrees: float) -> int:
    """The nearest hour on a clock's face."""
    return round(degrees / 30) % 12 or 12


def rotation_way(clockwise: bool) -> Name:
    """The word for turning clockwise, or the other way."""
    return Name("clockwise", "顺时针") if clockwise else Name("counterclockwise", "逆时针")


def level_way(leftward: bool) -> Name:
    """The word for left, or for right."""
    return Name("left", "左") if leftward else Name("right", "右")


def where(point: Point, box: Box) -> Name:
    """The ninth of the box that a point is in, such as "at the top left"."""
    column = min(2, int(3 * (point[0] - box.x1) / box.width))
    return _NINTHS[3 * min(2, int(3 * (point[1] - box.y1) / box.height)) + column]


def pinpoint(point: Point, box: Box) -> Name:
    """Such as "30% across and 45% down", for a crowd in which a ninth of the box holds many things."""
    across, down = round(100 * (point[0] - box.x1) / box.width), round(100 * (point[1] - box.y1) / box.height)
    return Name(f"{across}% across and {down}% down", f"距左边{across}%、距顶边{down}%处")


def pinpoints(points: Iterable[Point], box: Box) -> Name:
    """Each point's place, from the top down."""
    return joined(pinpoint(point, box) for point in sorted(points, key=lambda point: point[::-1]))


def findings(found: Iterable[tuple[Point, Name | str | int]], box: Box) -> Name:
    """Each point's place with what is found there, in the order given."""
    return joined(noted(pinpoint(point, box), note) for point, note in found)


def cell(index: int, columns: int) -> Name:
    """Such as "row 2, column 3", for a cell that is numbered row by row from 0."""
    row, column = divmod(index, columns)
    return Name(f"row {row + 1}, column {column + 1}", f"第{row + 1}行第{column + 1}列")


def listed(items: Iterable[Name | str | int]) -> Name:
    """Items with commas, and an "and" before the last."""
    en, zh = zip(*map(named, items), strict=True)
    if len(en) == 1:
        return Name(en[0], zh[0])
    return Name(f"{', '.join(en[:-1])} and {en[-1]}", f"{'、'.join(zh[:-1])}和{zh[-1]}")


def either(items: Iterable[Name | str | int]) -> Name:
    """Items with commas, and an "or" before the last."""
    *rest, last = map(named, items)
    return Name(f"{series(rest).en} or {last.en}", f"{series(rest).zh}或{last.zh}") if rest else last


def series(items: Iterable[Name | str | int]) -> Name:
    """Items with commas between them."""
    en, zh = zip(*map(named, items), strict=True)
    return Name(", ".join(en), "、".join(zh))


def joined(clauses: Iterable[Name]) -> Name:
    """Clauses with semicolons between them."""
    en, zh = zip(*clauses, strict=True)
    return Name("; ".join(en), "；".join(zh))


def sentences(items: Iterable[Name]) -> Name:
    """Sentences with full stops between them, and none after the last."""
    en, zh = zip(*items, strict=True)
    return Name(". ".join(en), "。".join(zh))


def quoted(words: Name | str) -> Name:
    """In curly quotation marks, as words that are on the screen."""
    en, zh = named(words)
    return Name(f"“{en}”", f"“{zh}”")


def spelled(number: int) -> Name:
    """0 to 99 in words."""
    tens, ones = divmod(number, 10)
    if tens == 0:
        return Name(NUMBER_WORDS[ones], _DIGITS[ones])
    zh_ones = _DIGITS[ones] if ones else ""
    if tens == 1:
        return Name(NUMBER_WORDS[number], f"十{zh_ones}")
    en_ones = f"-{NUMBER_WORDS[ones]}" if ones else ""
    return Name(_TENS[tens - 2] + en_ones, f"{_DIGITS[tens]}十{zh_ones}")


def amount(number: int) -> Name:
    """`spelled`, for a number of things: in Chinese, two of something is 两."""
    return Name("two", "两") if number == 2 else spelled(number)
