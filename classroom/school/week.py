"""What the teacher last chose, and where each class has got to."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field, replace

from classroom.common.frozen import freeze
from classroom.store.formats import Json, Kind, exactly
from classroom.store.live_record import LiveRecord
from classroom.store.store import Report, Store


@dataclass(frozen=True)
class Progress:
    lesson: str = ""  # the one that the class is on, or has just finished
    places: Mapping[str, int] = field(default_factory=dict)  # the screen, in each unfinished one
    done: Mapping[str, str] = field(default_factory=dict)  # the day, or "" if it is not known
    league: str = ""  # the title of the one last opened

    def __post_init__(self) -> None:
        freeze(self, "places", "done")

    def reaching(self, lesson: str, screen: int, day: str, *, end: bool) -> "Progress":
        """The progress once this screen is shown.

        The first screen does not count, nor does a look back at a lesson that is done. A look at
        another lesson does not take the class away from one that it is part-way through.
        """
        if lesson in self.done or (screen < 2 and not end):
            return self
        if end:
            return self.corrected(lesson, done_on=day)
        current = self.lesson if self.lesson in self.places else lesson
        return replace(self, lesson=current, places={**self.places, lesson: screen})

    def corrected(self, lesson: str, *, screen: int = 0, done_on: str = "") -> "Progress":
        """The progress with this lesson at a screen, done on a day, or with neither not begun."""
        places = {name: it for name, it in self.places.items() if name != lesson}
        done = {name: it for name, it in self.done.items() if name != lesson}
        if done_on:
            done[lesson] = done_on
        elif screen:
            places[lesson] = screen
        elif lesson == self.lesson:
            lesson = next(reversed([*done, *places]), "")
        else:
            lesson = self.lesson
        return replace(self, lesson=lesson, places=places, done=done)


@dataclass(frozen=True)
class Week:
    classes: Mapping[str, Progress] = field(default_factory=dict)  # "" is a class with no name
    class_title: str | None = None  # the last chosen in any window, which a new one starts with
    site: str = ""  # where the school has put the pupils' site

    def __post_init__(self) -> None:
        freeze(self, "classes")

    def of(self, title: str) -> Progress:
        return self.classes.get(title, Progress())

    def changing(self, title: str, change: Callable[[Progress], Progress]) -> "Week":
        if (progress := change(self.of(title))) == self.of(title):
            return self
        return replace(self, classes={**self.classes, title: progress})

    def without(self, title: str, leagues: Collection[str]) -> "Week":
        """The week with no mention of this class, or of these leagues."""
        others = {
            its: replace(it, league="") if it.league in leagues else it
            for its, it in self.classes.items()
            if its.casefold() != title.casefold()
        }
        chosen = None if self.class_title == title else self.class_title
        return replace(self, classes=others, class_title=chosen)


def _progress(record: Json) -> Progress:
    return Progress(
        exactly(str, record["lesson"]),
        {name: exactly(int, screen) for name, screen in record["places"].items()},
        {name: exactly(str, day) for name, day in record["done"].items()},
        exactly(str, record["league"]),
    )


def _from_version_1(record: Json) -> Json:
    """Return the classes. Each had one place and no days, and they all shared one league."""
    return {
        title: {
            "lesson": it["lesson"],
            "places": {it["lesson"]: it["screen"]} if it["screen"] else {},
            "done": dict.fromkeys(it["done"], ""),
            "league": record["league"],
        }
        for title, it in ({"": {"lesson": "", "screen": 0, "done": []}} | record["classes"]).items()
    }


def _week(record: Json) -> Week:
    stored = record["classes"] if record["version"] > 1 else _from_version_1(record)
    title = None if record["class_title"] is None else exactly(str, record["class_title"])
    classes = {its: _progress(it) for its, it in stored.items()}
    return Week(classes, title, exactly(str, record["site"]))


def _json(week: Week) -> Json:
    classes = {
        title: {**vars(it), "places": dict(it.places), "done": dict(it.done)}
        for title, it in week.classes.items()
    }
    return {**vars(week), "classes": classes}


WEEK: Kind[Week] = Kind("week", "saved/week", 2, _week, _json)


def live_week(store: Store, report: Report = lambda words: None) -> LiveRecord[Week]:
    return LiveRecord(store, WEEK, "week", Week(), report)
