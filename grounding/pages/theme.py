"""A synthetic page's theme: a design system or a look of our own, with its colours, type, spacing and icons."""

import colorsys
from typing import NamedTuple

from msgspec import field
from msgspec.structs import asdict, replace

from grounding.pages.systems import DesignSystem, systems
from synth.assets.theme import DARK_SHARE, Theme
from synth.seeds import Rng

_SANS = (
    "Inter",
    "Roboto",
    "Open Sans",
    "Nunito",
    "Public Sans",
    "IBM Plex Sans",
    "Rubik",
    "DM Sans",
    "Manrope",
    "Outfit",
)
_SERIF = ("Lora", "Roboto Slab", "Domine", "PT Serif")


class _LookOptions(NamedTuple):
    fonts: tuple[str, ...]
    headings: tuple[str, ...]
    sizes: tuple[int, ...]
    radii: tuple[int, ...]
    gaps: tuple[int, ...]
    icons: tuple[str, ...]


LOOKS = {
    "flat": _LookOptions(
        fonts=_SANS,
        headings=(),
        sizes=(14, 15),
        radii=(4, 6, 8, 12),
        gaps=(12, 14, 16),
        icons=("line", "line", "regular", "bold"),
    ),
    "material": _LookOptions(
        fonts=("Roboto", "Open Sans", "Rubik", "DM Sans"),
        headings=(),
        sizes=(14, 15),
        radii=(4, 12, 16),
        gaps=(14, 16),
        icons=("fill", "line"),
    ),
    "glassy": _LookOptions(
        fonts=("Inter", "Outfit", "Manrope", "Nunito"),
        headings=("Fredoka", "Outfit"),
        sizes=(14, 15),
        radii=(14, 18),
        gaps=(14, 16),
        icons=("duotone", "line"),
    ),
    "enterprise": _LookOptions(
        fonts=("IBM Plex Sans", "Public Sans", "Open Sans", "Arimo"),
        headings=(),
        sizes=(12, 13),
        radii=(0, 2, 3),
        gaps=(8, 10),
        icons=("fine", "regular"),
    ),
    "editorial": _LookOptions(
        fonts=(*_SERIF, "Public Sans", "DM Sans"),
        headings=(*_SERIF, "Oswald"),
        sizes=(15, 16),
        radii=(0, 0, 2),
        gaps=(16, 18),
        icons=("fine", "regular"),
    ),
    "dated": _LookOptions(
        fonts=("Arimo", "Open Sans", "PT Serif"),
        headings=("Arimo", "PT Serif"),
        sizes=(12, 13),
        radii=(0, 3, 5),
        gaps=(8, 10),
        icons=("fill", "bold"),
    ),
}
"""What each look draws from. Without `headings`, they are in the body's font. Each has a file in `templates/css/`."""
_OWN_WEIGHT = 3
"""Of all our own looks together, against those in the design systems' `platforms`."""
_OWN_SHARE_OF_TOOLS = 0.35
_DEFAULT_ACCENT_SHARE = 0.4
"""Of a design system's users, those who leave its colour as it comes."""


class CssTheme(Theme, frozen=True):
    """The look of a page that a browser draws. Templates have it as `s.design`."""

    heading_font: str = field(name="heading")
    radius: int
    look: str
    hue: int
    saturation: int
    bar: str
    """The top bar and side bar are `plain`, in the `accent` colour, or `deep`."""
    size: int
    gap: int
    icons: str
    accent: str = ""
    """A design system's main colour. Our own looks work theirs out from `hue`."""
    color_icons: str = "painted"
    """The style of those icons that a tool has in colour."""

    @property
    def system(self) -> DesignSystem | None:
        """The design system that `look` names, if it is not one of our own."""
        return systems().get(self.look)

    def classes(self, part: str, otherwise: str = "") -> str:
        """The design system's classes for a part of a component."""
        return self.system.classes.get(part, otherwise) if self.system else otherwise

    def _system_colors(self, system: DesignSystem) -> dict[str, str]:
        return asdict(system.dark if self.dark and system.dark else system.light) | {
            "accent": self.accent,
            "link": f"color-mix(in srgb, {self.accent} 55%, #fff)" if self.dark else self.accent,
            "wash": f"color-mix(in srgb, {self.accent} {24 if self.dark else 10}%, var(--surface))",
        }

    def _own_colors(self) -> dict[str, str]:
        hue, tint = self.hue, {"editorial": 0, "dated": 8, "glassy": 40}.get(self.look, 16)
        # Yellows and greens are lighter than blues at one lightness, and must still carry white text.
        depth = 31 if 40 <= hue <= 195 else 45
        lightness = (9, 14, 20, 28, 93, 68) if self.dark else (96, 100, 94, 85, 13, 40)
        names = ("page", "surface", "soft", "line", "ink", "muted")
        colors = {name: f"hsl({hue} {tint}% {light}%)" for name, light in zip(names, lightness, strict=True)}
        return colors | {
            "accent": f"hsl({hue} {self.saturation}% {depth + 3 if self.dark else depth}%)",
            "link": f"hsl({hue} {self.saturation}% {72 if self.dark else depth - 4}%)",
            "wash": f"hsl({hue} {self.saturation // 2 if self.dark else self.saturation}% {24 if self.dark else 93}%)",
            "deep": f"hsl({hue} 32% {7 if self.dark else 17}%)",
        }

    @property
    def variables(self) -> str:
        """The theme as CSS custom properties."""
        hue, colors = self.hue, self._system_colors(self.system) if self.system else self._own_colors()
        chinese = "Noto Serif SC" if self.heading_font in _SERIF else "Noto Sans CJK SC"
        sizes = {"size": self.size, "radius": self.radius, "gap": self.gap}
        return (
            "".join(f"--{name}:{value};" for name, value in colors.items())
            + "".join(f"--{name}:{value}px;" for name, value in sizes.items())
            + f"--hue:{hue};--font:'{self.font}','Noto Sans CJK SC';--heading:'{self.heading_font}','{chinese}';"
            + f"color-scheme:{'dark' if self.dark else 'light'}"
        )


