"""A walk through every scene, by taps. It pauses at each stop, and gives that stop's name."""

from datetime import date, timedelta

from game.engine.games import DAILY_GAMES, families
from game.engine.moves import DRAW
from game.host import base
from game.player.daily_puzzles import daily_puzzle
from game.player.saves import Slot
from game.resources import asset
from game.server.database import open_database
from game.ui.scenes.guide.steps import steps
from game.ui.services.manual import chapters
from tests.support.browser import link_before_finish
from tests.support.device import Device
from tests.support.games import KLONDIKE1, KLONDIKE3
from tests.support.lost_games import hasty_game
from tests.support.storage import draw, keep
from tests.support.sync import SERVER, Line, Service
from tests.support.years import play_day

TODAY = date(2026, 9, 29)  # a month with a long name
_PICTURE = asset("icons/app-180.png")
_LOST = "game=klondike1&deal=1&moves=7D-7,KH-1,AD-4,AD-F,2D-F,D,QC-1,D,4S-5,D,6C-7"
_TIMES = (
    '{"players": 12345, "fastest": 61, "median": 250, "faster_than": 0.7,'
    ' "histogram": [{"from": 60, "count": 12000}, {"from": 120, "count": 345}]}'
)


def follow(game, link):
    return game.post(base.OPEN_LINK, fragment=link, fresh=False).frame().settle()


def first_visit(game):
    yield "menu"
    game.tap("Statistics")
    yield "statistics, empty"
    game.tap("Milestones")
    yield "milestones, none"
    game.tap("Back", "Back", "Settings")
    yield "settings"
    game.tap("Language")
    yield "languages"
    game.tap("Close", "Your own picture").post(base.FILE_CHOSEN, name="a", data=_PICTURE.read_bytes()).frame()
    game.post(base.FILE_CHOSEN, name="a", data=b"{}").frame().settle()
    yield "own picture, refusing another"
    game.tap("Use it", "Restore a backup")
    yield "backup files"
    game.post(base.FILE_CHOSEN, name="a", data=b"{}").frame().settle()
    yield "not restored"
    game.tap("OK", "Back").app.wiring.backups.warn_of_safari()
    yield "safari"
    game.settle().tap("Got it", "All games")
    yield "all games"
    game.tap("Vegas", "Draw 3", "Level: Medium")
    yield "choices of a family"
    game.tap("Deal number")
    yield "keypad"
    game.type("0").key("return")
    yield "keypad, refusing"
    game.tap("Close", "Klondike", "Draw 3", "Deal number").type("1").key("return").settle()
    yield "lost deal"
    game.wait(1).tap("Play it anyway", "Menu", "History")  # any sooner, it may count as a double tap
    yield "history, empty"


def manuals(game):
    game.tap("How to play")
    for rules, *_ in families():
        for title, _ in chapters(rules).values():
            game.scroll_to_top().tap(rules.family.name, title)
            yield f"manual, {rules.family.name}, {title}"
    game.scroll_to_top().tap("Klondike", "Rules", "Try a guided game")
    for step in steps():
        yield f"guide, {step.title}"
        game.tap(step.move.card or "pile:stock").wait(1).settle()
    yield "guide, won"


def tables(game):
    for name in ("westcliff", "westcliff-strict", "easthaven", "vegas3", "klondike1"):
        follow(game, f"game={name}&deal={ {'westcliff': 90, 'easthaven': 17, 'vegas3': 16}.get(name, 15) }")
        yield f"{name}, goal"
        game.tap("Got it", "pile:stock", "Hint")
        yield f"{name}, hint"
        if name == "westcliff-strict":
            game.tap("Show all discards")
            yield "discards"
    game.tap("Rescue")
    yield "rescue, offer"
    game.tap("Rescue me")
    yield "tip"
    game.tap("Close the tip")
    follow(game, _LOST).tap("Rescue")
    yield "rescue, way back"
    game.tap("Close", "Menu")
    yield "game menu"
    follow(game, "game=klondike3&deal=21&moves=7S-3" + ",D" * 8).wait(1).settle()
    yield "dead end"
    follow(game, link_before_finish("vegas3", 16))
    yield "finish"
    game.tap("Finish")
    yield "win, shared"
    game.tap("Main menu")
    yield "menu, with games going"
    game.tap("All games", "Easthaven")
    yield "choices, with a game going"
    game.tap("Close", "Back")
    game.expects_errors, game.app.scene.update = True, None
    game.frame().settle()
    yield "error"


