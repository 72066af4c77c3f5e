"""What a teacher fixes for the class, as a link."""

import re
from dataclasses import dataclass, replace
from urllib.parse import parse_qs, urlencode

from classroom.common.errors import ClassroomError, quoted
from classroom.exercises.context import AppContext, Fixed
from classroom.exercises.course import Course, Lesson
from classroom.exercises.questions.question import LEVELS
from classroom.rules.files.house import house_rules, load_house, short_name
from classroom.rules.files.reader import BUILT_IN, load_game
from classroom.rules.game import Game
from classroom.rules.wording.codes import read_code
from classroom.store.store import Store

SCOREBOARD, LINK_MAKER = "scoreboard", "link"  # the pages that are not worksheets


@dataclass(frozen=True)
class Choices:
    """The game, level, code and edition that a link fixes. The pupil chooses any left empty."""

    game: str = ""  # a built-in game, or the name of house rules on the site
    variations: tuple[str, ...] = ()
    level: int | None = None
    code: str = ""
    edition: int | None = None

    @classmethod
    def read(cls, query: str) -> "Choices":
        given = parse_qs(query)
        keys = ("game", "level", "code", "edition")
        game, level, code, edition = (given.get(key, [""])[-1] for key in keys)
        if edition and not (edition.isdecimal() and len(edition) < 5):
            raise ClassroomError(f"There is no edition {quoted(edition)}.")
        if level and level not in map(str, LEVELS):
            raise ClassroomError(f"There is no level {quoted(level)}. Choose 1, 2 or 3.")
        variations = tuple(given.get("with", ()))
        numbers = [int(text) if text else None for text in (level, edition)]
        return cls(game, variations, numbers[0], code and read_code(code), numbers[1])

    def with_edition(self, course: Course) -> "Choices":
        """These choices, with an edition if they have a code, so its questions never change."""
        newest = course.newest
        if self.edition is not None and not 1 <= self.edition <= newest:
            raise ClassroomError(f"There is no edition {self.edition}. The newest is {newest}.")
        return replace(self, edition=self.edition or (newest if self.code else None))

    def fixed(self, context: AppContext, lesson: Lesson, newest: int = 0) -> Fixed:
        """What a worksheet must fix. `newest` is the latest edition that the site has."""
        edition = 1 if self.code and self.edition is None else self.edition
        if edition is not None and edition <= (newest or context.course.newest):
            edition = lesson.edition_as_of(edition)  # one link may serve every sheet
        # A code promises the printed sheet's questions, so it fixes the game as well.
        usual = load_game(lesson.game) if self.code else None
        game = self.load_game(context.store, lesson.game) or usual
        return Fixed(game, self.level, self.code or None, edition)

    def load_game(self, store: Store, usual: str = "rugby") -> Game | None:
        """The game that is fixed, if any. Variations alone apply to the page's usual game."""
        if not (self.game or self.variations):
            return None
        if (self.game or usual) in BUILT_IN:
            return load_game(self.game or usual, *self.variations)
        files = {short_name(file): file for file in house_rules(store)}
        if self.game not in files:
            raise ClassroomError(f"This site has no game called {quoted(self.game)}.")
        return load_house(store, files[self.game], *self.variations)

    def query(self, sheet: str = "", built_with: "Choices | None" = None) -> str:
        """The link's query string. An empty value undoes a choice that the site was built with.

        >>> Choices("rugby", ("league",), 2).query("scoreboard", Choices(code="otter"))
        'sheet=scoreboard&game=rugby&with=league&level=2&code='
        """
        given = {"sheet": sheet, "game": self.game, "with": self.variations}
        given |= {"level": str(self.level or ""), "code": self.code}
        given["edition"] = str(self.edition or "")
        needed = {key: one for key, one in given.items() if one or getattr(built_with, key, None)}
        return urlencode(needed, doseq=True)

    def link(self, site: str, sheet: str = "", built_with: "Choices | None" = None) -> str:
        """The address of one page, or of the front page."""
        query = self.query(sheet, built_with)
        return f"{site.rstrip('/')}/{'work.html' if sheet else ''}{query and '?'}{query}"


def read_address(typed: str) -> str:
    """The site's address, checked and without index.html, or "" if none was typed."""
    if (address := typed.strip()) and not re.fullmatch(r"https?://[^\s/?#]+[^\s?#]*", address):
        raise ClassroomError(
            "Give the address of the site's folder, such as https://example.org/dice/"
        )
    return address.removesuffix("index.html")


def titles(course: Course) -> dict[str, str]:
    """The pages that a pupil can open."""
    return {it.name: it.title for it in course.sheets} | {SCOREBOARD: "The scoreboard"}