def sample_css_theme(rng: Rng, platform: str) -> CssTheme:
    """Draw a look of our own, and the colours, type, spacing and icon style within it."""
    name = rng.choice(list(LOOKS))
    look = LOOKS[name]
    font = rng.choice(look.fonts)
    least_size, least_gap, most_gap = (14, 10, 14) if platform == "mobile" else (0, 0, 20)
    return CssTheme(
        look=name,
        dark=rng.chance(DARK_SHARE),
        hue=(rng.choice((4, 20, 140, 165, 190, 208, 216, 226, 245, 268, 300, 338)) + rng.randint(-6, 6)) % 360,
        saturation=rng.randint(55, 85),
        bar=rng.choice(("plain", "plain", "accent", "deep")) if name != "glassy" else "plain",
        font=font,
        heading_font=rng.choice(look.headings or (font,)),
        size=max(rng.choice(look.sizes), least_size),
        radius=rng.choice(look.radii),
        gap=min(max(rng.choice(look.gaps), least_gap), most_gap),
        icons=rng.choice(look.icons),
    )


def sample_tool_theme(rng: Rng, platform: str) -> CssTheme:
    """Many editors and consoles follow no design system. Those are sober, and nearly all are blue."""
    design = sample_page_theme(rng, platform)
    if design.system and not rng.chance(_OWN_SHARE_OF_TOOLS):
        return design
    return replace(
        sample_css_theme(rng, platform),
        look=rng.choice(("flat", "enterprise")),
        hue=rng.choice((200, 207, 207, 212, 212, 218, 24, 160)),
        bar=rng.choice(("plain", "plain", "plain", "deep")),
        font=(font := rng.choice(("Arimo", "Arimo", "Inter", "Open Sans", "Roboto"))),
        heading_font=font,
        radius=rng.choice((0, 3, 4, 6)),
        icons=rng.choice(("line", "regular", "fill", *(system.icons for system in systems().values()))),
    )


def sample_page_theme(rng: Rng, platform: str) -> CssTheme:
    """Draw a design system that suits the platform, or now and then a look of our own."""
    weights = {
        name: weight for name, system in systems().items() for on, weight in system.platforms.items() if on == platform
    }
    name = rng.weighted(weights | {"": _OWN_WEIGHT})
    if not name:
        return sample_css_theme(rng, platform)
    system = systems()[name]
    font, accent = rng.choice(system.fonts), rng.choice(system.accents)
    if rng.fork("default").chance(_DEFAULT_ACCENT_SHARE):
        accent = system.accents[0]
    hue, _, saturation = colorsys.rgb_to_hls(*(channel / 255 for channel in bytes.fromhex(accent[1:])))
    return CssTheme(
        look=name,
        dark=rng.chance(DARK_SHARE) and system.dark is not None,
        hue=round(360 * hue),
        saturation=round(100 * saturation),
        accent=accent,
        bar=rng.choice(system.bars),
        font=font,
        heading_font=font,
        size=rng.choice(system.sizes),
        radius=system.radius,
        gap=min(rng.choice(system.gaps), 14 if platform == "mobile" else 20),
        icons=system.icons,
    )
