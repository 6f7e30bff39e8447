"""How well a thing has a look. Wherever a person could read the screen another way, the answer is not NO."""

import re

from grounding.refer.queries.purposes import goes_by, names_for, purpose_fits
from grounding.refer.queries.query import Fit, Look
from grounding.refer.queries.unread import icon_might_mean, picture_might_hold
from grounding.refer.scene.icons import COMMON_MARKS, characters_in, icons, identify, resembled
from grounding.refer.scene.purposes import command_called, commands, terms, usual_icons
from grounding.refer.scene.scene import Scene
from grounding.refer.scene.text import ARROWS, folded, is_chinese, mentions, resembles
from grounding.refer.scene.things import INPUTS, LARGEST_ICON, PRESSED, TOGGLES, WRITTEN, Thing
from synth.labels.regions import Box

NO, NEAR, MAYBE, YES = Fit

SHEET_PART = re.compile(r"([A-Z]{0,2})(\d*)")
"""The effect of a spreadsheet's cell, column or row."""

_DRAWN_IN = {"dropdown": "down", "checkbox": "tick"}
"""The family of the icon that a kind of control shows without declaring it."""
_OTHER_STATE = {"play": "pause", "pause": "play", "sun": "moon", "moon": "sun"}
"""People call such a button by either picture. The two pictures of other toggles are of one family."""


def fits_of_look(scene: Scene, look: Look, wary: bool) -> list[tuple[Thing, Fit]]:
    """Every thing that is not a NO. Only a `wary` search, as refusals need, looks for words that are merely similar."""
    if look.purpose:
        return purpose_fits(scene, look)
    text, found = folded(look.text), []
    does = [other for other in scene.things if look.effect and effect_of(other) == look.effect]
    absent = [one for one in scene.screen.report.absent if one.declared and one.declared.effect == look.effect]
    names = (*(one.text for one in absent), *(other.candidate.name for other in does))
    labels = {*map(folded, names)} - {""} if look.effect else set()
    drawn = {one.icon for one in absent}.union(*(usual_icons(label, scene.editors) for label in labels))
    effects = {effect_of(other) for other in scene.by_name.get(text, ())} - {""}
    is_person = look.kind == "icon" and look.icon and icons()[look.icon].family == "person"
    for thing in scene.things:
        fit = YES
        if text:
            fit = _text(text, thing, wary, scene)
            if fit < MAYBE and (goes_by(scene, thing, text) or (thing.kind == "icon" and effect_of(thing) in effects)):
                fit = MAYBE
        if fit and look.icon:
            fit = min(fit, _icon(look.icon, thing))
        if fit and look.effect:
            is_drawn_so = thing.kind == "icon" and thing.is_control and bool(thing.icons & drawn)
            fit = min(fit, _effect(look.effect, thing, does, labels, scene) or (NEAR if is_drawn_so else NO))
        if fit and look.kind:
            fit = min(fit, _kind(look, thing))
        elif fit and thing.label_is == "caption" and not look.effect:
            fit = min(fit, MAYBE)  # Words alone point to the caption as much as to the input that it names.
        if fit and look.state:
            fit = min(fit, _state(look.state, thing))
        if fit and look.round:
            fit = min(fit, _round(thing))
        if fit and look.color:
            colors = scene.coloring(thing)
            fit = min(fit, YES if colors.sure == look.color else MAYBE if look.color in colors.possible else NO)
        if look.icon and not look.text and thing.candidate.text in characters_in(look.icon):
            fit = max(fit, MAYBE)  # A button that says "B" is a letter B too.
        if not fit and _might_hold(scene, look, thing):
            fit = NEAR
        if fit and is_person and _has_unnamed_avatar(thing):
            fit = max(fit, MAYBE)
        if fit:
            found.append((thing, fit if thing.clear else min(fit, MAYBE)))
    # Words that are a control with no box of its own look just like the same words as a heading or as plain text.
    if text and any(fit == YES and not thing.candidate.painted for thing, fit in found) and look.kind in PRESSED:
        return [(thing, MAYBE if thing.kind in WRITTEN and text in thing.names else fit) for thing, fit in found]
    return found


