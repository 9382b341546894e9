"""Scenes, controls and input. It knows nothing of solitaire's rules or of what is stored."""
