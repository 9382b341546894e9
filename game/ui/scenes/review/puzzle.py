"""A puzzle: the player plays until something cannot be taken back, and is told whether it keeps the win."""

from functools import partial

from game.engine.cards import Card, card_name
from game.engine.events import Cause, Event, Undone, events_of
from game.engine.moves import DRAW, Move
from game.engine.phrases import say
from game.engine.position import Position
from game.engine.taps import tap_refusal, tap_targets
from game.player.daily_puzzles import Puzzle
from game.player.player import Player
from game.solver.jobs import Steps
from game.solver.puzzles import answer, is_for_good, keeps_the_win
from game.ui.board.board import Board
from game.ui.board.narration import narrate
from game.ui.board.picker import Picker
from game.ui.board.scene import BoardScene
from game.ui.render.geometry import Box
from game.ui.render.renderer import Item
from game.ui.scenes.review import puzzle_panel
from game.ui.scenes.review.layout import lay_out_review
from game.ui.scenes.review.puzzle_panel import Message
from game.ui.services.puzzle_opener import PuzzleOpener
from game.ui.services.screens import Screens
from game.ui.services.sounds import Sounds
from game.ui.toolkit import joined
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.dialog import Dialog
from game.ui.toolkit.scene import Shell
from game.ui.toolkit.widgets import Button

_SLICE = 0.04  # for the search


