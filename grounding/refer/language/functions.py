"""Asking for a control by what it does, in the app's own words or in others. They are never put in quotation marks."""

import re
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from grounding.refer.language.phrasings import SAY
from grounding.refer.queries.absent import absent_effects
from grounding.refer.queries.looks import effect_of
from grounding.refer.queries.query import Look, Query
from grounding.refer.scene.purposes import command_called, commands, interface_words, terms, word_count
from grounding.refer.scene.scene import Scene
from grounding.refer.scene.text import folded, is_chinese, mentions
from grounding.refer.scene.things import Thing
from synth.seeds import Rng

_OWN_NAME_SHARE = 0.35
"""Of instructions for a known command, how many use the app's name for it."""
_NAMED_ONLY = ("close", "delete", "edit", "add", "play", "run", "stop", "send", "archive", "duplicate")
"""Commands whose intents would have to guess what they act on. "The close button" says all that is known."""
_MAKING = ("insert", "add", "create", "attach", "embed", "draw", "generate")
_SHOWING = "open close show hide toggle expand collapse exit enter switch change activate enable disable use".split()
_HEADS = "mode tool tools options settings menu panel history results bar view type align".split()
"""A name that ends in one of these is a noun, as "edit mode" is, unless it starts with a verb of showing."""
_MANNERS = (
    "horizontal",
    "vertical",
    "top",
    "bottom",
    "middle",
    "center",
    "ascending",
    "descending",
    "selected",
    "last",
)
_UNCOUNTED = ("text", "code", "data", "audio", "media", "content", "formatting", "spacing", "padding", "html", "css")
_SWITCHING = ((re.compile(r"(.+) on or off$"), r"\1 on", r"\1 off"), (re.compile(r"^打开或关闭"), "开启", "关闭"))
"""An intent that goes both ways, and what is left of it for a switch that is off, and for one that is on."""
_UNFOLDING = re.compile(r"(?i)^(open|展开|打开)(?: or close(?=.* menu$)|或收起(?=.*菜单$))")
_BOTH_WAYS = re.compile(
    r"(?i)on or off|show or hide|open or close|collapse or expand|add or remove|或(关闭|收起|展开|隐藏|取消)|切换.*开关"
)
_REQUEST = re.compile(r"^(\w+ me |别|不|想|看看)|[诉知醒给]我")
"""An intent that is already a whole request, and cannot follow "I want to"."""


class FunctionWords(NamedTuple):
    """What a control does, in one language."""

    text: str
    is_verb: bool
    """It reads as a command, such as "insert a table". Otherwise it is a name, such as "line height"."""


def function_words(scene: Scene, look: Look, language: str, pressed: bool, rng: Rng) -> FunctionWords | None:
    """None where the app's words are in the other language, and are not those of a known command."""
    key = command_called(look.purpose, scene.editors)
    command = commands().get(key)
    in_language = is_chinese(look.purpose) == (language == "zh")
    if look.opens:
        # A menu called "Table" is not called "插入表格", so only a name that needs no context is translated.
        if not in_language and not (command and look.purpose in command.names):
            return None
        name = command.name_in(language) if command and not in_language else look.purpose
        return FunctionWords(SAY(f"opens_{look.opens}", name=name).pick(rng, language), True)
    if command is None:
        return _own_words(look.purpose, pressed) if in_language else None
    if in_language and "/" not in look.purpose and (pressed or rng.chance(_OWN_NAME_SHARE)):
        return _own_words(look.purpose, pressed)
    intents = one_way(command.zh if language == "zh" else command.en, scene, "")
    if pressed or key in _NAMED_ONLY or not intents:  # A click on a pressed Bold does not make the text bold.
        return FunctionWords(command.name_in(language), False)
    return FunctionWords(rng.choice(intents), True)


def intents_for(scene: Scene, query: Query, like: Thing, language: str) -> list[str]:
    """What the page declares that a person would want from an effect, except what spells another control's label."""
    effect = query.look.effect
    doers = [thing for thing in (like, *scene.things) if effect_of(thing) == effect]
    declared = doers[0].candidate.declared if doers else absent_effects(scene).get(effect)
    written = (declared.intent_zh if language == "zh" else declared.intent) if declared else ""
    in_entry = bool(query.entry or query.comparison)
    intents = [one for one in map(str.strip, written.split("|")) if one and ("{item}" in one) == in_entry]
    labels = {folded(thing.label) for thing in scene.things if thing.is_control and thing.label and thing not in doers}

    def spells(intent: str, label: str) -> bool:
        return terms(label) == terms(intent) or (mentions(intent, label) and len(label) > 3 and word_count(label) > 1)

    if in_entry:
        return intents
    return [intent for intent in intents if not any(spells(folded(intent), label) for label in labels)]


def one_way(intents: Sequence[str], scene: Scene, state: str) -> list[str]:
    """Nobody wants to "turn Wi-Fi on or off". So each says which is left to do, or else is left out."""
    for both, turn_on, turn_off in _SWITCHING if state in ("checked", "unchecked") else ():
        intents = [both.sub(turn_off if state == "checked" else turn_on, intent) for intent in intents]
    if "open menu" not in scene.regions:
        intents = [_UNFOLDING.sub(r"\1", intent) for intent in intents]
    return [intent for intent in intents if not _BOTH_WAYS.search(intent)]


def frame_of(command: str) -> str:
    """The key of the phrasings for a goal that not all of them suit. Nobody can listen or read for someone else."""
    if _REQUEST.search(command):
        return "request"
    return (
        "use" if command.startswith(("use ", "listen ", "read ", "使用", "听", "看", "收听", "接着看", "阅读")) else ""
    )


def _own_words(name: str, pressed: bool) -> FunctionWords:
    known = interface_words()
    if pressed:
        return FunctionWords(name, False)
    if is_chinese(name):
        return FunctionWords(name, name.startswith(known.chinese_verbs) and name != "删除线")
    verb, *rest = name.split()
    if not rest or not all(word in known.verbs for word in verb.split("/")):
        return FunctionWords(name, False)
    if rest[-1] in _HEADS and verb not in _SHOWING:
        return FunctionWords(name, False)
    verb = verb.replace("/", " or ")
    return FunctionWords(" ".join(filter(None, (verb, _article(verb, rest), *rest))), True)


def _article(verb: str, rest: list[str]) -> str:
    """Interfaces leave articles out: "insert table"."""
    if rest[0] in interface_words().particles or rest[0] == "&" or rest[-1] in _MANNERS:
        return ""
    if verb.split()[0] not in _MAKING:
        return "the"
    head = next((before for before, word in pairwise(rest) if word in interface_words().particles), rest[-1])
    if head in _UNCOUNTED or (head.endswith("s") and not head.endswith("ss")):
        return ""
    return "an" if rest[0][0] in "aeio" or rest[0].startswith(("un", "up", "svg", "html")) else "a"
