"""What a player can do to the game on the table, and what they are told when it cannot be done."""

from collections.abc import Callable, Sequence

from game.engine.cards import Card, card_name
from game.engine.errors import IllegalMove
from game.engine.moves import Move
from game.engine.phrases import say
from game.engine.taps import tap_refusal
from game.ui.services.play import Play
from game.ui.services.sounds import Sounds
from game.ui.toolkit import joined
from game.ui.toolkit.scene import Shell


class Actions:
    def __init__(
        self,
        play: Play,
        shell: Shell,
        sounds: Sounds,
        acted: Callable[[], None],
        shake: Callable[[Card], None],
    ) -> None:
        """`acted` is called once an action is saved, with its events waiting in the session."""
        self._play = play
        self._session = play.session
        self._shell = shell
        self._sounds = sounds
        self._acted, self._shake = acted, shake

    def move(self, move: Move) -> None:
        if self._session.won:
            return
        try:
            self._session.play(move)
        except IllegalMove as refusal:
            self.refuse(move.card, refusal.args[0])
        else:
            self._record()

    def tap(self, card: Card, lit: Move | None) -> None:
        session, rules = self._session, self._session.rules
        if session.won:
            return
        leader = rules.grip(session.position, card)
        if session.tap(card, lit):
            self._record()
        elif rules.targets(session.position, leader):
            words = (
                say("Moving a whole {column} to an empty one gains nothing", column=rules.family.column)
                if rules.are_gaps_alike(session.position)
                else say("Drag a whole {column} to move it to an empty one", column=rules.family.column)
            )
            self._shell.notices.remark(words)
        else:
            self.refuse_tap(leader)

    def refuse_tap(self, card: Card) -> None:
        """Of a card that has no legal place."""
        rule = tap_refusal(self._session.rules, self._session.position, card)
        self.refuse(card, rule or say("The {card} has nowhere to go", card=card_name(card)))

    def refuse(self, card: Card, rule: str | None) -> None:
        self._shake(card)
        if rule:
            self._shell.notices.remark(rule)
        self._sounds.refusal()

    def undo(self) -> None:
        self._session.undo()
        self._record()

    def redo(self) -> None:
        self._session.redo()
        self._record()

    def finish(self) -> None:
        if self._session.can_finish:
            self._session.finish()
            self._record()

    def rescue(self, moves: Sequence[Move], rest: tuple[Move, ...]) -> None:
        self._play.game.rescue_line = rest
        self._session.rescue(moves)
        self._record()

    def take_way_back(self, count: int, lesson: str) -> None:
        self._session.rescued = True
        self._session.undo(count)
        self._record()
        self._shell.notices.remark(joined.with_stops(lesson, say("From here the game can be won")))

    def note_help(self) -> None:
        if not self._session.helped:
            self._session.helped = True
            self._play.save_soon()

    def _record(self) -> None:
        if self._session.events:
            self._shell.notices.drop_remark()
            self._play.record_action()
            self._acted()
