"""A sheet as it is stored: just what is needed to make it again."""

from dataclasses import dataclass
from functools import lru_cache

from classroom.exercises.course import Course
from classroom.exercises.sheets.papers import is_paper, named_paper
from classroom.exercises.sheets.sheet import Sheet, make_sheet, read_level
from classroom.rules.files.reader import from_source
from classroom.rules.game import Source
from classroom.store.formats import Json, exactly


@dataclass(frozen=True)
class SheetSpec:
    name: str
    edition: int
    rules: Source
    level: int
    code: str  # or "", where each pupil chose their own

    @classmethod
    def of(cls, sheet: Sheet) -> "SheetSpec":
        return cls(sheet.name, sheet.edition, sheet.game.source, sheet.level, sheet.code)

    @property
    def is_test(self) -> bool:
        return is_paper(self.name)

    def sheet(self, course: Course) -> Sheet:
        return _made(self, course)

    def to_json(self) -> Json:
        return vars(self) | {"rules": self.rules.to_json()}

    @classmethod
    def from_json(cls, record: Json) -> "SheetSpec":
        stored = record["rules"]
        rules = Source(stored.get("game", ""), stored.get("rules", ""), tuple(stored["with"]))
        name, code = exactly(str, record["name"]), exactly(str, record["code"])
        return cls(name, exactly(int, record["edition"]), rules, read_level(record["level"]), code)


@lru_cache(maxsize=128)
def _made(spec: SheetSpec, course: Course) -> Sheet:
    choices = from_source(spec.rules.to_json()), spec.level, spec.code, spec.edition
    if spec.is_test:
        return named_paper(course, spec.name, *choices)
    return make_sheet(course.find_sheet(spec.name), *choices)
