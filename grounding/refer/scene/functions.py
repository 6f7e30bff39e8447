"""What each control on a screen does, by the app's own names for it and by what a click was seen to open."""

import re
from collections.abc import Sequence
from itertools import pairwise

from grounding.refer.scene.listings import are_level
from grounding.refer.scene.purposes import (
    cleaned,
    command_called,
    commands,
    depicted_in,
    editors_with,
    interface_words,
    is_function,
    is_understood,
    terms,
    without_value,
)
from grounding.refer.scene.things import INPUTS, TOGGLES, Thing
from synth.labels.regions import Box

_SOURCES = ("attribute", "tooltip", "title", "name", "svg_title")
"""Those that people see come first."""
_MENU_NAMES = ("image", "object", "text", "page")
"""Too vague to say what an icon does, but usual in a menu bar."""
_CONTAINER = re.compile(
    r"^(open|show|toggle) (the )?|^(打开|显示)| (menu|dropdown|dialog|panel|list)$|(菜单|对话框|面板|列表)$"
)
_SWATCH = re.compile(r"#[\da-f]{6}")
_CONTROL_NOUN = re.compile(r" (icon|button)$|按钮$")
_SHOWS_PANE = re.compile(
    r"(?:show|hide|toggle|open|close|expand|collapse) (?:the )?(.+) (?:tools|pane|panel|section|area)"
)


def read_functions(things: Sequence[Thing], in_records: set[Thing]) -> frozenset[str]:
    """Set what each thing does, and give the kinds of editor that the screen is.

    `in_records` are the things in rows and cards, whose names often hold the record's own.
    """
    for thing in things:
        names = [cleaned(purpose.text) for purpose in thing.candidate.purposes]
        thing.called = {"color" if _SWATCH.fullmatch(name) else name for name in names if name}
    editors = editors_with(name for thing in things for name in thing.called)
    for thing in things:
        thing.called |= {name for name in _without_values(thing) if command_called(name, editors)}
        thing.explained = any(command_called(name, editors) or is_understood(name) for name in thing.called)
        if thing.is_control and not thing.candidate.declared:
            thing.purpose = _purpose(thing, editors, thing in in_records)
            if _is_about_unnamed_pane(thing, things, editors):
                thing.purpose = ""
    _join_split_buttons(things)
    for thing in things:
        if thing.purpose and not _can_be_recognised(thing, things, editors):
            thing.purpose = ""
        if thing.is_control and not thing.candidate.declared and thing not in in_records:
            thing.opens = _opened(thing, editors)
    return editors


def _can_be_recognised(thing: Thing, things: Sequence[Thing], editors: frozenset[str]) -> bool:
    """Whether a person who cannot see its name could still tie the name to this one control."""
    icons = (other for other in things if other.kind == "icon" and other not in (thing, thing.arrow))
    others = [name for other in icons for name in other.called]
    command = commands().get(command_called(thing.purpose, editors))
    if command is None:
        word = depicted_in(thing.purpose)
        return bool(word) and not any(word in name for name in others)
    if command.editor == "text" and editors == {"drawing"}:
        return False  # There, "bold" is a stroke's width.
    if command.editor == "text" and "align" in command.names[0] and "text" not in editors:
        return False  # It may line up shapes.
    if thing.kind != "icon" or thing.icon:
        return True
    return not (command.obscure or any(word in name for word in command.rivals for name in others))


def _is_about_unnamed_pane(thing: Thing, things: Sequence[Thing], editors: frozenset[str]) -> bool:
    """Whether it shows or hides a part of the screen by a name that only the app's makers know."""
    pane = _SHOWS_PANE.fullmatch(thing.purpose)
    if not pane or command_called(thing.purpose, editors):
        return False
    return not any(name in (pane[1], thing.purpose[pane.start(1) :]) for other in things for name in other.names)


def _without_values(thing: Thing) -> list[str]:
    return [without_value(name, thing.writing) for name in sorted(thing.called)]


def _purpose(thing: Thing, editors: frozenset[str], in_record: bool) -> str:
    """The name by which it may be asked for, if its names agree with each other and with its picture."""
    if thing.label_is == "caption" or (thing.kind in INPUTS | TOGGLES and thing.kind != "dropdown" and thing.writing):
        return ""  # Its name is its caption, or is about what it holds.
    if thing.hidden_kind == "field" or (thing.kind != "icon" and not thing.label):
        return ""  # Nothing that shows could tell a person what it does.
    ligatures = {mark.glyph.replace("_", " ") for mark in thing.candidate.marks}
    purposes = sorted(thing.candidate.purposes, key=lambda purpose: _SOURCES.index(purpose.source))
    written = [one.text for one in purposes if one.source != "name" or cleaned(one.text) not in ligatures]
    names = [*map(cleaned, written), *(without_value(cleaned(text), thing.writing) for text in written)]
    known = {name: key for name in names if (key := command_called(name, editors))}
    if len(set(known.values())) > 1:
        return ""
    if known:
        name, key = next(iter(known.items()))
        if command_called(bare := _CONTROL_NOUN.sub("", name), editors) == key:
            name = bare
        return "" if thing.kind == "icon" and thing.icon and thing.icon not in commands()[key].icons else name
    if in_record or thing.kind != "icon":
        return ""
    return next((cleaned(text) for text in written if is_function(text)), "")


def _opened(thing: Thing, editors: frozenset[str]) -> str:
    """What to call the menu or dialog that it opens."""
    opened = thing.candidate.opens
    if opened is None:
        return ""
    # A list's label is its current value, and not its name.
    label = thing.label if thing.label_is == "own" and not thing.called and opened.kind != "list" else ""
    # A heading shows only after the click, so the control must hint at it.
    title = cleaned(opened.title)
    is_hinted = terms(title) & terms(cleaned(thing.purpose or thing.label))
    is_usual = command_called(title, editors) and not (thing.label or thing.called)
    written = (opened.title if is_hinted or is_usual else "", label)
    usable = [cleaned(text) for text in written if is_function(text) or cleaned(text) in _MENU_NAMES]
    name = next(iter(usable), thing.purpose)
    name = name if command_called(name, editors) in ("bullets", "numbers") else _CONTAINER.sub("", name)
    first, *rest = name.split(" ")
    # A heading such as "Insert table" names its dialog. A tooltip that gives a command names nothing.
    if first in interface_words().verbs and rest and (not usable or {"the", "a", "an"} & {*rest}):
        return ""
    if first in interface_words().particles:  # What is left of "Open from URL".
        return ""
    return "" if name in ("menu", "dropdown", "dialog", "panel", "list") else name


def _join_split_buttons(things: Sequence[Thing]) -> None:
    """A button and the small arrow just right of it may have one name. They are one control."""
    for button, arrow in pairwise(things):
        if not button.purpose or button.purpose != arrow.purpose or arrow.kind != "icon":
            continue
        left, right = _padded(button), _padded(arrow)
        if abs(right.x1 - left.x2) <= 4 and are_level(left, right) and right.width <= 0.6 * left.width:
            button.arrow, arrow.purpose = arrow, ""


def _padded(thing: Thing) -> Box:
    return next((box for box in thing.candidate.others if box.encloses(thing.box)), thing.box)
