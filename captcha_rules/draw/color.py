"""Colours, as 0xAARRGGBB integers."""

import colorsys

Color = int

WHITE = 0xFFFFFFFF
BLACK = 0xFF000000


def rgb(red: float, green: float, blue: float) -> Color:
    """From channels in 0-255."""
    return BLACK | round(red) << 16 | round(green) << 8 | round(blue)


def hsl(hue: float, saturation: float, lightness: float) -> Color:
    """From a hue in degrees, and the other two in 0-1."""
    red, green, blue = colorsys.hls_to_rgb(hue % 360 / 360, min(1, max(0, lightness)), min(1, max(0, saturation)))
    return rgb(255 * red, 255 * green, 255 * blue)


def channels(color: Color) -> tuple[int, int, int]:
    return color >> 16 & 255, color >> 8 & 255, color & 255


def mix(color: Color, other: Color, amount: float) -> Color:
    """`color` moved toward `other`; it keeps its own opacity."""
    (r1, g1, b1), (r2, g2, b2) = channels(color), channels(other)
    return rgb(r1 + (r2 - r1) * amount, g1 + (g2 - g1) * amount, b1 + (b2 - b1) * amount) & (color | 0xFFFFFF)


def fade(color: Color, opacity: float) -> Color:
    return color & 0xFFFFFF | round(255 * opacity) << 24


def brightness(color: Color) -> float:
    """Luma, 0-1."""
    red, green, blue = channels(color)
    return (0.299 * red + 0.587 * green + 0.114 * blue) / 255


def ink_on(background: Color) -> Color:
    """A text colour that reads on this background."""
    return 0xFF16181D if brightness(background) > 0.6 else WHITE
