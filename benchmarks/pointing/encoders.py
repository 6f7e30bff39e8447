"""What two frozen, pretrained models make of a screenshot's marks and of an instruction's words."""

import functools
import re
from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
import torch
from PIL import Image, ImageOps
from torch import Tensor
from transformers import AutoModel, AutoModelForImageClassification, AutoTokenizer

from pointing.marks import find_marks

PICTURE_MODEL, TEXT_MODEL = "microsoft/resnet-18", "sentence-transformers/all-MiniLM-L6-v2"
COLUMN_SIZE, LOOK_SIZE, WORD_SIZE = 384, 1030, 384
MOST_WORDS = 28
_WORD = re.compile(r"[^\W_]+")
_STRIP_HEIGHT, _LONGEST_STRIP, _STRIDE, _ICON = 24, 400, 4, 32


class EncodedMarks(NamedTuple):
    """A screenshot, as the model gets it."""

    size: tuple[int, int]
    boxes: Tensor
    columns: Tensor
    """ResNet's first stage on every mark, scaled to one height and laid end to end, in steps of 1/32."""
    ends: Tensor
    """Where each mark's columns end."""
    looks: Tensor
    """Its third stage on the square at each mark's left end, where an icon would be; then ink and ground colours."""

    @property
    def centres(self) -> Tensor:
        """The middle of each mark."""
        return (self.boxes[:, :2] + self.boxes[:, 2:]) / 2

    def strip(self, mark: int) -> Tensor:
        """One mark's columns."""
        return self.columns[self.ends[mark - 1] if mark else 0 : self.ends[mark]]


class EncodedInstruction(NamedTuple):
    """Its words, and MiniLM's vector for each in its context."""

    words: list[str]
    vectors: Tensor


def words_of(text: str) -> list[str]:
    """Without case or punctuation."""
    return _WORD.findall(text.lower())


@functools.cache
def _resnet() -> Any:
    return AutoModelForImageClassification.from_pretrained(PICTURE_MODEL).resnet.eval()


@functools.cache
def _minilm() -> tuple[Any, Any]:
    return AutoTokenizer.from_pretrained(TEXT_MODEL), AutoModel.from_pretrained(TEXT_MODEL).eval()


@torch.no_grad()
def encode_marks(picture: Image.Image) -> EncodedMarks:
    """Find a screenshot's marks, and encode them."""
    boxes, picture = find_marks(picture), picture.convert("RGB")
    strips, squares, colours = [], [], []
    for x1, y1, x2, y2 in boxes.tolist():
        rim = max(1, (y2 - y1) // 10)
        crop = picture.crop((max(x1 - rim, 0), max(y1 - rim, 0), x2 + rim, y2 + rim))
        ink, pair = _dark_on_light(crop)
        width = _STRIDE * max(2, round(ink.width * _STRIP_HEIGHT / ink.height / _STRIDE))
        strip = np.asarray(ink.resize((width, _STRIP_HEIGHT), Image.Resampling.BILINEAR))[:, :_LONGEST_STRIP]
        strips.append(np.pad(strip, ((0, 0), (_STRIDE, _STRIDE)), constant_values=255))
        left_end = ink.crop((0, 0, ink.height, ink.height)) if ink.width > 2.5 * ink.height else ink
        squares.append(np.asarray(ImageOps.pad(left_end, (_ICON, _ICON), Image.Resampling.BILINEAR, 255)))
        colours.append(pair)
    columns = _through_stages(np.hstack(strips)[None], 1)[0].flatten(0, 1).T
    looks = torch.cat([_through_stages(np.stack(squares), 3).flatten(1), torch.tensor(np.array(colours) / 255)], 1)
    ends = torch.tensor([strip.shape[1] // _STRIDE for strip in strips]).cumsum(0)
    packed = (columns * 32).round().clamp(0, 255).byte().contiguous()
    return EncodedMarks(picture.size, torch.from_numpy(boxes).float(), packed, ends, looks.half())


def _dark_on_light(crop: Image.Image) -> tuple[Image.Image, list[float]]:
    """The crop in grey at full contrast, and the colours of its ink and its ground."""
    pixels = np.asarray(crop, np.float32)
    ground = np.median(np.vstack([pixels[0], pixels[-1]]), axis=0)
    distance = np.abs(pixels - ground).sum(2)
    ink = pixels.reshape(-1, 3)[distance.argmax()]
    return Image.fromarray((255 - 255 * distance / max(distance.max(), 1)).astype(np.uint8)), [*ink, *ground]


def _through_stages(greys: Any, stages: int) -> Tensor:
    pixels = (torch.from_numpy(greys).float()[:, None].expand(-1, 3, -1, -1) / 255 - 0.45) / 0.225
    hidden = _resnet().embedder(pixels.contiguous(memory_format=torch.channels_last))
    for stage in _resnet().encoder.stages[:stages]:
        hidden = stage(hidden)
    return hidden


@torch.no_grad()
def encode_instructions(instructions: Sequence[str]) -> list[EncodedInstruction]:
    """Each word has the vector of its first token. The model is given the punctuation too."""
    tokenizer, model = _minilm()
    tokens = tokenizer(list(instructions), padding=True, truncation=True, return_tensors="pt")
    encoded = []
    for row, (text, hidden) in enumerate(zip(instructions, model(**tokens).last_hidden_state, strict=True)):
        found = list(_WORD.finditer(text))[:MOST_WORDS]
        places = [tokens.char_to_token(row, word.start()) or 0 for word in found]
        encoded.append(EncodedInstruction([word[0].lower() for word in found], hidden[places].half()))
    return encoded
