"""Chooses which puzzle to open: the day's, and then the player's own mistakes that have come back."""

from datetime import date, timedelta

from game.engine.errors import BadInput, quoted
from game.engine.phrases import say, say_counted
from game.player.daily_puzzles import Puzzle, daily_puzzle, game_of
from game.player.player import Player
from game.player.puzzles import PuzzleResult
from game.ui.services.screens import Screens
from game.ui.services.sharing import Sharing
from game.ui.toolkit import formats
from game.ui.toolkit.scene import Shell
from game.ui.toolkit.widgets import Button


class PuzzleOpener:
    def __init__(self, shell: Shell, player: Player, sharing: Sharing, screens: Screens) -> None:
        self._shell, self._player, self._sharing, self._screens = shell, player, sharing, screens

    def menu_button(self) -> tuple[Button, str] | None:
        """With a word on how things stand. None on a site that has no puzzle for today."""
        today = self._player.today()
        is_solved = self._player.puzzles.result(today.isoformat()) >= PuzzleResult.SOLVED
        is_offered = self._shell.site.offers(game_of(today))
        if (is_solved or not is_offered) and (own := self._own()):
            state = say_counted("{count} more", "{count} more", len(own))
            return Button(
                "puzzle", say("Puzzle"), lambda: self._open(own[0]), "puzzle", name=say("Your own puzzle")
            ), state
        if not is_offered:
            return None
        name = say("Daily puzzle, solved") if is_solved else say("Daily puzzle")
        button = Button("puzzle", say("Puzzle"), lambda: self._open(daily_puzzle(today)), "puzzle", name=name)
        return (button._replace(icon="check"), say("Solved")) if is_solved else (button, "")

    def open_day(self, text: str) -> None:
        """Raises BadInput. A friend further east may be a day ahead."""
        try:
            day = date.fromisoformat(text)
        except ValueError:
            raise BadInput(
                say("{text} is not a date: write one such as 2026-03-31", text=quoted(text))
            ) from None
        if day > self._player.today() + timedelta(1):
            raise BadInput(say("That day has not come yet"))
        if not self._shell.site.offers(game_of(day)):
            raise BadInput(say("This site does not offer {game}", game=game_of(day).title))
        self._shell.nav.home()
        self._open(daily_puzzle(day))

    def share_button(self, puzzle: Puzzle) -> Button | None:
        """Its words and its link name only the day."""
        if not puzzle.day:
            return None
        day = formats.day(puzzle.day)
        if self._player.puzzles.result(puzzle.name) == PuzzleResult.AT_ONCE:
            words = say("Solitaire puzzle, {day}: I solved it at the first try. Can you?", day=day)
        else:
            words = say("Solitaire puzzle, {day}: can you solve it?", day=day)
        return self._sharing.result_button(words, f"puzzle={puzzle.name}")._replace(name=say("Share puzzle"))

    def next_button(self, after: Puzzle) -> Button | None:
        if not (own := [each for each in self._own() if each.name != after.name]):
            return None
        return Button(
            "next", say("Next puzzle"), lambda: self._shell.nav.replace(self._screens.puzzle(own[0]))
        )

    def _own(self) -> list[Puzzle]:
        return [each for each in self._player.puzzles.due() if self._shell.site.offers(each.rules)]

    def _open(self, puzzle: Puzzle) -> None:
        self._shell.nav.push(self._screens.puzzle(puzzle))
