"""The games that are over, to review, play again and share."""
