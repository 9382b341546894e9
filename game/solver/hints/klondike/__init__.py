"""Hint for Klondike."""
