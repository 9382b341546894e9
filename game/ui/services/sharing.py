"""Shares links, through the share sheet or the clipboard."""

from functools import partial

from game.engine.links import LONGEST_LINK, Link
from game.host.base import Host
from game.ui.toolkit.notices import Notices
from game.ui.toolkit.widgets import Button

_OUTCOMES = {"copied": "Link copied", "failed": "The link could not be shared or copied"}


class Sharing:
    def __init__(self, host: Host, notices: Notices) -> None:
        self._host, self._notices = host, notices

    @property
    def is_possible(self) -> bool:
        return self._host.can_share

    def deal_button(self, link: Link) -> Button:
        return self._button("share-deal", "Share deal", "share-2", link)

    def position_button(self, link: Link) -> Button:
        return self._button("share-position", "Share position", "link", link)

    def tell(self, outcome: str) -> None:
        if words := _OUTCOMES.get(outcome):
            self._notices.remark(words)

    def _button(self, button_id: str, label: str, icon: str, link: Link) -> Button:
        fragment = str(link)
        if len(fragment) > LONGEST_LINK:
            refuse = partial(self._notices.remark, "This game has too many moves to fit in a link")
            return Button(button_id, label, refuse, icon)
        return Button(button_id, label, partial(self._host.share, fragment), icon, share=fragment)
