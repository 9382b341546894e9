"""Play on another device."""
