"""What the page itself says: before the game runs, or when it cannot."""

from game.engine.phrases import say, say_as

PAGE_WORDS: dict[str, str] = {
    "description": say(
        "Klondike, Westcliff, Easthaven and Vegas solitaire, with fair hints and a daily deal."
    ),
    "loading": say("Loading"),
    "slow": say("This is taking longer than it should."),
    "failed": say("The game could not be loaded. Check your connection."),
    "crashed": say("Something went wrong. Start again to go on from your last save."),
    "retry": say_as("page", "Try again"),
    "restart": say("Start again"),
    # Translators: on a picture of the player's table, while the game loads.
    "waking": say("Waking up…"),
    "tapKept": say("Waking up… Your tap is kept"),
    # Translators: describes that picture. {title} is the name of a game or a screen.
    "picture": say("{title}, as you left it. The game is waking up.", title="{title}"),
}
