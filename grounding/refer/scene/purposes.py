"""What an app calls its own controls, in names and tooltips, and which of those names an instruction may use.

Such a name may hold anything, such as someone's address. It is used only if it is a known command, or if every word of
it is a common interface word.
"""

import re
from collections.abc import Iterable
from functools import cache, lru_cache
from pathlib import Path

from grounding.refer.scene.text import folded, is_chinese
from synth.core.yaml_files import Strict, read_yaml

_MOST_WORDS = 8
_KEY = r"(?:f\d{1,2}|del(?:ete)?|esc(?:ape)?|enter|return|space|tab|backspace|home|end|up|down|left|right|alt|\S)"
_CHORD = rf"(?:(?:ctrl|control|cmd|command|meta|alt|option|shift|mod)\s*[-+]\s*|[⌘⌥⇧⌃^]\s*\+?\s*)+{_KEY}"
_KEYS = rf"(?:{_CHORD}|{_KEY})(?:(?:\s*[,/]\s*| or | 或 )(?:{_CHORD}|{_KEY}))*"
_LONE_KEYS = r"(?:f\d{1,2}|del|esc|[a-z\d])(?:(?: or | 或 |, ?)[a-z\d])?"
_SHORTCUT = re.compile(rf"\s*(?:[(\[](?:{_CHORD}[^)\]]*|{_LONE_KEYS})[)\]]| [—–-] {_KEYS}|,?\s*(?<![a-z]){_CHORD})$")
_PLAIN_WORDS = re.compile(r"[a-z]+(?:(?: |/| & |-)[a-z]+)*")
_ENDINGS = (("", ""), ("s", ""), ("es", ""), ("ies", "y"), ("ed", ""), ("ed", "e"), ("ing", ""), ("ing", "e"))


class AppCommand(Strict, frozen=True):
    """One entry of `commands.yaml`, which explains the fields."""

    names: tuple[str, ...]
    en: tuple[str, ...]
    zh: tuple[str, ...]
    editor: str = ""
    short: tuple[str, ...] = ()
    icons: tuple[str, ...] = ()
    like: tuple[str, ...] = ()
    broad: bool = False
    implicit: bool = False
    obscure: bool = False
    rivals: tuple[str, ...] = ()
    weight: int = 0

    def name_in(self, language: str) -> str:
        """What apps usually call it."""
        return next(name for name in self.names if is_chinese(name) == (language == "zh"))


class InterfaceWords(Strict, frozen=True):
    """`interface_words.yaml`, which explains the fields."""

    verbs: frozenset[str]
    particles: frozenset[str]
    others: frozenset[str]
    chinese: frozenset[str]
    chinese_verbs: tuple[str, ...]
    fillers: frozenset[str]
    same_words: dict[str, str]
    not_functions: frozenset[str]
    colors: frozenset[str]
    depicted: frozenset[str]
    containers: frozenset[str]


@cache
def commands() -> dict[str, AppCommand]:
    """The known commands, by key."""
    return read_yaml(Path(__file__).with_name("commands.yaml"), dict[str, AppCommand])


@cache
def interface_words() -> InterfaceWords:
    """The words that a usable name is made of."""
    return read_yaml(Path(__file__).with_name("interface_words.yaml"), InterfaceWords)


@cache
def _commands_by_name(editors: frozenset[str]) -> dict[str, str]:
    short = {name: key for key, one in commands().items() if one.editor in editors for name in one.short}
    return short | {name: key for key, one in commands().items() for name in one.names}


def command_called(name: str, editors: frozenset[str]) -> str:
    """The key of the command that has this cleaned name in those kinds of editor, or nothing."""
    known = _commands_by_name(editors)
    return known.get(name) or known.get(re.sub(r" (button|tool|icon|selection)$|(工具|按钮)$", "", name), "")


@lru_cache(maxsize=4096)
def usual_icons(name: str, editors: frozenset[str]) -> frozenset[str]:
    """How a control with this cleaned name is commonly drawn: a pencil for "edit", and so for "edit this note"."""
    known = _commands_by_name(editors)
    keys = [known[name]] if name in known else [known[word] for word in _words(name) if word in known]
    return frozenset(icon for key in keys for icon in commands()[key].icons[:1])


