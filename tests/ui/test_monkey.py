from game.engine.games import GAMES
from tests.support.monkey import Monkey


def test_a_monkey_breaks_nothing_and_loses_no_card(launch, tmp_path):
    monkey = Monkey(tmp_path, seed=1)
    try:
        assert len(monkey.run(4000)) >= 8
        assert all(monkey.games[name] for name in GAMES)
    finally:
        monkey.game.close()
