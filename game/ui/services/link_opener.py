"""Opens what is asked for from outside: by a link, a flag or a host page."""

import re

from game.engine.errors import BadInput, quoted
from game.engine.links import Link, field_in, parse_link, race, time_in
from game.engine.phrases import say
from game.host.base import Host
from game.player.languages import parse_language
from game.player.player import Player
from game.player.saves import Slot
from game.player.sync.protocol import Invitation, invitation_in
from game.ui.services.game_starter import GameStarter, check_deal
from game.ui.services.language_choice import LanguageChoice
from game.ui.services.play import Play
from game.ui.services.puzzle_opener import PuzzleOpener
from game.ui.services.screens import Screens
from game.ui.services.sync_runner import SyncRunner
from game.ui.services.table_holder import TableHolder
from game.ui.toolkit import formats
from game.ui.toolkit.scene import Shell


class LinkOpener:
    def __init__(
        self,
        shell: Shell,
        player: Player,
        holder: TableHolder,
        starter: GameStarter,
        language: LanguageChoice,
        host: Host,
        puzzles: PuzzleOpener,
        sync: SyncRunner,
        screens: Screens,
    ) -> None:
        self._sync, self._screens = sync, screens
        self._nav, self._notices = shell.nav, shell.notices
        self._language, self._puzzles = language, puzzles
        self._player, self._holder, self._starter, self._embedded = player, holder, starter, host.embedded
        self._host, self._site = host, host.site
        self._host_link = ""  # the deal that the host page asked for
        holder.on_open.append(self._remember)

    def first_screen(self, link: Link | None) -> None:
        """The game that was asked for; else the table that the player left open; else the menu."""
        profile = self._player.profile.value
        slot = Slot.from_key(profile.last_game) if profile.at_table else None
        if link:
            self._follow(link, fresh=False)
        elif game := slot and self._site.offers(slot.rules) and self._player.library.load(slot):
            self._holder.open(game)

    def open(self, fragment: str, fresh: bool, is_loading: bool) -> None:
        """`fresh` is a host page asking for a new game."""
        if (wish := field_in(fragment, "lang")) is not None:
            self._ask_language(wish)
        if self._embedded and (wish := field_in(fragment, "felt")) is not None:
            self._ask_felt(wish)
        try:
            link = parse_link(fragment)
            if link and not self._site.offers(link.rules):
                raise BadInput(say("This site does not offer {game}", game=link.rules.title))
            if not link and (day := field_in(fragment, "puzzle")) is not None:
                self._puzzles.open_day(day)
            elif not link and (invitation := invitation_in(fragment)):
                self._offer_to_join(invitation)
        except BadInput as error:
            self._nav.home()
            self._notices.news(say("That link cannot be opened. {reason}.", reason=error.args[0]))
            return
        if not (link or fresh):
            return
        if link and link.deal and not link.moves and (seconds := time_in(fragment)):
            self._player.profile.change(race=race(link, seconds))
        if self._embedded and not fresh:
            self._host_link = str(link) if link and link.deal and not link.moves else ""
        if not (is_loading and self._go_on_in_host_page()):
            self._follow(link, fresh)

    def _offer_to_join(self, invitation: Invitation) -> None:
        if not self._sync.is_offered:
            raise BadInput(say("Sync is not offered here"))
        self._nav.home()
        self._nav.push(self._screens.invitation(invitation))

    def _ask_language(self, wish: str) -> None:
        """An empty wish takes an earlier one back. One that cannot be met still lets a game open."""
        try:
            self._language.asked = wish.strip() and parse_language(wish, self._site.languages).code
        except BadInput as error:
            self._language.asked = ""
            self._notices.news(error.args[0])

    def _ask_felt(self, wish: str) -> None:
        """embed.js writes any colour that it can read in this way."""
        is_colour = re.fullmatch(r"#[0-9a-f]{6}", wish)
        self._host.asked_felt = wish if is_colour else ""
        if wish and not is_colour:
            self._notices.news(say("{text} is not a colour: write one such as #b45309", text=quoted(wish)))

    def _follow(self, link: Link | None, fresh: bool) -> None:
        starter, holder = self._starter, self._holder
        if link and link.deal:
            self._open_deal(link, link.deal, fresh)
        elif link:
            (starter.new_game if fresh else starter.resume)(link.rules)
        elif fresh:
            starter.new_game(holder.play.session.rules if holder.play else self._site.games[0])

    def _open_deal(self, link: Link, deal: int, fresh: bool) -> None:
        library = self._player.library
        self._holder.pause_clock()
        play = self._holder.open(library.start(link.rules, deal) if fresh else library.open_link(link, deal))
        if play.to_beat:
            time = formats.clock(play.to_beat)
            self._notices.remark(say("A friend won this deal in {time}. Can you beat that?", time=time))

        def warn(words: str) -> None:
            if words:
                self._notices.news(words, about=play)

        if self._player.settings.value.solvable_only:
            check_deal(self._nav.top, link.rules, deal, warn)

    def _go_on_in_host_page(self) -> bool:
        """A host page asks for its deal at each load, but the player may have gone on to another there."""
        last = self._player.host_pages.last_game(self._host_link) if self._host_link else None
        game = self._player.library.bring_back(last) if last else None
        if game and not game.session.won and self._site.offers(game.session.rules):
            self._holder.open(game)
            return True
        return False

    def _remember(self, play: Play) -> None:
        if self._host_link:
            self._player.host_pages.remember(self._host_link, play.game.id)
