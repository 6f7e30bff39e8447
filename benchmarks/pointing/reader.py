"""Learning to read marks, from the labels of a dataset's `elements`."""

import itertools
import random
import string
from collections.abc import Iterator, Sequence

import torch
from torch import Tensor, nn

from pointing.encoders import COLUMN_SIZE, EncodedMarks, words_of
from pointing.screens import EncodedScreen

ALPHABET = "\0 " + string.ascii_lowercase + string.digits
"""The first is CTC's blank."""
_STEPS, _BATCH, _WIDTH = 2500, 16, 128


class Reader(nn.Module):
    """Gives each column of a mark a letter, or the blank."""

    def __init__(self) -> None:
        super().__init__()
        self.layers = nn.Sequential(
            *_block(COLUMN_SIZE),
            _Neighbours(),
            *_block(3 * _WIDTH),
            _Neighbours(),
            *_block(3 * _WIDTH),
            nn.Linear(_WIDTH, len(ALPHABET)),
        )

    def forward(self, columns: Tensor) -> Tensor:
        """A row of logits for each column."""
        return self.layers(columns.float())

    @torch.no_grad()
    def read(self, marks: EncodedMarks) -> list[str]:
        """What each mark says."""
        strips = self.eval()(marks.columns).argmax(1).tensor_split(marks.ends[:-1])
        return ["".join(ALPHABET[code] for code, _ in itertools.groupby(one.tolist()) if code) for one in strips]


class _Neighbours(nn.Module):
    """Each column with the two beside it. A convolution would be set up anew for each length, which is slower."""

    def forward(self, columns: Tensor) -> Tensor:
        return torch.cat([columns.roll(1, 0), columns, columns.roll(-1, 0)], 1)


def _block(inputs: int) -> list[nn.Module]:
    return [nn.Linear(inputs, _WIDTH, bias=False), nn.BatchNorm1d(_WIDTH), nn.ReLU()]


def examples(screen: EncodedScreen) -> Iterator[tuple[Tensor, str]]:
    """The widest mark in each element with its label, if it is about as long as that label would be."""
    boxes = screen.marks.boxes
    centres, widths = screen.marks.centres, boxes[:, 2] - boxes[:, 0]
    for box, label in screen.written:
        inside = ((centres >= torch.tensor(box[:2])) & (centres <= torch.tensor(box[2:]))).all(1)
        text = " ".join(words_of(label))
        if not inside.any() or not text.isascii():
            continue
        widest = int((widths * inside).argmax())
        strip = screen.marks.strip(widest)
        whole = widths[widest] >= 0.7 * widths[inside].sum()
        if whole and 1.6 * len(label) <= len(strip) - 2 <= min(4.5 * len(label) + 7, 99):
            yield strip, text


def train_reader(screens: Sequence[EncodedScreen], seed: int) -> Reader:
    """With no screens, it is untrained. Each text is drawn about as often as any other, however often it is shown."""
    torch.manual_seed(seed)
    reader, rng = Reader(), random.Random(seed)
    if not screens:
        return reader
    strips: dict[str, list[Tensor]] = {}
    for strip, text in itertools.chain.from_iterable(map(examples, screens)):
        strips.setdefault(text, []).append(strip)
    known, weights = list(strips), list(itertools.accumulate(len(found) ** 0.5 for found in strips.values()))
    optimiser = torch.optim.AdamW(reader.parameters(), weight_decay=0.05, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 6e-3, total_steps=_STEPS, pct_start=0.1)
    for _ in range(_STEPS):
        texts = rng.choices(known, cum_weights=weights, k=_BATCH)
        batch = [rng.choice(strips[text]) for text in texts]
        lengths = [len(strip) for strip in batch]
        guesses = nn.utils.rnn.pad_sequence(list(reader(torch.cat(batch)).log_softmax(1).split(lengths)))
        codes = torch.tensor([ALPHABET.index(letter) for letter in "".join(texts)], dtype=torch.long)
        sizes = torch.tensor(lengths), torch.tensor([len(text) for text in texts])
        optimiser.zero_grad()
        nn.functional.ctc_loss(guesses, codes, *sizes, zero_infinity=True).backward()
        optimiser.step()
        schedule.step()
    return reader
