"""Flat shapes whose parts, holes, areas or layers are compared and counted."""
