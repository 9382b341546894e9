"""A game in play, and the sheets that rise over it."""
