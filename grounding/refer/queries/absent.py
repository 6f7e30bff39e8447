"""Labels, icons and functions that a screen may lack, for a refusal to ask for.

Those of the site's other screens come first, because they are the very words that its true instructions use.
"""

import re
from collections.abc import Iterator
from itertools import chain, islice
from pathlib import Path

from grounding.refer.queries.query import Look
from grounding.refer.queries.search import Search
from grounding.refer.scene.icons import icons
from grounding.refer.scene.others import Inventory, Kinship, Sighting
from grounding.refer.scene.purposes import commands
from grounding.refer.scene.scene import Scene
from grounding.refer.scene.text import folded, is_chinese, is_speakable, quotable
from grounding.refer.scene.things import INPUTS, PRESSED, TOGGLES, Thing
from grounding.screen import Declaration
from synth.core.yaml_files import Strict, read_yaml
from synth.seeds import Rng

_TRIES = 4
"""Of each source of other values."""
_TAGS = {"button": ("button",), "heading": ("h1", "h2", "h3", "h4"), "text": ("td", "h3", "h4"), "cell": ("td",)}
_TAGS |= dict.fromkeys(TOGGLES | INPUTS, ("label",))
_LIKE = {"cell": "text", "item": "link"} | dict.fromkeys(TOGGLES | INPUTS, "caption")
_NAMING = re.compile(r"\b(name|title|item|subject)\b|名称|名字|姓名|标题|主题")
"""Such a heading could be taken for whichever column says what its rows are."""


class _Usual(Strict, frozen=True):
    buttons: dict[str, str]
    applications: dict[str, str]
    links: dict[str, str]
    inputs: dict[str, str]
    toggles: dict[str, str]
    columns: dict[str, str]
    icons: list[str]
    row_icons: list[str]


_USUAL = read_yaml(Path(__file__).with_name("usual.yaml"), _Usual)
_USUAL_LABELS = {"button": _USUAL.buttons, "field": _USUAL.inputs, "dropdown": _USUAL.inputs}
_USUAL_LABELS |= dict.fromkeys(TOGGLES, _USUAL.toggles)


def _in_language(chinese: dict[str, str], language: str) -> list[str]:
    return list(chinese.values() if language == "zh" else chinese)


def absent_effects(scene: Scene) -> dict[str, Declaration]:
    """What the page's controls that are out of sight declare, by effect."""
    declared = (absent.declared for absent in scene.screen.report.absent if absent.declared)
    return {said.effect or said.intent or said.intent_zh: said for said in declared if said.intent or said.intent_zh}


def _other_pages(scene: Scene, kinship: Kinship, count: int = 2) -> Iterator[Inventory]:
    return (scene.others(kinship, number) for number in range(count) if scene.others)


def absent_labels(scene: Scene, like: Thing, rng: Rng) -> Iterator[str]:
    """Labels of that kind from its site, or else from a synthetic page, from out of sight, or usual ones."""
    yield from _site_labels(scene, like.kind, like.label_is, rng)
    # Menus come and go, so on their own, their entries would take all the refusals.
    for kind in rng.shuffled(sorted(PRESSED - {like.kind})) if like.kind in PRESSED else ():
        yield from _site_labels(scene, kind, like.label_is, rng)[:_TRIES]
    if scene.site.boilerplate:  # Beside a site's own words, foreign ones would give refusals away.
        return
    if scene.site.sightings:  # Nobody would look for a shop's "Buy now" in an editor.
        if like.kind in PRESSED:
            yield from rng.sample(_in_language(_USUAL.applications, scene.language), 2 * _TRIES)
        return
    titled = any(name == "name" for name, _ in like.candidate.fields)
    kind = "name" if titled else "hint" if like.label_is == "hint" else _LIKE.get(like.kind, like.kind)
    for other in _other_pages(scene, "platform"):
        labels = [quotable(text) for sort, text in other.labels if sort.endswith(kind)]
        yield from rng.shuffled(filter(None, labels))[:_TRIES]
    tags = ("name",) if titled else _TAGS.get(like.kind, ("a", "button"))
    own = dict.fromkeys(quotable(absent.text) for absent in scene.screen.report.absent if absent.tag in tags)
    usual = [] if titled else _in_language(_USUAL_LABELS.get(like.kind, _USUAL.links), scene.language)
    yield from [*rng.shuffled(filter(None, own))[: _TRIES - 1], *rng.shuffled(usual)]


