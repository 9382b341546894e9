"""A guided game of a minute, for a newcomer."""
