"""Puzzles and games. The seed and the clock are passed in."""
