"""Pixels: the art, and drawing only what changed."""
