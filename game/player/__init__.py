"""What is kept for a player, and its format."""
