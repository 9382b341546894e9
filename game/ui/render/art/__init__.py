"""Everything that is drawn: felt, cards, panels, icons and text. Lengths are whole device pixels."""
