"""How a reasoning names a thing and says where it is. Only what the screen shows is put in quotation marks."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from difflib import SequenceMatcher
from itertools import product

from grounding.refer.language.english import plural, titled, with_article
from grounding.refer.language.labels import quoted
from grounding.refer.language.phrasings import AREAS, COLORS, FAR_SIDES, SAY, SIDES, THINK
from grounding.refer.queries.places import OPPOSITE, neighbour, offset, place_of
from grounding.refer.queries.query import Direction, Look
from grounding.refer.scene.icons import icons
from grounding.refer.scene.purposes import cleaned, command_called, commands, is_function, word_count
from grounding.refer.scene.scene import Scene, gap
from grounding.refer.scene.text import folded, is_chinese, likeness
from grounding.refer.scene.things import Thing
from grounding.refer.scene.values import is_bare_value
from grounding.refer.scene.vocabulary import REGIONS
from synth.core.numbers import NUMBER_WORDS
from synth.seeds import Rng

NEXT_TO = 40
"""The widest gap between two things that are called neighbours."""
_LONGEST_LANDMARK = 28
NEARBY = 150
_MOST_NAME_WORDS = 3
_BY_WORDS_ALONE = ("item", "text", "cell")
_SHARED_WORDS, _SHARED_LETTERS = 0.5, 0.65
"""The least that two labels have in common, if they could be mixed up."""
_DRAWN_ALIKE = """undo redo cut copy paste save search settings help home delete close refresh filter attach emoji link
symbol bold italic underline align_left align_center align_right pan print download upload zoom_in zoom_out""".split()
_SHARING = ("radio", "icon", "button", "checkbox", "switch", "field", "dropdown", "slider")
"""Kinds whose names end in their noun. A radio button must not be taken for a button."""


class Describer:
    """Writes the sentences of one reasoning."""

    def __init__(self, scene: Scene, language: str, rng: Rng) -> None:
        self.scene, self.language, self.rng = scene, language, rng
        self.zh = language == "zh"
        self.look_alikes: set[Thing] = set()
        """These have a sentence of their own, so they are not also a neighbour to go by."""

    def say(self, key: str, **values: object) -> str:
        """One phrasing of a key of `reasoning.yaml`."""
        return THINK(key, **values).pick(self.rng, self.language)

    def quote(self, text: str) -> str:
        """Text that the screen shows, or that the instruction gave."""
        return quoted(text, self.language)

    def name(self, thing: Thing) -> str:
        """Such as "the gear icon", or "a checkbox" if nothing tells it from others."""
        if thing.label and thing.kind in _BY_WORDS_ALONE:
            return self.quote(thing.label)
        bare = self._bare(thing)
        if thing.label and bare == self.quote(thing.label):
            return bare
        return self.the(bare) if bare else self.kind(thing)

    def target(self, thing: Thing) -> str:
        """Its name, or "the checkbox" where something else will tell it from others."""
        kind = "button" if thing.kind == "item" else thing.kind
        return self.name(thing) if self.can_name(thing) else self.the(self.noun(kind))

    def brief(self, thing: Thing) -> str:
        """Its label alone, if it has one."""
        return self.quote(thing.label) if thing.label and thing.label_is != "value" else self.name(thing)

    def mark(self, thing: Thing) -> str:
        """Its own words alone. An input's caption may lie elsewhere than the input does, so that is named in full."""
        return self.brief(thing) if thing.label_is == "own" else self.name(thing)

    def kind(self, thing: Thing) -> str:
        """Such as "a heading"."""
        if thing.kind in _BY_WORDS_ALONE:
            return "一段文字" if self.zh else "some text"
        return f"一个{self.noun(thing.kind)}" if self.zh else with_article(self.noun(thing.kind))

    def noun(self, kind: str) -> str:
        """The usual word for a kind of thing."""
        return SAY(kind).phrasings(self.language)[0]

    def asked(self, look: Look) -> str:
        """What a query asks for, without an article."""
        color = COLORS[look.color].said(self.language) if look.color else ""
        icon = icons()[look.icon].names_in(self.language)[0] if look.icon else ""
        text, noun = self.quote(look.text) if look.text else "", self.noun(look.kind) if look.kind else ""
        if icon and look.kind != "icon":
            icon, noun = "", SAY("bearing", icon=icon, noun=noun).phrasings(self.language)[0]
        if color and self.zh and (text or icon):
            color += "的"
        shape = SAY("round").phrasings(self.language)[0] if look.round else ""
        return ("" if self.zh else " ").join(filter(None, (shape, color, text, icon, noun)))

    def drawing(self, icon: str) -> str:
        """What a known icon shows, such as "a circular arrow"."""
        known = icons()[icon]
        if known.drawn:
            return known.drawn.said(self.language)
        if self.zh:
            return known.zh[0]
        name = known.en[0]
        if re.search("[^s]s$", name):
            return name
        return with_article(f"{name} icon" if "-" in name else name)  # Not "a three-dot".

    def usual_picture(self, purpose: str) -> str:
        """How a command is drawn. This is said only of one that all apps draw alike."""
        key = command_called(purpose, self.scene.editors)
        if key not in _DRAWN_ALIKE:
            return ""
        name, drawn = commands()[key].name_in(self.language), self.drawing(commands()[key].icons[0])
        name = name.removeprefix("insert ")
        return "" if name in drawn else self.say("usually", name=titled(name), drawn=drawn)

    def function(self, thing: Thing) -> str:
        """The short name of what a control does, if one may be used and can be said in the language."""
        name = thing.purpose
        if thing.candidate.declared and is_function(thing.candidate.name):
            name = cleaned(thing.candidate.name)
        return self.short_name(name)

    def short_name(self, name: str) -> str:
        """A function's name in the language, or nothing if it is long or cannot be translated."""
        command = commands().get(command_called(name, self.scene.editors))
        if command and command.editor == "drawing":  # A tool goes by its shape: "ellipse", not "draw ellipse".
            name = next((short for short in command.short if is_chinese(short) == self.zh), name)
        if command and (is_chinese(name) != self.zh or "/" in name or word_count(name) > _MOST_NAME_WORDS):
            return command.name_in(self.language)
        is_name = word_count(name) <= _MOST_NAME_WORDS and " the " not in name
        return name if is_name and is_chinese(name) == self.zh else ""

    def can_name(self, thing: Thing) -> bool:
        """Whether it shows plainly, and has something to be known by."""
        return thing.clear and thing.kind != "picture" and bool(thing.label or self._bare(thing))

    def area(self, thing: Thing) -> str:
        """The named part of the screen that it is in, or else its ninth."""
        if thing.candidate.region in REGIONS:
            return self.region(thing.candidate.region)
        return self.ninth(thing)

    def ninth(self, thing: Thing) -> str:
        """Such as "in the upper left"."""
        return self.say("in_area", area=AREAS[place_of(thing.box, self.scene.frame)])

    def region(self, name: str) -> str:
        """Such as "in the sidebar"."""
        return self.say("on_region" if name == "keyboard" else "in_region", region=REGIONS[name])

    def place(self, thing: Thing) -> str:
        """Its row or card if that has a title, and else its area."""
        entry, is_popup = self.scene.entry_of(thing), thing.candidate.region == "open menu"
        if not entry or not entry.title or entry.title is thing or entry.is_guessed or is_popup:
            return self.area(thing)
        title = entry.title
        if entry.item.noun == "window":
            return self.say("in_window", entry=self.quote(title.label))
        if entry.item.sort == "row" or self.scene.is_line(entry):
            return self.say("in_row", entry=self.quote(title.label))
        is_under = thing.box.y1 >= title.box.y2 - 2
        return self.say("in_entry", entry=self.quote(title.label)) if is_under else self.area(thing)

    def where(self, thing: Thing) -> str:
        """Its place, with a neighbour to go by."""
        place, area, entry = self.place(thing), self.area(thing), self.scene.entry_of(thing)
        left, right = self._landmark("left", thing), self._landmark("right", thing)
        if left and right and thing.kind == "icon" and self.brief(left) != self.brief(right):
            return self.say("and_between", where=place, pair=self.group([left, right]))
        sides: tuple[Direction, ...] = ("left", "right", "above", "below")
        if place != area and entry and entry.title and thing.box.y1 >= entry.title.box.y2 - 2:
            sides = "left", "right"  # It is said to be under its title already.
        reaches = (NEXT_TO, NEARBY) if place == area else (NEXT_TO,)
        for reach, side in product(reaches, sides):
            other, names = self._landmark(side, thing, reach), SIDES if reach == NEXT_TO else FAR_SIDES
            if other and not (entry and entry.title is other):
                mark = self.brief(other) if other.kind == thing.kind else self.mark(other)
                clashes = side in ("left", "right") and (
                    _points_sideways(thing) or (not self.zh and OPPOSITE[side] in area)
                )
                key = "and_next_to" if reach == NEXT_TO else "and_near"
                key = key if clashes else "and_beside"
                return self.say(key, where=place, side=names[OPPOSITE[side]], other=mark)
        around = (other for other in self.scene.things if gap(other.box, thing.box) <= NEARBY and place == area)
        region = thing.candidate.region
        other = nearest(
            (one for one in around if one.candidate.region == region and self._can_go_by(one, thing)), thing
        )
        if other is None:
            return self._with_corner(thing) if place == area and region in REGIONS else place
        for side in ("above", "below"):
            away = offset(side, other.box, thing.box)
            if away.gap >= 0 and away.aside < 0:
                return self.say("and_beside", where=place, side=FAR_SIDES[side], other=self.mark(other))
        return self.say("and_near", where=place, other=self.mark(other))

    def group(self, things: Iterable[Thing]) -> str:
        """Several things as one phrase. Those with one noun share it: "the gear and bell icons"."""
        nouns = defaultdict[str, list[str]](list)
        for name in dict.fromkeys(map(self.mark, things)):
            noun = next((noun for noun in map(self.noun, _SHARING) if name.endswith(noun)), "")
            nouns[noun].append(name)
        if len(nouns) > 1 and any(noun and len(names) > 1 for noun, names in nouns.items()):
            nouns = defaultdict(list, [max(nouns.items(), key=lambda pair: len(pair[1]))])
        (noun, names), *others = nouns.items()
        if others or not noun or len(names) == 1:
            return self.listed(name for names in nouns.values() for name in names)
        stems = [name.removeprefix("the ").removesuffix(noun).strip() for name in names]
        if not self.zh:
            return f"the {self.listed(stems)} {plural(noun)}"
        return f"{'、'.join(stems)}等{noun}" if len(stems) > 2 else f"{self.listed(stems)}{noun}"

    def seen_from(self, target: Thing, other: Thing) -> str:
        """Where a look-alike is, in words that tell it from the target."""
        self.look_alikes.add(other)
        if gap(target.box, other.box) <= NEXT_TO / 2:
            if offset("below", target.box, other.box).in_line:
                return self.say("just_below_it")
            return self.say("just_above_it" if offset("above", target.box, other.box).in_line else "next_to_it")
        if self._lie_apart(target, other) and gap(target.box, other.box) > NEARBY:
            return self.area(other)
        if other.box.y1 >= target.box.y2:
            return self.say("further_down")
        if other.box.y2 <= target.box.y1:
            return self.say("further_up")
        return self.say("further_left" if other.box.x1 < target.box.x1 else "further_right")

    def listed(self, words: Iterable[str]) -> str:
        """Several names as one phrase."""
        *most, last = dict.fromkeys(words)
        if not most:
            return last
        return f"{'、'.join(most)}和{last}" if self.zh else f"{', '.join(most)} and {last}"

    def number(self, count: int) -> str:
        """How many there are."""
        if self.zh:
            return f"{ {1: '一', 2: '两'}.get(count, count) }个"
        return NUMBER_WORDS[count] if count < len(NUMBER_WORDS) else str(count)

    def several(self, name: str, kind: str) -> str:
        """A name in the plural, such as "gear icons", or nothing if it does not end in its noun."""
        if kind not in SAY.entries or not name.endswith(self.noun(kind)):
            return ""
        return name if self.zh else plural(name.removeprefix("the "))

    def text(self, sentences: Sequence[str]) -> str:
        """The finished reasoning."""
        return "".join(sentences) if self.zh else " ".join(one[0].upper() + one[1:] for one in sentences)

    def the(self, bare: str) -> str:
        """With its article, where the language has one."""
        return bare if self.zh else f"the {bare}"

    def _with_corner(self, thing: Thing) -> str:
        """Its region, and the corner of the screen if it is in one. A bar's name has said how high it is."""
        side = place_of(thing.box, self.scene.frame).partition("_")[2]
        if not side:
            return self.area(thing)
        is_bar = thing.candidate.region.endswith(" bar")
        there = self.say("in_area", area=AREAS[side]) if is_bar else self.ninth(thing)
        return self.say("and_area", where=self.area(thing), area=there)

    def _lie_apart(self, one: Thing, other: Thing) -> bool:
        """Whether their areas tell them apart, as "on the left" and "in the lower left" do not."""
        if any(thing.candidate.region in REGIONS for thing in (one, other)):
            return other.candidate.region in REGIONS and self.area(one) != self.area(other)
        own, others = ({*place_of(thing.box, self.scene.frame).split("_")} for thing in (one, other))
        return not (own <= others or others <= own)

    def _bare(self, thing: Thing) -> str:
        if thing.kind in (*_BY_WORDS_ALONE, "picture"):
            return ""
        noun = self.noun("menu" if thing.kind == "option" and thing.candidate.region == "menu bar" else thing.kind)
        if thing.kind == "button" and thing.candidate.region == "keyboard":
            noun = "键" if self.zh else "key"
        if thing.kind == "field" and thing.candidate.region == "browser bar" and thing.label_is == "value":
            return "地址栏" if self.zh else "address bar"
        if thing.label and (thing.label_is == "value" or (thing.label_is == "hint" and thing.label.islower())):
            return self.say("showing", noun=noun, text=self.quote(thing.label))
        words = self.quote(thing.label) if thing.label else ""
        if not words and thing.kind == "icon" and thing.icon:
            words = icons()[thing.icon].names_in(self.language)[0]
        elif not words and thing.kind == "icon":  # Its picture is not known, so it goes by what it does.
            noun = self.noun("button")
            words = titled(self.function(thing)).removesuffix(noun.title()).strip()
            if self.zh and words.startswith(("在", "将", "把")):  # It is a clause, and cannot stand before a noun.
                return self.say("button_to", name=words)
        if thing.label and folded(thing.label).endswith(noun):  # Not the "Radio button" button.
            return words
        return ("" if self.zh else " ").join((words, noun)) if words else ""

    def _landmark(self, side: Direction, thing: Thing, reach: int = NEXT_TO) -> Thing | None:
        other = neighbour(side, thing.box, (other for other in self.scene.things if other is not thing))
        if other is None or gap(other.box, thing.box) > reach or not self._can_go_by(other, thing):
            return None
        entry = self.scene.entry_of(thing)
        return None if entry and side in ("above", "below") and self.scene.entry_of(other) is not entry else other

    def _can_go_by(self, other: Thing, thing: Thing) -> bool:
        if not self.can_name(other) or other.candidate.ignored or other in self.look_alikes:
            return False
        if len(other.label) > _LONGEST_LANDMARK or self.name(other) == self.name(thing):
            return False
        if other.icon and not other.label and sum(one.icon == other.icon for one in self.scene.things) > 1:
            return False  # Every tab has an X.
        if not other.label and thing.label and folded(thing.label) in folded(self.name(other)):
            return False  # It is the thing's own icon.
        if not other.label:
            return not _points_sideways(other) and (bool(other.icon) or word_count(self.function(other)) <= 2)
        if other.label == thing.label or other.label_is == "value" or other.label[-1] in "。.!！?？":
            return False
        is_alone = sum(one.label == other.label for one in self.scene.things if one.is_control) == 1
        return self.scene.is_landmark(other) or (other.is_control and is_alone and not is_bare_value(other.label))


def _points_sideways(thing: Thing) -> bool:
    """Its name would clash with a side, as in "just left of the right arrow"."""
    return not thing.label and thing.icon in ("chevron-left", "chevron-right", "arrow-left", "arrow-right")


def looks_like(label: str, other: str) -> bool:
    """Whether two labels differ, and could be mixed up."""
    label, other = (re.sub(r" ?\(\d+\)$", "", folded(text)) for text in (label, other))  # A count is not part of it.
    if label == other or not any(map(str.isalpha, label)) or likeness(label, other) < _SHARED_WORDS:
        return False
    return SequenceMatcher(None, label, other).ratio() >= _SHARED_LETTERS


def nearest(things: Iterable[Thing], to: Thing) -> Thing | None:
    """The closest of some things to another."""
    return min((thing for thing in things if thing is not to), key=lambda thing: gap(thing.box, to.box), default=None)
