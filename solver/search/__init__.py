"""Questions about words, answered on the index's planes."""
