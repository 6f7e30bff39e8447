"""All that a person can see on one screen."""

from collections import defaultdict
from functools import cached_property

from grounding.capture.pixels import Pixels
from grounding.refer.scene.colors import Coloring, coloring
from grounding.refer.scene.drawings import IconInk, are_alike, drawing_of
from grounding.refer.scene.functions import read_functions
from grounding.refer.scene.listings import ListEntry, are_level, find_listings
from grounding.refer.scene.others import Others, SiteWords
from grounding.refer.scene.purposes import command_called
from grounding.refer.scene.text import folded, is_speakable, language_of, quotable
from grounding.refer.scene.things import INPUTS, TOGGLES, Thing, thing_from
from grounding.refer.scene.values import is_bare_value
from grounding.screen import Screen
from synth.labels.regions import Box

_CAPTION_REACH = 160
_TALLEST_BAR, _TALLEST_LINE = 160, 80
LONGEST_LANDMARK = 36
_CARETS = frozenset("\uf104\uf105\uf106\uf107\uf0d7\uf0d8\uf0d9\uf0da")
_MENU_ICONS = {"menu", "ellipsis", "ellipsis-vertical", "chevron-down", "settings"}


class Scene:
    """The things on a screen, with their lists and regions."""

    def __init__(self, screen: Screen, others: Others | None = None) -> None:
        self.screen, self.others = screen, others
        self.site = SiteWords()
        """What the other screens of its site or app show."""
        self.frame = Box(0, 0, screen.viewport.width, screen.viewport.height)
        self.things = [thing_from(candidate) for candidate in screen.report.candidates if candidate.seen]
        self._clear_backdrops()
        self._name_carets()
        self._take_captions()
        self._show_states()
        self.by_name = defaultdict[str, list[Thing]](list)
        for thing in self.things:
            for name in thing.names:
                self.by_name[name].append(thing)
        self.listings = find_listings(self.things, screen.report.items, self.is_unique)
        for thing in self.things:
            if thing.kind == "cell" and not thing.column:  # Without headings, a table may only be laying text out.
                thing.kind = "text"
        self.entries: dict[int, ListEntry] = {entry.index: entry for group in self.listings for entry in group.entries}
        in_records = {thing for entry in self.entries.values() if entry.title or entry.fields for thing in entry.things}
        self.editors = read_functions(self.things, in_records)
        self._drawings: dict[Thing, IconInk] = {}
        self._pixels = Pixels(screen.image, screen.image.width / screen.viewport.width)
        self._colorings: dict[Thing, Coloring] = {}
        self._rename_plain_links()

    def is_unique(self, thing: Thing) -> bool:
        """Whether its label names it and nothing else."""
        return self.named(thing.label) is thing

    def is_landmark(self, thing: Thing) -> bool:
        """Whether an instruction may say that something lies beside it."""
        if is_bare_value(thing.label) and not (thing.is_control and thing.label.isdigit()):
            return False
        is_letter = len(thing.label) == 1 and thing.label.isascii() and not thing.is_control  # An x may be a cross.
        is_short = is_speakable(thing.label) and len(thing.label) <= LONGEST_LANDMARK and not is_letter
        return is_short and thing.label_is == "own" and not thing.candidate.ignored and self.is_unique(thing)

    def named(self, text: str) -> Thing | None:
        """The one thing that has this text, if it can be read and nothing else has it."""
        found = self.by_name.get(folded(text), [])
        return found[0] if len(found) == 1 and found[0].clear and found[0].label else None

    def entry_of(self, thing: Thing | None) -> ListEntry | None:
        """The row or card that a thing is in."""
        return None if thing is None or thing.item is None else self.entries.get(thing.item)

    def is_line(self, entry: ListEntry) -> bool:
        """Whether it is a line of a list, with no other entry beside it."""
        box = entry.item.box
        others = (other.item.box for other in self.entries.values() if other is not entry)
        is_flat = box.width > 3 * box.height and box.height <= _TALLEST_LINE
        return is_flat and not any(are_level(box, other) and gap(box, other) < box.height for other in others)

    def coloring(self, thing: Thing) -> Coloring:
        """A thing's colour in the picture."""
        if thing not in self._colorings:
            found = coloring(self._pixels.patch(thing.box), thing.candidate.painted)
            # The colour of an icon's badge is not the icon's.
            badged = thing.kind == "icon" and thing.candidate.marks and thing.writing
            borrowed = found.sure and thing.candidate.painted and found.sure == self._ground(thing.box)
            self._colorings[thing] = found._replace(sure="") if badged or borrowed else found
        return self._colorings[thing]

    def are_drawn_alike(self, a: Thing, b: Thing) -> bool:
        """Whether two icons show the same picture, so that only hidden names could tell them apart."""
        if a.kind != "icon" or b.kind != "icon":
            return False
        if a.icon and b.icon:
            return a.icon == b.icon
        # Pixels alone miss an icon that is drawn at another size, or half a pixel aside.
        if (source := _source_of(a)) and source == _source_of(b):
            return True
        return are_alike(self._drawing(a), self._drawing(b))

    def _drawing(self, thing: Thing) -> IconInk:
        if thing not in self._drawings:
            marks = [mark.box for mark in thing.candidate.marks if not mark.loose]
            box = marks[0] if len(marks) == 1 else thing.box.inset(2 if thing.candidate.painted else 0)
            self._drawings[thing] = drawing_of(self._pixels.patch(box))
        return self._drawings[thing]

    def _ground(self, box: Box) -> str:
        """The colour just above a box. An outlined button on black is not a black button."""
        return coloring(self._pixels.patch(box._replace(y1=box.y1 - 4, y2=box.y1 - 2)), filled=True).sure

    @cached_property
    def regions(self) -> dict[str, Box]:
        """The extent of each named part of the screen."""
        boxes = defaultdict[str, list[Box]](list)
        for thing in self.things:
            if thing.candidate.region and thing.clear:
                boxes[thing.candidate.region].append(thing.box)
        edges = {name: list(zip(*inside, strict=True)) for name, inside in boxes.items()}
        return {name: Box(min(x1), min(y1), max(x2), max(y2)) for name, (x1, y1, x2, y2) in edges.items()}

    @cached_property
    def control_count(self) -> int:
        """How many controls show plainly."""
        return sum(thing.is_control and thing.clear for thing in self.things)

    @cached_property
    def is_opaque(self) -> bool:
        """Whether a picture or an unknown icon might be anything, so that a refusal must say where to look."""
        return any(thing.pictured or thing.is_unknown for thing in self.things)

    @cached_property
    def has_menus(self) -> bool:
        """Whether it shows something that may open onto more commands."""
        return any(
            thing.kind in ("option", "dropdown", "tab")
            or thing.candidate.opens
            or thing.candidate.behaviour == "expands"
            or thing.icons & _MENU_ICONS
            or (thing.is_control and thing.writing and thing.foreign)  # The unknown icon may be an arrow.
            or any(command_called(name, self.editors) in ("more", "menu") for name in thing.called | thing.names)
            for thing in self.things
        )

    @cached_property
    def language(self) -> str:
        """The language of most labels."""
        return language_of([words for thing in self.things if (words := thing.label or thing.purpose)])

    def _clear_backdrops(self) -> None:
        """A toolbar's background image is a pattern behind its controls, and holds none of its own."""
        for bar in self.things:
            if bar.kind == "picture" and bar.candidate.role in ("menubar", "toolbar", "group"):
                extent = bar.candidate.marks[0].box if bar.candidate.marks else bar.box
                inside = sum(thing.is_control and extent.encloses(thing.box) for thing in self.things)
                if inside >= 3 and extent.height <= _TALLEST_BAR:
                    bar.pictured = False

    def _rename_plain_links(self) -> None:
        """An app makes its tabs and menus of links too. One that is not coloured goes by its words alone."""
        for link in self.things:
            if link.kind == "link" and link.candidate.key and not link.column:
                sure, possible = self.coloring(link)
                if not sure and ("blue" not in possible or "black" in possible):
                    link.kind = "item"

    def _name_carets(self) -> None:
        """Style sheets draw Font Awesome's carets by code point. That names them if the page has no other icon font."""
        drawn = [
            mark for thing in self.things for mark in thing.candidate.marks if "\ue000" <= mark.glyph[:1] <= "\uf8ff"
        ]
        others = [mark for mark in drawn if mark.glyph not in _CARETS]
        if others and all("fa-" in mark.hints for mark in others):
            for thing in self.things:
                thing.foreign = ["caret" if name in _CARETS else name for name in thing.foreign]

    def _take_captions(self) -> None:
        """An input is named by the text beside it that is its accessible name. That text is then no thing itself."""
        texts = defaultdict[str, list[Thing]](list)
        for thing in self.things:
            if not thing.is_control and thing.writing:
                texts[thing.writing].append(thing)
        taken = set()
        for thing in self.things:
            if thing.hidden_kind and folded(thing.candidate.name) in texts:
                thing.names.add(folded(thing.candidate.name))
            nearby = texts.get(folded(thing.candidate.name), []) if thing.kind in INPUTS | TOGGLES else []
            caption = min(nearby, key=lambda text: gap(text.box, thing.box), default=None)
            if caption is None or caption in taken:
                continue
            level = abs(caption.box.centre[1] - thing.box.centre[1]) < caption.box.height
            thing.names.add(caption.writing)
            if gap(caption.box, thing.box) <= _CAPTION_REACH or level:
                thing.writing += f" {caption.writing}"
                thing.label = quotable(caption.label) if caption.clear else ""
                thing.label_is = "caption"
                taken.add(caption)
        self.things = [thing for thing in self.things if thing not in taken]

    def _show_states(self) -> None:
        """A state counts where the browser draws it, or where the page styles it unlike the others of its kind."""
        looks = defaultdict[str, set[tuple[str, str]]](set)
        for thing in self.things:
            if thing.candidate.styling:
                looks[thing.kind].add((thing.candidate.state, thing.candidate.styling))
        for thing in self.things:
            state, styling = thing.candidate.state, thing.candidate.styling
            others = [look for other, look in looks[thing.kind] if other != state] if state else []
            if state != "mixed" and (styling.startswith("native") or (others and styling not in others)):
                thing.state = state


def _source_of(icon: Thing) -> int | str:
    """The SVG markup or the character that an icon is drawn from, if it is one upright picture."""
    marks = icon.candidate.marks
    return (marks[0].markup or marks[0].glyph) if len(marks) == 1 and marks[0].sound else ""


def gap(a: Box, b: Box) -> float:
    """The distance between two boxes, across plus down."""
    return max(a.x1 - b.x2, b.x1 - a.x2, 0) + max(a.y1 - b.y2, b.y1 - a.y2, 0)
