"""What was wrong with a move: the first thing that a winning line does, and that the move takes away.

Each sentence is about the move and that line, which the engine plays through here and the player can watch.
It is in the present tense, so that it suits a puzzle's trap as well as a move that was made.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import accumulate, takewhile
from typing import NamedTuple

from game.engine.cards import Card, CardName, Cards, card_name, face
from game.engine.moves import CELL, COLUMNS, DRAW, FOUNDATION, WASTE, Move
from game.engine.phrases import Phrase, say, say_counted
from game.engine.position import Position
from game.engine.refusals import of_part
from game.engine.rules import Rules
from game.solver.review.lines import draws_to


class Why(NamedTuple):
    sentences: tuple[Phrase, ...] = ()  # at most two; none if nothing could be proved
    habit: str = ""

    @property
    def cards(self) -> Cards:
        names = (name for sentence in self.sentences for name in sentence.slots.values())
        return tuple(dict.fromkeys(name.card for name in names if isinstance(name, CardName)))


class _WinningMove(NamedTuple):
    """A card move of the winning line."""

    number: int
    at: Position
    move: Move

    @property
    def onto(self) -> Card:
        """The card that it lands on, if any."""
        return self.at.end_of(self.move.target)


def explain(rules: Rules, position: Position, played: Move, win: Sequence[Move]) -> Why:
    """`played` loses from that position, and `win` wins."""
    pairs = zip(accumulate(win, rules.play, initial=position), win, strict=False)
    line = [
        _WinningMove(number, at, Move(at.card_named(card), to))
        for number, (at, (card, to)) in enumerate(pairs)
    ]
    if played == DRAW:
        return _passed_card(rules, position, [step.move for step in line])
    steps = [step for step in line if step.move != DRAW]
    ours = _WinningMove(0, position, played._replace(card=position.card_named(played.card)))
    clashes = _at_home(ours, steps) if played.target == FOUNDATION else _in_a_column(rules, ours, steps)
    kinds = clashes, _regrouped(rules, ours, steps), _short_of_room(rules, ours, steps)
    found = []  # the first of each kind that can be said clearly
    for kind in kinds:
        for step, habit, sentence in kind:
            if _is_clear(sentence):
                found.append((step, habit, sentence))
                break
    if not found:
        return Why()
    step, habit, sentence = min(found, key=lambda clash: clash[0].number)
    return Why((sentence, *_what_it_frees(rules, position, step.move.card)), habit)


def _is_clear(sentence: Phrase) -> bool:
    """Not if it names two cards that look alike."""
    cards = Why((sentence,)).cards
    return len(set(map(face, cards))) == len(cards)


def _passed_card(rules: Rules, position: Position, win: Sequence[Move]) -> Why:
    if not (cards := [move.card for move in takewhile(lambda move: move != DRAW, win)]):
        return Why()
    if position.stock and position.waste and position.waste[-1] in cards:
        card = card_name(position.waste[-1])
        sentence = say("Drawing buries the {card}, which the winning line plays first.", card=card)
    else:
        card = card_name(next((card for card in cards if card in position.waste), cards[0]))
        sentence = say("The winning line moves the {card} before any more cards are turned.", card=card)
    return Why((sentence, *_what_it_frees(rules, position, card.card)), "passed-card")


def _at_home(ours: _WinningMove, steps: list[_WinningMove]) -> Iterator[tuple[_WinningMove, str, Phrase]]:
    for step in takewhile(lambda step: step.move != ours.move, steps):
        if step.onto == ours.move.card:
            sentence = say(
                "Once it goes up, the {card} cannot hold the {card2}, and the winning line needs that place.",
                **_names(ours.move.card, step.move.card),
            )
            yield step, "early-foundation", sentence


def _in_a_column(
    rules: Rules, ours: _WinningMove, steps: list[_WinningMove]
) -> Iterator[tuple[_WinningMove, str, Phrase]]:
    """As far as the line makes the same move itself."""
    card, place = ours.move.card, ours.onto
    for step in steps if ours.move.pile != CELL else ():
        other = step.move.card
        if step.move.target == CELL:
            continue
        if other == card and step.onto == place and step.move.target != FOUNDATION:
            return
        if other == card:
            if place and step.onto and place in _places(rules, step):
                sentence = say(
                    "The {card} fits on the {card2}, but the winning line puts it on the {card3}.",
                    **_names(card, place, step.onto),
                )
                yield step, "wrong-twin", sentence
        elif step.move.target == FOUNDATION:
            if other == place:
                sentence = say(
                    "The {card} covers the {card2}, which the winning line sends up first.",
                    **_names(card, place),
                )
                yield step, "spent-place", sentence
        elif step.onto == place and _is_only_place(rules, step):
            yield step, *_spent(rules, ours, other)


def _spent(rules: Rules, ours: _WinningMove, other: Card) -> tuple[str, Phrase]:
    card, place = ours.move.card, ours.onto
    if not place:
        return "gap", say(
            "The {card} takes the empty space that the winning line needs for the {card2}.",
            **_names(card, other),
        )
    if rules.refusal(ours.at, Move(other, ours.move.target)):
        return "spent-place", say(
            "The {card} takes the place on the {card2} that the winning line needs for the {card3}.",
            **_names(card, place, other),
        )
    return "wrong-twin", say(
        "The {card} and the {card2} both fit on the {card3}, but the winning line needs the {card2} there.",
        **_names(card, other, place),
    )


def _places(rules: Rules, step: _WinningMove) -> list[Card]:
    """Where else its card could go in the columns, with "" for an empty one."""
    piles = set(rules.targets(step.at, step.move.card)) - {FOUNDATION, CELL, step.move.target}
    return [step._replace(move=Move(step.move.card, pile)).onto for pile in piles]


def _is_only_place(rules: Rules, step: _WinningMove) -> bool:
    """Of its kind: a card, or an empty column."""
    return all(bool(other) != bool(step.onto) for other in _places(rules, step))


def _regrouped(
    rules: Rules, ours: _WinningMove, steps: list[_WinningMove]
) -> Iterator[tuple[_WinningMove, str, Phrase]]:
    """Takes the line's cards, in its order, from the stock as the move leaves it."""
    if rules.mechanics.draw == 1 or ours.at.pile_of(ours.move.card) != WASTE:
        return
    talon = rules.play(ours.at, ours.move)
    for step in steps:
        if (card := step.move.card) in talon.stock + talon.waste:
            talon = rules.replay(talon, draws_to(rules, talon, card))
            if talon.waste[-1:] != (card,):
                sentence = say(
                    "Taking the {card} regroups the stock, so the {card2} is out of reach"
                    " when the winning line needs it.",
                    **_names(ours.move.card, card),
                )
                yield step, "regrouped", sentence
                return
            talon = replace(talon, waste=talon.waste[:-1])


