"""What a puzzle says, and the panel that it says it in."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from game.engine.cards import Cards
from game.engine.moves import DRAW, Move
from game.engine.phrases import say
from game.engine.position import Position
from game.engine.rules import Rules
from game.player.daily_puzzles import Puzzle
from game.solver.puzzles import is_for_good
from game.solver.review.why import Why
from game.ui.scenes.review.layout import ReviewLayout
from game.ui.scenes.review.panel import TEXT_SIZES, paint_caption
from game.ui.scenes.review.words import move_on_the_cards
from game.ui.toolkit import joined, widgets
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.flow import Flow
from game.ui.toolkit.widgets import TOUCH, Button


class Message(NamedTuple):
    kind: Literal["question", "right", "wrong", "other"]
    title: str
    text: str
    cards: Cards = ()


def question(puzzle: Puzzle) -> Message:
    rules = puzzle.rules
    task = say("This game can still be won. Find the move that keeps it so.")
    position = puzzle.position
    can_draw = not rules.refusal(position, DRAW)
    aside = ""
    if can_draw and is_for_good(rules, position, DRAW):
        aside = say("Turning cards over counts as a move.")
    elif can_draw:
        aside = say("You may look through the stock first.")
    if puzzle.day:
        return Message("question", say("Daily puzzle"), joined.sentences(task, aside))
    before = say("You once went wrong here.")
    return Message("question", say("Your own puzzle"), joined.sentences(before, task, aside))


def right(puzzle: Puzzle, why: Why) -> Message:
    text = joined.sentences(say("That keeps the win."), _trap(puzzle), *why.sentences)
    return Message("right", say("Right"), text, why.cards)


def wrong(why: Why) -> Message:
    text = joined.sentences(say("That loses the game."), *why.sentences)
    return Message("wrong", say("Not that one"), text, why.cards)


def shown(puzzle: Puzzle, position: Position, move: Move, why: Why) -> Message:
    first = say("Play this: {move}.", move=move_on_the_cards(puzzle.rules, position, move))
    return Message("other", say("Answer"), joined.sentences(first, _trap(puzzle), *why.sentences), why.cards)


def undecided() -> Message:
    return Message("other", say("Could not tell"), say("The search did not get to the end."))


def _trap(puzzle: Puzzle) -> str:
    return say("The trap: {move}.", move=move_on_the_cards(puzzle.rules, puzzle.position, puzzle.trap))


def paint(
    canvas: Canvas,
    layout: ReviewLayout,
    rules: Rules,
    message: Message,
    corner: Sequence[Button],
    why: Button,
    buttons: Sequence[Button],
) -> None:
    """`why` stands in for words that do not fit."""
    header = layout.header
    inner = layout.choices.union(layout.try_again)
    is_stacked = len(buttons) > 1 and inner.w < 280 * canvas.text_scale and inner.h > TOUCH
    foot = inner if is_stacked else inner._replace(y=inner.bottom - TOUCH, h=TOUCH)
    box = layout.words._replace(h=(foot.y - 4 if buttons else foot.bottom) - layout.words.y)
    size = next((each for each in TEXT_SIZES if canvas.height_of(message.text, each, box.w) <= box.h), 0)
    spare = box.h - canvas.height_of(message.text, size, box.w) - 8 if size else 0
    panel = layout.panel._replace(h=layout.panel.h - max(spare, 0))
    # Under the cards, it keeps to the foot of the screen.
    if panel.y > layout.caption.bottom and panel.x < layout.caption.cx:
        panel, header, box = (each.moved(0, layout.panel.h - panel.h) for each in (panel, header, box))
    else:
        foot = foot.moved(0, panel.h - layout.panel.h)
    if not size and box.h < TOUCH:
        corner = [*corner, why]
    title = header._replace(w=header.w - TOUCH * len(corner) + 10)
    paint_caption(canvas, layout.caption, rules.title)
    canvas.panel(panel, canvas.theme.sheet, 22)
    ink = canvas.theme.accent if message.kind == "right" else canvas.theme.ink
    canvas.text(message.title, header.x + 2, header.cy + 1, 24, ink, "title", within=title.w - 4)
    canvas.describe("heading", message.title, title, "title")
    if size:
        Flow(canvas, box.x, box.w, box.y).text(message.text, size)
    elif box.h >= TOUCH:
        widgets.pill(canvas, box._replace(h=TOUCH), why)
    for cell, button in zip(
        (foot.down if is_stacked else foot.across)(len(buttons) or 1, 6), buttons, strict=False
    ):
        widgets.pill(canvas, cell, button, size=15)
    for number, button in enumerate(corner):
        widgets.round_button(canvas, header.right - 12 - TOUCH * number, header.cy - 1, button, filled=False)
