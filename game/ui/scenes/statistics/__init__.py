"""Statistics for each game."""
