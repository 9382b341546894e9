"""What the player sees after an unexpected error."""

from game.engine.phrases import say
from game.ui.toolkit.dialog import Dialog
from game.ui.toolkit.scene import Shell
from game.ui.toolkit.widgets import Button


class ErrorDialog(Dialog):
    def __init__(self, shell: Shell, all_saved: bool) -> None:
        words = (
            say("The game ran into an error of its own. Your game is as it was last saved.")
            if all_saved
            else say("The game ran into an error of its own. Your latest moves could not be saved.")
        )
        home = Button("home", say("Go to the menu"), shell.nav.home, primary=True)
        super().__init__(shell, say("Something went wrong"), words, home)
