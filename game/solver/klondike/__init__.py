"""Klondike as the solver sees it: sets of cards as bits, and steps in place of moves."""
