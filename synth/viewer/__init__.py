"""Ways to look at samples."""
