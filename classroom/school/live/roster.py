"""Who is at each device. Names are matched as they are on hand-ins."""

import json
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache, lru_cache

from classroom.exercises.context import AppContext
from classroom.exercises.course import Course
from classroom.exercises.marking.work import Work, work_kind
from classroom.exercises.sheets.sheet import Sheet, make_sheet
from classroom.school.classlists.classes import CLASS, saved_classes
from classroom.school.classlists.register import ClassList, Pupil
from classroom.school.live.session import Answer, Device, Session, Task
from classroom.school.markbook.assignments import Assignment
from classroom.school.markbook.filing import names_elsewhere
from classroom.school.markbook.handins import HandIn
from classroom.school.markbook.matching import Matcher
from classroom.school.markbook.submissions import Submission
from classroom.store.store import Store


@dataclass(frozen=True)
class Member:
    """A device that has not been removed. A pair who share one have two `names`."""

    device: Device
    names: tuple[Submission, ...]
    pupils: tuple[Pupil, ...]  # those names that are traced

    @property
    def label(self) -> str:
        whole = len(self.pupils) == len(self.names)
        return " & ".join(it.label for it in self.pupils) if whole else self.device.name


@dataclass(frozen=True, eq=False)
class Roster:
    register: ClassList | None
    members: dict[str, Member]  # by device, in the order that they joined
    elsewhere: dict[str, str]  # the class of each pupil in other saved classes

    @property
    def size(self) -> int:
        """How many can answer. A pupil on two devices is one."""
        return len({it.pupils or it.device.id for it in self.members.values()})

    def counted(self, session: Session, task: Task) -> Iterator[tuple[Member, Answer]]:
        """Yield the answers that count. For a pupil on two devices, it is the first to join."""
        given, seen = session.answers.get(task.id, {}), set[object]()
        for device, member in self.members.items():
            answer, who = given.get(device), member.pupils or device
            if answer and not (answer.late or answer.removed) and who not in seen:
                seen.add(who)
                yield member, answer


def roster_of(context: AppContext, session: Session) -> Roster:
    store, devices = context.store, (it for it in session.devices.values() if not it.removed)
    lists = repr(store.backend.stamp(CLASS.folder))
    return _roster(store, context.course, session.class_title, tuple(devices), lists)


@lru_cache(maxsize=8)
def _roster(
    store: Store, course: Course, title: str, devices: tuple[Device, ...], _lists: str
) -> Roster:
    """Each device is traced as a hand-in that has no answers."""
    register, elsewhere = saved_classes(store).get(title), names_elsewhere(store, but=title)
    known, kind, blank = register or ClassList(()), work_kind(course), _any_sheet(course)
    works = (Work(blank, it.name, it.number, it.id) for it in devices)
    hand_ins = [HandIn(it.file_name, json.loads(kind.dump(it)), kind) for it in works]
    assignment = Assignment.of(title, blank, "")
    arrived = Matcher(known, assignment, elsewhere).traced(hand_ins)
    names: dict[str, list[Submission]] = {it.id: [] for it in devices}
    for one in replace(assignment, submissions=tuple(arrived)).traced(known):
        assert isinstance(one.source, HandIn)
        names[one.source.record["id"]].append(one)
    by_id, members = known.by_id, {}
    for device in devices:
        pupils = (by_id[it.pupil] for it in names[device.id] if it.pupil)
        members[device.id] = Member(device, tuple(names[device.id]), tuple(pupils))
    return Roster(register, members, elsewhere)


@cache
def _any_sheet(course: Course) -> Sheet:
    return make_sheet(next(iter(course)), None, 2, "any")
