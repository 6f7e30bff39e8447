"""The pointing model and its baselines. Each gives a point for every instruction of a screen."""

import random
from collections.abc import Sequence

import torch
from torch import Tensor, nn

from pointing import chooser
from pointing.encoders import WORD_SIZE
from pointing.reader import Reader
from pointing.screens import EncodedScreen

_GRID, _PLACE_STEPS = 64, 1500


class Pointer:
    """Reads the marks, and chooses one. With no screens it is untrained, and with `deaf` it ignores instructions."""

    def __init__(self, screens: Sequence[EncodedScreen], reader: Reader, seed: int, deaf: bool) -> None:
        self._reader, self._deaf = reader, deaf
        lessons = [(self._evidence(screen), chooser.right_marks(screen)) for screen in screens]
        self._chooser = chooser.train_chooser(lessons, chooser.STEPS if screens else 0, seed)

    def _evidence(self, screen: EncodedScreen) -> chooser.Evidence:
        return chooser.evidence(screen, self._reader.read(screen.marks), self._deaf)

    @torch.no_grad()
    def points(self, screen: EncodedScreen) -> Tensor:
        """As shares of the width and the height."""
        centres = screen.marks.centres[self._chooser(self._evidence(screen)).argmax(1)]
        return centres / torch.tensor(screen.marks.size)


class PlaceGuesser:
    """Ignores the picture: learns from an instruction's words which point of a grid is likeliest to be right."""

    def __init__(self, screens: Sequence[EncodedScreen], seed: int) -> None:
        torch.manual_seed(seed)
        self._grid = (torch.cartesian_prod(torch.arange(_GRID), torch.arange(_GRID)) + 0.5) / _GRID
        self._layers = nn.Sequential(nn.Linear(WORD_SIZE, 64), nn.ReLU(), nn.Linear(64, _GRID**2))
        optimiser, rng = torch.optim.AdamW(self._layers.parameters(), 2e-3, fused=True), random.Random(seed)
        for _ in range(_PLACE_STEPS):
            batch = rng.choices(screens, k=3)
            right = torch.cat([self._right_points(screen) for screen in batch])
            chances = self._layers(torch.cat([_gists(screen) for screen in batch])).log_softmax(1)
            optimiser.zero_grad()
            (-(chances * right).sum() / right.sum().clamp(min=1)).backward()
            optimiser.step()

    def _right_points(self, screen: EncodedScreen) -> Tensor:
        targets = (torch.tensor(screen.targets) / torch.tensor(screen.marks.size * 2))[:, None]
        return ((self._grid >= targets[..., :2]) & (self._grid <= targets[..., 2:])).all(2)

    @torch.no_grad()
    def points(self, screen: EncodedScreen) -> Tensor:
        """As shares of the width and the height."""
        return self._grid[self._layers(_gists(screen)).argmax(1)]


def _gists(screen: EncodedScreen) -> Tensor:
    return torch.stack([one.vectors.float().mean(0) for one in screen.instructions])
