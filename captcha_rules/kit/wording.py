"""Saying where things are, and listing them, in both languages."""

from collections.abc import Iterable

from synth.assets.words import Name, names
from synth.labels.regions import Box, Point

_NINTHS = names("""
at the top left=左上方|at the top center=上方中间|at the top right=右上方
on the left=左侧|in the middle=中间|on the right=右侧
at the bottom left=左下方|at the bottom center=下方中间|at the bottom right=右下方
""")

ORDINALS = names("first=第一|second=第二|third=第三|fourth=第四|fifth=第五|sixth=第六|seventh=第七|eighth=第八")

_SMALL = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen "
    "eighteen nineteen"
).split()
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety".split()
_DIGITS = "零一二三四五六七八九"


def where(point: Point, box: Box) -> Name:
    """The ninth of the box that a point is in, such as "at the top left"."""
    column = min(2, int(3 * (point[0] - box.x1) / box.width))
    return _NINTHS[3 * min(2, int(3 * (point[1] - box.y1) / box.height)) + column]


def cell(index: int, columns: int) -> Name:
    row, column = divmod(index, columns)
    return Name(f"row {row + 1}, column {column + 1}", f"第{row + 1}行第{column + 1}列")


def listed(items: Iterable[Name]) -> Name:
    """Items with commas, and an "and" before the last."""
    en, zh = zip(*items, strict=True)
    if len(en) == 1:
        return Name(en[0], zh[0])
    return Name(f"{', '.join(en[:-1])} and {en[-1]}", f"{'、'.join(zh[:-1])}和{zh[-1]}")


def series(items: Iterable[Name | str]) -> Name:
    """Items with commas between them."""
    en, zh = zip(*((item, item) if isinstance(item, str) else item for item in items), strict=True)
    return Name(", ".join(en), "、".join(zh))


def joined(clauses: Iterable[Name]) -> Name:
    """Clauses with semicolons between them."""
    en, zh = zip(*clauses, strict=True)
    return Name("; ".join(en), "；".join(zh))


def quoted(words: Name | str) -> Name:
    en, zh = (words, words) if isinstance(words, str) else words
    return Name(f"“{en}”", f"“{zh}”")


def spelled(number: int) -> Name:
    """0 to 99 in words."""
    tens, ones = divmod(number, 10)
    en = _SMALL[number] if number < 20 else _TENS[tens - 2] + f"-{_SMALL[ones]}" * (ones > 0)
    return Name(en, (_DIGITS[tens] * (tens > 1) + "十") * (tens > 0) + _DIGITS[ones] * (ones > 0 or tens == 0))
