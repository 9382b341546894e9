"""The parts of a card table: its layout, its moving cards, and the hand that moves them."""
