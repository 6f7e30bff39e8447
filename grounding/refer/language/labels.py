"""Writing the screen's words and an icon's name into an instruction, so that they cannot be read another way.

The search proves that one thing has a label. Without quotation marks the same words could also describe a thing, or
join the words around them into another label. Then they keep the marks.
"""

import re

from grounding.refer.language.phrasings import JOINING, MISREAD, MISREAD_ZH
from grounding.refer.queries.query import Query
from grounding.refer.scene.icons import icons, resembled
from grounding.refer.scene.purposes import interface_words, terms
from grounding.refer.scene.scene import Scene
from grounding.refer.scene.text import ARROWS, folded, is_chinese, mentions
from grounding.refer.scene.things import Thing
from synth.seeds import Rng

_PLAIN = re.compile(r"[^\W\d_][\w'’]*(?:(?: & |[ ./-])[\w'’]+)*")
_MOST_WORDS, _MOST_CHARACTERS = 4, 4
"""Of a label without quotation marks, in English and in Chinese."""
_QUOTED_SHARE = 0.06
"""Of instructions that need no quotation marks, how many have them anyway."""
_LOWER_SHARE = 0.6
_LONGEST_COUNTED = 13
_SIDEWAYS = re.compile("left|right|[左右]")


def quoted(text: str, language: str) -> str:
    """Text from the screen, in the quotation marks that the language is typed with."""
    return f"“{text}”" if language == "zh" or '"' in text else f'"{text}"'


class Labels:
    """The labels of one instruction. `like` is its target, or for a refusal the target of the query that it changes."""

    def __init__(self, scene: Scene, like: Thing, language: str, lower: bool, rng: Rng) -> None:
        self.scene, self.like, self.language = scene, like, language
        self.always_quoted = rng.chance(_QUOTED_SHARE)
        self._lower = lower and language == "en" and rng.chance(_LOWER_SHARE)
        self._bare: list[str] = []

    def own(self, text: str, keeps_case: bool = False) -> str:
        """The label of what is asked for. Its capitals show where it ends, if no noun does."""
        if folded(text.rstrip(ARROWS)) not in self.scene.by_name:  # Nobody says the arrow after a menu's name.
            text = text.rstrip(ARROWS) or text
        if not self._is_plain(text) or self._describes_another(folded(text)):
            return quoted(text, self.language)
        if text.islower() and text.replace(" ", "").isalpha():  # It would read as prose: "click on object".
            return quoted(text, self.language)
        words = self._unquoted(text)
        first, *rest = folded(words).split()
        is_phrase = len(rest) > 1 or JOINING & {first, *rest} or (rest and first in interface_words().verbs)
        if is_phrase and self.language == "en" and not self._stands_out(words):
            return quoted(text, self.language)
        is_lowered = self._lower and not (is_phrase or keeps_case) and words[1:] == words[1:].lower()
        return words.lower() if is_lowered else words

    def landmark(self, text: str) -> str:
        """The name of a row, a column or a value. It stands among other words, so it must stand out from them."""
        if self._is_plain(text) and (self._stands_out(text) or (self.language == "zh" and " " not in text)):
            return self._unquoted(text)
        return quoted(text, self.language)

    def neighbour(self, text: str) -> str:
        """The label to go by. In Chinese it comes first, where “删除”左边的按钮 would read as a command."""
        if (self.language == "zh" and is_chinese(text)) or self._describes_another(folded(text)):
            return quoted(text, self.language)
        return self.landmark(text)

    def run_together(self, instruction: str) -> bool:
        """Whether a label and the words around it spell another name on the screen, as "open" and "File" may."""
        said = folded(instruction).replace(" the ", " ")
        names = {name for thing in self.scene.things for name in thing.names | thing.called}
        longer = (name for name in names for label in self._bare if label in name and name not in self._bare)
        return any(mentions(said, name) for name in longer)

    def begins(self, instruction: str) -> bool:
        """Whether an instruction starts with a label, which a capital could misspell, as it would "notes.txt"."""
        return folded(instruction).startswith(tuple(self._bare))

    def _unquoted(self, text: str) -> str:
        self._bare.append(folded(text))
        return text.rstrip(".…")

    def _is_plain(self, text: str) -> bool:
        text = text.rstrip(".…")
        if self.always_quoted or len(text) < 2 or not _PLAIN.fullmatch(text):
            return False
        if is_chinese(text):
            misread = len(text) > _MOST_CHARACTERS or any(word in text for word in MISREAD_ZH)
            return " " not in text and not (self.language == "zh" and misread)
        words = re.split("[ /-]", folded(text))
        return len(words) <= _MOST_WORDS and (self.language == "zh" or not MISREAD & {*words})

    def _stands_out(self, text: str) -> bool:
        """Whether its capitals or its script show where it ends, in an English sentence."""
        *words, last = text.split()
        is_titled = not last.islower() and all(word in JOINING or not word.islower() for word in words)
        return is_chinese(text) or (text[0].isupper() and is_titled)

    def _describes_another(self, label: str) -> bool:
        """Whether a control without these words could be called by them, as a floppy disk is "the save button"."""
        wanted = terms(label)
        for thing in self.scene.things:
            if label in thing.names or not (thing.is_control or thing.kind == "icon"):
                continue
            names = [*thing.called, *(_words_for(thing) if thing.kind == "icon" else ())]
            if any(terms(name) == wanted for name in names):
                return True
        return False


