"""Links for the board. It runs on the site too, so a new link needs no new build."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any
from urllib.parse import urlsplit

from classroom.exercises.context import AppContext
from classroom.exercises.course import Course
from classroom.exercises.questions.question import LEVEL_NAMES
from classroom.figures.qr import board
from classroom.hosting.site.links import SCOREBOARD, Choices, titles
from classroom.lessons import COURSE
from classroom.rules.files.house import as_files, file_holding, short_name
from classroom.rules.files.reader import load_game
from classroom.rules.game import Game
from classroom.rules.wording.codes import fresh_code, read_code
from classroom.store.page import PageBackend
from classroom.store.store import Store
from classroom.widgets.elements import Widget, column, html, notice, page, row, show
from classroom.widgets.panel import Panel
from classroom.widgets.picker import GamePicker

_ADVICE = (
    "<p>A code gives the same questions as a sheet printed with that code, game and level.</p>"
)
_PREVIEW = "These links work on this computer only."


def open_page(asked: dict[str, Any]) -> Widget:
    """The site's page for teachers, which is the only one that loads the whole course."""
    return page(LinkMaker(COURSE, asked["rules"], asked["site"], asked["built_with"]).view)


class LinkMaker(Panel):
    def __init__(
        self,
        course: Course,
        rules: Mapping[str, str],
        site: str,
        built_with: str = "",
        on_page: Callable[[str], object] = lambda sheet: None,
        on_link: Callable[[str, Choices, Game | None], object] = lambda *link: None,
    ) -> None:
        """`rules` are the house rules that the site has, and the only ones that are offered.

        `on_page` hears of each page that is chosen, and then `on_link` of each link that is made.
        """
        super().__init__()
        self._on_page, self._on_link = on_page, on_link
        context = AppContext(Store(PageBackend({}, lambda offer: None, as_files(rules))), course)
        self._context, self._site = context, site
        self._built_with = first = Choices.read(built_with)
        self._edition = first.edition
        named = titles(context.course)
        pages = [("All the worksheets", ""), *((title, name) for name, title in named.items())]
        levels = [("Pupils choose", 0), *((f"{n}: {name}", n) for n, name in LEVEL_NAMES.items())]
        self._sheet = self.dropdown("Page", pages, lambda: self.choose(self._sheet.value))
        self._level = self.dropdown("Level", levels, self._update)
        self._code = self.watch(self.entry("Code", value=first.code or fresh_code()), self._update)
        self._fix_game = self.checkbox("Choose the game", self._update, bool(first.game))
        self._picker = GamePicker(
            context.store, first.load_game(context.store) or load_game("rugby"), self._update
        )
        self._board = html()
        preview = urlsplit(site).hostname in ("127.0.0.1", "localhost")
        advice = html(_ADVICE + (notice(_PREVIEW) if preview else ""))
        controls = (self._sheet, self._level, self._code, self._fix_game, self._picker.view, advice)
        self.lay_out(row(column(*controls, self.message), self._board, css="split"))
        with self.quietly():
            self._level.value = first.level or 0
        self._update()

    def choose(self, sheet: str) -> None:
        with self.quietly():
            self._sheet.value, self._edition = sheet, self._built_with.edition
            self._on_page(sheet)
            self._update()

    def fill(self, game: Game | None, level: int | None, code: str, edition: int) -> None:
        """Set the choices, for the next link. With no game, the page has its usual one."""
        self._level.value, self._code.value, self._edition = level or 0, code, edition
        self._fix_game.value = bool(game)
        if game:
            self._picker.set(game)

    def _update(self, game: Game | None = None) -> None:
        show(self._picker.view, self._fix_game.value)
        self._board.value = ""  # an old link must not stay beside a faulty code
        game = game or self._picker.game
        rules = (self._name(game), game.source.variations) if self._fix_game.value else ("", ())
        code = self._code.value.strip() and read_code(self._code.value)
        choices = Choices(*rules, self._level.value or None, code, self._edition)
        if (sheet := self._sheet.value) != SCOREBOARD:
            choices = choices.with_edition(self._context.course)
            if sheet and choices.edition:  # so that the link and the sheet's footer agree
                edition = self._context.course.find_sheet(sheet).edition_as_of(choices.edition)
                choices = replace(choices, edition=edition)
        self._board.value = board(choices.link(self._site, sheet, self._built_with))
        self._on_link(sheet, choices, game if self._fix_game.value else None)

    def _name(self, game: Game) -> str:
        return game.source.built_in or short_name(file_holding(self._context.store, game) or "")