def cells_and_rows(game):
    follow(game, "game=freecell&deal=617")
    yield "freecell, goal"
    game.tap("Got it", "Hint")
    yield "freecell, hint"
    game.drag("KC", "C").tap("Hint")
    yield "freecell, lost"
    game.tap("See why")
    yield "freecell, review"
    follow(game, link_before_finish("freecell", 1)).tap("Menu")
    yield "freecell, menu"
    game.tap("Close")
    yield "freecell, with empty columns"
    follow(game, "game=spider4&deal=5")
    yield "spider, goal"
    game.tap("Got it", "pile:stock", "Hint")
    yield "spider, hint"
    game.tap("Menu")
    yield "spider, menu"
    game.tap("Change")
    yield "spider, choices"
    game.restart().tap("Menu", "Main menu", "Statistics")
    yield "spider, statistics"


def reviews(game):
    keep(game.app.player, hasty_game(KLONDIKE3, 3))
    game.restart().tap("Continue Klondike Draw 3").wait(1).settle().tap("See why")
    yield "review, first"
    if game.shows("See the cards"):
        game.tap("See the cards")
    game.tap("Better move")
    yield "review, better move"
    game.tap("Close Review", "Menu", "New game")
    follow(game, "game=westcliff-strict&deal=42&beat=754")
    yield "a time to beat"
    game.win()
    yield "first win"
    game.tap("Review")
    yield "review of a win"
    follow(game, "game=klondike1&deal=15").tap("Menu", "Main menu", "History")
    yield "history"
    game.tap("Lost by a mistake")
    yield "attempt"
    game.tap("Close", "Game: All games", "Easthaven")
    yield "history, narrowed to nothing"
    game.tap("Back", "Statistics", "Next game")
    yield "statistics, with a habit"


def puzzles(game):
    def look(name):
        yield name
        if game.shows("See the cards"):
            game.tap("See the cards")

    for day in (date(2026, 1, 3), date(2026, 1, 4)):
        follow(game, f"puzzle={day}")
        yield from look(f"puzzle of {day}")
        puzzle = daily_puzzle(day)
        game.tap("pile:stock") if puzzle.trap == DRAW else game.drag(*puzzle.trap).wait(0.3)
        yield from look(f"puzzle of {day}, wrong")
        game.tap("Answer")
        yield from look(f"puzzle of {day}, answer")
    game.app.player.puzzles.note_answer(TODAY.isoformat(), True)
    game.tap("Done")
    yield "menu, with the puzzle solved"


def habits(game):
    player = game.app.player
    for days_ago in range(40, 0, -1):
        game.host.date = TODAY - timedelta(days_ago)
        play_day(player, game.host.date, list(DAILY_GAMES.values())[: days_ago % 3])
    game.host.date = TODAY
    game.restart().tap("Daily Deal", "Daily Klondike Draw 1", "Got it", "pile:stock", "Menu")
    yield "daily menu"
    game.tap("Main menu", "Daily Deal", "Daily Westcliff Strict").wait(100).win()
    yield "daily win"
    game.tap("Main menu")
    yield "menu, with dailies"
    game.tap("Daily Deal")
    yield "calendar"
    game.host.server, game.host.request = (
        "http://times.invalid",
        lambda *_: base.Pending(base.Reply(200, _TIMES)),
    )
    game.tap("Daily Westcliff Strict, won in").until("Players")
    yield "daily times"
    game.tap("Close", "Back", "Statistics")
    yield "statistics"
    game.tap("Milestones")
    yield "milestones"
    game.tap("Back", "Game: Westcliff Strict")
    yield "game list"
    game.tap("Vegas Draw 3")
    yield "statistics, vegas"
    game.tap("Reset statistics")
    yield "reset"


def sync(game):
    database = open_database(str(game.data_dir / "server" / "sync.sqlite3"))
    line = Line(Service(database))
    game.host.server, game.host.request = SERVER, line.request
    game.tap("Settings", "Play on another device")
    yield "sync, off"
    game.tap("Enter a code", "B", "Connect")
    yield "code pad, refusing"
    game.tap("Close").wait(1).tap("Show a code")
    yield "sync, a code"
    line.is_cut = True
    game.wait(1).tap("Close").wait(4).settle()
    yield "sync, failing"
    game.tap("Recovery link")
    yield "recovery link"
    game.wait(1).tap("Close").wait(1).tap("Delete the server's copy")
    yield "deleting the server's copy"
    game.wait(1).tap("Cancel").wait(1).tap("Close")
    yield "settings, with sync"
    follow(game, "join=BBBBBBBBBBBB")
    yield "invitation"
    line.is_cut = False
    follow(game, "game=klondike1&deal=15").tap("Got it", "pile:stock", "Menu").wait(30).settle()
    line.server.pair(game.app.player, phone := Device())
    draw(phone, phone.library.load(Slot(KLONDIKE1)))
    line.server.sync(phone)
    game.post(base.RETURNED).frame().settle().tap("Close")
    assert game.shows("Go there")
    yield "played on another device"
    database.engine.dispose()


WALKS = (first_visit, manuals, tables, cells_and_rows, reviews, puzzles, habits, sync)
