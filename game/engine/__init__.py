"""The rules of the games: pure Python, with no screen, clock or storage."""
