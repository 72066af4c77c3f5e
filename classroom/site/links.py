"""What a teacher fixes for the class, as a link and as a QR code for the board."""

from dataclasses import dataclass
from html import escape
from urllib.parse import parse_qs, urlencode

from classroom import course
from classroom.errors import ClassroomError, quoted
from classroom.exercises.sheet import LEVELS
from classroom.rules.game import Game
from classroom.rules.luck import read_code
from classroom.rules.reader import BUILT_IN, house_rules, load_game

SCOREBOARD, LINK_MAKER = "scoreboard", "link"  # the pages that are not worksheets


@dataclass(frozen=True)
class Choices:
    """Whatever is left empty is the pupil's to choose."""

    game: str = ""  # a built-in game, or the name of house rules on the site
    variations: tuple[str, ...] = ()
    level: int | None = None
    code: str = ""

    @classmethod
    def read(cls, query: str) -> "Choices":
        given = parse_qs(query)
        game, level, code = (given.get(key, [""])[-1] for key in ("game", "level", "code"))
        if level and level not in map(str, LEVELS):
            raise ClassroomError(f"There is no level {quoted(level)}. Choose 1, 2 or 3.")
        variations = tuple(given.get("with", ()))
        return cls(game, variations, int(level) if level else None, code and read_code(code))

    def load_game(self, usual: str = "rugby") -> Game | None:
        """The game that is fixed, if any. Variations alone apply to the page's usual game."""
        if not (self.game or self.variations):
            return None
        games = {path.stem: path for path in house_rules()} | {name: name for name in BUILT_IN}
        if (self.game or usual) not in games:
            raise ClassroomError(f"This site has no game called {quoted(self.game)}.")
        return load_game(games[self.game or usual], *self.variations)

    def query(self, sheet: str = "", built_with: "Choices | None" = None) -> str:
        """An empty value frees something that the site was built with.

        >>> Choices("rugby", ("league",), 2).query("two-dice", Choices(code="otter"))
        'sheet=two-dice&game=rugby&with=league&level=2&code='
        """
        given = {"sheet": sheet, "game": self.game, "with": self.variations}
        given |= {"level": str(self.level or ""), "code": self.code}
        needed = {key: one for key, one in given.items() if one or getattr(built_with, key, None)}
        return urlencode(needed, doseq=True)

    def link(self, site: str, sheet: str = "", built_with: "Choices | None" = None) -> str:
        """The address of one page, or of the front page."""
        query = self.query(sheet, built_with)
        return f"{site.rstrip('/')}/{'work.html' if sheet else ''}{query and '?'}{query}"


def titles() -> dict[str, str]:
    """The pages that a pupil can open."""
    return {topic.name: topic.title for topic in course.TOPICS} | {SCOREBOARD: "The scoreboard"}


def board(link: str) -> str:
    """Markup for the projector: the link, to scan or to type."""
    import segno  # here, so that a pupil's page does not wait for it

    try:
        picture = segno.make_qr(link, error="m").svg_data_uri(light="#fff")
    except segno.DataOverflowError:
        raise ClassroomError("That address is too long for a QR code. Use a shorter one.") from None
    return (
        f'<div class="dc-board-link"><img alt="A QR code for the link" src="{picture}">'
        f'<p><a href="{escape(link)}">{escape(link)}</a></p></div>'
    )
