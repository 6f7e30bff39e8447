"""Cubes joined face to face and floating in space, and whether a picture of them leaves any in doubt."""

from collections.abc import Sequence

import numpy as np

from captcha_rules.kit.blocks3d import Block
from captcha_rules.kit.render3d import FAR, Camera

_SPOTS = np.array([(a, b) for a in (0.15, 0.5, 0.85) for b in (0.15, 0.5, 0.85)])


def every_cube_shows(blocks: Sequence[Block], elevation: float, azimuth: float) -> bool:
    """Whether each shows two thirds of a face, and none lies over one that it does not touch.

    The camera must look along no face.
    """
    camera, cubes = Camera(elevation, FAR, 1, (0, 0), azimuth), np.array(blocks, float)
    spots = camera.project(cubes)
    apart = abs(cubes[:, None] - cubes).max(axis=2) > 1
    if (np.linalg.norm(spots[:, None] - spots, axis=2)[apart] < 1.05).any():
        return False
    faces = np.array([np.insert(_SPOTS, axis, camera.toward[axis] > 0, axis=1) for axis in range(3)])
    points = (cubes[:, None, None] + faces)[..., None, :]
    low, high = (cubes - points) / camera.toward, (cubes + 1 - points) / camera.toward
    enters, leaves = np.minimum(low, high).max(axis=-1), np.maximum(low, high).min(axis=-1)
    hidden = (leaves > np.maximum(enters, 0) + 1e-6).any(axis=-1)
    return bool((hidden.sum(axis=-1).min(axis=-1) <= 3).all())
