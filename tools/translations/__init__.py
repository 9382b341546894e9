"""Keeps the translations in step with the game, checks them, and compiles them."""
