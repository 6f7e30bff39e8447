"""How well a thing does what a name says. Names that are nearly the same count as the same."""

import re

from grounding.refer.queries.query import Fit, Look
from grounding.refer.queries.unread import could_be_operated, is_caret, picture_might_hold
from grounding.refer.scene.icons import icons, resembled
from grounding.refer.scene.purposes import command_called, commands, terms, usual_icons
from grounding.refer.scene.scene import Scene
from grounding.refer.scene.text import is_chinese, resembles
from grounding.refer.scene.things import LARGEST_ICON, Thing

_LETTERS = re.compile(r"[a-z][a-z\d]?|[^\w\s]{1,3}")
_COMMON_TERMS = {
    "text",
    "line",
    "page",
    "left",
    "right",
    "block",
    "list",
    "edit",
    "文本",
    "列表",
    "左",
    "右",
    "线",
    "符",
}
"""Two known commands that share only these are different ones."""
_MOST_TERMS = 5
"""A longer text that has a name's words is a sentence, and no other command."""
_WIDEST_LOGO = 160


def does(thing: Thing, look: Look) -> bool:
    """Whether it is the control that the look names."""
    if look.opens:
        return thing.opens == look.purpose and bool(thing.candidate.opens and thing.candidate.opens.kind == look.opens)
    return thing.purpose == look.purpose


def purpose_fits(scene: Scene, look: Look) -> list[tuple[Thing, Fit]]:
    """Every thing that is not a NO."""
    doers = [thing for thing in scene.things if does(thing, look)]
    arrows = [doer.arrow for doer in doers]
    wanted = _Function(scene, look)
    fits = []
    for thing in scene.things:
        if thing in doers:
            fits.append((thing, Fit.YES if thing.clear else Fit.MAYBE))
        elif thing in arrows:
            fits.append((thing, Fit.NEAR))
        elif wanted.might_be(thing) or any(scene.are_drawn_alike(thing, doer) for doer in doers):
            fits.append((thing, Fit.MAYBE))
        elif wanted.is_near(thing):
            fits.append((thing, Fit.NEAR))
    return fits


def names_for(scene: Scene, name: str) -> tuple[str, ...]:
    """The name, and all that other apps call the same command."""
    command = commands().get(command_called(name, scene.editors))
    return (name, *command.names, *command.short) if command else (name,)


def goes_by(scene: Scene, thing: Thing, label: str) -> bool:
    """Whether a control that does not show a label could be called by it, as a toolbar's icon is by a menu's "Sort"."""
    wanted = terms(label)
    if not (thing.is_control and wanted):
        return False
    if thing.kind != "icon":
        return any(terms(name) == wanted for name in thing.called)
    key = command_called(label, scene.editors)
    for name in thing.called:
        if (wanted <= terms(name) and len(terms(name)) <= _MOST_TERMS) or (
            key and key == command_called(name, scene.editors)
        ):
            return True
    return bool(key and thing.icons & set(commands()[key].icons[:1]))