def icon_names(scene: Scene, name: str, language: str) -> list[str]:
    """What an icon may be called here. A gear is not "the settings icon" beside a wrench that means that too."""
    icon = icons()[name]
    others = [thing for thing in scene.things if thing.kind == "icon" and name not in thing.icons]
    taken = [terms(word) for thing in others for word in (*thing.called, *_words_for(thing))]
    own = [called for thing in scene.things if thing.icon == name for called in thing.called]
    first_zh = next((word for word in icon.means if is_chinese(word)), "")
    meanings = terms(icon.means[0]) | terms(first_zh)

    def suits(word: str) -> bool:
        if terms(word) in taken:
            return False
        # A pencil that draws is not "the edit icon".
        is_meaning = word in icon.means and word != icon.names_in(language)[0]
        return not (is_meaning and own) or any(terms(called) & meanings for called in own)

    return [word for word in icon.names_in(language) if suits(folded(word))]


def fits_query(icon: str, query: Query) -> bool:
    """Whether an icon's name reads well there. Not "the right arrow just left of", nor a long one after "third"."""
    known = icons()[query.look.icon]
    if query.look.kind != "icon" and known.drawn and " " in known.en[0]:
        return False  # Nor "the link with the zoom out icon".
    if "的" in icon and (query.scope or query.look.kind != "icon") and "的" not in known.zh[0]:
        return False  # One 的 after another is clumsy.
    side = query.beside[0] if query.beside else "left" if query.ordinal and "across" in query.ordinal else query.place
    if _SIDEWAYS.search(icon) and _SIDEWAYS.search(side):
        return False
    if query.ordinal and icon.endswith(("dots", "个点")):
        return False  # Nor "the sixth three dots".
    return not query.ordinal or len(icon) <= (_MOST_CHARACTERS + 1 if is_chinese(icon) else _LONGEST_COUNTED)


def stands_alone(icon: str) -> bool:
    """Whether an icon's name needs no "icon" after it, as "the down arrow" does not."""
    return icon.endswith((" arrow", " dots", "箭头", "个点")) or "的" in icon


def _words_for(thing: Thing) -> list[str]:
    """What its picture is called, and what it stands for."""
    drawn = thing.icons.union(*(resembled(name) or () for name in thing.foreign))
    known = (icons()[name] for name in sorted(drawn))
    return [folded(word) for icon in known for word in (*icon.means, *icon.en, *icon.zh)]
