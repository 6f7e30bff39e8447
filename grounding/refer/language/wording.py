"""Putting a query into English and Chinese. Text from the screen is never translated."""

import re
from typing import NamedTuple

from grounding.refer.language.criteria import CriterionWords, is_named_for_author
from grounding.refer.language.functions import frame_of, function_words, intents_for, one_way
from grounding.refer.language.labels import Labels, fits_query, icon_names, quoted, stands_alone
from grounding.refer.language.phrasings import COLORS, COMPOUNDING_ZH, ORDINALS, PLACE_NAMES, SAY
from grounding.refer.queries.askable import about_entry
from grounding.refer.queries.looks import effect_of
from grounding.refer.queries.places import offset
from grounding.refer.queries.purposes import does
from grounding.refer.queries.query import Direction, Look, Query
from grounding.refer.scene.purposes import word_count
from grounding.refer.scene.scene import Scene
from grounding.refer.scene.text import folded, is_chinese, mentions
from grounding.refer.scene.things import TOGGLES, Thing
from grounding.refer.scene.vocabulary import REGIONS
from synth.assets.words import Name
from synth.labels.regions import Box
from synth.seeds import Rng

_STATES = {"switch": {"checked": "on", "unchecked": "off"}, "radio": {"checked": "chosen", "unchecked": "unchosen"}}
_VERBS = {"button": "push", "link": "follow", "tab": "turn_to", "option": "choose", "radio": "choose"}
_VERBS |= {"field": "enter", "dropdown": "open", "menu": "open", "menu_item": "choose"}
_FLIPS = {
    "checkbox": {"checked": "uncheck", "unchecked": "check"},
    "switch": {"checked": "turn_off", "unchecked": "turn_on"},
}
_VERB_SHARES = {"push": 0.15, "follow": 0.2, "enter": 0.4}
"""How often a kind's own verb is used, where that is not `_VERB_SHARE`."""
_VERB_SHARE = 0.55
_PEOPLE = ("person", "chat", "comment", "call")
"""Entries that are named for someone. A name is plain in any sentence, as a title is not."""
_ALONE_SHARE = 0.25
_TITLED = ("article", "video", "track", "thread", "episode", "event", "task", "album", "playlist")
_LOWER_SHARE, _FULL_STOP_SHARE = 0.5, 0.4
_LONGEST_FRAGMENT = 14
"""In characters. So short an instruction gets no full stop."""
_WHOLE = 0.6
"""A control that covers this share of its entry is the entry."""
_CONTROL_SHARE, _CONTROL_SHARE_BESIDE_MENUS = 0.15, 0.9
"""Of goals, how many speak of the icon or button, and do not just give the command."""
_CLAUSE = re.compile(r" (the|that|labeled)\b|^the (top|bottom|last) ")
"""A phrase that goes on like this reads badly without its article."""
_BEFORE_NOUN = re.compile(r"(?!使用|看|打印出)[^的一把将让给或我到“A-Za-z]{4,6}")
"""A Chinese command that can describe a button, as 插入表格 does."""


class Worded(NamedTuple):
    """A query in words."""

    instruction: str
    pattern: str
    """Which phrasings were used."""
    goal: str = ""
    """What the person wants done, if the instruction says that and does not describe a thing."""
    gives_label: bool = False
    """A goal has the very words that the target shows, so nothing has to be inferred."""
    named: str = ""
    """What it calls the function or the icon that it asks for by name."""
    is_mixed: bool = False
    """It reads badly for the screen's words in it, so it is used only where the other language is not allowed."""


def state_key(look: Look) -> str:
    """The key of the words for a state: a switch is on where a checkbox is checked."""
    return _STATES.get(look.kind, {}).get(look.state, look.state)


