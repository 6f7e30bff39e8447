"""Learning which mark an instruction means."""

import functools
import random
import zlib
from collections.abc import Sequence
from typing import NamedTuple

import torch
from torch import Tensor, nn

from pointing.encoders import LOOK_SIZE, WORD_SIZE
from pointing.screens import EncodedScreen

STEPS = 2000
_GRAMS, _ROLES, _SENSE, _WIDTH, _PLACE, _RELATIONS = 2048, 4, 32, 64, 7, 7


class Evidence(NamedTuple):
    """A screen's marks beside its instructions. The sizes are marks (m), instructions (i) and their words (w)."""

    words: Tensor
    """i, w, WORD_SIZE, with zeros after an instruction's end."""
    found: Tensor
    """i, w, m: how much of a word's spelling is in what a mark says."""
    named: Tensor
    """i, m: how much of what a mark says is in the instruction."""
    spelling: tuple[Tensor, Tensor]
    """The pieces of what all the marks say, and where each mark's begin."""
    looks: Tensor
    places: Tensor
    relations: Tensor


@functools.lru_cache(maxsize=200_000)
def _grams(word: str) -> tuple[int, ...]:
    """Its pairs and triples of letters, which mostly survive a misread letter."""
    padded = f" {word} "
    pieces = (padded[start : start + size] for size in (2, 3) for start in range(len(padded) - size + 1))
    return tuple(zlib.crc32(piece.encode()) % _GRAMS for piece in pieces)


def _spelled(texts: Sequence[str]) -> Tensor:
    cells = [row * _GRAMS + gram for row, text in enumerate(texts) for word in text.split() for gram in _grams(word)]
    return torch.zeros(len(texts) * _GRAMS).index_fill_(0, torch.tensor(cells, dtype=torch.long), 1).view(-1, _GRAMS)


def evidence(screen: EncodedScreen, texts: list[str], deaf: bool) -> Evidence:
    """`texts` is what the reader made of the marks. With `deaf`, nothing of the instructions is left in it."""
    words = nn.utils.rnn.pad_sequence([one.vectors for one in screen.instructions], batch_first=True)
    count, longest = words.shape[:2]
    padded = [word for one in screen.instructions for word in [*one.words, *[""] * (longest - len(one.words))]]
    asked, said = _spelled(padded).view(count, longest, _GRAMS), _spelled(texts)
    if deaf:
        words, asked = torch.zeros_like(words), torch.zeros_like(asked)
    found = asked @ said.T / asked.sum(2, keepdim=True).clamp(min=1)
    named = asked.amax(1) @ said.T / said.sum(1).clamp(min=1)
    counts = said.sum(1).long()
    spelling = said.nonzero()[:, 1], counts.cumsum(0) - counts
    boxes = screen.marks.boxes
    sizes = boxes[:, 2:] - boxes[:, :2]
    centres = screen.marks.centres / torch.tensor(screen.marks.size) * 2 - 1
    letters = torch.tensor([len(text) for text in texts])[:, None]
    places = torch.cat([centres, centres**2, (sizes / sizes[:, 1].median()).log(), letters.log1p()], 1)
    relations = _relations(boxes, screen.marks.centres).half()
    return Evidence(words, found.half(), named, spelling, screen.marks.looks, places, relations)


def _relations(boxes: Tensor, centres: Tensor) -> Tensor:
    """For each pair of marks: is the second next to the first in each direction, in its row, in its column, near it?"""
    line = (boxes[:, 3] - boxes[:, 1]).median()
    apart = torch.maximum(boxes[None, :, :2] - boxes[:, None, 2:], boxes[:, None, :2] - boxes[None, :, 2:]) / line
    offsets, others = centres[None] - centres[:, None], 1 - torch.eye(len(boxes))
    column, row = apart[..., 0] < 0.5, apart[..., 1] < 0
    nearest = []
    for axis, in_line in enumerate((row, column)):
        for side in (offsets[..., axis] > line / 2, offsets[..., axis] < -line / 2):
            nearest.append((-apart[..., axis]).masked_fill(~(in_line & side), -1e4).softmax(1) * (in_line & side))
    near = (-apart.clamp(min=0).norm(dim=2) / 3).exp()
    return torch.stack([*nearest, row * others, column * others, near * others])


