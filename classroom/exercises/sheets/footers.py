"""The line at the foot of a printed page, as a teacher copies it."""

import re
from dataclasses import dataclass

# A keyboard has no middle dot, so other marks will do between the parts, or none.
_GAP = r"[\s·•,;.|-]+"
_ENDING = (
    r"code:? (?P<code>\S+?)(?P<stop>[.,;:!]*)(?P<dot> ·)?"
    r"(?:[ ,;][·•,;.| -]*no\.? ?(?P<number>\d{1,4}))?(?:[.,;]? [·•,;.| -]*page \d+)?[·•,;.| ]*"
)
_FORMS = (
    rf"(?P<name>[\w -]+?){_GAP}edition ?(?P<edition>\d{{1,4}}){_GAP}(?P<rules>.+?){_GAP}"
    rf"level ?(?P<level>\d){_GAP}{_ENDING}",
    rf"(?P<name>[\w -]+?){_GAP}slides{_GAP}(?P<rules>.+?){_GAP}{_ENDING}",
)
_LONGEST = 1000


@dataclass(frozen=True)
class Footer:
    name: str
    rules: str
    code: str
    doubtful: bool  # a stop was dropped from the end of the code
    slides: bool  # which have no edition or level
    edition: int
    level: int
    number: int | None  # in the register


def parse_footer(typed: str) -> Footer | None:
    line = re.sub("^[\"“'‘](.*)[\"”'’]\\.?$", r"\1", " ".join(typed[:_LONGEST].split()))
    found = next(filter(None, (re.fullmatch(form, line, re.IGNORECASE) for form in _FORMS)), None)
    if not found:
        return None
    parts = found.groupdict("")
    edition, level, number = (int(parts.get(it) or 0) for it in ("edition", "level", "number"))
    # A code may end in a stop, but only the page's own dot after it shows that it does.
    code = parts["code"] + parts["stop"] * bool(parts["dot"])
    doubtful, slides = bool(parts["stop"].strip(",;") and not parts["dot"]), "level" not in parts
    return Footer(
        parts["name"], parts["rules"], code, doubtful, slides, edition, level, number or None
    )
