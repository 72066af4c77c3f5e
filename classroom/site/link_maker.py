"""The site's page for teachers. It runs in the browser, so a new link needs no new build."""

from urllib.parse import urlsplit

from classroom.exercises.sheet import LEVEL_NAMES
from classroom.files import decode
from classroom.rules.game import Game
from classroom.rules.luck import fresh_code, read_code
from classroom.rules.reader import house_rules, load_game
from classroom.site.links import Choices, board, titles
from classroom.widgets.kit import Panel, column, html, notice, row, show
from classroom.widgets.picker import GamePicker

_ADVICE = (
    "<p>A code gives the same questions as a sheet printed with that code, game and level.</p>"
)
_PREVIEW = "This is a preview, so its links work on this computer only."


class LinkMaker(Panel):
    def __init__(self, site: str, built_with: str) -> None:
        super().__init__()
        self._site = site
        self._built_with = first = Choices.read(built_with)
        pages = [("All the worksheets", ""), *((title, name) for name, title in titles().items())]
        levels = [("Pupils choose", 0), *((f"{n}: {name}", n) for n, name in LEVEL_NAMES.items())]
        self._sheet = self.dropdown("Page", pages, self._update)
        self._level = self.dropdown("Level", levels, self._update)
        self._code = self.watch(self.entry("Code", value=first.code or fresh_code()), self._update)
        self._fix_game = self.checkbox("Choose the game", self._update, bool(first.game))
        self._picker = GamePicker(first.load_game() or load_game("rugby"), self._update)
        self._board = html()
        preview = urlsplit(site).hostname in ("127.0.0.1", "localhost")
        advice = html(_ADVICE + (notice(_PREVIEW) if preview else ""))
        controls = (self._sheet, self._level, self._code, self._fix_game, self._picker.view, advice)
        self.lay_out(row(column(*controls, self.message), self._board, look="split"))
        self._level.value = first.level or 0
        self._update()

    def _update(self, game: Game | None = None) -> None:
        show(self._picker.view, self._fix_game.value)
        self._board.value = ""  # an old link must not stay beside a faulty code
        game = game or self._picker.game
        rules = (_name(game), game.recipe.variations) if self._fix_game.value else ("", ())
        code = self._code.value.strip() and read_code(self._code.value)
        choices = Choices(*rules, self._level.value or None, code)
        self._board.value = board(choices.link(self._site, self._sheet.value, self._built_with))


def _name(game: Game) -> str:
    house = (path.stem for path in house_rules() if decode(path.read_bytes()) == game.recipe.text)
    return game.recipe.built_in or next(house)
