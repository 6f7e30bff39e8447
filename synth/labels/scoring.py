"""Scoring a model's reply against an answer key."""

import math
from collections.abc import Mapping
from typing import Any

import msgspec
from msgspec import Struct

from synth.errors import UsageError, unknown
from synth.labels import venus
from synth.labels.judge import CORRECT, judge
from synth.labels.key import KEY_VERSION, AnswerKey
from synth.labels.venus_bench import key_from_row

KeyLike = AnswerKey | str | bytes | Mapping[str, Any]

DIALECTS = ("venus",)


class Verdict(Struct, frozen=True):
    """`reason` is `correct` or says what was wrong; `reward` is 1.0 or 0.0."""

    correct: bool
    reason: str
    reward: float


def score(response: object, answer_key: KeyLike, dialect: str = "venus", coord_scale: float | None = None) -> Verdict:
    """Judge a model's reply. No reply raises; a bad key, dialect or scale does.

    `answer_key` is a record's `answer_key`, or a VenusBench-CAPTCHA annotation row. `coord_scale` replaces the
    dialect's own scale: 0 means pixels, 1 fractions of the image.
    """
    if dialect not in DIALECTS:
        raise unknown("dialect", dialect, DIALECTS)
    if coord_scale is not None and not 0 <= coord_scale < math.inf:
        raise UsageError(f"coord_scale is {coord_scale}; give 0 for pixels, or the top of the model's scale")
    key = read_key(answer_key)
    reason = _reason(response, key, venus.SCALES[key.task] if coord_scale is None else coord_scale)
    return Verdict(reason == CORRECT, reason, float(reason == CORRECT))


def read_key(source: KeyLike) -> AnswerKey:
    """An answer key from any form that `score` takes."""
    if isinstance(source, AnswerKey):
        return source
    try:
        fields = msgspec.json.decode(source) if isinstance(source, str | bytes) else source
        if "action_raw" in fields:
            return key_from_row(fields)
        if fields.get("version", KEY_VERSION) > KEY_VERSION:
            raise ValueError(f"version {fields['version']} needs a newer synth")
        return msgspec.convert(fields, AnswerKey)
    except (ValueError, TypeError, AttributeError, msgspec.MsgspecError) as error:
        raise UsageError(f"not an answer key ({error}); pass a record's 'answer_key'") from error


def _reason(response: object, key: AnswerKey, scale: float) -> str:
    try:
        actions = venus.parse(response if isinstance(response, str) else "", key.task)
    except venus.MalformedError:
        return "format_error"
    if not actions:
        return "no_supported_action"
    if scale:
        points = (point for action in actions if action.type != "Refuse" for point in action.points)
        if not all(0 <= x <= scale and 0 <= y <= scale for x, y in points):
            return "coordinate_out_of_range"
        actions = [action.rescaled((scale, scale), key.size) for action in actions]
    return judge(actions, key)
