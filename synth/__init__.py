"""Verified synthetic training and test data for GUI agents."""

from synth.labels.scoring import score as score
