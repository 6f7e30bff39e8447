"""Lines to follow: knots, links, metro maps, strands, streets and tracks."""
