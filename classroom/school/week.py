"""What the teacher last chose, and where each class has got to."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from classroom.common.frozen import freeze
from classroom.store.formats import Json, Kind, exactly
from classroom.store.live_record import LiveRecord
from classroom.store.store import Report, Store


@dataclass(frozen=True)
class Progress:
    lesson: str = ""  # the latest
    screen: int = 0  # of that lesson, from 1. It is 0 once the class has seen the exit question.
    done: frozenset[str] = frozenset()

    def reaching(self, lesson: str, screen: int, *, end: bool) -> "Progress":
        """The progress once this screen is shown. Opening only the first screen does not count."""
        if end:
            return Progress(lesson, 0, self.done | {lesson})
        looking_back = lesson == self.lesson and not self.screen
        return self if screen < 2 or looking_back else Progress(lesson, screen, self.done)


@dataclass(frozen=True)
class Week:
    classes: Mapping[str, Progress] = field(default_factory=dict)  # "" is a class with no name
    class_title: str | None = None  # on the home page
    league: str = ""
    site: str = ""  # where the school has put the pupils' site

    def __post_init__(self) -> None:
        freeze(self, "classes")

    def of(self, title: str) -> Progress:
        return self.classes.get(title, Progress())

    def reaching(self, title: str, lesson: str, screen: int, *, end: bool) -> "Week":
        progress = self.of(title).reaching(lesson, screen, end=end)
        if progress == self.of(title):
            return self
        return replace(self, classes={**self.classes, title: progress})

    def without(self, title: str) -> "Week":
        others = {its: progress for its, progress in self.classes.items() if its != title}
        chosen = None if self.class_title == title else self.class_title
        return replace(self, classes=others, class_title=chosen)


def _week(record: Json) -> Week:
    classes = {
        title: Progress(str(it["lesson"]), exactly(int, it["screen"]), frozenset(it["done"]))
        for title, it in record["classes"].items()
    }
    title = None if record["class_title"] is None else exactly(str, record["class_title"])
    return Week(classes, title, exactly(str, record["league"]), exactly(str, record["site"]))


def _json(week: Week) -> Json:
    classes = {title: {**vars(it), "done": sorted(it.done)} for title, it in week.classes.items()}
    return {**vars(week), "classes": classes}


WEEK: Kind[Week] = Kind("week", "saved/week", 1, _week, _json)


def live_week(store: Store, report: Report) -> LiveRecord[Week]:
    return LiveRecord(store, WEEK, "week", Week(), report)
