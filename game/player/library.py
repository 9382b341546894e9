"""The player's games: starting them, saving them, and having them back."""

from collections.abc import Callable
from dataclasses import replace
from datetime import date

from game.engine.errors import BadInput
from game.engine.links import Link
from game.engine.phrases import say
from game.engine.rules import Rules
from game.engine.session import Action, Session
from game.player.daily_deals import daily_deal
from game.player.fields import Data
from game.player.past_games import PastGames
from game.player.records import Records
from game.player.saves import (
    GAME,
    Game,
    Slot,
    Summary,
    decode,
    encode,
    fingerprint,
    forked,
    leads_to,
    new_id,
    summarise,
)
from game.player.settings import FieldRecord, Settings
from game.player.slots import Slots, same_attempt


class Library:
    def __init__(self, records: Records, settings: FieldRecord[Settings], today: Callable[[], date]) -> None:
        self._records, self._settings, self._today = records, settings, today
        self.past_games = PastGames(records, today)
        self.slots = Slots(records, self.past_games)

    def summary(self, slot: Slot) -> Summary | None:
        save = self.slots.current(slot)
        return summarise(save) if save else None

    def earlier(self, slot: Slot) -> list[Summary]:
        """The games that can be had back, the latest first."""
        return [summarise(save) for save in self.slots.shelf(slot)]

    def load(self, slot: Slot) -> Game | None:
        try:
            return decode(save, slot) if (save := self.slots.current(slot)) else None
        except BadInput:
            self._records.set_aside(slot.key, GAME)
            return None

    def latest(self, game: Game) -> Game:
        """The game as far as another window has taken it: itself, if none has."""
        slot, ours, current = game.slot, encode(game), self.slots.current(game.slot)
        if current and (slot.day or current["id"] == game.id):
            save = current
        else:
            save = next((each for each in self.slots.shelf(slot) if each["id"] == game.id), ours)
        if any(save[name] != ours[name] for name in ("id", "actions", "undone")):
            theirs = self.load(slot) if save is current else self._unshelved(slot, save)
            game = theirs or game
        game.session.helped |= self.slots.had_help(slot, ours)
        if game.session.clock_runs:
            self.catch_up(game)
            game.session.seconds = max(game.session.seconds, save["seconds"], ours["seconds"])
        return game

    def catch_up(self, game: Game) -> None:
        """Brings a daily game's clock and ranking up to what any window has stored, and a win's help."""
        if game.day:
            _carry_over(game, self.slots.current(game.slot))
        if game.session.won and not game.session.helped:
            game.session.helped = self.slots.had_help(game.slot, encode(game))

    def save(self, game: Game) -> None:
        slot, save = game.slot, encode(game)
        if game.day:
            save["played_on"] = self._today().isoformat()
        name = "" if save["won"] else f"save {game.id}"  # a win that waits must still reach Past games
        self._records.queue.commit(lambda: self.slots.put(slot, save, game.past), name)
        game.past.add(fingerprint(save))

    def save_clock(self, game: Game) -> None:
        """Leaves the moves alone, which another window may have taken further."""
        save = {"id": game.id, "seconds": round(game.session.seconds, 2), "borrowed": game.uncounted}
        self._records.queue.commit(lambda: self.slots.put_clock(game.slot, save), f"clock {game.id}")

    def start(self, rules: Rules, deal: int, level: str = "") -> Game:
        return self._saved(Game(self._dealt(rules, deal), level=level))

    def start_daily(self, rules: Rules, day: date, again: bool) -> Game:
        """A deal that is played `again` counts for nothing."""
        session = self._dealt(rules, daily_deal(rules, day))
        session.clock_started = True
        return self._saved(Game(session, day, on_time=day == self._today(), uncounted=again))

    def restart_daily(self, game: Game) -> Game:
        session = self._dealt(game.session.rules, game.session.deal)
        session.clock_started, session.losing, session.helped = True, game.session.losing, game.session.helped
        fresh = replace(game, session=session, rescue_line=(), id=new_id(), past=set())
        _carry_over(fresh, encode(game))
        return self._saved(fresh)

    def rewound(self, game: Game, actions: int) -> Game:
        """A rescued copy at `session.history[actions]`, but short of a win. Redo still leads to the rest."""
        old, save = game.session, encode(game)
        at = max(0, min(actions, len(old.history) - 1 - old.won))
        session = Session(old.rules, old.deal, old.actions, len(old.actions) - 1 - at)
        session.auto_move = self._settings.value.auto_move
        session.held, session.losing = set(old.held), set(old.losing)
        session.seconds, session.clock_started = old.seconds, old.clock_started
        session.rescued = session.helped = True
        stored = [each for each in (self.slots.current(game.slot), *self.slots.shelf(game.slot)) if each]
        is_fork = any(  # it has since been played another way, which is then kept like any other game
            each["id"] == game.id and fingerprint(each) not in game.past and not leads_to(each, save)
            for each in stored
        )
        game_id = forked(save, stored)["id"] if is_fork else game.id
        return replace(game, session=session, rescue_line=(), id=game_id, past=set(game.past))

    def open_link(self, link: Link, deal: int) -> Game:
        """Continues the game that the link names, if the player has it going; else starts it."""
        slot = Slot(link.rules)
        if link.moves:
            actions = [Action("deal", ()), *(Action("move", (move,)) for move in link.moves)]
            return self._saved(Game(Session(link.rules, deal, actions), uncounted=True))
        going = (each for each in (self.summary(slot), *self.earlier(slot)) if each and not each.won)
        same = next((each for each in going if each.deal == deal), None)
        return (same and self.bring_back(slot, same.id)) or self.start(link.rules, deal)

    def bring_back(self, slot: Slot, game_id: str) -> Game | None:
        """Puts the game with that id in its slot, unless it is there."""
        if self.slots.current(slot).get("id") == game_id:
            return self.load(slot)
        save = next((each for each in self.slots.shelf(slot) if each["id"] == game_id), None)
        game = self._unshelved(slot, save) if save else None
        return game and self._saved(game)

    def leave(self, slot: Slot) -> None:
        """Drops a won daily game once it is off the table. Its result was stored before its last move was."""

        def drop() -> None:
            if self.slots.current(slot).get("won"):
                self.slots.remove(slot)

        if slot.day and self.slots.current(slot).get("won"):
            self._records.queue.commit(drop)

    def _dealt(self, rules: Rules, deal: int) -> Session:
        return Session.dealt(rules, deal, self._settings.value.auto_move)

    def _saved(self, game: Game) -> Game:
        self.catch_up(game)
        self.save(game)
        return game

    def _unshelved(self, slot: Slot, save: Data) -> Game | None:
        try:
            return decode(save, slot)
        except BadInput:
            self._records.notices.append(say("That game is damaged, and could not be opened."))
            return None


def _carry_over(game: Game, other: Data) -> None:
    session = game.session
    ours = {"seconds": session.seconds, "rescued": session.rescued, "on_time": game.on_time}
    both = same_attempt(ours | {"borrowed": game.uncounted}, other)
    session.seconds, session.rescued, game.on_time = both["seconds"], both["rescued"], both["on_time"]
