"""The mark book's tables as markup. It loads pandas, so the desk waits until there is work."""

from html import escape
from typing import Any

from pandas import DataFrame

from classroom.exercises.score import SIGNS
from classroom.pictures.markup import figure, paragraphs, prose
from classroom.school import pivots
from classroom.school.frame import boxes_frame
from classroom.school.markbook import Book
from classroom.wording.words import counted

_TONES = dict(zip(SIGNS, ("good", "good", "note", "bad", "bad", "plain", "plain"), strict=True))
_MOST_MISTAKES = 10


def pages_of(book: Book) -> dict[str, str]:
    frame = boxes_frame([book])
    return {"Marks": _marks(frame), "Reteach": _reteach(frame), "Written answers": _written(frame)}


def _marks(frame: DataFrame) -> str:
    key = " ".join(
        f'<span><b class="dc-{_TONES[outcome]}">{sign}</b> {outcome}</span>'
        for outcome, sign in SIGNS.items()
    )
    pictures = "".join(_picture(title, table) for title, table in pivots.pictures(frame))
    return f'<p class="dc-key">{key}</p>{pictures}'


def _picture(title: str, table: DataFrame) -> str:
    questions = table.filter(regex="^Q").columns
    header = "".join(f"<th>{name}</th>" for name in questions)
    rows = "".join(
        f'<tr><th scope="row">{escape(row["pupil"])}</th>'
        + "".join(
            f'<td class="dc-{_TONES[row[it]]}" aria-label="{row[it]}">{SIGNS[row[it]]}</td>'
            for it in questions
        )
        + f"<td>{row['score']}</td><td>{escape(row['note'])}</td></tr>"
        for row in table.to_dict("records")
    )
    return (
        f'<table class="dc-picture"><caption>{escape(title)}</caption><thead><tr><th>Pupil</th>'
        f"{header}<th>Marks</th><th>Note</th></tr></thead><tbody>{rows}</tbody></table>"
    )


def _reteach(frame: DataFrame) -> str:
    cards = map(_mistake_card, pivots.what_to_reteach(frame).head(_MOST_MISTAKES).itertuples())
    return "".join(cards) or "<p>Nobody has given a wrong answer.</p>"


def _mistake_card(one: Any) -> str:
    count = f"{counted(one.pupils, 'pupil')}, {one.still_wrong} still wrong"
    idea = f"<p><b>The idea to reteach:</b> “{prose(one.idea)}”</p>" if one.idea else ""
    return (
        f'<div class="dc-card"><h3>{escape(one.mistake)} ({count})</h3>{idea}'
        f"<p><b>{one.example}:</b> {prose(f'{one.text} {one.label}')} "
        f"<i>A pupil put {escape(one.typed)}.</i></p>"
        f"{figure(one.figure)}<p><b>Working:</b> {prose(one.working)}</p>"
        f'<p class="dc-faint">{escape(one.who)}</p></div>'
    )


def _written(frame: DataFrame) -> str:
    sections = []
    for _, answers in pivots.written_table(frame).groupby(["text", "full", "partial"]):
        rows = "".join(
            f'<tr><th scope="row">{escape(name)}</th><td>{escape(words) or "–"}</td></tr>'
            for name, words in zip(answers["pupil"], answers["answer"], strict=True)
        )
        first = answers.iloc[0]
        guide = paragraphs(f"2 marks: {first['full']}", f"1 mark: {first['partial']}")
        sections.append(
            f'<div class="dc-card"><b>{prose(first["text"])}</b>{guide}</div><table>{rows}</table>'
        )
    return "".join(sections)
