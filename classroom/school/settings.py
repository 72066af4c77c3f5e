"""What the teacher has chosen for one lesson, so that a reload or a second window has it too."""

from dataclasses import dataclass, replace

from classroom.rules.files.reader import from_source
from classroom.rules.game import Game
from classroom.store.formats import Json, Kind
from classroom.store.named import tidy_title


@dataclass(frozen=True)
class LessonSettings:
    game: Game
    class_title: str = ""
    named: tuple[str, ...] = ()  # classes that were named here, and have no saved list

    def naming(self, title: str) -> "LessonSettings":
        return replace(self, class_title=title, named=tuple(dict.fromkeys((*self.named, title))))


def _settings(record: Json) -> LessonSettings:
    title = record["class"] and tidy_title(record["class"])
    return LessonSettings(
        from_source(record["rules"]), title, tuple(map(tidy_title, record["named"]))
    )


SETTINGS: Kind[LessonSettings] = Kind(
    "lesson",
    "saved/lessons",
    1,
    _settings,
    lambda it: {"rules": it.game.source.to_json(), "class": it.class_title, "named": it.named},
)
