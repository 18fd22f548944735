"""The full board game, for people and the computer."""
