"""Puzzle mathematics and art: a common vocabulary here, and a sub-package for each topic. See docs/rules.md."""
