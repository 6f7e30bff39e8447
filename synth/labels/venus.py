"""UI-Venus-2's answer syntax: writing it, and reading it as the VenusBench-CAPTCHA evaluator does."""

import ast
import math
import re
import warnings
from collections.abc import Sequence

from synth.labels.actions import REFUSE, Action
from synth.labels.key import Task

SCALES: dict[Task, int] = {"captcha": 999, "grounding": 1000}


class MalformedError(ValueError):
    """The text does not follow the syntax."""


def write(actions: Sequence[Action], size: tuple[float, float], task: Task = "captcha") -> str:
    """The answer for actions given in a frame of `size`."""
    scale = SCALES[task]
    scaled = [action.rescaled(size, (scale, scale)) for action in actions]
    if task == "grounding":
        x, y = scaled[0].points[0]
        return f"[{round(x)},{round(y)}]"
    return f"<action>{','.join(map(_write_call, scaled))}</action>"


def _write_call(action: Action) -> str:
    spots = [f"({round(x)},{round(y)})" for x, y in action.points]
    if action.type == "Type":
        # "<" is escaped so that typed text can never be read as a tag.
        return f"Type(content='{action.text.translate(_ESCAPES)}')"
    if action.type == "Drag":
        return f"Drag(start={spots[0]},end={spots[1]})"
    return f"{action.type}(box={spots[0]})"


_ESCAPES = str.maketrans({"\\": r"\\", "'": r"\'", "\n": r"\n", "\r": r"\r", "\0": r"\x00", "<": r"\x3c"})

# Quantifiers are possessive throughout, which keeps reading linear on any text.
_NUMBER = r"[-+]?+(?:\d++\.?+\d*+|\.\d++)(?:[Ee][-+]?+\d++)?+"


def _spaced(*tokens: str) -> str:
    return r"\s*+".join(tokens)


def _pair(name: str) -> str:
    return _spaced(r"[(\[]", f"(?P<{name}_x>{_NUMBER})", ",", f"(?P<{name}_y>{_NUMBER})", r"[)\]]")


_QUOTED = "|".join(rf"{quote}(?:[^{quote}\\]++|\\[\s\S])*+{quote}" for quote in "'\"")
_CALL = re.compile(
    "|".join(
        [
            _spaced("(?P<press>Click|LongPress)", r"\(", "b?box", "=", _pair("at"), r"\)"),
            _spaced("Drag", r"\(", "start", "=", _pair("start"), ",", "end", "=", _pair("end"), r"\)"),
            _spaced("Type", r"\(", "content", "=", f"(?P<quoted>{_QUOTED})", r"\)"),
            _spaced(r"\b(?P<other>(?a:[^\W\d]\w*+))", r"\("),
        ]
    )
)
_MENTION = re.compile(r"</?+\s*+action\b", re.IGNORECASE)
_OPENING = re.compile(r"<action(?=[\s>])", re.IGNORECASE)
_CLOSING = re.compile(r"</action\s*+>", re.IGNORECASE)
_SPOT = re.compile(_pair("at"))


def parse(text: str, task: Task = "captcha") -> list[Action]:
    """The actions in a model's reply, in the model's own coordinates. Raises MalformedError."""
    return [_parse_spot(text)] if task == "grounding" else parse_calls(_block(text))


def parse_calls(text: str) -> list[Action]:
    """The actions in the body of an action block. Prose is passed over unless it looks like a call."""
    actions = []
    for call in _CALL.finditer(text):
        if call["other"]:
            raise MalformedError(f"{call['other'][:40]}( is not a well-formed action")
        if call["quoted"]:
            actions.append(Action("Type", text=_unquote(call["quoted"])))
        elif call["press"]:
            actions.append(Action("Click" if call["press"] == "Click" else "LongPress", (_point(call, "at"),)))
        else:
            actions.append(Action("Drag", (_point(call, "start"), _point(call, "end"))))
    return actions


def _block(text: str) -> str:
    opening = _OPENING.search(text)
    start = text.find(">", opening.end()) + 1 if opening else 0
    closing = _CLOSING.search(text, start) if start else None
    if opening is None or closing is None:
        raise MalformedError("no complete action block")
    body = text[start : closing.start()]
    nested = _OPENING.search(body)
    if (nested and ">" in body[nested.end() :]) or _MENTION.search(text[: opening.start()] + text[closing.end() :]):
        raise MalformedError("the action tag appears again")
    return body


def _parse_spot(text: str) -> Action:
    spots = _SPOT.finditer(text.rpartition("</think>")[2])
    first = next(spots, None)
    if first is None or next(spots, None):
        raise MalformedError("not exactly one point")
    point = _point(first, "at")
    return REFUSE if point == REFUSE.points[0] else Action("Click", (point,))


def _point(match: re.Match[str], name: str) -> tuple[float, float]:
    x, y = float(match[f"{name}_x"]), float(match[f"{name}_y"])
    if not (math.isfinite(x) and math.isfinite(y)):
        raise MalformedError("a coordinate is not finite")
    return x, y


def _unquote(quoted: str) -> str:
    """Python's escapes apply; a string in which one is broken is taken as written."""
    if "\\" in quoted:
        with warnings.catch_warnings(action="ignore"):
            try:
                return str(ast.literal_eval(quoted))
            except (SyntaxError, ValueError):
                pass
    return quoted[1:-1]
