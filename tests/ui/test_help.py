"""Hint, Rescue, dead ends and Solvable deals only, as the player meets them."""

import pytest

from game.engine.games import GAMES
from game.engine.moves import DRAW, format_moves
from game.engine.session import Session
from game.host.base import Pending
from game.solver.hints import hints
from game.solver.jobs import complete
from game.solver.rescue import WayBack
from game.solver.solve import solve
from tests.support.hint_games import follow_hints
from tests.support.samples import some

WINNABLE = "game=klondike3&deal=42"
LOST_FROM_THE_START = "game=klondike3&deal=1"
LOST_BY_ITS_LAST_MOVE = "game=klondike1&deal=1&moves=7D-7,KH-1,AD-4,AD-F,2D-F,D,QC-1,D,4S-5,D,6C-7"
HARD = "game=klondike3&deal=817"
DEAD_END = "game=klondike3&deal=21&moves=7S-3" + ",D" * 8


def verdict(session):
    return complete(solve(session.rules, session.position)).verdict


def test_hint_gives_its_reason_and_then_the_next_best(launch):
    game = launch("game=klondike1&deal=15")
    expected = complete(hints(game.session.rules, game.session.position))
    assert len(expected) > 1
    for hint in (*expected, expected[0]):
        assert game.tap("Hint").table.advice.hint == hint and game.shows(hint.reason)
    assert game.host.spoken[-1].startswith("Hint: ")


def test_pressing_hint_and_following_it_never_goes_in_circles(launch):
    game, seen = launch(WINNABLE).set(speed="off"), set()
    while not game.session.won and (hint := game.touch("Hint").settle().table.advice.hint):
        assert game.session.position not in seen
        seen.add(game.session.position)
        game.play([hint.move])
    assert len(seen) > 20


def test_rescue_plays_five_moves_after_our_own_spot_and_one_undo_takes_them_back(launch):
    game = launch(WINNABLE).play("D").tap("Rescue", "Rescue me")
    before, seconds = game.session.position, game.session.seconds
    assert game.wait(4).shows("Rescue begins in 1") and game.session.seconds == seconds
    game.wait(1).frame()
    assert game.table.board.animator.busy and game.wait(2).table.board.animator.busy
    assert sum(move != DRAW for move in game.session.actions[-1].moves) == 5
    assert game.session.rescued and verdict(game.session) == "winnable"
    assert game.touch("Undo").wait(1).table.board.animator.position == before


@pytest.mark.parametrize("taps", [("Play on",), ("Rescue me", "Close the tip")])
def test_declining_rescue_or_closing_its_ad_changes_nothing(launch, taps):
    game = launch(WINNABLE).tap("Rescue", *taps).wait(6)
    assert game.host.title == "Klondike Draw 3" and not game.session.can_undo and not game.session.rescued


@pytest.mark.parametrize(
    ("outcome", "helped"), [("viewed", True), ("unavailable", True), ("dismissed", False)]
)
def test_the_sites_ad_decides_and_one_that_fails_gives_the_moves_anyway(launch, outcome, helped):
    game = launch(WINNABLE, ads=[]).tap("Rescue", "Watch the ad").wait(20)
    game.host.ads[0].answer = outcome
    assert game.frame().settle().session.rescued is helped


@pytest.mark.parametrize("answer", [False, None])
def test_where_the_site_has_no_ad_ready_or_never_says_none_is_offered_and_the_moves_are_free(launch, answer):
    game = launch(WINNABLE, ads=[], ad_request=Pending(answer)).tap("Rescue").wait(2)
    game.host.ad_request.answer = True  # too late to change the button under the player's finger
    assert not game.wait(1).shows("Watch the ad")
    assert game.tap("Rescue me").session.rescued and not game.host.ads


def test_the_button_at_which_a_page_starts_the_ad_goes_in_the_frame_that_closes_the_offer(launch):
    game = launch(WINNABLE, ads=[]).tap("Rescue")
    assert [node.name for node in game.host.nodes if node.in_tap == "show ad"] == ["Watch the ad"]
    assert not [node for node in game.touch("Play on").host.nodes if node.in_tap]


