"""The classes saved on this computer. Of their lists, only names and levels are stored."""

from collections.abc import Iterable
from dataclasses import replace

from classroom.exercises.questions.question import LEVELS
from classroom.school.classlists.register import ClassList, Pupil, id_from
from classroom.store.formats import Json, exactly
from classroom.store.named import NamedRecords, title_key, titled
from classroom.store.store import Store

_PLACE_DIGITS = 4  # release 1.0's ids were places in the register, which every class has


def _class(record: Json) -> ClassList:
    def unique(stored: str) -> str:
        return id_from(record["name"], stored) if 0 < len(stored) <= _PLACE_DIGITS else stored

    def read(stored: Iterable[Json]) -> tuple[Pupil, ...]:
        return tuple(
            Pupil(one["name"].strip(), one["level"], unique(exactly(str, one.get("id", str(n)))))
            for n, one in enumerate(stored, 1)
        )

    pupils, former = read(record["pupils"]), read(record.get("former", ()))
    if not pupils or not all(it.name and it.level in (None, *LEVELS) for it in (*pupils, *former)):
        raise ValueError
    settled = {key: unique(exactly(str, it)) for key, it in record.get("settled", {}).items()}
    return ClassList((), settled=settled, former=former).with_pupils(pupils)


def _json(register: ClassList) -> Json:
    pupils, former = (
        [{"id": it.id, "name": it.name, "level": it.level} for it in some]
        for some in (register.pupils, register.former)
    )
    return {"pupils": pupils, "former": former, "settled": dict(register.settled)}


CLASS = titled("class", "saved/classes", 3, _class, _json)


def classes(store: Store) -> NamedRecords[ClassList]:
    return NamedRecords(store, CLASS)


def saved_classes(store: Store) -> dict[str, ClassList]:
    """Every saved class, by its title."""
    return dict(store.list(CLASS).values())


def as_saved(store: Store, register: ClassList) -> ClassList:
    """Return a file's class, with the ids and answers of a saved class that has just its names."""
    names = [pupil.name for pupil in register.pupils]
    for saved in saved_classes(store).values():
        if [pupil.name for pupil in saved.pupils] == names:
            pairs = zip(register.pupils, saved.pupils, strict=True)
            return saved.with_pupils(replace(own, id=other.id) for own, other in pairs)
    return register


def design_owner(title: str) -> str:
    """Whose a class's design is, in the chart editor."""
    return f"class-{id_from(title.casefold())}"


def class_prefix(title: str) -> str:
    """What the keys of a class's tallies, matches, teams and lesson settings start with."""
    return f"{title_key(title)}_" if title else ""
