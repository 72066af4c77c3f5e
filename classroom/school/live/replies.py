"""What a device is told to show: the task, and its own part in it. Nothing else leaves here."""

from collections import Counter
from collections.abc import Callable
from contextlib import suppress

from classroom.common.errors import ClassroomError
from classroom.exercises.context import AppContext
from classroom.exercises.questions.polls import LETTERS, Guess, Vote
from classroom.figures.dice import dice
from classroom.odds.spread import Tally
from classroom.rules.wording.words import capital, plural
from classroom.school.live.messages import Message
from classroom.school.live.roster import roster_of
from classroom.school.live.session import Rolling, Session, Task
from classroom.school.live.sheets import copy_for, work_id
from classroom.school.markbook.class_book import ClassBook
from classroom.school.markbook.specs import SheetSpec
from classroom.school.tallies import MOST_FROM_A_DEVICE, TALLIES, Tallies, read_trials
from classroom.store.formats import Json

_FACES = [dice((face,)).svg for face in range(1, 7)]


def shown_to(context: AppContext, session: Session, *, running: bool) -> Callable[[Message], Json]:
    """Return a function that gives the screen for a message's device."""
    task = session.task
    own_part = task and _own_part(context, session, task)

    def shown(message: Message) -> Json:
        if session.devices[message.device].removed:
            return {"state": "removed"}
        if not running or session.paused:
            return {"state": "paused" if running else "ended"}
        if not (task and own_part):
            return {"state": "on"}
        screen = {"state": "on", "task": task.id, "mine": own_part(message.device)}
        return screen if message.seen == task.id else screen | {"asks": _described(task)}

    return shown


def _described(task: Task) -> Json:
    match asks := task.asks:
        case Guess():
            about: Json = {"kind": "guess", "advice": asks.advice}
        case Vote():  # a hinge question's options are in its picture
            labels = {it: asks.tidy(it) for it in LETTERS[: len(asks.options)]}
            about = {"kind": "vote", "options": labels}
        case Rolling():
            words = {"what": capital(asks.what), "trials": plural(asks.trial)}
            about = {"kind": "pool", "steps": asks.steps, "faces": _FACES, **words}
        case SheetSpec():
            about = {"kind": "sheet", "title": task.title}
    return about | {"markup": task.markup}


def _own_part(context: AppContext, session: Session, task: Task) -> Callable[[str], Json]:
    if isinstance(task.asks, Rolling):
        return _own_trials(context, task.asks)
    if isinstance(task.asks, SheetSpec):
        return _own_sheet(context, session, task.id, task.asks)
    given, right = session.answers.get(task.id, {}), ""
    if isinstance(task.asks, Vote) and session.is_closed(task):
        right = LETTERS[task.asks.mistakes.index("")]
    return lambda device: {"text": given[device].text if device in given else "", "right": right}


def _own_trials(context: AppContext, pool: Rolling) -> Callable[[str], Json]:
    tallies, each = context.store.read(TALLIES, pool.key) or Tallies("", ""), pool.each
    with suppress(ClassroomError):
        each = read_trials(tallies.each)
    sent = Counter(it.device for it in tallies.trials)

    def own(device: str) -> Json:
        _, hits, trials = tallies.by_device.get(device, Tally("", 0, 0))
        room = MOST_FROM_A_DEVICE - sent[device]
        return {"hits": hits, "trials": trials, "each": each, "room": room}

    return own


def _own_sheet(
    context: AppContext, session: Session, task: str, spec: SheetSpec
) -> Callable[[str], Json]:
    roster = roster_of(context, session)
    work = ClassBook(context, session.class_title).find(task) if roster.register else None

    def own(device: str) -> Json:
        sheet = copy_for(roster.members[device], spec, work).to_json()
        sheet["level"] = sheet["level"] if roster.register else None  # so the pupil is asked
        return {"sheet": sheet, "id": work_id(device, task), "name": session.devices[device].name}

    return own
