import pytest

from game.engine.games import DAILY_GAMES
from game.solver.jobs import complete
from game.solver.relatives import search as searching
from game.solver.relatives.search import search
from game.solver.replay import wins
from game.solver.solve import solve
from tests.reference import referee
from tests.support.games import KLONDIKE3, RELATIVES, VEGAS1, VEGAS3
from tests.support.samples import sample
from tests.support.verdicts import crowded_endgame, reference_positions, reference_verdicts, verdict


def relatives_verdict(rules, position, effort):
    found = complete(search(rules, position, effort))
    assert found.verdict != "winnable" or complete(wins(rules, position, found.moves))
    return found.verdict


@pytest.mark.parametrize("rules", RELATIVES, ids=lambda rules: rules.name)
def test_deals_get_the_reference_verdicts_and_lines_that_the_referee_accepts(rules):
    reference, decided = reference_verdicts(rules), 0
    for deal in range(1, sample(16, 61)):
        found = complete(solve(rules, rules.deal(deal), 1000))
        assert {found.verdict, reference.get(deal)} != {"winnable", "unwinnable"}, deal
        assert referee.wins(rules.name, deal, map(str, found.moves)) == (found.verdict == "winnable")
        decided += found.verdict != "unknown"
    assert decided >= sample(10, 40)


def test_a_deal_that_is_lost_with_any_number_of_passes_is_not_won_with_three():
    lost = [deal for deal, known in reference_verdicts(KLONDIKE3).items() if known == "unwinnable"]
    verdicts = [verdict(VEGAS3, VEGAS3.deal(deal), 500) for deal in lost[:30]]
    assert "winnable" not in verdicts and verdicts.count("unwinnable") >= 15


@pytest.mark.parametrize("rules", DAILY_GAMES.values(), ids=DAILY_GAMES)
def test_it_never_contradicts_the_search_of_a_game_that_has_its_own(rules):
    endgames = map(crowded_endgame, range(sample(100, 400))) if rules.mechanics.has_foundations else ()
    pairs = [
        (relatives_verdict(rules, position, 300), verdict(rules, position, 3000))
        for position in (*map(rules.deal, range(1, sample(11, 41))), *endgames)
    ]
    assert not [pair for pair in pairs if set(pair) == {"winnable", "unwinnable"}]
    assert sum(ours == theirs for ours, theirs in pairs) >= 0.8 * len(pairs)


@pytest.mark.parametrize("name", ["positions.tsv", "traps.tsv"])
def test_it_never_contradicts_the_reference_positions_of_those_games(name):
    pairs = [
        (relatives_verdict(rules, at, 1500), known) for rules, at, known, *_ in reference_positions(name)
    ]
    assert all(ours in (known, "unknown") for ours, known in pairs)
    assert sum(ours == known for ours, known in pairs) >= 0.7 * len(pairs)


def test_a_search_that_would_outgrow_its_memory_gives_unknown(monkeypatch):
    assert verdict(VEGAS1, VEGAS1.deal(2)) == "winnable"
    monkeypatch.setattr(searching, "MOST_FOUND", 20)
    assert verdict(VEGAS1, VEGAS1.deal(2)) == "unknown"