def effect_of(thing: Thing) -> str:
    """The key of what a thing does, or nothing."""
    declared = thing.candidate.declared
    return (declared.effect or declared.intent or declared.intent_zh) if declared else ""


def _might_hold(scene: Scene, look: Look, thing: Thing) -> bool:
    """A canvas, a picture or an icon that cannot be described might be what is asked for."""
    if thing.pictured and picture_might_hold(scene, look, thing):
        return True
    if look.kind == "icon" and look.icon and _might_depict(look.icon, thing):
        return True
    if thing.kind != "icon" or thing.icon or look.color:
        return False
    if look.text:  # `_text` has compared the words with the icon's names.
        return thing.is_unknown and icon_might_mean(scene, look, thing)
    if look.icon:  # `_icon` has compared the pictures.
        return not thing.foreign or any(resembled(name) is None for name in thing.foreign)
    return True


def _might_depict(name: str, thing: Thing) -> bool:
    """A picture that shows no icon may still show a face, or a pencil with its name beside it."""
    icon = icons()[name]
    if thing.kind == "picture":
        return icon.family == "person" and _is_avatar_sized(thing.box)
    return icon.en[0] in thing.writing or icon.zh[0] in thing.writing


def _has_unnamed_avatar(thing: Thing) -> bool:
    """Where an app has no photo of someone, its avatar is a picture of the icon for a person."""
    unnamed = (mark for mark in thing.candidate.marks if not (mark.plain or mark.glyph or identify(mark)[0]))
    return any(_is_avatar_sized(mark.box) for mark in unnamed)


def _is_avatar_sized(box: Box) -> bool:
    return _is_squarish(box) and box.width <= LARGEST_ICON


def _text(wanted: str, thing: Thing, wary: bool, scene: Scene) -> Fit:
    if wanted in thing.names:
        return YES if wanted == folded(thing.label) else MAYBE
    if f'"{wanted}"' in thing.writing or f"'{wanted}'" in thing.writing:
        return MAYBE  # A string in code stands out as a label does.
    if wanted == thing.writing.strip(ARROWS):
        return MAYBE
    if wanted in thing.writing:
        return NEAR if thing.candidate.whole and thing.clear else MAYBE if len(thing.writing) < 80 else NEAR
    if not wary:
        return NO
    if thing.kind == "link" and command_called(wanted, scene.editors) == "home":
        return NEAR  # A site's name leads home without saying so.
    drawn = thing.icons.union(*(resembled(name) or () for name in thing.foreign))
    meanings = [word for icon in drawn for word in icons()[icon].means]
    meanings += [word for name in thing.foreign if thing.kind == "icon" for word in name.split("-") if len(word) > 2]
    hidden = {folded(thing.candidate.name), *thing.called} if thing.is_control or thing.kind == "icon" else set()
    if any(mentions(wanted, word) for word in meanings) or any(wanted in name for name in hidden):
        return NEAR
    if thing.kind == "icon":  # Its name is one way to say what it does, and the wanted words may be another.
        if _might_be_drawn_as(wanted, thing, scene):
            return NEAR
        ways = (way for name in thing.called for way in names_for(scene, name))
        if any(terms(way) & terms(wanted) for way in ways):
            return NEAR
        if thing.called and not thing.icon and not any(is_chinese(name) == is_chinese(wanted) for name in thing.called):
            return NEAR
    return NEAR if any(resembles(wanted, name) for name in (*thing.names, *hidden)) else NO


def _might_be_drawn_as(label: str, icon: Thing, scene: Scene) -> bool:
    """Whether an icon whose picture is not known may be drawn as the command with this label usually is."""
    wanted = commands().get(command_called(label, scene.editors))
    own = filter(None, (commands().get(command_called(name, scene.editors)) for name in icon.called))
    drawn = {name for one in own for name in one.icons}.union(*(usual_icons(one, scene.editors) for one in icon.called))
    return bool(wanted and not icon.icon and drawn & set(wanted.icons[:1]))


