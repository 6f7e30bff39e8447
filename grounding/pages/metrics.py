"""How a measured quantity moves over time. Each shape gives readings out of 100."""

import math
from collections.abc import Callable
from itertools import accumulate

from synth.seeds import Rng

_READINGS = 61


def sample_readings(shape: str, rng: Rng) -> list[float]:
    """One series, in one of `SHAPES`."""
    return [min(max(value, 0.5), 98) for value in SHAPES[shape](rng)]


def _drifting(rng: Rng) -> list[float]:
    """Load, which wanders round its usual level."""
    usual, jolt = rng.uniform(25, 60), rng.uniform(3, 8)
    jolts = (rng.gauss(0, jolt) for _ in range(_READINGS - 1))
    return list(accumulate(jolts, lambda level, step: level + step + (usual - level) / 9, initial=usual))


def _sawtooth(rng: Rng) -> list[float]:
    """Memory, which fills and is freed."""
    floor, rise, period, phase = rng.uniform(25, 50), rng.uniform(15, 38), rng.randint(11, 40), rng.randrange(40)
    return [floor + rise * ((at + phase) % period) / period + rng.spread(0.6) for at in range(_READINGS)]


def _bursts(rng: Rng) -> list[float]:
    """Work that comes in batches, and drains away."""
    kept = rng.uniform(0.2, 0.75)
    arrivals = (rng.uniform(30, 75) if rng.chance(0.08) else rng.uniform(0, 4) for _ in range(_READINGS))
    return list(accumulate(arrivals, lambda left, more: left * kept + more))


def _steps(rng: Rng) -> list[float]:
    """A pool, which is resized now and then."""
    changes = (rng.choice((-16, -8, 8, 16)) if rng.chance(0.1) else 0 for _ in range(_READINGS - 1))
    return list(accumulate(changes, lambda size, step: min(max(size + step, 12), 88), initial=rng.uniform(30, 65)))


def _spiky(rng: Rng) -> list[float]:
    """Latency, with a long tail."""
    usual = rng.uniform(14, 32)
    return [usual * rng.lognormvariate(0, 0.12) * (2.6 if rng.chance(0.04) else 1) for _ in range(_READINGS)]


def _swell(rng: Rng) -> list[float]:
    """Traffic, which has a busy time."""
    quiet, peak, width = rng.uniform(12, 30), rng.randrange(_READINGS), rng.uniform(10, 24)
    return [(quiet + 48 * math.exp(-(((at - peak) / width) ** 2))) * rng.uniform(0.9, 1.1) for at in range(_READINGS)]


SHAPES: dict[str, Callable[[Rng], list[float]]] = {
    "drifting": _drifting,
    "sawtooth": _sawtooth,
    "bursts": _bursts,
    "steps": _steps,
    "spiky": _spiky,
    "swell": _swell,
}
