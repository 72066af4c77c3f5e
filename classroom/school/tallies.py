"""A class's pooled results: each pair's as the teacher types it, and trials from devices."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, fields, replace
from fractions import Fraction
from functools import cached_property
from hashlib import sha256
from typing import NamedTuple

from classroom.common.errors import ClassroomError, quoted
from classroom.odds.spread import Tally
from classroom.rules.game import Game
from classroom.store.formats import Json, Kind, exactly
from classroom.store.merging import merge_lines
from classroom.store.store import Store

MOST_PAIRS = 200
MOST_TRIALS = 1_000_000
MOST_FROM_A_DEVICE = 500  # trials, including those that no longer count
LONGEST_TEXT = 20_000
_MOST_CLEARED = 10
_COUNT = r"\d{1,3}(?:,\d{3})+|\d{1,9}"
_NAME = r"(?:pair|group|table|team) ?\d+\b|\d+ ?[:.)](?!\d)|.*?[^\W\d].*?"
_LINE = re.compile(
    rf"(?P<name>{_NAME})??[\s:,;=]*(?<![\d.-])(?P<hits>\d{{1,9}})(?: [^\W\d]+)??"
    rf"(?:\s*(?:/|out of|of|in|from|[\s,;])\s*(?P<trials>{_COUNT})(?: [^\W\d]+)?)?[\s,;.]*",
    re.IGNORECASE,
)
_NUMBERED = re.compile(
    r"(?:pair|group|table|team) ?\d+\b|\d+(?=[\t,;]\d+[\t,;]\d+$)", re.IGNORECASE
)

# A pasted row whose count is blank or not a number: its trials must not pass for its count.
_MISREAD = re.compile(r"[\t;]|,\s*(?:[\d#]|(?:n/?a|nan|inf\w*)$)", re.IGNORECASE)
_EMPTY_CELL = re.compile(r"[\t,;]-?[\t,;]\d")
_TOTAL = re.compile(r"(whole |grand |class )?(totals?|sum|class|all|mean|average)", re.IGNORECASE)


def read_trials(typed: str) -> int:
    digits = typed.strip().replace(",", "")
    if not (digits.isdecimal() and len(digits) < 9 and 0 < int(digits) <= MOST_TRIALS):
        raise ClassroomError(f"Type how many each pair rolled: from 1 to {MOST_TRIALS:,}.")
    return int(digits)


def read_tallies(text: str, each: int) -> tuple[list[Tally], list[str]]:
    """The lines that make sense, and a message for each that does not.

    >>> read_tallies("4\\nAna and Bo: 3 out of 30\\nPair 7 5", 36)[0]
    [Tally(name='1', hits=4, trials=36), Tally(name='Ana and Bo', hits=3, trials=30), \
Tally(name='Pair 7', hits=5, trials=36)]
    """
    lines = [line.strip() for line in unicodedata.normalize("NFKC", text).splitlines()]
    if len(text) > LONGEST_TEXT or sum(map(bool, lines)) > MOST_PAIRS:
        raise ClassroomError(f"That is too much. Use one short line a pair, up to {MOST_PAIRS}.")
    tallies: list[Tally] = []
    faults = []
    for number, line in enumerate(lines, 1):
        is_heading = number == 1 and len(lines) > 1 and not re.search(r"\d", line)
        if not line.strip("\t,; ") or (is_heading and re.search("[\t,;]", line)):
            continue
        try:
            tallies.append(_tally(line, each, str(len(tallies) + 1)))
        except ClassroomError as error:
            faults.append(f"{quoted(line, 24)} is left out. {error}")
    return tallies, faults


def _tally(line: str, each: int, unnamed: str) -> Tally:
    label = found[0] if (found := _NUMBERED.match(line)) else ""  # its number is not a tally
    read = _LINE.fullmatch(re.sub(r'"|(?<=\d)\.0\b', "", line[len(label) :][:200]))
    name = label or ((read and read["name"]) or "").strip(" \t:,;.)-")
    run_on = not label and re.search(r"\s\d+$", name) and f"{name}: " not in line
    if not read or run_on or _MISREAD.search(name) or _EMPTY_CELL.search(line):
        raise ClassroomError(f"Type it like this: 4, or Ana: 4 out of {each}.")
    if _TOTAL.fullmatch(name):
        raise ClassroomError("The class's total is worked out for you.")
    hits, trials = int(read["hits"]), read_trials(read["trials"] or str(each))
    if hits > trials:
        raise ClassroomError(f"{hits} out of {trials} is too many.")
    return Tally(name or unnamed, hits, trials)


class Trial(NamedTuple):
    """One result from a device. It is never deleted, so that sending it again changes nothing."""

    device: str
    id: str
    hit: bool
    out: str = ""  # why it does not count


@dataclass(frozen=True)
class Tallies:
    """A class's results, stored as typed so that a line with a slip can still be corrected."""

    text: str
    each: str
    cleared: tuple[str, ...] = ()  # what Undo can bring back
    trials: tuple[Trial, ...] = ()  # in the order that they came
    clearings: int = 0  # so far, less those that were undone

    @cached_property
    def by_device(self) -> dict[str, Tally]:
        """The trials that count."""
        counts = Counter((it.device, it.hit) for it in self.trials if not it.out)
        return {
            device: Tally("", counts[device, True], counts[device, True] + counts[device, False])
            for device, _ in counts
        }

    def typed(self, seen: str, text: str) -> "Tallies":
        """Apply a box's edit from `seen` to `text`, keeping any lines from another window."""
        return replace(self, text=merge_lines(seen, text, self.text)[: LONGEST_TEXT + 1])

    def with_trials(self, arrived: Iterable[Trial]) -> "Tallies":
        """Add trials, up to each device's limit. One that is here can only be taken back."""
        every = {it[:2]: it for it in self.trials}
        sent = Counter(device for device, _ in every)
        for trial in arrived:
            if trial[:2] not in every and sent[trial.device] < MOST_FROM_A_DEVICE:
                every[trial[:2]] = trial
                sent[trial.device] += 1
            elif trial[:2] in every and trial.out:
                every[trial[:2]] = trial
        return replace(self, trials=tuple(every.values()))

    def relabelled(self, was: str, out: str, device: str = "") -> "Tallies":
        """Change why trials are left out, for one device or for all. With "", they count."""
        trials = (
            it._replace(out=out) if it.out == was and device in ("", it.device) else it
            for it in self.trials
        )
        return replace(self, trials=tuple(trials))

    def emptied(self) -> "Tallies":
        if not (self.text.strip() or self.by_device):
            return self
        cleared, number = (*self.cleared, self.text)[-_MOST_CLEARED:], self.clearings + 1
        emptied = self.relabelled("", f"cleared {number}")
        return replace(emptied, text="", cleared=cleared, clearings=number)

    def restored(self) -> "Tallies":
        """Undo the last clearing. Lines typed since then stay, below those that come back."""
        lines = filter(None, (*(text.rstrip("\n") for text in self.cleared[-1:]), self.text))
        back = self.relabelled(f"cleared {self.clearings}", "")
        return replace(
            back, text="\n".join(lines), cleared=self.cleared[:-1], clearings=self.clearings - 1
        )