def _icon(wanted: str, thing: Thing) -> Fit:
    if thing.icon == wanted:
        return YES
    known = icons()
    icon = known[wanted]
    if thing.icons and any(icon.family in known[other].families for other in thing.icons):
        return MAYBE
    if (
        thing.candidate.round
        and "circle" in icon.families
        and any(known[o].family in icon.families for o in thing.icons)
    ):
        return MAYBE  # A square on a round button is a square in a circle.
    for name in thing.foreign:
        # An unknown icon of a set is at least not that set's drawing of this one.
        words = {*name.split("-")} & {*wanted.split("-"), icon.family, *icon.means}
        if not name or words or (icon.family in COMMON_MARKS and not name.isascii()):
            return MAYBE if thing.kind == "icon" or words or icon.family in COMMON_MARKS else NEAR
    if icon.family in COMMON_MARKS and (thing.kind in INPUTS | TOGGLES or thing.candidate.role == "DisclosureTriangle"):
        # Browsers and style sheets draw arrows and ticks in these.
        return MAYBE if icon.family in ("down", "tick") else NEAR
    if _OTHER_STATE.get(wanted) in thing.icons:
        return NEAR
    labels = [thing.writing] if len(thing.writing) < 24 else []
    if thing.is_control and any(mentions(name, word) for name in (*labels, *thing.called) for word in icon.means):
        return NEAR
    for name in thing.foreign:
        similar = resembled(name)
        if similar is None or any(icon.family in known[other].families for other in similar):
            return NEAR
    return NO


def _effect(wanted: str, thing: Thing, does: list[Thing], labels: set[str], scene: Scene) -> Fit:
    """`does` are the things that declare the effect, and `labels` what they and those out of sight are called."""
    effect = effect_of(thing)
    if effect == wanted or not thing.is_control:
        return YES if effect == wanted else NO
    if thing.names & labels:
        return MAYBE
    # What is named or drawn alike is the other side of a toggle, and asking for the state that it is in is not refused.
    same_icon = any(thing.icon and thing.icon == other.icon for other in does)
    toggled = same_icon or (thing.kind in TOGGLES and any(other.kind == thing.kind for other in does))
    if effect:
        return NEAR if toggled or folded(thing.candidate.name) in labels else NO
    if same_icon or (len(thing.writing) < 24 and any(_text(label, thing, True, scene) for label in labels)):
        return MAYBE
    return NO if thing.candidate.declared and not toggled else NEAR


def _kind(look: Look, thing: Thing) -> Fit:
    wanted, kind, painted = look.kind, thing.kind, thing.candidate.painted
    if wanted == kind or (wanted == "button" and kind == "icon" and painted and thing.is_control):
        return YES
    if wanted == "icon":
        drawn = _DRAWN_IN.get(kind) == icons()[look.icon].family if look.icon else kind in TOGGLES
        return MAYBE if thing.icons or thing.foreign or drawn else NO
    if wanted in PRESSED and (kind in PRESSED or kind in ("icon", "dropdown") or (kind in WRITTEN and painted)):
        return MAYBE
    if wanted in PRESSED and kind in WRITTEN:  # Text can be styled as a link, and a link as text.
        return MAYBE if look.text and wanted != "button" and kind != "heading" else NEAR
    groups = TOGGLES, WRITTEN, ("field", "dropdown")
    if any(wanted in group and (kind in group or thing.hidden_kind in group) for group in groups):
        return MAYBE
    if wanted in WRITTEN and thing.writing:
        return MAYBE
    return NEAR if look.text or (wanted == "dropdown" and kind in PRESSED) else NO


def _state(wanted: str, thing: Thing) -> Fit:
    if thing.hidden_kind in TOGGLES:  # Checked may look selected, or not show at all.
        return MAYBE
    if thing.state:
        return YES if thing.state == wanted else NO
    # Among things that declare a selection, the rest are plainly not selected.
    return NO if wanted == "selected" and thing.candidate.styling and not thing.candidate.state else MAYBE


def _round(thing: Thing) -> Fit:
    if thing.candidate.round:
        return YES
    return MAYBE if _is_squarish(thing.box) and not thing.candidate.painted else NEAR


def _is_squarish(box: Box) -> bool:
    return 0.7 * box.height < box.width < 1.4 * box.height
