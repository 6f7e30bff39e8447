"""Click several things in a given order."""
