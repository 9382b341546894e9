"""The player's games: starting them, saving them, and having them back."""

from collections.abc import Callable
from dataclasses import replace
from datetime import date
from itertools import islice
from typing import Any

from game.engine.errors import BadInput
from game.engine.links import Link
from game.engine.moves import Move
from game.engine.phrases import say
from game.engine.rules import Rules
from game.engine.session import Action, Session
from game.player.attempts import Attempt, AttemptId
from game.player.replays import Replay
from game.player.saves import Game, Slot, deal_of
from game.player.settings import FieldRecord, Settings
from game.player.tables import TABLE, Save, Tables, table_key

_LATELY = 200  # attempts, among which a link finds its game


class Library:
    def __init__(self, tables: Tables, settings: FieldRecord[Settings], today: Callable[[], date]) -> None:
        self._tables, self._settings, self._today = tables, settings, today
        self._records, self._queue = tables.records, tables.records.queue

    def on_table(self, slot: Slot) -> Save | None:
        """Read without replaying it. None if it has been won another way since."""
        save = self._tables.on(slot.rules.name, slot.day)
        if not save or save.attempt.id.day != slot.day:
            return None
        return save if save.replay.won or not save.replay.is_spent(save.attempt) else None

    def going(self, slot: Slot) -> Attempt | None:
        """The game that there is to go on with there, even if it has no move yet."""
        if save := self.on_table(slot):
            return None if save.replay.won else save.attempt
        daily = self._tables.find(slot.daily_id) if slot.day else None
        return daily if daily and not daily.won else None

    def load(self, slot: Slot) -> Game | None:
        """The game on that table."""
        try:
            return Game.opened(save.attempt, save.replay) if (save := self.on_table(slot)) else None
        except BadInput:
            self._records.set_aside(table_key(slot.rules.name, slot.day), TABLE)
            return None

    def open(self, attempt: Attempt, replay: Replay) -> Game | None:
        """Without giving it a table. If it does not replay, the player is told."""
        try:
            return Game.opened(self._tables.find(attempt.id) or attempt, replay)
        except BadInput:
            self._records.notices.append(say("That game is damaged, and could not be opened."))
            return None

    def latest(self, game: Game) -> Game:
        """The game as far as another window has taken it: itself, if none has."""
        attempt = self._tables.find(game.id)
        save = self._tables.holding(game.id)
        ways = [save.replay] if save else self._tables.ways(attempt) if attempt else []
        if attempt and ways and (ways[0].actions, ways[0].undone) != game.saved_as:
            seconds = game.session.seconds
            game = self.open(attempt, ways[0]) or game
            if game.session.clock_runs:
                game.session.seconds = max(game.session.seconds, seconds)
        game.catch_up(attempt or game.facts())
        return game

    def was_won_elsewhere(self, game: Game) -> bool:
        """Whether a win of it is on record that this copy of the game knows nothing of."""
        return not game.after_win and (self._tables.find(game.id) or game.facts()).won

    def save(self, game: Game) -> Game:
        """Called after every action, and whenever else something has changed."""
        self._queue.retry()  # while changes wait, they hide what other windows have stored
        game.catch_up(self._tables.find(game.id) or game.facts())
        facts = game.facts()
        replay = game.replay()
        past = game.past
        if (replay.actions, replay.undone) == game.saved_as:
            self._queue.commit(lambda: self._tables.note(facts))
            return game
        has_moved = game.session.clock_started and len(game.session.actions) > 1
        today = self._today() if has_moved else None
        send = self._settings.value.send_times
        name = "" if replay.won else f"save {game.id} {id(past)}"  # no later save may outdate a win
        self._queue.commit(lambda: self._tables.put(facts, replay, past, today, send), name)
        past.add(hash(replay.actions))
        game.saved_as = (replay.actions, replay.undone)
        game.after_win = game.after_win or replay.won
        return game

    def save_clock(self, game: Game) -> None:
        seconds = game.facts().seconds
        self._queue.commit(lambda: self._tables.note_clock(game.id, seconds), f"clock {game.id}")

    def note_finding(self, game: Game, cause: str, habit: str = "") -> None:
        """Why Review found that the game was lost. History says so until the game is played on."""
        ways = self._tables.ways(self._tables.find(game.id) or game.facts())
        found_at = next((way.revision for way in ways if (way.actions, way.undone) == game.saved_as), 0)
        found = Attempt(game.id, finding=cause, habit=habit, found_at=found_at)
        self._queue.commit(lambda: self._tables.note(found))

    def start(self, rules: Rules, deal: int, level: str = "") -> Game:
        return self._dealt(AttemptId.new(self._today(), rules.name, deal), rules, level=level)

    def daily(self, rules: Rules, day: date) -> Game:
        """The day's deal as it was left. One that has been won is dealt again, and counts for nothing."""
        slot = Slot(rules, day)
        if going := self.going(slot):
            return self.bring_back(going.id) or self._dealt(going.id, rules)
        if self._tables.find(slot.daily_id):
            return self._dealt(AttemptId.new(day, rules.name, 0, uncounted=True), rules)
        return self._dealt(slot.daily_id, rules, on_time=day == self._today())

    def restart(self, game: Game) -> Game:
        """A new game of the same deal; but a daily deal stays the same attempt, with its clock."""
        if not game.day:
            return self.start(game.session.rules, game.session.deal, game.level)
        return self._dealt(game.id, game.session.rules, after_win=game.after_win)

    def try_again(self, game: Game, actions: int, win: tuple[Move, ...] = ()) -> Game:
        """The same game, rescued, at `session.history[actions]` but short of its end. Hint follows `win`."""
        old = game.session
        at = max(0, min(actions, len(old.history) - 1 - old.won))
        session = Session(old.rules, old.deal, old.actions, len(old.actions) - 1 - at)
        session.held = set(old.held)
        session.seconds = old.seconds
        session.clock_started = old.clock_started
        session.rescued = session.helped = True
        again = replace(game, session=session, rescue_line=win, past=set(game.past), saved_as=("", 0))
        return self.save(again)

    def open_link(self, link: Link, deal: int) -> Game:
        """Continues the game that the link names, if the player has it going; else starts it."""
        if link.moves:
            actions = [Action("deal", ()), *(Action("move", (move,)) for move in link.moves)]
            shared = AttemptId.new(self._today(), link.rules.name, deal, uncounted=True)
            return self.save(Game(shared, Session(link.rules, deal, actions)))
        lately = [self.going(Slot(link.rules)), *islice(self._tables.history.latest_first(), _LATELY)]
        unfinished = (row for row in lately if row and not row.won and row.id.game == link.rules.name)
        same = next((row for row in unfinished if row.id.deal == deal), None)
        return (same and self.bring_back(same.id)) or self.start(link.rules, deal)

    def previous(self, game: Game) -> tuple[AttemptId, Replay | None] | None:
        """What `bring_back` needs for the game that this one took the table from, if it is unfinished."""
        save = self._tables.holding(game.id)
        if not (save and (replaced := save.replaced)) or replaced.day != game.day:
            return None
        if not (attempt := self._tables.find(replaced)):
            return None if replaced.uncounted else (replaced, None)
        others = (way for way in self._tables.ways(attempt) if not way.won and way != save.replay)
        return next(((replaced, way) for way in others), None)

    def bring_back(self, attempt_id: AttemptId, way: Replay | None = None) -> Game | None:
        """Gives an unfinished game its table, as it was last played or in another of its ways."""
        attempt = self._tables.find(attempt_id)
        slot = Slot.of(attempt_id)
        if not slot:
            return None
        if not way and self._tables.holding(attempt_id):
            return self.load(slot) if self.going(slot) else None
        if not (attempt and attempt.order):  # it had no move, so its id says all of it
            return None if attempt_id.uncounted else self._dealt(attempt_id, slot.rules)
        way = way or next((each for each in self._tables.ways(attempt) if not each.won), None)
        game = self.open(attempt, way) if way else None
        return game and self.save(replace(game, saved_as=("", 0)))

    def _dealt(self, attempt_id: AttemptId, rules: Rules, **facts: Any) -> Game:
        session = Session.dealt(rules, deal_of(attempt_id), self._settings.value.auto_move)
        session.clock_started = bool(attempt_id.day)
        return self.save(Game(attempt_id, session, **facts))
