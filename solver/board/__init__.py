"""Full boards: positions, scoring, the best moves, and game records."""
