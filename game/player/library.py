"""The player's games: one in each slot, and behind it a shelf of those that it replaced."""

from contextlib import suppress
from dataclasses import replace
from datetime import date

from game.engine.errors import BadInput
from game.engine.links import Link
from game.engine.rules import Rules
from game.engine.session import Action, Session
from game.player.daily_deals import daily_deal
from game.player.fields import Data, amount, field
from game.player.records import Records
from game.player.saves import Game, Slot, Summary, decode, encode, new_id, summarise
from game.player.settings import Kept, Settings

SHELF_LENGTH = 10


def clock_key(slot: Slot) -> str:
    """Where a host may store the clock as the game is hidden."""
    return f"clock-{slot.key}"


def _shelf_key(slot: Slot) -> str:
    return f"earlier-{slot.key}"


class Library:
    def __init__(self, records: Records, settings: Kept[Settings]) -> None:
        self._records, self._settings = records, settings
        self._open: dict[Slot, Game] = {}

    def summary(self, slot: Slot) -> Summary | None:
        try:
            return summarise(self._records.peek(slot.key))
        except BadInput:
            return None

    def load(self, slot: Slot) -> Game | None:
        if slot in self._open and not self._records.changed(slot.key):
            return self._open[slot]
        game = self._records.load(
            slot.key, lambda data: self._decode(data, slot), f"Your {slot.rules.title} game"
        )
        if game is None:
            self._open.pop(slot, None)
            return None
        clock = self._records.peek(clock_key(slot))
        with suppress(BadInput):
            if field(clock, "id", str) == game.id and game.session.clock_runs:
                game.session.seconds = max(game.session.seconds, amount(clock, "seconds"))
        self._open[slot] = game
        return game

    def latest(self, game: Game) -> Game:
        """The same game, as far as another window has taken it."""
        stored = self.summary(game.slot)
        return (self.load(game.slot) or game) if stored and stored.id == game.id else game

    def save(self, game: Game) -> None:
        """Puts the game in its slot. What was there is shelved, unless it is this game's own past."""
        slot, known, data = game.slot, self._open.get(game.slot), encode(game)
        if (known is not game or self._records.changed(slot.key)) and (before := self.load(slot)):
            self._shelve(before, data)
        self._open[slot] = game
        self._records.save(slot.key, data)

    def start(self, rules: Rules, deal: int) -> Game:
        return self._saved(Game(self._dealt(rules, deal)))

    def start_daily(self, rules: Rules, day: date, today: date, done: bool) -> Game:
        """`done` is for a deal played again, which counts for nothing."""
        session = self._dealt(rules, daily_deal(rules, day))
        session.clock_started = True
        return self._saved(Game(session, day, on_time=day == today, borrowed=done))

    def restart_daily(self, game: Game) -> Game:
        old = game.session
        fresh = replace(game, session=self._dealt(old.rules, old.deal), plan=(), id=new_id())
        return self._saved(_as_same_attempt(fresh, game))

    def open_link(self, link: Link, deal: int) -> Game:
        """Continues the game that the link names, if the player has it going; else starts it."""
        slot = Slot(link.rules)
        if not link.moves:
            if (game := self.load(slot)) and game.session.deal == deal and not game.session.won:
                return game
            earlier = next((each for each in self.earlier(slot) if each.deal == deal), None)
            return (earlier and self.bring_back(slot, earlier.id)) or self.start(link.rules, deal)
        actions = [Action("deal", ()), *(Action("move", (move,)) for move in link.moves)]
        return self._saved(Game(Session(link.rules, deal, actions), borrowed=True))

    def earlier(self, slot: Slot) -> list[Summary]:
        """The games that can be had back, the latest first."""
        return [summarise(data) for data in self._shelf(slot)]

    def bring_back(self, slot: Slot, game_id: str) -> Game | None:
        try:
            game = next(
                (self._decode(each, slot) for each in self._shelf(slot) if each["id"] == game_id), None
            )
        except BadInput:
            self._records.notices.append("That game is damaged, and could not be opened.")
            return None
        if game and game.day and (current := self.load(slot)):
            game = _as_same_attempt(game, current)
        return game and self._saved(game)

    def leave(self, slot: Slot) -> None:
        """Lets go of a daily game once it is off the table. A won one is dropped, or storage would fill."""
        game = self._open.pop(slot, None) if slot.day else None
        if game and game.session.won:
            for key in (slot.key, _shelf_key(slot), clock_key(slot)):
                self._records.remove(key)

    def _dealt(self, rules: Rules, deal: int) -> Session:
        return Session.dealt(rules, deal, self._settings.value.auto_move)

    def _saved(self, game: Game) -> Game:
        self.save(game)
        return game

    def _decode(self, data: Data, slot: Slot) -> Game:
        game = decode(data)
        if game.slot != slot:
            raise BadInput("it is another game's save")
        return game

    def _shelf(self, slot: Slot) -> list[Data]:
        def parse(data: Data) -> list[Data]:
            return [each for each in field(data, "games", list) if summarise(each)]

        return self._records.load(_shelf_key(slot), parse, "Your list of earlier games") or []

    def _shelve(self, game: Game, successor: Data) -> None:
        data = encode(game)
        # Games without a move of the player's make way, so that a run of links pushes no real game off.
        shelf = [
            e
            for e in self._shelf(game.slot)
            if e["clock_started"] and e["id"] not in (game.id, successor["id"])
        ]
        if game.id == successor["id"]:
            if data["actions"] != successor["actions"][: len(data["actions"])]:
                shelf.insert(0, data | {"id": new_id()})  # two windows took one game different ways
        elif not game.session.won:
            shelf.insert(0, data)
        self._records.save(_shelf_key(game.slot), {"games": shelf[:SHELF_LENGTH]})


def _as_same_attempt(game: Game, current: Game) -> Game:
    """Going back to the start of a daily deal, or to an earlier try, resets nothing that ranks it."""
    game.session.seconds, game.session.rescued = current.session.seconds, current.session.rescued
    game.session.clock_started = True
    game.counted_in, game.win_counted = current.counted_in, current.win_counted
    return game