@pytest.mark.parametrize("name", some(GAMES))
@pytest.mark.parametrize("auto_move", [True, False])
def test_rescue_again_and_again_wins(launch, name, auto_move):
    game = launch(f"game={name}&deal=5", ads=[]).set(auto_move=auto_move, speed="off")
    for _ in range(40):
        game.touch("Finish" if game.session.can_finish else "Rescue").settle()
        if not game.session.won:
            game.touch("Watch the ad").host.ads[-1].answer = "viewed"
            game.frame().settle()
        if game.session.won:
            break
    assert game.host.title == "You won"


def test_lost_position_gets_no_ad_but_the_way_back(launch):
    game = launch(LOST_BY_ITS_LAST_MOVE).play("D D").tap("Rescue")
    assert game.host.title == "Lost since move 11" and not game.shows("Rescue me")
    assert (
        verdict(game.tap("Go back to where it could be won").session) == "winnable"
        and game.session.undone == 3
    )


def test_deal_that_was_lost_from_the_start_is_called_so(launch):
    game = launch(LOST_FROM_THE_START)
    assert game.shows("Deal #1 cannot be won")
    assert game.play("D").tap("Rescue").shows("Lost from the start") and not game.shows(
        "Go back to where it could be won"
    )


def test_search_can_be_cancelled_and_when_out_of_time_offers_to_look_longer(launch):
    game = launch().set(solvable_only=False).restart(HARD).touch("Rescue")
    assert game.shows("Looking for a way") and game.touch("Cancel").host.title == "Klondike Draw 3"
    game.touch("Rescue").frame(3)
    assert game.shows("Could not tell") and not game.shows("Rescue me")
    assert game.touch("Look longer").frame(3).shows("Looking for a way")


def buttons(game):
    return [node.name for node in game.host.nodes if node.role == "button"]


def test_a_dead_end_opens_rescues_panel_once_and_hint_and_rescue_open_the_same(launch):
    game = launch(DEAD_END).wait(1).settle()
    panel = game.host.title, buttons(game)
    assert panel == ("Lost from the start", ["New game", "Review", "Undo", "Close"])
    assert game.shows("No moves left") and "No moves left" in game.host.spoken[-1]
    assert game.tap("Close").play("D").wait(5).app.scene is game.table
    for way in ("Hint", "Rescue"):
        assert (game.tap(way).host.title, buttons(game)) == panel and game.shows("No moves left")
        game.tap("Close")
    assert game.tap("Rescue", "Review").host.title.startswith("Review")


def test_the_panel_waits_for_a_player_who_is_still_tapping_the_stock(launch):
    game = launch("game=klondike3&deal=21&moves=7S-3")
    for _ in range(20):
        assert game.touch("pile:stock").wait(0.6).app.scene is game.table
    assert game.wait(0.6).settle().shows("No moves left")
    assert game.tap("New game").session.deal != 21 and game.wait(2).app.scene is game.table


def test_an_undo_out_of_a_dead_end_calls_the_panel_off(launch):
    game = launch(DEAD_END).key("u")
    assert game.wait(5).app.scene is game.table


def test_hint_with_nothing_to_say_opens_the_panel_but_claims_no_dead_end(launch):
    game = launch("game=klondike3&deal=25&moves=" + "D," * 15 + "5S-4,4D-4").tap("Hint")
    assert game.shows("Hint sees no useful move") and not game.shows("No moves left")
    assert (game.host.title == "This game can be won") == (verdict(game.session) == "winnable")
    assert not game.tap("Close", "Rescue").shows("Hint sees")


def test_the_panel_counts_the_losing_move_as_the_table_and_review_do(launch):
    game = launch("game=klondike1&deal=1").play("7D-7 KH-1")  # an Ace and a 2 follow by themselves
    game.play("D QC-1 D 4S-5 D 6C-7")
    number = game.session.move_count
    assert number > len(game.session.actions) - 1
    assert game.tap("Rescue").host.title == f"Lost since move {number}"
    assert buttons(game)[:2] == ["Go back to where it could be won", "See why"]
    assert game.tap("See why").shows(f"at move {number}")


def test_rescue_asks_for_no_ad_when_finish_is_on_offer(launch):
    game = launch("game=westcliff-strict&deal=42").set(speed="off").play_to_finish().key("r").settle()
    assert game.host.title == "You won" and not game.session.rescued


