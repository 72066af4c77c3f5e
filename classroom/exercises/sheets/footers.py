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
    rf"(?P<name>[\w -]+?){_GAP}(?P<view>slides|plan){_GAP}(?P<rules>.+?){_GAP}{_ENDING}",
)
_LONGEST = 1000


@dataclass(frozen=True)
class Footer:
    name: str
    rules: str
    code: str
    doubtful: bool  # a stop was dropped from the end of the code
    view: str  # "slides" or "plan", which have no edition or level. A sheet has none.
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
    code = parts["code"] + parts["stop"] if parts["dot"] else parts["code"]
    return Footer(
        name=parts["name"],
        rules=parts["rules"],
        code=code,
        doubtful=bool(parts["stop"].strip(",;") and not parts["dot"]),
        view=parts.get("view", "").lower(),
        edition=edition,
        level=level,
        number=number or None,
    )
