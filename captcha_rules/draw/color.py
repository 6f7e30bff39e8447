"""Colours, as 0xAARRGGBB integers."""

import colorsys

Color = int

WHITE = 0xFFFFFFFF
BLACK = 0xFF000000


def rgb(red: float, green: float, blue: float) -> Color:
    """From channels in 0-255."""
    return BLACK | int(red + 0.5) << 16 | int(green + 0.5) << 8 | int(blue + 0.5)


def hsl(hue: float, saturation: float, lightness: float) -> Color:
    """From a hue in degrees, and the other two in 0-1."""
    if not (0 <= saturation <= 1 and 0 <= lightness <= 1):
        saturation, lightness = min(1, max(0, saturation)), min(1, max(0, lightness))
    red, green, blue = colorsys.hls_to_rgb(hue % 360 / 360, lightness, saturation)
    return rgb(255 * red, 255 * green, 255 * blue)


def channels(color: Color) -> tuple[int, int, int]:
    """Red, green and blue, from 0 to 255."""
    return color >> 16 & 255, color >> 8 & 255, color & 255


def as_word(color: Color) -> int:
    """A colour as the canvas stores it."""
    return color & 0xFF00FF00 | color >> 16 & 255 | (color & 255) << 16


def mix(color: Color, other: Color, amount: float) -> Color:
    """`color` moved toward `other`; it keeps its own opacity."""
    theirs = int(amount * 256 + 0.5)
    ours = 256 - theirs
    red_blue = ((color & 0xFF00FF) * ours + (other & 0xFF00FF) * theirs + 0x800080) >> 8 & 0xFF00FF
    return color & BLACK | red_blue | ((color & 0xFF00) * ours + (other & 0xFF00) * theirs + 0x8000) >> 8 & 0xFF00


def fade(color: Color, opacity: float) -> Color:
    """The same colour with an opacity from 0 to 1."""
    return color & 0xFFFFFF | round(255 * opacity) << 24


def brightness(color: Color) -> float:
    """Luma, 0-1."""
    red, green, blue = channels(color)
    return (0.299 * red + 0.587 * green + 0.114 * blue) / 255


def ink_on(background: Color) -> Color:
    """A text colour that reads on this background."""
    return 0xFF16181D if brightness(background) > 0.6 else WHITE
