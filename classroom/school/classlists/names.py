"""One pupil's name from the cells of a row, and the rows that are not pupils at all."""

import re
import unicodedata
from collections.abc import Mapping

from classroom.school.classlists.headings import PUPIL_WORDS, squashed

_NUMBERING = re.compile(r"^(?:[#(]?\d{1,4}(?:\s*[.):–-]\s*|\s+)|[•·▪◦●☐]\s*|[*–-]\s+)(?=\D)")
_ADDRESS = re.compile(r"[<(\[]?[\w.+'-]+@[\w-]+\.[\w.-]+[>)\]]?")
_SUFFIX = re.compile(r"(?i)(jn?r|sn?r|ii|iii|iv)\.?")
_SUFFIX_AT_END = r"(,.*\w) ([JS]n?r\.?|II|III|IV)$"  # as in "Oakes, Tom Jr."
_FOOTER = re.compile(r".*\w ?:( .*)?|(#|©|//|```).*|(?i:test student|student,? test)")
# What titles, totals and footers are made of. One of these may be a surname, as in Grace Form.
_HEADINGS = (
    "class classes list register roster registration group year grade form term period school "
    "academy report export exported math maths mathematics pupils students children klasse classe "
    "clase klas liste lista total totals subtotal grand overall average mean median count sum "
    "summary score marks points possible maximum due date out end number boys girls male males "
    "female females absent confidential page printed generated created produced downloaded "
    "updated source records rows gesamt summe anzahl durchschnitt moyenne effectif totale totaal "
    "razem итого всего σύνολο"
)
_HEADING_WORDS = frozenset(_HEADINGS.split())
_JOINING_WORDS = {"of", "no", "the", "and"}
_BLANK = re.compile(r"#?N/A|n/a|NULL|\\N|#[A-Z/0]+[!?]")  # the last is a formula's error
_NO_PREFERENCE = ("None", "none", "NONE", "NA", "na", "nan", "NaN", "null")
_STAFF = re.compile(
    r"(?i)teach|^ta$|staff|admin|aide|assistant|instructor|tutor|owner|observer|designer|manager"
    r"|parent|guardian|relative|proctor|organi[sz]er|lehr|enseignant|profes|docent"
)
# Spaces, hyphens and the like; a nickname's quotes; and an apostrophe that is inside a word.
_NAME_SIGNS = re.compile(r"""[ .,()'"0-9·・\u200c\u200d‐‑–-]|(?<=\w)’(?=\w)|‘\w+’|“\w+”""")
# An accented capital after a small letter, as in "RenŽe", or an "Ã" that began a pair of bytes.
_STRAY_LETTER = re.compile("[a-z][ŠŒŽŸÂÃÄÅ]|[ƒˆ]")
_GONE = ("tobedeleted", "deleted", "withdrawn", "left", "leaver", "inactive", "dropped")
_HERE = ("", "active", "enrolled", "current", "onroll", "present")


def clean(cell: str) -> str:
    """The cell without a list's number or bullet, and without any email address."""
    cell = _ADDRESS.sub("", cell) if "@" in cell and len(cell) < 500 else cell
    cell = _NUMBERING.sub("", cell.removeprefix("'") if cell[1:2].isupper() else cell)
    cell = " ".join(unicodedata.normalize("NFC", cell).split()).strip(",; ")
    return "" if _BLANK.fullmatch(cell) or not any(map(str.isalpha, cell)) else cell


