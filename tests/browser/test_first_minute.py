from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

from game.engine.moves import DRAW
from game.ui.scenes.guide.steps import steps


def test_a_newcomer_wins_the_guided_game_by_touch_and_gets_an_easy_deal(visitors):
    tab = visitors.open(timezone_id="Asia/Kolkata")
    tab.press("Learn to play")
    assert tab.violations() == []
    for number, (_, move, title, _) in enumerate(steps()):
        tab.is_on(title)
        if move == DRAW or number % 2:
            tab.tap(tab.pile("stock") if move == DRAW else tab.card(move.card))
        else:
            tab.drag(move.card, move.target)
    tab.is_on("You won")
    tab.press("Go on")
    tab.sees("Level: Easy")

    left = float(tab.frame.evaluate("solitaire.call('[\"secondsToMidnight\"]')"))
    then = datetime.now(ZoneInfo("Asia/Kolkata")) + timedelta(seconds=left + 1)
    assert (then.hour, then.minute) == (0, 0)
