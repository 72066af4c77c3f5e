"""The classes saved on this computer. Of their lists, only names and levels are stored."""

from dataclasses import replace

from classroom.exercises.questions.question import LEVELS
from classroom.school.classlists.register import ClassList, Pupil
from classroom.school.league.boards import MATCH
from classroom.school.league.line_ups import LINE_UP
from classroom.school.settings import SETTINGS
from classroom.school.tallies import TALLIES
from classroom.school.week import WEEK
from classroom.store.formats import Json, exactly
from classroom.store.named import NamedRecords, title_key, titled
from classroom.store.store import Store


def _class(record: Json) -> ClassList:
    pupils = [
        Pupil(one["name"].strip(), one["level"], exactly(str, one.get("id", str(number))))
        for number, one in enumerate(record["pupils"], 1)
    ]
    if not pupils or not all(one.name and one.level in (None, *LEVELS) for one in pupils):
        raise ValueError
    settled = {key: exactly(str, pupil) for key, pupil in record.get("settled", {}).items()}
    return ClassList((), settled=settled).with_pupils(pupils)


def _json(register: ClassList) -> Json:
    pupils = [{"id": it.id, "name": it.name, "level": it.level} for it in register.pupils]
    return {"pupils": pupils, "settled": dict(register.settled)}


CLASS = titled("class", "saved/classes", 2, _class, _json)


def classes(store: Store) -> NamedRecords[ClassList]:
    return NamedRecords(store, CLASS)


def class_titles(store: Store) -> list[str]:
    """The saved classes, and those that were only named in a lesson."""
    named = (title for one in store.list(SETTINGS).values() for title in one.named)
    return sorted({*classes(store).titles(), *named})


def as_saved(store: Store, register: ClassList) -> ClassList:
    """The saved class with exactly these names, which knows whose work is whose, or else this."""
    names = [pupil.name for pupil in register.pupils]
    saved = (one for _, one in store.list(CLASS).values())
    return next((one for one in saved if [it.name for it in one.pupils] == names), register)


def class_prefix(title: str) -> str:
    """What the keys of a class's tallies and matches start with."""
    return f"{title_key(title)}_" if title else ""


def delete_class(store: Store, title: str) -> None:
    """Delete a class with its tallies, matches and teams, which may hold its pupils' names."""
    for key, settings in store.list(SETTINGS).items():
        if settings.class_title == title:
            store.update(SETTINGS, key, lambda now: now and replace(now, class_title=""))
    store.update(WEEK, "week", lambda week: week and week.without(title))
    for kind in (TALLIES, MATCH, LINE_UP):
        for key in store.keys(kind, class_prefix(title)):
            store.delete(kind, key)
    classes(store).remove(title)
