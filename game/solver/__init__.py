"""Searching positions: verdicts, Rescue, hints and dead ends."""
