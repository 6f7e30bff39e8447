"""Widgets, with their state and response to actions, and the pages and devices that they sit in."""