def _tallies(record: Json) -> Tallies:
    return Tallies(
        exactly(str, record["text"]),
        exactly(str, record["each"]),
        tuple(exactly(str, text) for text in record.get("cleared", ())),
        tuple(map(Trial._make, record.get("trials", ()))),
        exactly(int, record.get("clearings", 0)),
    )


def _json(tallies: Tallies) -> Json:
    return {it.name: getattr(tallies, it.name) for it in fields(tallies)}


TALLIES: Kind[Tallies] = Kind("tallies", "saved/tallies", 3, _tallies, _json)


def tallies_key(store: Store, place: str, game: Game, what: str, chance: Fraction) -> str:
    """Where a class's tallies are saved. Rules that give the count the same chance share them.

    Releases 1.0 and 1.1 saved them under the rules' fingerprint, so those are moved here.
    """
    key = f"{place}-chance-{sha256(f'{what} {chance}'.encode()).hexdigest()[:6]}"
    old_key = f"{place}-{game.fingerprint}"

    def with_old(now: Tallies | None) -> Tallies | None:
        if not now or not old:
            return now or old
        moved = f"\n{now.text.strip()}".endswith(f"\n{old.text.strip()}")  # by another window
        if moved or not old.text.strip():
            return now
        return replace(now, text=f"{now.text.rstrip()}\n{old.text}".lstrip())

    try:
        if old := store.read(TALLIES, old_key):
            store.update(TALLIES, key, with_old)
            store.delete(TALLIES, old_key)
    except ClassroomError:  # they cannot be moved, so they are used where they are
        return old_key
    return key