class PuzzleScene(BoardScene):
    def __init__(
        self,
        shell: Shell,
        screens: Screens,
        player: Player,
        sounds: Sounds,
        puzzles: PuzzleOpener,
        puzzle: Puzzle,
    ) -> None:
        super().__init__(shell)
        self._screens, self._player, self._sounds = screens, player, sounds
        self._puzzle, self._rules, self._start = puzzle, puzzle.rules, puzzle.position
        self._puzzles = puzzles
        self._question = puzzle_panel.question(puzzle)
        self._message, self.title = self._question, self._question.title
        self._look = shell.look
        self._layout = lay_out_review(shell.look.view, self._rules, player.settings.value)
        self.board = Board(self._rules, self._start, shell.look, self._layout.places, listener=self)
        self._picker = Picker(self.board, self._refuse_tap, shell)
        self._items_under_cards, self._is_told = 0, False

    # What the board reports

    def card_tapped(self, card: Card) -> None:
        """A tap must not choose between two places, since that may be the puzzle."""
        if not self._is_open:
            return
        leader = self._rules.grip(self.board.position, card)
        piles = tap_targets(self._rules, self.board.position, leader)
        if len(piles) == 1 and not (self.board.picked or self._player.settings.value.select_then_place):
            self.move_tried(Move(leader, piles[0]))
        else:
            self._picker.tap(card, None)
            self.refresh()

    def card_put_back(self, card: Card) -> None:
        self._picker.tell_put_back(card)
        self.refresh()

    def move_tried(self, move: Move) -> None:
        before = self.board.position
        if not self._is_open:
            return
        if move == DRAW and self.board.picked:
            self.board.put_back()
        elif rule := self._rules.refusal(before, move):
            self.lift_refused(move.card, rule)
        else:
            events = events_of(before, move, self._rules.play(before, move), Cause.HAND)
            self.shell.notices.drop_remark()
            self.shell.announce(narrate(self._rules, events))
            self.board.follow(events)
            if is_for_good(self._rules, before, move):
                self.searches.start(self._judge(before, move), self._tell)
            self.refresh()

    def lift_refused(self, card: Card, rule: str | None) -> None:
        self.board.shake(card)
        if rule:
            self.shell.notices.remark(rule)
        self._sounds.refusal()

    def event_shown(self, event: Event) -> None:
        self._sounds.event(event)

    def _refuse_tap(self, card: Card) -> None:
        rule = tap_refusal(self._rules, self.board.position, card)
        self.lift_refused(card, rule or say("The {card} has nowhere to go", card=card_name(card)))

    # The answer

    @property
    def _is_open(self) -> bool:
        return self._message is self._question and not self.searches

    def _judge(self, before: Position, move: Move) -> Steps[Message]:
        rules, trap = self._rules, self._puzzle.trap
        is_right = yield from keeps_the_win(rules, rules.play(before, move))
        if is_right is None:
            return puzzle_panel.undecided()
        self._player.puzzles.note_answer(self._puzzle.name, is_right)
        if is_right:
            return puzzle_panel.right(self._puzzle, (yield from answer(rules, self._start, trap)).why)
        return puzzle_panel.wrong((yield from answer(rules, before, move)).why)

    def _give_answer(self) -> Steps[Message]:
        line, why = yield from answer(self._rules, self._start, self._puzzle.trap)
        if not line:
            return puzzle_panel.undecided()
        position = self._rules.replay(self._start, line[:-1])
        self.board.follow([Undone(position)])
        self.board.lit = line[-1:]
        return puzzle_panel.shown(self._puzzle, position, line[-1], why)

    def _tell(self, message: Message) -> None:
        self._message, self.board.named, self._is_told = message, message.cards, False
        self.refresh()

    def _begin_again(self) -> None:
        self.board.lit = ()
        self.board.follow([Undone(self._start)])
        self._tell(self._question)

    def _explain(self) -> None:
        see = Button("see", say("See the cards"), self.nav.pop, primary=True)
        self.nav.push(Dialog(self.shell, self._message.title, self._message.text, see))

    # Time

    def work(self, seconds: float) -> None:
        super().work(seconds if self.board.busy else _SLICE)

    def update(self) -> float:
        self._fit()
        if not self._is_told:
            self._is_told = True
            if self.canvas.find("button:why"):
                self._explain()
            else:
                self.shell.announce(joined.with_stops(self._message.title, self._message.text))
        ghost_rests = self.board.update(self.shell.now)
        return 0 if self.board.busy else ghost_rests

    # The screen

    def compose(self, canvas: Canvas) -> None:
        self._fit()
        self.board.paint_places(canvas)
        self._items_under_cards = len(canvas.items)
        corner = [
            Button("close", say("Close"), self.close, "x"),
            *filter(None, [self._puzzles.share_button(self._puzzle)]),
        ]
        why = Button("why", say("Why"), self._explain, "circle-help")
        puzzle_panel.paint(canvas, self._layout, self._rules, self._message, corner, why, self._buttons())
        self.board.describe(canvas, self.shell.focus.by_keyboard)

    def items(self, ahead: float) -> list[Item]:
        return self.board.among(self.canvas.items, self._items_under_cards, ahead)

    def notice_area(self, canvas: Canvas) -> Box:
        return self._layout.floor

    def _buttons(self) -> list[Button]:
        rules, waste, kind = self._rules, self.board.position.waste, self._message.kind
        again = Button("again", say("Try again"), self._begin_again, primary=True)
        if self.searches:
            return []
        if kind == "question":
            view = partial(self._screens.waste_viewer, rules, waste)
            name = say("Show all {discards}", discards=rules.family.waste_cards)
            show = Button("waste", str(len(waste)), lambda: self.nav.push(view()), "eye", name=name)
            return [show] if rules.open_waste and len(waste) > self._layout.places.fan else []
        if kind == "wrong":
            return [
                Button("answer", say("Answer"), lambda: self.searches.start(self._give_answer(), self._tell)),
                again,
            ]
        onwards = self._puzzles.next_button(self._puzzle) or Button("done", say("Done"), self.close)
        return [onwards._replace(primary=True)] if kind == "right" else [onwards, again]

    def _fit(self) -> None:
        self.board.animator.animations_off = self.shell.animations_off
        if self._look is not (look := self.shell.look):
            self._look = look
            self._layout = lay_out_review(look.view, self._rules, self._player.settings.value)
            self.board.refit(look, self._layout.places)
