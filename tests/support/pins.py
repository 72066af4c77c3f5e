"""A sheet as a pupil meets it and as it is marked, in a form that can be kept and compared."""

import hashlib
import json

from charts import BUILT_IN

# The games that release 1.0 had. An edition's pins stay as they are when a game is added.
GAMES = [name for name in BUILT_IN if name != "pro-football"]


def cases(own_game):
    """The games and codes whose sheets are pinned in full, then those pinned by a digest."""
    whole = [(own_game, "otter"), (own_game, "heron42-7"), ("cricket", "mole")]
    return whole, [(game, code) for game in GAMES for code in ("newt", "é")]


def drawn(figure):
    if hasattr(figure, "rows"):
        rows = (figure.header, *figure.rows)
        return [figure.caption, *(" | ".join(map(drawn, row)) for row in rows)]
    return getattr(figure, "alt", figure)


def box(part):
    if hasattr(part, "full"):
        return {"label": part.label, "guide": part.answer}
    found = {
        "label": part.label,
        "dice": drawn(getattr(part, "dice", None)),
        "options": list(getattr(part, "options", ())),
        "form": getattr(part, "form", ""),
        "answer": part.answer,
        "key": part.in_words,
        "marks": int(part.mark(part.answer).credit),
    }
    return {name: value for name, value in found.items() if value}


def pinned(sheet):
    return [
        {"key": q.key, "text": q.text, "figure": drawn(q.figure), "boxes": [*map(box, q.parts)]}
        | ({"chart": drawn(q.chart)} if getattr(q, "chart", None) else {})
        for q in sheet.questions
    ]


def digest(pins):
    return hashlib.sha256(json.dumps(pins).encode()).hexdigest()[:12]


def edition(own_game, sheet_for):
    """`sheet_for(game, level, code)` makes one sheet of the edition."""
    whole, brief = (
        {
            f"{game}, level {level}, {code}": pinned(sheet_for(game, level, code))
            for game, code in some
            for level in (1, 2, 3)
        }
        for some in cases(own_game)
    )
    return whole | {name: digest(pins) for name, pins in brief.items()}


def as_text(pins):
    """One question to a line, so that a change is easy to see."""

    def lines(sheet):
        if isinstance(sheet, str):
            return json.dumps(sheet)
        return "[\n" + ",\n".join(f"  {json.dumps(q, ensure_ascii=False)}" for q in sheet) + "\n ]"

    sheets = (f" {json.dumps(name, ensure_ascii=False)}: {lines(it)}" for name, it in pins.items())
    return "{\n" + ",\n".join(sheets) + "\n}\n"