class Chooser(nn.Module):
    """Scores each mark by itself, finds the mark that the instruction goes by, and scores each again from there."""

    def __init__(self) -> None:
        super().__init__()
        self.roles, self.wanted = nn.Linear(WORD_SIZE, _ROLES), nn.Linear(WORD_SIZE, _SENSE)
        self.look = nn.Sequential(nn.Linear(LOOK_SIZE, _SENSE), nn.Dropout(0.1))
        self.meaning = nn.EmbeddingBag(_GRAMS, _SENSE, mode="sum")
        nn.init.normal_(self.meaning.weight, std=0.02)
        self.gist = nn.Sequential(nn.Dropout(0.1), nn.Linear(WORD_SIZE, _WIDTH), nn.ReLU())
        self.kind = nn.Linear(_SENSE, _WIDTH)
        self.first = _Steered(3 * _ROLES + 1 + _PLACE)
        self.anchor = nn.Linear(_WIDTH, 1)
        self.second = _Steered(_WIDTH + _RELATIONS)
        self.score = nn.Linear(_WIDTH, 1)

    def forward(self, given: Evidence) -> Tensor:
        """A logit for each instruction and mark."""
        words = given.words.float()
        present = words.any(2, keepdim=True)
        roles = self.roles(words).masked_fill(~present, -1e4).softmax(1).mT
        gist = self.gist(words.sum(1) / present.sum(1).clamp(min=1))
        sense = self.look(given.looks.float()) + self.meaning(*given.spelling)
        spelled = (roles @ given.found.float() ** 2).mT
        suits = (roles @ self.wanted(words) @ sense.T).mT / _SENSE**0.5
        named = given.named[..., None]
        facts = [4 * spelled, 4 * spelled * named, suits, 4 * named, given.places.expand(len(words), -1, -1)]
        hidden = (self.first(torch.cat(facts, 2), gist) + self.kind(sense)).relu()
        around = (self.anchor(hidden)[..., 0].softmax(1) @ given.relations.float()).permute(1, 2, 0)
        return self.score(hidden + self.second(torch.cat([hidden, 8 * around], 2), gist).relu())[..., 0]


class _Steered(nn.Module):
    """A linear layer whose outputs the instruction scales and shifts."""

    def __init__(self, inputs: int) -> None:
        super().__init__()
        self.layer, self.steering = nn.Linear(inputs, _WIDTH), nn.Linear(_WIDTH, 2 * _WIDTH)

    def forward(self, facts: Tensor, gist: Tensor) -> Tensor:
        scale, shift = self.steering(gist)[:, None].chunk(2, 2)
        return self.layer(facts) * (1 + scale) + shift


def right_marks(screen: EncodedScreen) -> Tensor:
    """For each instruction, the marks whose centre is on its target."""
    centres = screen.marks.centres
    targets = torch.tensor(screen.targets)[:, None]
    return ((centres >= targets[..., :2]) & (centres <= targets[..., 2:])).all(2)


def train_chooser(lessons: Sequence[tuple[Evidence, Tensor]], steps: int, seed: int) -> Chooser:
    """Each lesson is a screen's evidence and its right marks, and is one step. With 0 steps, it is untrained."""
    torch.manual_seed(seed)
    chooser, rng = Chooser(), random.Random(seed)
    if not steps:
        chooser.eval()
        return chooser
    lessons = [lesson for lesson in lessons if lesson[1].any()]
    optimiser = torch.optim.AdamW(chooser.parameters(), weight_decay=0.1, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 2e-3, total_steps=steps, pct_start=0.1)
    for given, right in rng.choices(lessons, k=steps):
        chances = chooser(given).log_softmax(1).masked_fill(~right, -1e4).logsumexp(1)
        optimiser.zero_grad()
        (-chances[right.any(1)].mean()).backward()
        nn.utils.clip_grad_norm_(chooser.parameters(), 2)
        optimiser.step()
        schedule.step()
    chooser.eval()
    return chooser
