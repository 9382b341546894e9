"""Starts the game: the entry for the desktop and for the browser."""

from game.cli import main

if __name__ == "__main__":
    main()
