"""Click the things that fit a description."""
