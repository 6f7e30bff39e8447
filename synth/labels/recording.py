"""Making a sample's record, from geometry in pixels."""

from collections.abc import Sequence
from typing import NamedTuple

import msgspec

from synth.labels.actions import Action
from synth.labels.dialects import form_for, venus
from synth.labels.key import AnswerKey
from synth.labels.record import FORMAT_VERSION, Element, ElementEntry, Record, action_entry


class Heading(NamedTuple):
    """What kind of sample a record describes."""

    id: str
    screen_id: str
    type: str
    family: str
    difficulty: str
    language: str
    platform: str


def make_record(
    heading: Heading,
    *,
    instruction: str,
    reasoning: str,
    actions: Sequence[Action],
    targets: Sequence[Element],
    elements: Sequence[Element],
    key: AnswerKey,
    latent: object,
) -> Record:
    """The record of a one-step sample, from geometry in pixels."""

    sides = key.size * 2

    def normalised(values: Sequence[float]) -> list[float]:
        if values.count(-1) == len(values):  # A refusal has no place on the image.
            return [-1.0] * len(values)
        return [round(value / side, 6) for value, side in zip(values, sides, strict=False)]

    def entries(items: Sequence[Element]) -> list[ElementEntry]:
        return [ElementEntry(box=normalised(item.box), role=item.role, label=item.label) for item in items]

    response = venus.write(actions, key.size, form_for(key))
    return Record(
        format_version=FORMAT_VERSION,
        id=heading.id,
        screen_id=heading.screen_id,
        task=key.task,
        type=heading.type,
        family=heading.family,
        difficulty=heading.difficulty,
        language=heading.language,
        platform=heading.platform,
        width=int(key.width),
        height=int(key.height),
        instruction=instruction,
        reasoning=reasoning,
        actions=[action_entry(action, list(map(normalised, action.points))) for action in actions],
        targets=entries(targets),
        elements=entries(elements),
        response=response,
        step=0,
        steps=1,
        taken=response,
        outcome="correct",
        reward=1.0,
        done=True,
        answer_key=key.to_json(),
        latent=msgspec.json.encode(latent).decode(),
    )
