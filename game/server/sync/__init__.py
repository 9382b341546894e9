"""Keeps what a player's devices send one another. It stores texts by name, and never reads them."""