def _short_of_room(
    rules: Rules, ours: _WinningMove, steps: list[_WinningMove]
) -> Iterator[tuple[_WinningMove, str, Phrase]]:
    """Plays the line after the move, as far as the first step that is refused."""
    card, table = ours.move.card, rules.play(ours.at, ours.move)
    for step in steps if rules.mechanics.cells else ():
        other, target = step.move
        if not rules.refusal(table, step.move):
            table = rules.play(table, step.move)
            continue
        if other == card and table.pile_of(card) == target:
            continue
        names = _names(card, other)
        if step.onto == card and step.at.pile_of(card) == ours.at.pile_of(card):
            sentence = say("The winning line leaves the {card} where it is, to hold the {card2}.", **names)
            yield step, "spent-place", sentence
        elif card in table.run(other)[1:] and card not in step.at.run(other):
            yield (
                step,
                "spent-place",
                say("The {card} covers the {card2}, which the winning line moves first.", **names),
            )
        elif target == CELL and card in table.cells and "" not in table.cells:
            yield (
                step,
                "full-cells",
                say("The {card} takes a cell that the winning line needs for the {card2}.", **names),
            )
        elif target in COLUMNS and of_part(rules.mechanics, table, table.run(other), target):
            sentence = say(
                "With the {card} there, the winning line has no room to move the run from the {card2}.",
                **names,
            )
            yield step, "full-cells" if ours.move.pile == CELL else "gap", sentence
        return


def _what_it_frees(rules: Rules, position: Position, card: Card) -> list[Phrase]:
    """Why that card matters, where the table shows it."""
    name = card_name(card)
    if not rules.mechanics.redeals and card in position.waste[1:]:
        under = card_name(position.waste[position.waste.index(card) - 1])
        return [say("The {card} lies on the {card2}, which cannot play before it.", card=name, card2=under)]
    if not (column := next((each for each in position.columns if each.up[:1] == (card,)), None)):
        return []
    if not column.down:
        return [say("Moving the {card} leaves an empty space.", card=name)]
    return [
        say_counted(
            "The {card} lies on {count} hidden card.",
            "The {card} lies on {count} hidden cards.",
            len(column.down),
            card=name,
        )
    ]


def _names(*cards: Card) -> dict[str, CardName]:
    return dict(zip(("card", "card2", "card3"), map(card_name, cards), strict=False))
