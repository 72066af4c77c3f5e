"""The game that a class plays in one lesson, so that a reload or a second window has it too."""

from dataclasses import dataclass

from classroom.rules.files.reader import from_source
from classroom.rules.game import Game
from classroom.store.formats import Json, Kind
from classroom.store.named import tidy_title


@dataclass(frozen=True)
class LessonSettings:
    game: Game
    named: tuple[str, ...] = ()  # classes that were named in this lesson, and may have no list


def _settings(record: Json) -> LessonSettings:
    named = filter(None, (*record["named"], record.get("class")))  # version 1 had the last class
    return LessonSettings(
        from_source(record["rules"]), tuple(dict.fromkeys(map(tidy_title, named)))
    )


SETTINGS: Kind[LessonSettings] = Kind(
    "lesson",
    "saved/lessons",
    2,
    _settings,
    lambda it: {"rules": it.game.source.to_json(), "named": it.named},
)
