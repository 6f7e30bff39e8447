"""Drag a handle or a piece."""
