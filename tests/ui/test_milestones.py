"""The page of milestones, and what they bring."""

from tests.player.test_milestones import add, game
from tests.support.device import Device


def test_the_tenth_win_says_so_and_its_back_can_then_be_chosen(launch):
    device = add(Device(), *(game() for _ in range(9)))
    player = launch("game=westcliff-strict&deal=42", storage=device.storage).set(speed="off")
    assert player.tap("Menu", "Settings").shows("Card back: Stars") and not player.shows("Waves")
    player.tap("Back", "Menu", "Main menu", "Statistics", "Milestones")
    assert player.shows("Ten wins: Not yet earned. In any of the games. 9 of 10 · Reward: a card back")
    player.tap("Ten wins", "Back", "Back", "Continue")
    assert player.app.shell.look.back == "blue"
    assert player.win().shows("Milestone: Ten wins · Unaided · First win at Westcliff Strict.")
    assert player.tap("Main menu", "Statistics", "Milestones", "Ten wins: Earned").node("Ten wins").on
    assert player.restart().tap("Settings").node("Card back: Waves").on and not player.shows("Rings")


def test_a_reward_that_is_in_use_stays_on_offer_even_if_this_device_has_not_earned_it(launch):
    assert launch().set(table="plum").tap("Settings").node("Table: Plum").on
