"""Find a move or follow a path."""
