"""Settings, and backup."""
