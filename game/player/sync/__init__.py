"""Keeps a player's devices alike, through a server that stores what they send and merges nothing."""
