"""A plain page for each game and language, made from the manuals, and what leads a search engine to them."""

from typing import NamedTuple

from bundler import brand, lettering
from bundler.config import Config
from bundler.files import Files
from bundler.languages import translators
from bundler.loading import theme_rule
from bundler.markup import as_html, inert, rendered
from bundler.page_words import GAME_PAGE_WORDS, description, game_description, game_title
from bundler.pictures import Drawn, Pictures
from game.engine.phrases import say
from game.engine.rules import Rules
from game.player.languages import LANGUAGES
from game.ui.services import manual
from game.ui.translator import Translator

MARK = "Made by build/bundle.py, which replaces it at each build."


class _Link(NamedTuple):
    path: str
    code: str
    words: str


class _Block(NamedTuple):
    words: str
    is_heading: bool = False
    picture: Drawn | None = None
    alt: str = ""


class _Chapter(NamedTuple):
    id: str
    title: str
    blocks: list[_Block]


def path_of(code: str, game: str) -> str:
    """A file and not a folder, since not every host serves a folder's index."""
    return f"{code}/{game}.html"


class Pages:
    def __init__(self, config: Config) -> None:
        self._site, self._url = config.site, config.url
        self._translators, self._pictures = translators(config.site), Pictures(config.site)
        self._logo = (
            self._pictures.of_logo(config.logo) if config.logo else Drawn("icons/app-192.png", 32, 32)
        )

    def files(self) -> Files:
        files = Files()
        for translate in self._translators:
            headings = [self._site.name, *map(translate, GAME_PAGE_WORDS.values())]
            for rules in self._site.games:
                chapters = self._chapters(rules, translate)
                files[path_of(translate.code, rules.name)] = self._page(rules, translate, chapters).encode()
                headings += [translate(rules.title), *(chapter.title for chapter in chapters)]
                headings += (block.words for each in chapters for block in each.blocks if block.is_heading)
            files[f"{translate.code}/title.woff"] = lettering.title_font("".join(headings), "woff")
        if self._url:
            paths = ["", *(path for path in files if path.endswith(".html"))]
            files["sitemap.xml"] = rendered(
                "pages/sitemap.xml", mark=MARK, url=self._url, paths=paths
            ).encode()
        return files | self._pictures.files

    def index_parts(self) -> dict[str, str]:
        """For the placeholders of index.html."""
        translate = self._translators[0]
        facts = self._facts(self._site.games[0], translate)
        facts |= {"title": self._site.name, "description": translate(description(self._site))}
        facts |= {"root": "", "path": "", "alternates": {}}
        return {
            "head": inert(rendered("pages/head.html", **facts)),
            "links": inert(rendered("pages/links.html", **facts)),
            "needs_script": as_html(translate(GAME_PAGE_WORDS["needs_script"])),
        }

    def _facts(self, rules: Rules, translate: Translator) -> dict[str, object]:
        code, codes = translate.code, [each.code for each in self._translators]
        return {
            "site": self._site,
            "url": self._url,
            "game": rules.name,
            "words": {name: translate(words) for name, words in GAME_PAGE_WORDS.items()},
            "games": [
                _Link(path_of(code, each.name), code, translate(each.title)) for each in self._site.games
            ],
            "languages": [_Link(path_of(each, rules.name), each, LANGUAGES[each].name) for each in codes],
            "alternates": {each: path_of(each, rules.name) for each in codes}
            | {"x-default": path_of(codes[0], rules.name)},
        }

    def _page(self, rules: Rules, translate: Translator, chapters: list[_Chapter]) -> str:
        return rendered(
            "pages/game.html",
            **self._facts(rules, translate),
            mark=MARK,
            code=translate.code,
            root="../",
            path=path_of(translate.code, rules.name),
            title=translate(game_title(rules)),
            description=translate(game_description(rules)),
            heading=translate(rules.title),
            goal=translate(manual.goal(rules)),
            chapters=chapters,
            logo=self._logo,
            poster=self._pictures.of_game(rules),
            colours=theme_rule(":root", brand.main_theme(self._site)),
            bar_colour=brand.bar_colour(self._site),
        )

    def _chapters(self, rules: Rules, translate: Translator) -> list[_Chapter]:
        def block_of(block: manual.Block) -> _Block:
            if isinstance(block, manual.Picture):
                alt = translate(say("Picture: {caption}", caption=block.caption))
                return _Block(translate(block.caption), picture=self._pictures.of_manual(block), alt=alt)
            if isinstance(block, manual.Heading):
                return _Block(translate(block.words), is_heading=True)
            return _Block(translate(block))

        return [
            _Chapter(chapter_id, translate(title), list(map(block_of, blocks)))
            for chapter_id, (title, blocks) in manual.chapters(rules, self._site.has_every_daily).items()
        ]