def test_new_games_are_winnable_unless_the_setting_is_off(launch):
    game = launch(WINNABLE).set(speed="off")
    for _ in range(12):
        assert verdict(game.key("n").settle().session) == "winnable"
    assert not game.set(solvable_only=False).restart(LOST_FROM_THE_START).shows("cannot be won")


def test_a_long_look_for_a_winnable_deal_is_told_until_the_deal_is_there(launch, monkeypatch):
    game, number = launch(WINNABLE).set(speed="off"), [1]
    monkeypatch.setattr("game.ui.services.game_starter._random_deals", lambda: iter(lambda: number[0], 0))
    assert not game.key("n").wait(0.1).shows("Looking for a deal")
    assert game.frame(0.5).frame().shows("Looking for a deal")
    number[0] = 13
    assert game.settle().session.deal == 13 and not game.shows("Looking for a deal")


def test_typed_deal_that_cannot_be_won_is_told_first_and_can_still_be_played(launch):
    game = launch(WINNABLE).tap("Menu", "Change", "Deal number", "1", "Deal")
    assert game.shows("Deal #1 cannot be won") and game.session.deal == 42
    assert game.tap("Play it anyway").session.deal == 1


def test_hints_reason_stays_for_as_long_as_its_lights(launch):
    game = launch(WINNABLE).tap("Hint")
    hint = game.table.advice.hint
    assert game.wait(60).shows(hint.reason) and game.tap("Menu", "Close").shows(hint.reason)
    assert not game.play([hint.move]).shows(hint.reason)


def test_ad_that_has_not_answered_after_two_minutes_gives_the_moves(launch):
    game = launch(WINNABLE, ads=[]).tap("Rescue", "Watch the ad").wait(119)
    assert not game.session.rescued and game.rest < 1
    assert game.wait(1).session.rescued


def test_going_back_names_the_move_that_lost_the_game(launch):
    game = launch(LOST_BY_ITS_LAST_MOVE).play("D D").tap("Rescue")
    lesson = "The game was lost by moving the 6 of clubs onto the 7 of diamonds"
    assert game.shows(lesson)
    assert game.tap("Go back to where it could be won").shows(f"{lesson}. From here the game can be won")


def test_no_move_is_blamed_without_proof(launch, monkeypatch):
    def unsure(rules, history):
        yield
        return WayBack(2, certain=False), ()

    monkeypatch.setattr("game.ui.scenes.table.rescue.way_back", unsure)
    game = launch(LOST_BY_ITS_LAST_MOVE).tap("Rescue")
    assert (
        game.shows("could still be won after move 2")
        and game.host.title == "This position cannot be won"
        and not game.shows("lost by")
    )
    assert not game.tap("Go back to where it could be won").shows("lost by")


def lost_by_hint(launch, name, deal):
    session = Session.dealt(GAMES[name], deal)
    list(follow_hints(session))
    return launch(f"game={name}&deal={deal}&moves={format_moves(session.moves, ',')}").set(speed="off")


def tap_what_hint_lights(game, most=400):
    for _ in range(most):
        if game.session.won or game.session.can_finish:
            break
        assert game.tap("Hint").shows("Proved winning line. ")
        game.tap(game.table.advice.hint.move.card or "pile:stock")
    return game


@pytest.mark.parametrize(("name", "deal"), [("westcliff-strict", 15), ("klondike3", 12), ("easthaven", 5)])
def test_after_rescues_way_back_hint_wins_also_across_a_restart(launch, name, deal):
    game = lost_by_hint(launch, name, deal).tap("Rescue", "Go back to where it could be won")
    tap_what_hint_lights(tap_what_hint_lights(game.restart(killed=True), 9).restart(killed=True))
    assert game.session.won or game.tap("Finish").session.won


def test_after_trying_again_from_review_hint_wins(launch):
    game = lost_by_hint(launch, "westcliff-strict", 15).tap("Rescue", "See why", "Try again")
    assert tap_what_hint_lights(game).session.won or game.tap("Finish").session.won


def test_in_a_rescued_game_that_is_lost_again_hint_lights_nothing_and_says_why(launch):
    game = lost_by_hint(launch, "westcliff-strict", 15).tap(
        "Rescue", "Go back to where it could be won", "Redo", "Hint"
    )
    assert game.shows("Lost since move") and not game.table.advice.hint
