"""Reading names from an older file that does not say how its letters are stored.

General detectors need far more text than a class list has. Here each usual encoding is tried, and
the one whose words look most like names is taken.
"""

import re
import unicodedata
from contextlib import suppress

from classroom.store import files

# An encoding, what to call it, and the letters beyond a to z in its names, commonest first.
_ALPHABETS = (
    ("cp1252", "Western European", "éáíëüöóñäèçúïøåãßôâêàæîõœìòùûÿšžýðþ"),
    ("cp1252", "Western European", "óáðíúöéþæý"),
    ("mac_roman", "Western European (Mac)", "éáíëüöóñäèçúïøåãßôâêàæîõœìòùûÿ"),
    ("cp850", "Western European (DOS)", "éáíëüöóñäèçúïøåãßôâêàæîõ"),
    ("cp1250", "Central European", "áíéłšóčřńěžýśąęćżăöőüúľňůşţźďťűâîđôäë"),
    ("cp1254", "Turkish", "ışüçöğâî"),
    ("cp1257", "Baltic", "ėšāūčņžēīļąęįųķģõäöü"),
    ("cp1251", "Cyrillic", "аоиенврлксмтдяйпьбгучзшыхюфіжцёщэъїєјћљњђґџў"),
    ("cp1253", "Greek", "αοινρτκλυςσηεπμάίδγόωήέύχβθώφζξψϊϋΐ"),
    ("cp1256", "Arabic", "اليمدرنحبعسةهوفأخكزصقتجشطىإغضآئءثذظؤیکپگچژ"),
    ("cp1255", "Hebrew", "יולהראנמבדשתןעחקכגפסםזטצףךץ"),
)
_WORD = re.compile(r"[A-Za-z\x80-\U0010ffff]*[^\x00-\x7f][A-Za-z\x80-\U0010ffff]*")
_PUNCTUATION = re.compile("[\xa0–—“”]|(?<=[A-Z])’|’(?=[A-Z]|s\\b)")
_ODD = 8.0  # the cost of something that names do not do. The rarest letter costs 3.
_SAMPLE = 20_000


def read_text(data: bytes) -> tuple[str, str]:
    """The text, and the alphabet that had to be guessed, if any."""
    if b"\0" in data or data.startswith((b"\xff\xfe", b"\xfe\xff")):
        return files.decode(data), ""
    lines = data.removeprefix(b"\xef\xbb\xbf").splitlines()
    older = {line for line in lines if line.decode(errors="ignore").encode() != line}
    if not older:
        return files.decode(data), ""
    sample = b"\n".join(line for line in lines if line in older)[:_SAMPLE]
    encoding, name, _ = min(
        _ALPHABETS, key=lambda one: _oddness(sample.decode(one[0], "replace"), one[0], one[2])
    )
    decoded = (line.decode(encoding if line in older else "utf-8", "replace") for line in lines)
    return "\n".join(decoded), name


def _oddness(text: str, encoding: str, letters: str) -> float:
    cost = 0.0
    for word in _WORD.findall(_PUNCTUATION.sub(" ", text).replace("İ", "Ş")):
        beyond = [letter for letter in word.lower() if not letter.isascii()]
        cost += sum(3 * letters.index(c) / len(letters) if c in letters else _ODD for c in beyond)
        if unicodedata.name(letters[0]).startswith("LATIN"):
            cost += _ODD * max(0, len(beyond) - len(word) * 0.6)
            cost += 0 if encoding == "cp1252" else 0.5
        elif len(beyond) < len(word):
            cost += _ODD * len(beyond)
        if not word.replace("ß", "").isupper():
            cost += _ODD * sum(not c.isascii() and c.isupper() for c in word[1:])
            cost += _ODD / 2 * (word[0].islower() and not word[0].isascii())
    return cost


def unscrambled(name: str) -> str:
    """Undo the damage from opening UTF-8 in Excel and saving it again.

    >>> unscrambled("ZoÃ« MÃ¼ller"), unscrambled("Zoë")
    ('Zoë Müller', 'Zoë')
    """
    if re.search("[Ã-ÅÎ-ÑØÙ][^\x00-\x7f]|â€|ï»¿", name):
        with suppress(UnicodeError):
            return b"".join(c.encode("latin-1" if c < "\xa0" else "cp1252") for c in name).decode()
    return name