class _Function:
    """What is asked for, with the other ways in which an app might name and draw it."""

    def __init__(self, scene: Scene, look: Look) -> None:
        self.scene, self.look = scene, look
        self.key = command_called(look.purpose, scene.editors)
        self.command = commands().get(self.key)
        self.terms = terms(look.purpose)
        self.names = names_for(scene, look.purpose)
        self.related = set().union(*map(terms, self.names)) - {"and", "as", "or", "from", "with"}

    def might_be(self, thing: Thing) -> bool:
        """Whether a person who gets the instruction could pick it."""
        if not (thing.is_control or thing.kind == "icon"):
            return self.look.purpose in thing.names
        if any(self._is_meant_by(name, thing) for name in _all_names(thing)):
            return True
        if self.look.opens and not thing.candidate.opens and thing.kind != "icon":
            return False
        if self.command:
            return bool(thing.icons & set(self.command.icons[:1]))
        return any(self.terms <= _meanings(icon) for icon in thing.icons)

    def _is_meant_by(self, name: str, thing: Thing) -> bool:
        other, key = terms(name), command_called(name, self.scene.editors)
        if self.command and key:
            if key == self.key or key in self.command.like:
                return True
            if not self.command.broad:
                return False
        if other == self.terms:
            return True
        if self.look.opens and not thing.candidate.opens and thing.kind == "icon":
            return False
        is_command = thing.candidate.region != "menu bar" and thing.kind in ("button", "option", "item")
        if is_command and name in thing.names and other and other < self.terms:
            return True  # A menu says "Sort" where a tooltip says "Sort contents".
        return self.terms < other and len(other) <= _MOST_TERMS

    def is_near(self, thing: Thing) -> bool:
        """Whether it forbids saying that nothing does this."""
        if self.command and self.command.implicit:
            return True
        if thing.pictured and picture_might_hold(self.scene, self.look, thing) and not self._is_ornament(thing):
            return True
        if thing.is_control and not thing.explained and self._might_abbreviate(thing.writing):
            return True
        shown = set(thing.icons)
        for name in thing.foreign:
            shown |= resembled(name) or set()
        unread = thing.called if thing.kind == "icon" and not thing.icon else ()
        likely = shown.union(*(usual_icons(name, self.scene.editors) for name in unread))
        if self.command and (shown & set(self.command.icons) or likely & set(self.command.icons[:2])):
            return True
        if any(self.related & _meanings(icon) for icon in shown) or any(self.related & terms(f) for f in thing.foreign):
            return True
        if not (thing.is_control or thing.kind == "icon"):
            return any(terms(name) == terms(ours) for name in thing.names for ours in self.names)
        if thing.is_unknown and could_be_operated(self.scene, thing) and not self._is_beyond(thing):
            return True
        return any(self._is_related(name) for name in _all_names(thing))

    def _is_beyond(self, icon: Thing) -> bool:
        """A tiny mark may unfold, move or remove something, but stands for no editor's command."""
        return is_caret(icon) and bool(self.command and self.command.editor)

    def _is_related(self, name: str) -> bool:
        if not self.command and is_chinese(name) != is_chinese(self.look.purpose):
            return True  # They cannot be compared.
        shared = self.related & set().union(*map(terms, names_for(self.scene, name)))
        other = commands().get(command_called(name, self.scene.editors))
        if self.command and other:
            if self.key in other.like or set(other.icons[:1]) & set(self.command.icons[:3]):
                return True  # The cross that closes could be taken to delete.
            shared -= _COMMON_TERMS
        return bool(shared) or resembles(self.look.purpose, name)

    def _might_abbreviate(self, writing: str) -> bool:
        """Letters and signs are as good as an icon, as B is for bold. A, T, X and F stand for text of any kind."""
        if not _LETTERS.fullmatch(writing):
            return False
        initials = {word[0] for name in self.names for word in name.split() if word.isascii()}
        return not (initials and writing[0].isalpha()) or writing[0] in {*initials, *"atxf"}

    def _is_ornament(self, picture: Thing) -> bool:
        """Whether it is too small to hold a toolbar, and is not itself the button. No link is an editor's command."""
        if picture.box.height > LARGEST_ICON or picture.box.width > _WIDEST_LOGO:
            return False
        is_link = picture.candidate.role == "link" and bool(self.command and self.command.editor)
        return picture.explained or is_link or not could_be_operated(self.scene, picture)


def _all_names(thing: Thing) -> set[str]:
    declared = thing.candidate.declared
    intents = f"{declared.intent}|{declared.intent_zh}".casefold().split("|") if declared else []
    return {*thing.called, *thing.names, thing.opens, *intents} - {""}


def _meanings(icon: str) -> set[str]:
    return set().union(*map(terms, icons()[icon].means))
