"""Which control has the keyboard's focus."""


class Focus:
    def __init__(self) -> None:
        self.id = ""
        self.by_keyboard = False  # the focus shows, and follows the scenes
        self.has_moved = False  # by our own doing, and the host has yet to be told

    def move_to(self, control: str) -> None:
        self.id, self.by_keyboard, self.has_moved = control, True, True

    def clear(self) -> None:
        """If the keyboard is in use, it goes on from the first control."""
        self.id = ""
