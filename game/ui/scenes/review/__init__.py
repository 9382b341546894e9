"""Review: looking back over a game."""