def whole_name(cells: Mapping[str, str]) -> str:
    """The name as "First Last", from whichever kinds of column there are.

    >>> whole_name({"full": "de la Cruz, Amir"}), whole_name({"first": "Sam", "full": "Lee"})
    ('Amir de la Cruz', 'Sam Lee')
    """
    unset = (kind for kind, text in cells.items() if "preferred" in kind and text in _NO_PREFERENCE)
    cell = ({kind: clean(text) for kind, text in cells.items()} | dict.fromkeys(unset, "")).get
    first = cell("first", "")
    last = " ".join(filter(None, map(cell, ("before last", "last", "after last"))))
    whole = cell("full") or cell("reversed", "")
    if whole and not ("first" in cells and "last" in cells and (first or last)):
        # Beside "Vorname", "Name" is the surname. Beside "Surname", it is the first name.
        if "first" in cells and first and not _within(first, whole):
            last = whole
        elif "last" in cells and last and not _within(last, whole):
            first = whole
        else:
            first, last = _parted(whole, surname_first=not cell("full"))
    last = cell("preferred last") or last
    if preferred := " ".join(filter(None, _parted(cell("preferred", "")))):
        if last and (_within(last, preferred) or _within(preferred, f"{first} {last}", start=True)):
            return preferred if _within(last, preferred) else _shortened(preferred, first, last)
        first = preferred
    return f"{first} {last}".strip()


def _shortened(preferred: str, first: str, last: str) -> str:
    return f"{first} {last}" if len(preferred) > len(first) else f"{preferred} {last}"


def _within(part: str, whole: str, *, start: bool = False) -> bool:
    part, whole = part.casefold(), whole.casefold().replace(",", "")
    return whole.startswith(f"{part} ") or (not start and whole.endswith(f" {part}"))


def _parted(whole: str, *, surname_first: bool = False) -> tuple[str, str]:
    pieces = [piece.strip() for piece in re.sub(_SUFFIX_AT_END, r"\1,\2", whole).split(",")]
    suffixes = [piece for piece in pieces[1:] if _SUFFIX.fullmatch(piece)]
    pieces = [piece for piece in pieces if piece not in suffixes]
    if len(pieces) == 2:
        return pieces[1], " ".join([pieces[0], *suffixes])
    words = " ".join([", ".join(pieces), *suffixes]).split()
    if not surname_first:
        return " ".join(words[:1]), " ".join(words[1:])
    capitals = next((place for place, word in enumerate(words) if not word.isupper()), 0)
    particles = next((place for place, word in enumerate(words) if not word.islower()), 0)
    cut = capitals or particles + 1
    return " ".join(words[cut:]), " ".join(words[:cut])


def is_code(text: str) -> bool:
    """Whether this is a class's code or a date, such as "7B" or "Autumn 2026" but not "Sam 2"."""
    return bool(re.search(r"\d[^\W\d]|[^\W\d]\d|\d{4}|\d[/.-]\d", text))


def is_summary(text: str) -> bool:
    """Whether this has only the words of a total or a title, such as "Class average"."""
    words = {*re.findall(r"\b[^\W\d_]+\b", text.casefold())} - _JOINING_WORDS
    return bool(_FOOTER.fullmatch(text)) or bool(words and words <= _HEADING_WORDS)


def is_title(text: str) -> bool:
    """Whether a title's word is here beside a number, or in small letters: "Mrs Fox's class"."""
    found = [it for it in re.findall(r"[^\W\d_]+", text) if it.casefold() in _HEADING_WORDS]
    small = text[:1].isupper() and any(map(str.islower, found))
    return bool(found) and (small or bool(re.search(r"\d", text)))


def is_garbled(name: str) -> bool:
    """Whether it has a sign that no name has, as when a file is read in the wrong alphabet.

    >>> [is_garbled(it) for it in ("Zo‘ Bell", "ZoÃ« Bell", "Ewa ??cka", "Zoë O’Neill-Day Jr.")]
    [True, True, True, False]
    """
    rest = _NAME_SIGNS.sub("", name)
    return bool(_STRAY_LETTER.search(name)) or any(
        unicodedata.category(c)[0] not in "LM" for c in rest
    )


def is_pupil_role(role: str) -> bool:
    return squashed(role) in PUPIL_WORDS


def is_staff(role: str) -> bool:
    return bool(_STAFF.search(role))


def has_left(status: str) -> bool | None:
    """Whether this status means that the pupil has left, or None if it is not understood."""
    word = squashed(status)
    return True if word in _GONE else False if word in _HERE else None


def looks_like_a_name(cell: str) -> bool:
    name = clean(cell)
    letters = sum(c.isalpha() for c in name)
    return letters > 1 and len(name.split()) < 8 and not re.search(r"[\d@/=]", name)
