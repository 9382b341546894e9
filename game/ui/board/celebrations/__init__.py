"""What the cards do when a game is won."""
