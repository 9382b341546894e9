"""Pocket Solitaire. Everything in this package is internal; docs/architecture.md lists what is public."""
