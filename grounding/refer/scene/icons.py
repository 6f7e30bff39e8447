"""What icons look like, and telling which one a page drew."""

import re
from functools import cache, lru_cache
from pathlib import Path

from grounding.screen import Graphic
from synth.assets.words import Name
from synth.core.yaml_files import Strict, read_yaml

COMMON_MARKS = frozenset({"left", "right", "up", "down", "cross", "dash", "tick", "dots", "lines"})
"""Families that pages also draw without any icon set, as carets and close buttons."""

_SET = re.compile(
    r"(?:fa|bi|mdi|ri|ti|ph|lucide|feather|glyphicon|octicon|ion(?:-md|-ios)?|bxs?|la|pi|anticon|el-icon|icon)-(.+)"
)
_ANY_ARROW = re.compile(r"(?:^| )(?:(?:el-)?icon|ion-ios)-arrow-(?:up|down|left|right)\b")
_STYLE = re.compile(r"-(o|alt|fill|filled|line|outlined?|solid|sharp|rounded|bold|lg|sm|circle|square|\d)$")


class Icon(Strict, frozen=True):
    """One entry of `icons.yaml`, which explains the fields."""

    families: tuple[str, ...]
    means: tuple[str, ...]
    en: tuple[str, ...]
    zh: tuple[str, ...]
    aliases: tuple[str, ...] = ()
    ligatures: tuple[str, ...] = ()
    drawn: Name | None = None

    @property
    def family(self) -> str:
        """Icons of one family could be described in the same words."""
        return self.families[0]

    def names_in(self, language: str) -> tuple[str, ...]:
        """What people call it."""
        return self.zh if language == "zh" else self.en


@cache
def icons() -> dict[str, Icon]:
    """The icons that can be described, by name."""
    return read_yaml(Path(__file__).with_name("icons.yaml"), dict[str, Icon])


@cache
def _aliases() -> dict[str, str]:
    aliases = {alias: name for name, icon in icons().items() for alias in (name, *icon.aliases)}
    del aliases["delete"]  # A trash can in some sets, and a backspace key in others.
    return aliases


@cache
def _ligatures() -> dict[str, str]:
    return {ligature: name for name, icon in icons().items() for ligature in icon.ligatures}


@cache
def characters_in(name: str) -> frozenset[str]:
    """The letters and signs by which an icon is described, such as the U of "underlined U"."""
    icon = icons()[name]
    words = " ".join((*icon.en, *icon.zh, *(icon.drawn or ())))
    return frozenset(re.findall(r"(?<![A-Za-z])(?:Aa|[A-Zb-z@%ΩΣ])(?![A-Za-z])(?<!'s)", words))


@lru_cache(maxsize=4096)
def icon_called(name: str) -> str:
    """The icon that some set calls by this name, or nothing."""
    return _without_style(name, _aliases())


def _without_style(name: str, aliases: dict[str, str]) -> str:
    while name not in aliases and (shorter := _STYLE.sub("", name)) != name:
        name = shorter
    return aliases.get(name, "")


@cache
def _similar() -> dict[str, list[str]]:
    return read_yaml(Path(__file__).with_name("similar_icons.yaml"), dict[str, list[str]])


@lru_cache(maxsize=4096)
def resembled(name: str) -> frozenset[str] | None:
    """The known icons that a set's icon of this name could be taken for, or None if it could be any."""
    while name not in _similar() and (shorter := _STYLE.sub("", name)) != name:
        name = shorter
    return frozenset(_similar()[name]) if name in _similar() else None


def has_known_meaning(name: str) -> bool:
    """Whether a set's name tells what an icon may stand for, even if it is cut or turned. An arrow's does not."""
    known = icon_called(name)
    return icons()[known].family not in COMMON_MARKS if known else resembled(name) is not None


def may_be_chevron(mark: Graphic) -> bool:
    """Whether it is named an arrow by a set in which that may be a chevron, or by a file of no known set."""
    return not mark.declared and bool(_ANY_ARROW.search(mark.hints.lower()) or "arrow" in mark.file.lower())


def identify(mark: Graphic) -> tuple[str, str]:
    """The icon that a mark is known to be, and else the name that its set has for it.

    Only what causes the picture counts: a declaration, an icon set's class, a ligature or a symbol. A label for screen
    readers says nothing of the look.
    """
    if mark.declared:
        name = mark.declared.lower()
        return name if name in icons() else icon_called(name), name
    ligature = mark.glyph.replace("_", "-")
    if known := icon_called(ligature) or _without_style(ligature, _ligatures()):
        return known, ligature
    words = mark.hints.lower().split()
    given = [found[1] for found in map(_SET.fullmatch, words) if found]
    if any(word.startswith(("rotate-", "flip-")) for word in given):
        return "", ""
    known_names = {icon_called(word) for word in given} - {""}
    if not known_names and mark.file:
        known_names = {icon_called(re.sub(r"^(ic|icon)-", "", mark.file.lower().replace("_", "-")))} - {""}
    return known_names.pop() if len(known_names) == 1 else "", max(given, key=len, default=mark.glyph)
