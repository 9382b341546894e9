"""How the engine says no."""

from game.engine.phrases import say


class BadInput(ValueError):
    """Input that cannot be used. The message names the cause, and is fit to show to a player.

    `args[0]` is the message as it was given, so a `Phrase` keeps its template. `str(error)` is plain text.
    """


class IllegalMove(BadInput):
    """A move that breaks a rule. The message names the rule."""


def quoted(text: str, limit: int = 20) -> str:
    """Somebody's text, made short and printable enough for a one-line message."""
    shown = "".join(letter if letter.isprintable() else "?" for letter in text[:limit])
    if len(text) > limit:
        shown += "..."
    # Translators: your language's quotation marks.
    return say('"{typed}"', typed=shown)
