"""Shares links and results, through the share sheet or the clipboard."""

from functools import partial

from game.engine.links import LONGEST_LINK, Link, race
from game.engine.phrases import say
from game.host.base import Host
from game.ui.toolkit import formats
from game.ui.toolkit.scene import Shell
from game.ui.toolkit.widgets import Button

_OF_A_LINK: dict[str, str] = {
    "copied": say("Link copied"),
    "failed": say("The link could not be shared or copied"),
}
_OF_A_RESULT: dict[str, str] = {
    "copied": say("Result copied"),
    "failed": say("The result could not be shared or copied"),
}


class Sharing:
    def __init__(self, host: Host, shell: Shell) -> None:
        self._host, self._shell, self._notices = host, shell, shell.notices
        self._outcomes = _OF_A_LINK

    @property
    def is_possible(self) -> bool:
        return self._host.can_share

    def deal_button(self, link: Link) -> Button:
        return self.link_button("share-deal", say("Share deal"), "share-2", str(link))

    def race_button(self, link: Link, seconds: float) -> Button:
        """For a deal that the player has won in that time."""
        words = say(
            "I won this deal of {game} in {time}. Can you beat that?",
            game=link.rules.title,
            time=formats.clock(seconds),
        )
        return self.result_button(words, race(link, seconds))

    def position_button(self, link: Link) -> Button:
        return self.link_button("share-position", say("Share position"), "link", str(link))

    def site_button(self, link: Link | None) -> Button | None:
        """Where this frame will not keep the game, it goes on in the site itself."""
        if not self._host.storage_is_fleeting:
            return None
        fragment = str(link) if link and len(str(link)) <= LONGEST_LINK else ""
        label = say("Go on in a new tab")
        return Button("open-site", label, self._shell.nav.pop, "link", share=fragment, in_tap="open site")

    def result_button(self, words: str, fragment: str = "") -> Button:
        """With no fragment, its link is the site's plain address, which gives no deal away."""
        what = f"{fragment}\n{self._shell.look.translate(words)}"
        share = partial(self._share, what, _OF_A_RESULT)
        return Button("share-result", say("Share"), share, "share-2", name=say("Share result"), share=what)

    def tell(self, outcome: str) -> None:
        if words := self._outcomes.get(outcome):
            self._notices.remark(words)

    def _share(self, what: str, outcomes: dict[str, str]) -> None:
        self._outcomes = outcomes
        self._host.share(what)

    def link_button(self, button_id: str, label: str, icon: str, fragment: str) -> Button:
        if len(fragment) > LONGEST_LINK:
            refuse = partial(self._notices.remark, say("This game has too many moves to fit in a link"))
            return Button(button_id, label, refuse, icon)
        return Button(button_id, label, partial(self._share, fragment, _OF_A_LINK), icon, share=fragment)
