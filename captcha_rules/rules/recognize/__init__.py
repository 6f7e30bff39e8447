"""Recognise objects in tiles."""
