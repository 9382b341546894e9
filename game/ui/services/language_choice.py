"""Decides the language, and has the host fetch it."""

from game.engine.phrases import say
from game.host.base import Host, Pending
from game.player.languages import LANGUAGES, Language, find_language
from game.ui.toolkit.notices import Notices
from game.ui.translator import ENGLISH, Translator
from game.ui.week import first_weekday


class LanguageChoice:
    """The player's setting wins; then a link, a page or a flag; then the site's default; then the system."""

    def __init__(self, host: Host) -> None:
        self.asked = host.asked_language
        self._weekday = first_weekday(host.system_languages, host.time_locale)
        self.translator = ENGLISH.with_first_weekday(self._weekday)  # on show until another has arrived
        self._host, self._loaded = host, {ENGLISH.code: self.translator}
        self._chosen_for: tuple[str, str] | None = None
        self._wanted = LANGUAGES[ENGLISH.code]
        self._fetching: Pending[bool] | None = None

    @property
    def is_fetching(self) -> bool:
        return self._fetching is not None

    def try_again(self) -> None:
        """After a download that failed."""
        self._chosen_for = None

    def follow(self, setting: str, notices: Notices) -> None:
        """In each frame. A setting that is not known, perhaps a later release's, counts as none."""
        if self._chosen_for != (setting, self.asked):
            self._chosen_for = setting, self.asked
            self._want(self._choose(setting))
        if not self._fetching or self._fetching.answer is None:
            return
        code, _, fonts = self._wanted
        has_arrived = self._fetching.answer
        self._fetching = None
        if not has_arrived:
            notices.news(say("Your language could not be downloaded. Once online, choose it in Settings."))
        elif code not in self._loaded:
            self._loaded[code] = Translator.load(code, fonts).with_first_weekday(self._weekday)
        self.translator = self._loaded.get(code, self.translator)
        self._host.show_language(self.translator.code)

    def _choose(self, setting: str) -> Language:
        site = self._host.site
        wishes = (setting, self.asked, site.language, *self._host.system_languages)
        found = (find_language(wish, site.languages) for wish in wishes)
        return next(filter(None, found), LANGUAGES[site.languages[0]])

    def _want(self, language: Language) -> None:
        if language.code in self._loaded:
            self._fetching = Pending(True)
        elif not (self._fetching and language == self._wanted):
            self._fetching = self._host.fetch_language(language.code)
        self._wanted = language
