"""What the toolbar, the offers and the keys can ask of the table."""

from typing import NamedTuple

from game.ui.toolkit.canvas import Callback


class Commands(NamedTuple):
    undo: Callback
    redo: Callback
    hint: Callback
    rescue: Callback
    finish: Callback
    menu: Callback
    result: Callback
