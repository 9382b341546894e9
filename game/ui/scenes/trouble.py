"""What the player sees after an unexpected error."""

from typing import TYPE_CHECKING

from game.ui.scenes.dialog import Dialog
from game.ui.widgets import Button

if TYPE_CHECKING:
    from game.ui.app import App


class Trouble(Dialog):
    def __init__(self, app: "App", saved: bool) -> None:
        state = "Your game is as it was last saved." if saved else "Your latest moves could not be saved."
        words = f"The game ran into an error of its own. {state}"
        super().__init__(app, "Something went wrong", words, Button("Go to the menu", app.home, primary=True))
