"""Type: measuring and wrapping text, with Chinese falling back to a CJK face."""

import re
from functools import cache, lru_cache
from typing import Any, NamedTuple

import skia

from captcha_rules.draw.glyphs import packed_glyph
from captcha_rules.reject import require
from synth.assets.fonts import CJK_SANS, CJK_SERIF, SERIF, font_file

_MANAGER = skia.FontMgr.New_Custom_Empty()  # No system fonts, so every machine draws the same.
_MEASURED_AT = 128
_WEIGHT_AXIS = int.from_bytes(b"wght")

# What may not be split over two lines: a short quotation, a Latin word or one other character, with the
# punctuation that clings to it.
_UNBREAKABLE = re.compile(r"[“（「《]*(?:(?<=“)[^”]{1,10}(?=”)|[!-~À-ɏ’°×]+|[^ ])[，。、：；！？”）」》…,.:;!?]* *")
_WIDE = re.compile("([^\x00-\u2000]+)")


class TextRun(NamedTuple):
    """Part of a line that one face draws."""

    text: str
    font: Any
    width: float


class Font(NamedTuple):
    """A family at one size and weight, which can measure and wrap text."""

    family: str
    size: float
    weight: int = 400

    def runs(self, text: str) -> tuple[TextRun, ...]:
        """Rejects the attempt when no face has one of the characters."""
        return _runs(self, text)

    def line(self, text: str) -> tuple[bytes, float]:
        """The text's glyphs end to end, and its width."""
        glyphs, width = _line(self.family, self.weight, text)
        return glyphs, self.size * width

    def face_for(self, char: str) -> Any:
        """The skia font that draws one character. Rejects the attempt when there is none."""
        advances = _advances(self.family, self.weight, _is_chinese(char))
        require(advances.has(char), "missing_glyph")
        return sized(advances.family_of(char), self.size, self.weight)

    def width(self, text: str) -> float:
        """How wide the text is on one line."""
        return self.size * _width(self.family, self.weight, text)

    def wrap(self, text: str, width: float) -> list[str]:
        """The text in lines, broken between words or Chinese characters to fit the width."""
        if self.width(text) <= width:
            return [text]
        advances = _advances(self.family, self.weight, _is_chinese(text))
        lines, used = [""], 0.0
        for word in _UNBREAKABLE.findall(text):
            span = self.size * sum(map(advances.__getitem__, word))
            if lines[-1] and used + span > width:
                lines.append("")
                used = 0.0
            lines[-1] += word
            used += span
        if advances.chinese and len(lines) > 1 and len(lines[-1]) <= 2:
            moved = "".join(_UNBREAKABLE.findall(lines[-2])[1:][-2:])  # A character left alone looks like a fault.
            if self.width(moved + lines[-1]) <= width:
                lines[-2:] = lines[-2].removesuffix(moved), moved + lines[-1]
        return [line.rstrip() for line in lines]

    def printable(self, text: str) -> str:
        """The text with a question mark for each character that has no glyph."""
        advances = _advances(self.family, self.weight, _is_chinese(text))
        kept = "".join(char if char.isprintable() and advances.has(char) else "?" for char in text)
        return kept if kept == text else self.printable(kept)  # What is left may no longer be Chinese.

    def shortened(self, text: str, width: float) -> str:
        """The text, cut with an ellipsis where it is too wide."""
        if self.width(text) <= width:
            return text
        text = text[: int(len(text) * width / self.width(text)) + 1]
        while text and self.width(text + "…") > width:
            text = text[:-1]
        return text.rstrip() + "…"


@cache
def typeface(family: str, weight: int) -> Any:
    """Skia's typeface for a family, set to the weight if it is a variable font."""
    file = font_file(family, weight)
    face = _MANAGER.makeFromFile(str(file.path), file.face)
    if not file.variable:
        return face
    position = skia.FontArguments.VariationPosition
    coordinates = position.Coordinates([position.Coordinate(_WEIGHT_AXIS, weight)])
    arguments = skia.FontArguments()
    arguments.setVariationDesignPosition(position(coordinates))
    arguments.setCollectionIndex(file.face)
    return face.makeClone(arguments)


@lru_cache(maxsize=1024)
def sized(family: str, size: float, weight: int) -> Any:
    """Skia's font at a size, unhinted so that text measures the same at any scale."""
    font = skia.Font(typeface(family, weight), size)
    font.setHinting(skia.FontHinting.kNone)
    font.setLinearMetrics(True)
    # Latin spacing needs subpixel places. Square characters do not, and would be rasterised four times as often.
    font.setSubpixel(family not in (CJK_SANS, CJK_SERIF))
    return font


def fallback(family: str) -> str:
    """The Chinese family that goes with a Latin one."""
    return CJK_SERIF if family in (*SERIF, CJK_SERIF) else CJK_SANS


def _is_chinese(text: str) -> bool:
    return not text.isascii() and max(text) >= "\u2e80"


class _Advances(dict[str, float]):
    """Each character's width at size 1. In Chinese text, quotation marks and the like are the CJK face's too."""

    def __init__(self, family: str, weight: int, chinese: bool) -> None:
        self.family, self.weight, self.chinese = family, weight, chinese

    def family_of(self, char: str) -> str:
        return fallback(self.family) if self.chinese and _WIDE.match(char) else self.family

    def has(self, char: str) -> bool:
        return bool(sized(self.family_of(char), _MEASURED_AT, self.weight).unicharToGlyph(ord(char)))

    def __missing__(self, char: str) -> float:
        if (family := self.family_of(char)) != self.family:  # Measured once, for all that fall back to that face.
            self[char] = _advances(family, self.weight, True)[char]
        else:
            require(self.has(char), "missing_glyph")
            self[char] = sized(family, _MEASURED_AT, self.weight).measureText(char) / _MEASURED_AT
        return self[char]


_advances = cache(_Advances)


class _Glyphs(dict[str, bytes]):
    """Each character's outline at size 1."""

    def __init__(self, family: str, weight: int, chinese: bool) -> None:
        self.advances = _advances(family, weight, chinese)

    def __missing__(self, char: str) -> bytes:
        advances = self.advances
        if (family := advances.family_of(char)) != advances.family:
            self[char] = _glyphs(family, advances.weight, True)[char]
        else:
            self[char] = packed_glyph(sized(family, _MEASURED_AT, advances.weight), char, advances[char])
        return self[char]


_glyphs = cache(_Glyphs)


@lru_cache(maxsize=2**15)
def _width(family: str, weight: int, text: str) -> float:
    return sum(map(_advances(family, weight, _is_chinese(text)).__getitem__, text))


@lru_cache(maxsize=2**15)
def _line(family: str, weight: int, text: str) -> tuple[bytes, float]:
    glyphs = _glyphs(family, weight, _is_chinese(text))
    return b"".join(map(glyphs.__getitem__, text)), _width(family, weight, text)


@lru_cache(maxsize=4096)
def _runs(font: Font, text: str) -> tuple[TextRun, ...]:
    advances = _advances(font.family, font.weight, _is_chinese(text))
    # Split on a group, the pieces alternate between the two faces.
    parts = _WIDE.split(text) if advances.chinese else [text]
    families, size = (font.family, fallback(font.family)), font.size
    return tuple(
        TextRun(part, sized(families[index % 2], size, font.weight), size * sum(map(advances.__getitem__, part)))
        for index, part in enumerate(parts)
        if part
    )