def editors_with(names: Iterable[str]) -> frozenset[str]:
    """The kinds of editor that a screen is, by the cleaned names of its controls."""
    keys = {command_called(name, frozenset({"drawing"})) for name in names}
    found = set()
    if {"bold", "italic"} <= keys:
        found.add("text")
    if "rectangle" in keys and keys & {"ellipse", "line", "polygon"}:
        found.add("drawing")
    return frozenset(found)


@lru_cache(maxsize=4096)
def cleaned(name: str) -> str:
    """Folded, and without its keyboard shortcut."""
    return folded(_SHORTCUT.sub("", folded(name)))


def without_value(name: str, shown: str) -> str:
    """A cleaned name without the value that ends it, as "font size 18pt" or "text color black" has one."""
    words = (name.removesuffix(shown) if shown else name).split()
    while len(words) > 1 and words[-1] in interface_words().colors:
        words.pop()
    return folded(" ".join(words))


@lru_cache(maxsize=4096)
def is_function(written: str) -> bool:
    """Whether a name, as the app wrote it, is made of interface words and says what something does."""
    name = cleaned(written)
    words = _words(name)
    plain = "".join(words) == name if is_chinese(name) else _PLAIN_WORDS.fullmatch(name)
    if not plain or len(words) > _MOST_WORDS or not all(map(_stem, words)):
        return False
    if " " not in name and "-" in name:  # An id, such as "toolbar-save".
        return False
    if all(word in interface_words().not_functions | interface_words().particles for word in words):
        return False
    if words[0] == "no":  # A status, such as "No notifications".
        return False
    return words[-1] not in ("icon", "图标") and not _has_proper_noun(written, len(words))


def _has_proper_noun(written: str, count: int) -> bool:
    """Whether a capital stands among lower-case words, as in "Send to project Diamond"."""
    words = [word for word in re.findall("[A-Za-z]+", written)[:count] if not word.isupper()]
    later = [word for word in words[1:] if word.lower() not in interface_words().particles]
    return any(word.istitle() for word in later) and any(word.islower() for word in later)


@lru_cache(maxsize=4096)
def is_understood(name: str) -> bool:
    """Whether enough of a cleaned name is interface words to tell what it is not."""
    words, known = _words(name), interface_words()
    meaningful = [word for word in words if _stem(word) and word not in known.not_functions | known.particles]
    return bool(meaningful) and 2 * sum(bool(_stem(word)) or word in known.colors for word in words) > len(words)


def depicted_in(name: str) -> str:
    """The one thing in a cleaned name that a picture could show. A name that says more needs the app to be known."""
    known = interface_words()
    words = [word for word in _words(name) if not {word, _stem(word)} & (known.particles | known.containers)]
    if len(words) > 1 and (words[0] in known.verbs or words[0] in known.chinese_verbs):
        words = words[1:]
    forms = {words[0], _stem(words[0])} if len(words) == 1 else set()
    return min(forms & known.depicted, default="")


def word_count(name: str) -> int:
    """Of a cleaned name. Chinese is counted by the words that are known, and else by characters."""
    return len(_words(name))


@lru_cache(maxsize=8192)
def terms(name: str) -> frozenset[str]:
    """The words that carry a cleaned name's meaning, each in one standard form."""
    known = interface_words()
    stems = [_stem(word) or word for word in _words(name)]
    meaningful = [stem for stem in stems if stem not in known.fillers] or stems
    return frozenset(known.same_words.get(stem, stem) for stem in meaningful)


@lru_cache(maxsize=8192)
def _stem(word: str) -> str:
    """The shortest interface word of which this is a form, or nothing."""
    known = interface_words()
    forms = (word.removesuffix(ending) + rest for ending, rest in _ENDINGS if word.endswith(ending))
    lists = known.verbs, known.others, known.chinese
    if word in known.particles:
        return word
    return min((form for form in forms if any(form in words for words in lists)), key=len, default="")


def _words(name: str) -> list[str]:
    return _word_pattern().findall(name)


@cache
def _word_pattern() -> re.Pattern[str]:
    """Chinese has no spaces, so the longest known word is taken at each place."""
    chinese = sorted(interface_words().chinese, key=lambda word: (-len(word), word))
    return re.compile("|".join([*chinese, "[\u2e80-\ud7af]", "[^\\W\u2e80-\ud7af]+"]))
