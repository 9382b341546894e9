"""Everything on the screen: the loop, gestures, layout, art, animation, widgets and scenes."""
