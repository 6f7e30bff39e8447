"""Puzzle mathematics and art that rules share."""