class Wording:
    """One query in one language. `like` is the target, or for a refusal the target of the query that it changes."""

    def __init__(self, scene: Scene, like: Thing, language: str, rng: Rng) -> None:
        self.scene, self.like, self.language, self.rng = scene, like, language, rng
        self._lower = rng.chance(_LOWER_SHARE)
        self._labels = Labels(scene, like, language, self._lower, rng)
        self._click = Name("click", "单击")
        self._used: list[str] = []
        self._named = ""

    def word(self, query: Query, touch: bool) -> Worded | None:
        """None if there are no safe words for it in this language."""
        if touch and self.rng.chance(0.8):
            self._click = Name("tap", "点一下")
        worded = self._compose(query)
        if worded and self._labels.run_together(worded.instruction):
            self._labels.always_quoted, self._used = True, []
            worded = self._compose(query)
        return worded

    def _compose(self, query: Query) -> Worded | None:
        if query.look.purpose:
            return self._function(query.look)
        if query.look.effect:
            return self._intent(query)
        if query.comparison and (self.language == "zh" or query.look.text):  # The label ends a long sentence.
            self._labels.always_quoted = True
        bare = self._bare(query)
        if bare is None:
            return None
        if words := self._criterion(query):
            if not words.can_be_said:
                return None
            return self._finished(self._compared(query, words, bare))._replace(is_mixed=words.is_mixed)
        return self._finished(self._order(self._verb(query), self._located(query, bare), query.look))

    def _criterion(self, query: Query) -> CriterionWords | None:
        if query.comparison is None:
            return None
        return CriterionWords(self.scene, query.comparison, self.language, self._labels.neighbour)

    def _finished(self, said: str, goal: str = "") -> Worded:
        """Half are typed as people type in a hurry, with no capital and no full stop."""
        if not self._lower:
            if not self._labels.begins(said):
                said = said[0].upper() + said[1:]
            if len(said) > _LONGEST_FRAGMENT and said[-1] not in '?？."' and self.rng.chance(_FULL_STOP_SHARE):
                said += "。" if self.language == "zh" else "."
        pattern = "/".join([self.language, *self._used])
        return Worded(said, pattern, goal, self._gives_label(self._named or goal), self._named)

    def _gives_label(self, words: str) -> bool:
        return bool(self.like.label) and mentions(folded(words), folded(self.like.label))

    def _say(self, key: str, **values: object) -> str:
        phrasings = SAY(key, **values).phrasings(self.language)
        said = self.rng.choice(phrasings)
        if values:
            self._used.append(f"{key}{phrasings.index(said)}")
        return said

    def _join(self, *words: str) -> str:
        return (" " if self.language == "en" else "").join(filter(None, words))

    def _the(self, bare: str) -> str:
        return f"the {bare}" if self.language == "en" else bare

    def _order(self, verb: str, subject: str, look: Look) -> str:
        is_named = (look.text or look.icon or look.purpose) and look.kind != "text"  # Text "Mia" would send one.
        short = subject.removeprefix("the ") if is_named and not _CLAUSE.search(subject) else subject
        said = self._say(verb, it=subject, short=short, click=self._click).replace(
            "check the checkbox", "check the box"
        )
        return re.sub("^select ", f"{self._click.en} ", said) if look.state else said  # Not "select the selected tab".

    def _kind(self, query: Query) -> str:
        """What people call it. A word in a menu bar is a menu, whatever it is made of."""
        found = self.like.candidate
        is_menu = found.region == "menu bar" or (found.opens and found.opens.kind == "menu")
        is_menu = is_menu and word_count(folded(query.look.text)) <= (2 if is_chinese(query.look.text) else 1)
        if query.look != Look("option", query.look.text):
            return query.look.kind
        if is_menu and (not query.scope or (found.region == "menu bar" and not query.region)):
            return "menu"
        return "menu_item" if found.region == "open menu" and not query.scope else "option"

    def _verb(self, query: Query) -> str:
        look, kind = query.look, self._kind(query)
        if not kind:  # A label alone would make an instruction in the label's language.
            is_own = is_chinese(look.text) == (self.language == "zh")
            return "alone" if is_own and self.rng.chance(_ALONE_SHARE) else "by_label"
        # Told to check a box, a person looks only at those that are not checked. So the words must single it out.
        is_named = bool(look.text or query.entry) and kind == self.like.kind and not look.state
        verb = _FLIPS[kind].get(self.like.state, "") if kind in _FLIPS and is_named else _VERBS.get(kind, "")
        if (
            look.icon
            or (look.state and verb in ("turn_to", "choose"))
            or (verb == "turn_to" and self.like.state == "selected")
        ):
            return "press"
        return verb if verb and self.rng.chance(_VERB_SHARES.get(verb, _VERB_SHARE)) else "press"

    def _function(self, look: Look) -> Worded | None:
        refused = not does(self.like, look)
        pressed = self.like.candidate.state in ("selected", "checked") and not refused
        words = function_words(self.scene, look, self.language, pressed, self.rng)
        if words is None:
            return None
        if words.is_verb:
            return self._goal(words.text, self.scene.has_menus, refused)
        self._named = words.text
        # A closed menu may hold any command. Beside one, a refusal asks for the button that does it, which is absent.
        if not (refused and self.scene.has_menus) and self.rng.chance(0.2):
            return self._finished(self._say("named", name=words.text))
        control = self._control()
        bare = self._join(words.text.removesuffix(control).strip(), control)  # Not "the radio button button".
        return self._finished(self._order("press", self._the(bare), look))

    def _control(self) -> str:
        kind = self.like.kind
        return self._say("icon_control" if kind == "icon" else kind if kind in _VERBS else "button")

    def _intent(self, query: Query) -> Worded | None:
        intents = intents_for(self.scene, query, self.like, self.language)
        refused = effect_of(self.like) != query.look.effect
        state = self.rng.choice(("checked", "unchecked")) if refused else self.like.state
        intents, criterion = one_way(intents, self.scene, state), self._criterion(query)
        if criterion:
            intents = [said for one in intents if (said := about_entry(one, criterion.table))]
        if not intents or (criterion and not criterion.can_be_said):
            return None
        intent = self.rng.choice(intents)
        self._used.append(f"{query.look.effect[:40]}{intents.index(intent)}")
        command = intent if intent[1:2].isupper() else intent[0].lower() + intent[1:]
        if criterion:
            command = command.replace("{item}", criterion.entry())
            key = frame_of(command) or "about_entry"
            return self._finished(self._say(key, it=command), command)._replace(is_mixed=criterion.is_mixed)
        if query.entry:
            entry = self.scene.entry_of(self.like)
            name = self._labels.landmark if entry and entry.item.noun in _PEOPLE else self._labels.neighbour
            command = command.replace("{item}", name(query.entry))
        beside_menus = "menu bar" in self.scene.regions and not query.entry
        worded = self._goal(command, beside_menus, refused)
        return worded._replace(gives_label=self._gives_label(intent.replace("{item}", "")))

    def _goal(self, command: str, beside_menus: bool, refused: bool) -> Worded:
        """Beside a menu, which may hold any command, a refusal asks for the button. So do many true instructions."""
        share = _CONTROL_SHARE_BESIDE_MENUS if beside_menus else _CONTROL_SHARE
        is_pressed = self.like.kind in ("icon", "button")
        if (refused and beside_menus) or (is_pressed and self.rng.chance(share)):
            key = "direct" if self.language == "en" or _BEFORE_NOUN.fullmatch(command) else "direct_question"
            said = self._say(key, it=command, click=self._click, control=self._control())
        else:
            said = self._say(frame_of(command) or "wish", it=command, click=self._click)
        return self._finished(said, command)

    def _bare(self, query: Query) -> str | None:
        """The thing, without an article or a place."""
        look = query.look
        if not look.kind:
            # With no noun after it, Chinese runs into its sentence: 单击买火车票.
            if query.ordinal or (self.language == "zh" and is_chinese(look.text)):
                return quoted(look.text, self.language)
            return self._labels.own(look.text, keeps_case=bool(query.scope)) if look.text else ""
        noun = self._say(self._kind(query))
        if query.column:
            key = "column" if look.kind == "cell" else "in_column"
            noun = self._say(key, column=self._labels.neighbour(query.column), noun=noun)
        if look.text:
            noun = self._labelled(query, noun)
        if look.icon:
            names = [name for name in icon_names(self.scene, look.icon, self.language) if fits_query(name, query)]
            if not names:
                return None
            self._named = self.rng.choice(names) if look.kind == "icon" else names[0]
            noun = self._drawn(look, noun)
        color = COLORS[look.color].said(self.language) if look.color else ""
        if color and self.language == "zh" and look.icon and look.kind != "icon":  # 带铅笔图标的紫色按钮
            clause, _, head = noun.rpartition("的")
            color, noun = "", f"{clause}的{color}{head}"
        elif color and self.language == "zh" and (look.text or look.icon):
            color += "的"
        shape = self._say("round") if look.round else ""
        noun = self._join(color, shape, noun) if self.language == "zh" else self._join(shape, color, noun)
        return self._say(state_key(look), noun=noun) if look.state else noun

    def _drawn(self, look: Look, noun: str) -> str:
        if look.kind == "icon":
            return self._named if stands_alone(self._named) else self._say("drawn", icon=self._named, noun=noun)
        # In Chinese, an entry of a menu or a navigation bar is seldom called a link.
        is_shared = any(look.icon in thing.icons for thing in self.scene.things if thing is not self.like)
        key = "bearing_item" if look.kind in ("link", "option") and not is_shared else "bearing"
        return self._say(key, icon=self._named, noun=noun)

    def _labelled(self, query: Query, noun: str) -> str:
        look = query.look
        if look.kind in ("text", "heading"):
            key = "written" if look.kind == "text" else "headed"
            return self._say(key, text=quoted(look.text, self.language), noun=noun)
        if self.like.label_is == "value":
            return self._say("value", text=quoted(look.text, self.language), noun=noun)
        if folded(look.text).rstrip(".…s").endswith(noun):
            return self._say("reading", text=quoted(look.text, self.language), noun=noun)
        # 保存按钮 is a word of its own, but 艺术按钮 and 保存链接 are not.
        is_word = look.kind in ("button", "field") and look.text in COMPOUNDING_ZH
        runs_on = self.language == "zh" and is_chinese(look.text) and not is_word
        text = quoted(look.text, self.language) if runs_on else self._labels.own(look.text, look.kind in TOGGLES)
        # Two clauses on one noun read badly, and the second could be taken to be about the first.
        takes_clause = text[0] in '"“' and self.like.label_is == "own" and query == Query(Look(look.kind, look.text))
        return self._say("quoted" if takes_clause else "labelled", text=text, noun=noun)

    def _located(self, query: Query, bare: str) -> str:
        thing = self._the(bare) if query.look.kind else bare
        if self.language == "zh" and query.scope and "的" in re.sub("“.*?”", "", bare):
            # One 的 after another is clumsy: 右侧那个显示10的下拉框.
            thing = thing if query.column else f"那个{thing}"
            said = self._placed(query, thing, bare)
            is_owned = query.entry and not query.column and not re.search(f"(行|旁边)的{re.escape(thing)}", said)
            return said if is_owned else said.replace(f"的{thing}", thing)
        return self._placed(query, thing, bare)

    def _placed(self, query: Query, thing: str, bare: str) -> str:
        if query.entry:
            entry = self.scene.entry_of(self.like)
            key = "in_line" if entry and self.scene.is_line(entry) else "in_entry"
            key = "in_row" if entry and entry.item.sort == "row" else key
            key = "in_window" if entry and entry.item.noun == "window" else key
            return self._say(key, thing=thing, entry=self._labels.neighbour(query.entry))
        if query.beside:
            side, anchor = query.beside
            key = f"first_{side}" if side in ("left", "right") and self._has_more(side, query.look) else side
            return self._say(key, thing=thing, bare=bare, anchor=self._labels.neighbour(anchor))
        if query.ordinal:
            axis, number = query.ordinal
            key = {-1: f"last_{axis}", 1: f"first_{axis}"}.get(number, axis)
            return self._say(key, bare=bare, nth=ORDINALS[max(number, 1) - 1])
        if query.region:
            return self._say(
                "on_region" if query.region == "keyboard" else "region", thing=thing, region=REGIONS[query.region]
            )
        return self._say("place", thing=thing, place=PLACE_NAMES[query.place]) if query.place else thing

    def _has_more(self, side: Direction, look: Look) -> bool:
        """Whether something else on that side could be meant, if the words did not say that it is the nearest."""
        like = self.like
        kin = (one for one in self.scene.things if one.is_control and (not look.icon or one.icons & like.icons))
        return any(offset(side, like.box, one.box).in_line for one in kin if one is not like)

    def _compared(self, query: Query, words: CriterionWords, bare: str) -> str:
        labels, comparison, entry = self._labels, words.comparison, self.scene.entry_of(self.like)
        assert entry
        if query.column == comparison.field and query.look.kind == "cell":
            value = self._say(f"value_{comparison.test}", field=labels.neighbour(query.column), value=comparison.value)
            return self._say("by_label", it=value, click=self._click)
        named, noun = words.entry(), entry.item.noun
        if not bare and _area(self.like.box) > _WHOLE * _area(entry.item.box):
            return self._say("by_label", it=named, click=self._click)
        if not words.table and query.look == Look(self.like.kind):
            if self.like.kind == "link" and self.like is entry.title and not is_named_for_author(entry):
                return self._say("follow", it=named)
            if self.like.kind == "radio":
                return self._say("choose", it=named)
        bare = bare or self._say("title" if noun in _TITLED else "person_name" if noun in _PEOPLE else "name")
        key = "of_row" if words.table else "name_of" if query.look == Look() else "of_entry"
        bare = bare.replace("列的链接", "链接")
        thing = self._say(key, entry=named, record=words.entry("entry"), bare=bare)
        return self._say("by_label", it=thing, click=self._click)


def _area(box: Box) -> float:
    return box.width * box.height
