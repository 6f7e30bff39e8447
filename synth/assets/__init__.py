"""Fonts, icons, objects, photos and word lists. Each third-party package is reached through one module here."""
