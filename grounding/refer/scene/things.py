"""What a person sees of each candidate: its kind, its words, its icon and its state."""

import re
from dataclasses import dataclass, field

from grounding.refer.scene.icons import has_known_meaning, icon_called, identify, may_be_chevron
from grounding.refer.scene.text import folded, quotable
from grounding.screen import Candidate, Graphic
from synth.labels.regions import Box

PRESSED = frozenset({"button", "link", "tab", "option", "item"})
TOGGLES = frozenset({"checkbox", "radio", "switch"})
INPUTS = frozenset({"field", "dropdown", "slider"})
WRITTEN = frozenset({"text", "heading", "cell"})
KINDS = PRESSED | TOGGLES | INPUTS | WRITTEN | {"icon", "picture"}

LARGEST_ICON = 64
_TALLEST_LINE = 80
_THICKEST_SLIVER = 6

_COUNT = re.compile(r"\d{1,3}\+?")

_BY_ROLE = {
    "textbox": "field",
    "searchbox": "field",
    "spinbutton": "field",
    "combobox": "dropdown",
    "listbox": "dropdown",
    "menuitem": "option",
    "menuitemradio": "option",
    "treeitem": "option",
    **{role: role for role in (*TOGGLES, "slider", "tab", "option")},
}


@dataclass(slots=True, eq=False)
class Thing:
    """A control, a text or a picture, as a person sees it."""

    candidate: Candidate
    kind: str
    box: Box
    clear: bool
    """It passed validation. Any other thing can spoil a query, but never answer one."""
    hidden_kind: str = ""
    """The kind that only its role gives it. It is never asked for as that, but might be taken for it."""
    label: str = ""
    """The words by which an instruction may name it."""
    label_is: str = "own"
    """Its `own` text, a `caption` beside it, or the `value` or `hint` that it shows."""
    names: set[str] = field(default_factory=set)
    """Each folded text that could be taken for its label."""
    writing: str = ""
    """All that it shows, folded."""
    icon: str = ""
    """The one known icon that it plainly shows."""
    icons: set[str] = field(default_factory=set)
    foreign: list[str] = field(default_factory=list)
    """For each unknown icon, its set's name for it, which may be empty."""
    pictured: bool = False
    """It has a picture or canvas that could show anything."""
    state: str = ""
    item: int | None = None
    column: str = ""
    called: set[str] = field(default_factory=set)
    """The app's own names for it, folded. They do not show and may be private, so they only rule queries out."""
    explained: bool = False
    """One of those names is clear enough to tell what it does not do."""
    purpose: str = ""
    """The one of them that an instruction may use."""
    opens: str = ""
    """What an instruction may call the menu or dialog that it opens."""
    arrow: "Thing | None" = None
    """For a split button, the half that opens its menu."""

    @property
    def is_control(self) -> bool:
        """Whether it can be operated."""
        return self.candidate.sort == "control"

    @property
    def is_unknown(self) -> bool:
        """Whether it is an icon that could stand for anything, as neither its picture nor a name says what it is."""
        recognised = self.icon or ((self.icons or self.foreign) and all(map(has_known_meaning, self.foreign)))
        return self.kind == "icon" and not (recognised or self.explained)

    @property
    def is_sliver(self) -> bool:
        """Whether it is a divider or a handle, too thin for anyone to call it an icon."""
        return self.kind == "icon" and not self.icon and min(self.box.width, self.box.height) <= _THICKEST_SLIVER

    @property
    def aimable(self) -> bool:
        """Whether it may be a target."""
        return self.clear and not self.candidate.ignored and self.kind != "picture"


