"""Pictures that are cut into pieces, strips or tiles, and whether the cuts show."""
