"""Everyday things: how they are chosen, named and painted."""