def thing_from(candidate: Candidate) -> Thing:
    """What shows of a candidate."""
    assert candidate.seen
    text, marks = candidate.text, candidate.marks
    symbol = icon_called(text) if len(text) == 1 and not text.isalnum() else ""
    thing = Thing(candidate, "", candidate.box if candidate.accepted else candidate.seen, candidate.accepted)
    badge = (
        bool(marks and candidate.sort == "control" and _COUNT.fullmatch(text)) and candidate.box.width < LARGEST_ICON
    )
    if candidate.disguised and not candidate.declared:
        thing.hidden_kind = _BY_ROLE[candidate.role]
    thing.kind = _kind(candidate, bool(text) and not (symbol or badge), thing.hidden_kind)
    thing.writing = folded(text)
    thing.names = {folded(part) for part in (text, *candidate.parts)} - {""}
    thing.pictured = candidate.unread
    known = [symbol] if symbol and candidate.whole else []
    for mark in marks:
        name, foreign = identify(mark)
        large = _is_large(mark) and not mark.glyph
        if name and not large:
            thing.icons.add(name)
            if mark.sound and not may_be_chevron(mark):
                known.append(name)
        if large and not mark.plain:
            thing.pictured = True
        elif not (mark.plain or (name and mark.sound)):
            thing.foreign.append(foreign)
    thing.icons |= set(known)
    if len(set(known)) == 1 and (text or len(marks) == 1) and not _is_bare_triangle(candidate):
        thing.icon = known[0]
    if thing.kind == "icon" and not (marks or symbol):
        thing.foreign.append("")  # Drawn by a style sheet.
    is_editor = thing.hidden_kind == "field" and candidate.box.height > _TALLEST_LINE
    if candidate.whole and not (symbol or badge or is_editor or (candidate.stacked and candidate.sort == "text")):
        titles = [words for name, words in candidate.fields if name == "name"]
        lines = candidate.parts if candidate.stacked else []
        pieces = titles or [line for line in lines if sum(map(str.isalpha, line)) > 1]
        if pieces:
            thing.label = quotable(pieces[0])
        elif len(lines) < 2:  # Numbers and letters that stand apart are not read as one label.
            thing.label = quotable(text)
        thing.names |= {folded(thing.label)} - {""}
        shows_value = candidate.typed or thing.kind == "dropdown"
        thing.label_is = "value" if shows_value else "hint" if thing.kind == "field" else "own"
    return thing


def _is_bare_triangle(candidate: Candidate) -> bool:
    """Unless it is a button's face, this character parts breadcrumbs or unfolds a tree, and plays nothing."""
    characters = {candidate.text, *(mark.glyph for mark in candidate.marks)}
    return bool(characters & {"▶", "►"}) and not (candidate.sort == "control" and candidate.painted)


def _is_large(mark: Graphic) -> bool:
    box = mark.box
    return not mark.loose and (max(box.width, box.height) > LARGEST_ICON or box.width > 2.2 * box.height > 16)


def _kind(candidate: Candidate, written: bool, hidden_kind: str) -> str:
    large = any(map(_is_large, candidate.marks)) or max(candidate.box.width, candidate.box.height) > 2 * LARGEST_ICON
    if candidate.declared and candidate.declared.kind in KINDS:
        return candidate.declared.kind
    if candidate.sort == "picture":
        return "picture" if large or candidate.marks[0].plain else "icon"
    if candidate.sort == "text":
        return "cell" if candidate.cell else "heading" if candidate.role == "heading" else "text"
    if hidden_kind == "field":
        return "item"
    if not hidden_kind and candidate.role in _BY_ROLE and (written or _BY_ROLE[candidate.role] not in PRESSED):
        typed = candidate.role == "combobox" and candidate.input
        return "field" if typed else _BY_ROLE[candidate.role]
    if candidate.unread:
        return "field"
    if not written:
        return "item" if large or (candidate.irregular and not candidate.marks) else "icon"
    if candidate.stacked or candidate.box.height > _TALLEST_LINE:
        return "item"
    if candidate.painted and candidate.role in ("button", "link", "generic"):
        return "button" if candidate.role == "button" or candidate.box.width < 8 * candidate.box.height else "item"
    return candidate.role if candidate.role in ("button", "link") else "item"
