"""The screens that most lessons are made of: words from the game, a picture, and an answer."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from string import ascii_lowercase

from classroom.exercises.course import Words, Worked
from classroom.exercises.questions.parts import Choose
from classroom.exercises.questions.question import Question, UnsuitedError
from classroom.figures.charts import brief_chart, whole_chart
from classroom.figures.dice import dice
from classroom.figures.emblems import pencil
from classroom.figures.figures import Figure, Picture
from classroom.figures.markup import figure, paragraphs, prose
from classroom.figures.stills import Still
from classroom.rules.game import Game
from classroom.rules.wording.words import how_to_play, listed
from classroom.store.tab_state import TabState
from classroom.widgets.elements import Widget, column, html, row, styled
from classroom.widgets.panel import Panel
from classroom.widgets.reveal import Lines, Reveal
from classroom.widgets.scoreboard import Scoreboard
from classroom.widgets.stage import Screen, Stage
from classroom.widgets.stills import match_stills

Drawing = Callable[[Game], Figure | None]
_WIDE = 2.7  # times its height: such a picture goes under the question, and others beside it
_LANDSCAPE = 1.4  # and such a one takes more of the width, so that its labels can be read
_SHORT = 70  # letters: a question that can be set in the largest type


class Slide(Panel):
    """The first of the words is the question. With `lines`, it has an answer.

    `solved` takes the place of the figure when that is revealed.
    """

    def __init__(
        self,
        notes: TabState,
        words: Sequence[str],
        shown: Figure | None,
        lines: Lines | None = None,
        *buttons: Widget,
        solved: Figure | None = None,
    ) -> None:
        def draw() -> None:
            picture.value = figure(solved if solved and reveal.shown else shown)

        super().__init__()
        question = html(paragraphs(words[0]), "posed" if len(words[0]) <= _SHORT else "long-posed")
        picture, rest = html(css="shown-figure"), html(paragraphs(*words[1:]), "more")
        self._reveal = reveal = Reveal(self, notes, lines, draw)
        self._still = Still(words, [shown] if shown else [], solved=[solved] if solved else [])
        draw()
        below = (rest, row(reveal.switch, *buttons), reveal.answer)
        if isinstance(shown, Picture) and shown.width > _LANDSCAPE * shown.height:
            styled(picture, "landscape")
        if shown is None or _is_wide(shown):
            self.lay_out(question, picture, *below)
        else:
            self.lay_out(row(picture, column(question, *below), css="beside-figure"))
        styled(self.view, "slide")

    def stills(self, code: str) -> list[Still]:
        return [replace(self._still, answer=self._reveal.lines)]


class WithStills(Panel):
    """A screen whose slides are made apart from its widget."""

    def __init__(self, panel: Panel, stills: Callable[[str], Sequence[Still]]) -> None:
        super().__init__()
        self.view, self._stills = panel.view, stills

    def stills(self, code: str) -> Sequence[Still]:
        return self._stills(code)


def _is_wide(shown: Figure) -> bool:
    if isinstance(shown, Picture):
        return shown.width > _WIDE * shown.height
    return len(shown.rows) < 3 and len(shown.header) > 2


def opening_chart(game: Game) -> Figure:
    return brief_chart(game, pictures=True)


def tell(prompt: Words, answer: Worked | None = None, draw: Drawing = lambda game: None) -> Screen:
    """A screen that is only words, a picture and perhaps an answer."""

    def screen(stage: Stage) -> Panel:
        lines = partial(answer.lines, stage.game) if answer else None
        return Slide(stage.notes, prompt(stage.game), draw(stage.game), lines)

    return screen


def ask(
    notes: TabState, question: Question, *buttons: Widget, spare: Figure | None = None
) -> Panel:
    """A question for the whole class. `spare` is shown if it has no figure of its own."""
    labels = [
        f"{part.label.rstrip(':')} ({listed(part.options, 'or')})"
        if isinstance(part, Choose)
        else part.label
        for part in question.parts
    ]
    words, shown = [question.text, *labels], question.figure or spare
    slide = Slide(notes, words, shown, lambda: question.answer_lines, *buttons)
    styled(slide.view, "in-parts")
    asked, answers = _in_one_line(labels), _in_one_line(question.answer_lines[: len(labels)])
    still = Still([question.text, asked], [shown] if shown else [], [answers, *question.working])
    return WithStills(slide, lambda code: [still])


def _in_one_line(parts: Sequence[str]) -> str:
    lettered = (
        f"({letter})\N{NO-BREAK SPACE}{it}"
        for letter, it in zip(ascii_lowercase, parts, strict=False)
    )
    return "\N{EM SPACE}".join(lettered if parts[1:] else parts)


def demonstrate(notes: TabState, example: Question) -> Panel:
    shown = example.figure or pencil()
    return Slide(notes, [example.text], shown, lambda: example.working, solved=example.solved)


def worked_example(stage: Stage) -> Panel:
    if not (example := stage.lesson.example(stage.game)):
        raise UnsuitedError("This lesson has no worked example.")
    return demonstrate(stage.notes, example)


def led(prompt: Words, screen: Screen) -> Screen:
    """A screen with a line above it that says what to do."""

    def with_words(stage: Stage) -> Panel:
        def stills(code: str) -> list[Still]:
            first, *rest = below.stills(code)
            return [replace(first, words=[words, *first.words]), *rest]

        panel, words, below = Panel(), " ".join(prompt(stage.game)), screen(stage)
        panel.lay_out(html(paragraphs(words), "lead"), below.view)
        return WithStills(panel, stills)

    return with_words


def match(stage: Stage, *, adding: bool = False, chances: bool = False) -> Panel:
    """A match of the lesson's game, and of no other."""
    board = Scoreboard(
        stage.store,
        stage.game,
        stage.place,
        notes=stage.notes,
        any_game=False,
        adding=adding,
        chances=chances,
    )
    return WithStills(board, partial(match_stills, stage.game))


def rules(stage: Stage) -> Panel:
    game, panel = stage.game, Panel()
    charts = whole_chart(game, pictures=True)
    opening, *follow_ups = map(figure, charts)
    thrown = dice(game.opening.outcomes[0].faces[0], size=44).svg
    title = f"<h3>{thrown}{prose(game.title)}</h3>"
    words = html(title + paragraphs(*how_to_play(game)), "how-to-play")
    panel.lay_out(
        row(words, html(opening, "charts"), css="split"), html("".join(follow_ups), "charts")
    )
    styled(panel.view, "rules")
    stills = [Still([game.title, *how_to_play(game)], charts[:1])]
    stills += [Still(figures=charts[1:])] * bool(follow_ups)
    return WithStills(panel, lambda code: stills)


def new_words(stage: Stage) -> Panel:
    lesson = stage.lesson
    return Slide(stage.notes, ["New words", *lesson.words(stage.game)], lesson.emblem())


def exit_question(stage: Stage) -> Panel:
    question = stage.lesson.exit_question(stage.game)
    panel = ask(stage.notes, question, spare=pencil())
    styled(panel.view, "exit")  # by which the projector knows that the lesson is done
    return panel
