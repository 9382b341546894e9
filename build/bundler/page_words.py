"""What the pages themselves say: before the game runs, when it cannot, and to a search engine."""

from game.engine.phrases import say, say_as
from game.engine.rules import Rules
from game.host.site import Site
from game.ui.services import manual
from game.ui.toolkit import joined

PAGE_WORDS: dict[str, str] = {
    "loading": say("Loading"),
    "slow": say("This is taking longer than it should."),
    "failed": say("The game could not be loaded. Check your connection."),
    # Translators: Lockdown Mode is a setting of an iPhone's. Use Apple's name for it in your language.
    "unsupported": say(
        "This browser cannot run the game. It is too old, or has WebAssembly off, as in Lockdown Mode."
    ),
    "crashed": say("Something went wrong. Start again to go on from your last save."),
    "retry": say_as("page", "Try again"),
    "restart": say("Start again"),
    # Translators: on a picture of the player's table, while the game loads.
    "waking": say("Waking up…"),
    "tapKept": say("Waking up… Your tap is kept"),
    # Translators: describes that picture. {title} is the name of a game or a screen.
    "picture": say("{title}, as you left it. The game is waking up.", title="{title}"),
}

GAME_PAGE_WORDS: dict[str, str] = {
    "play": say("Play"),
    # Translators: a link from a game's web page to the game alone.
    "alone": say("Play in the whole window"),
    "contents": say("How to play"),
    # Translators: heads the links to the other games' pages.
    "games": say("All games"),
    "languages": say("Language"),
    "needs_script": say("The game needs JavaScript."),
    "privacy": say("Privacy policy"),
}

NOT_FOUND_WORDS: dict[str, str] = {
    "title": say("Page not found"),
    "missing": say("There is no page at this address."),
    "play": GAME_PAGE_WORDS["play"],
    "privacy": GAME_PAGE_WORDS["privacy"],
}


def description(site: Site) -> str:
    games = joined.with_commas(*(family[0].family.name for family in site.families))
    # Translators: for search engines. {games} is a list: "Klondike, Westcliff, Vegas".
    return say("Solitaire in your browser, with fair hints and no sign-up: {games}.", games=games)


def game_title(rules: Rules) -> str:
    # Translators: a web page's title, in the words that people search for.
    return say("{game} solitaire: play online, with rules and strategy", game=rules.title)


def game_description(rules: Rules) -> str:
    # Translators: for search engines. The game's goal follows it.
    return joined.sentences(say("Play {game} in your browser.", game=rules.title), manual.goal(rules))
