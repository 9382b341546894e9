"""Starts the game on the desktop. In the browser, build/boot/ does."""

from game.cli import main

if __name__ == "__main__":
    main()
