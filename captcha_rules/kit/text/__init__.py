"""Questions in words, and the notes that they are written on."""