def absent_icons(scene: Scene, in_entry: bool, rng: Rng) -> Iterator[str]:
    """Likewise. Icons are shared by all kinds of page, so any other will do."""
    seen = scene.site.drawn(rng, lambda one: one.icon and one.repeated == in_entry)
    yield from [one.icon for one in seen[: 3 * _TRIES]]
    for other in _other_pages(scene, "any"):
        yield from rng.shuffled(other.row_icons if in_entry else other.icons)[:_TRIES]
    hidden = (one for one in scene.screen.report.absent if one.icon in icons())
    own = dict.fromkeys(one.icon for one in hidden if one.declared and ("{item}" in one.declared.intent) == in_entry)
    yield from [*rng.shuffled(own)[:2], *rng.sample(_USUAL.row_icons if in_entry else _USUAL.icons, _TRIES)]


def absent_titles(scene: Scene, noun: str, rng: Rng) -> Iterator[str]:
    """Of entries on the site's other screens, or else out of sight, or on another page of its archetype."""
    cut = (entry for entry in scene.entries.values() if entry.item.noun == noun and not entry.item.whole)
    if any(thing.kind == "picture" for entry in cut if not entry.title for thing in entry.things):
        return  # Its title is cut off, but it may be known by its picture.
    for sort in ("row", "entry"):
        if any(entry.item.sort == sort and entry.item.noun == noun for entry in scene.entries.values()):
            yield from _site_labels(scene, sort, "title", rng)
    if scene.site.sightings:
        return
    alike = (one for one in scene.screen.report.absent if one.noun == noun and one.tag in ("td", "name"))
    yield from rng.shuffled(filter(None, (quotable(one.text) for one in alike)))[:_TRIES]
    for other in _other_pages(scene, "archetype", 1):
        names = (quotable(text) for sort, text in other.labels if sort.endswith(f"{noun} name"))
        yield from rng.shuffled(filter(None, names))


def absent_columns(search: Search, rng: Rng) -> Iterator[str]:
    """Headings of another page's table, then usual ones, that no words and nothing in a table here resemble."""
    scene = search.scene
    kinships: tuple[Kinship, ...] = ("archetype", "platform")
    others = (other for kinship in kinships for other in _other_pages(scene, kinship))
    borrowed = (rng.shuffled(quotable(text) for sort, text in other.labels if sort == "column") for other in others)
    usual = rng.shuffled(_in_language(_USUAL.columns, scene.language))
    own = [seen.label for seen in scene.site.drawn(rng, lambda one: one.label_is == "column")]
    for name in filter(None, chain(own, chain.from_iterable(borrowed), usual)):
        if _NAMING.search(folded(name)):
            continue
        if not any(thing.writing or thing.candidate.cell for thing, _ in search.alike(Look(text=name), wary=True)):
            yield name


def absent_purposes(scene: Scene, look: Look, rng: Rng) -> Iterator[str]:
    """What the app's controls do on its other screens, then common commands."""
    kinds = ("opener",) if look.opens else ("icon", "button")
    seen = scene.site.drawn(rng, lambda one: one.purpose and one.kind in kinds and look.opens in ("", one.label_is))
    here = {name for thing in scene.things for name in (thing.purpose, thing.opens)}
    yield from islice((one.purpose for one in seen if one.purpose not in here), 3 * _TRIES)
    if not look.opens:
        yield from common_commands("zh" if is_chinese(look.purpose) else "en", rng)


def common_commands(language: str, rng: Rng) -> list[str]:
    """Editors give most of the true instructions, so other screens are asked for their commands too, and as often."""
    drawn = sorted((one for one in commands().values() if one.weight), key=lambda one: rng.expovariate(one.weight))
    return [command.name_in(language) for command in drawn[: 3 * _TRIES]]


def _site_labels(scene: Scene, kind: str, label_is: str, rng: Rng) -> list[str]:
    def suits(seen: Sighting) -> bool:
        return (seen.kind, seen.label_is) == (kind, label_is) and is_speakable(seen.label) and not seen.repeated

    labels = (seen.label for seen in scene.site.drawn(rng, suits) if folded(seen.label) not in scene.by_name)
    return list(islice(labels, 3 * _TRIES))
