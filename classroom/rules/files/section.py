"""One section of a rules file. Each error says where the fault is, and how to fix it."""

import re
import tomllib
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from classroom.common.errors import ClassroomError, nearest, quoted
from classroom.rules.files import limits

# What pasting from a web page or a word processor leaves behind.
_UNSEEN = str.maketrans("\u00a0\u2009\u202f\u3000\u2028\u2029", "    \n\n", "\u200b\ufeff")
_SLIPS = {
    "[“”„‘’«»]": 'This line has curly quotes. Type straight ones, like "this", in a plain text '
    "editor such as Notepad.",
    r"\d *([-–]|to|\.\.) *\d": "List every total with commas, such as on = [3, 4, 5, 6].",
    r"= *(True|False|TRUE|FALSE|[Yy]es|[Nn]o)\b": "Write true or false, in small letters.",
    r"^\w+( +\w+)+ *=|^\[[\w.]+ +\w": "A name here cannot have spaces. Write it like drop_goal.",
    r"^\w+ *:": "Write = in place of the colon.",
    r"^\{[^}]*$": "Keep each outcome on one line, from { to }.",
    r", *\}": "Take out the comma before }. It goes after it.",
}
_ANY_SLIP = (
    'This cannot be read. Words need "quotes", every bracket needs its partner, and each outcome '
    "ends with a comma. Check the line above too."
)


@dataclass(frozen=True)
class Section:
    entries: Mapping[str, Any]
    file: str
    path: str = ""  # as in its heading: roll.attack
    line: str = ""  # which of a roll's outcomes, if it is one

    def fault(self, message: str) -> ClassroomError:
        place = [self.file, f"[{self.path}]" if self.path else "", self.line]
        return ClassroomError(f"{', '.join(filter(None, place))}: {message}")

    def allow(self, keys: Iterable[str]) -> None:
        for key in self.entries:
            if key not in keys:
                raise self.fault(f"{quoted(key)} is not a key here. {nearest(key, keys)}")

    def number(self, key: str, least: int, most: int) -> int:
        value = self.entries.get(key)
        if type(value) is not int or not least <= value <= most:
            shown = quoted(value) if type(value) is str else quoted(value).strip('"')
            found = "is missing" if value is None else f"is {shown}"
            raise self.fault(
                f"{key} {found}. Write a whole number from {least} to {most}, with no quotes, "
                f"such as {key} = 2."
            )
        return value

    def text(self, key: str, default: str | None = None) -> str:
        if key not in self.entries and default is not None:
            return default
        return self._text(key, self.entries.get(key))

    def texts(self, key: str) -> tuple[str, ...]:
        """One name, or a list of them."""
        value = self.entries.get(key, [])
        return tuple(self._text(key, one) for one in (value if type(value) is list else [value]))

    def flag(self, key: str, *, default: bool = False) -> bool:
        value = self.entries.get(key, default)
        if type(value) is not bool:
            raise self.fault(f"Write {key} = true or {key} = false, with no quotes.")
        return value

    def section(self, key: str) -> "Section":
        path = f"{self.path}.{key}".lstrip(".")
        value = self.entries.get(key, {})
        if type(value) is not dict:
            raise self.fault(f"{key} must be a section of its own, under the heading [{path}].")
        section = Section(value, self.file, path)
        for name in value:
            section._text("Each name", name)
        return section

    def sections(self, key: str) -> dict[str, "Section"]:
        section = self.section(key)
        return {name: section.section(name) for name in section.entries}

    def lines(self, key: str) -> list["Section"]:
        value = self.entries.get(key)
        if type(value) is not list or not value or any(type(one) is not dict for one in value):
            example = '{ on = "otherwise", name = "No score" }'
            raise self.fault(f"It needs a list of lines, such as {key} = [{example}].")
        return [
            Section(
                one, self.file, self.path, f"outcome {number} ({one.get('name', 'no name')})"[:99]
            )
            for number, one in enumerate(value, 1)
        ]

    def _text(self, key: str, value: object) -> str:
        words = " ".join(value.split()) if type(value) is str else ""
        if not 0 < len(words) <= limits.TEXT or any(ord(letter) < 32 for letter in words):
            found = " is missing. It" if value is None else ""
            raise self.fault(f'{key}{found} must be 1 to {limits.TEXT} characters, in "quotes".')
        return words


def parse(text: str, file: str) -> Section:
    if text.lstrip().startswith(("{\\rtf", "PK\x03\x04", "%PDF")) or "\0" in text.rstrip("\0"):
        raise ClassroomError(f"{file} is not plain text. Save it as plain text, ending in .toml.")
    text = text.translate(_UNSEEN).rstrip("\0\x1a")
    text = re.sub(r"(?m)^```\w* *$", "", text)  # the fence around an example that was copied
    try:
        return Section(tomllib.loads(text), file)
    except (ValueError, RecursionError) as error:
        raise ClassroomError(f"{file}, {_explain(str(error), text)}") from None


def _explain(complaint: str, text: str) -> str:
    lines = text.rstrip().split("\n")
    where = re.search(r"at line (\d+)", complaint)
    number = min(int(where[1]), len(lines)) if where else len(lines)
    line = lines[number - 1].strip()
    # Curly quotes are welcome within straight ones, so long as those are in pairs.
    bare = line if line.count('"') % 2 else re.sub(r'"[^"]*"|#.*', '""', line)
    cures = (cure for slip, cure in _SLIPS.items() if re.search(slip, bare))
    twice = re.search("overwrite|twice|Duplicate", complaint)
    cure = "This is set twice. Take one out." if twice else next(cures, _ANY_SLIP)
    return f"line {number}: {cure}\n    {line[:120]}"
