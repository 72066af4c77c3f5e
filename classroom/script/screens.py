"""What a screen is: one slide, or an activity that moves from one slide to the next."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from classroom.exercises.questions.polls import Poll
from classroom.figures.figures import Figure, Picture, Plot
from classroom.rules.game import Game
from classroom.store.store import Store

USUAL_CODE = "otter"  # for the computer's dice, unless the teacher gives another


@dataclass(frozen=True)
class Slide:
    """What a screen shows at one moment, under the prompt that the notebook gives it.

    Reveal adds the `answer`, and puts any `solved` figures in place of the `figures`.
    """

    words: Sequence[str] = ()
    figures: Sequence[Figure | Plot] = ()
    answer: Sequence[str] = ()
    solved: Sequence[Figure | Plot] = ()
    legend: Sequence[str] = ()  # what the buttons say, for paper, which has none
    for_plan: Sequence[str | Figure] = ()  # what a teacher with no screen needs of the figures
    poll: Poll | None = None  # what pupils answer on their devices, in a live class
    beside_votes: Figure | None = None  # a diagram that the answer speaks of

    @property
    def has_answer(self) -> bool:
        return bool(self.answer or self.solved)


class Move(NamedTuple):
    """One thing that is done in an activity, such as rolling 100 dice."""

    name: str
    value: int = 0


@dataclass(frozen=True)
class Button:
    label: str
    move: Move
    main: bool = False
    chosen: bool = False
    enabled: bool = True
    repeats: bool = False  # it is meant to be pressed quickly, so a double click counts twice
    until_reveal: bool = False  # it is switched off while the answer shows


@dataclass(frozen=True)
class Menu:
    """Choosing an option is a move with the menu's label and the option's position."""

    label: str
    options: Sequence[str]
    chosen: int


Control = Button | Menu | str | Picture
# A question is set in large type. Otherwise the controls go beside the figure, or above it.
Layout = Literal["question", "beside", "above"]


@dataclass(frozen=True)
class Position:
    """Where an activity has got to."""

    slide: Slide
    controls: Sequence[Sequence[Control]] = ()  # in rows
    next_move: Move | None = None  # that the clicker makes, and that the next slide shows
    answer_due: bool = True  # whether the clicker reveals the answer before that move
    topic: object = 0  # a revealed answer stays on show until this changes


class Activity(ABC):
    """Its whole state is the list of moves so far, so a reload and paper can both replay it."""

    layout: Layout = "above"
    css = "plain"
    shared = ""  # a lesson's screens that give the same name here carry on from each other
    folders: Sequence[str] = ()  # of the saved records that `for_class` reads

    @abstractmethod
    def after(self, moves: Sequence[Move]) -> Position: ...

    def for_class(self, store: Store, class_title: str) -> "Activity":
        """The same activity with a class's own names or league, where it can use them."""
        return self


class InOrder(Activity):
    """Fixed slides, one after another."""

    def __init__(self, *slides: Slide, css: str = "plain", layout: Layout = "above") -> None:
        self.slides, self.css, self.layout = slides, css, layout

    def after(self, moves: Sequence[Move]) -> Position:
        at, last = moves[-1].value if moves else 0, len(self.slides) - 1
        buttons = [
            Button("Step back", Move("step", at - 1), enabled=at > 0),
            Button("Next step", Move("step", at + 1), enabled=at < last),
        ]
        return Position(
            self.slides[at],
            controls=[buttons] if last else [],
            next_move=Move("step", at + 1) if at < last else None,
            topic=at,
        )


Screen = Slide | Activity
ScreenMaker = Callable[[Game, str], Screen]  # from a game and a code
Screens = Mapping[str, ScreenMaker]  # by the names that a notebook shows them by


def as_activity(screen: Screen) -> Activity:
    return InOrder(screen, layout="question") if isinstance(screen, Slide) else screen


def picture(figure: Figure, poll: Poll | None = None) -> ScreenMaker:
    """A screen that is its prompt and this figure, for every game."""
    return lambda game, code: Slide(figures=[figure], poll=poll)


def adapted(change: Callable[[Game], Game], make: ScreenMaker) -> ScreenMaker:
    """The screen for a changed game, such as a shorter one."""
    return lambda game, code: make(change(game), code)


def since(name: str, moves: Sequence[Move]) -> list[tuple[int, Move]]:
    """The moves after the last one with this name, each with its position among them all.

    Dice are rolled from that position, so starting again gives new ones.
    """
    start = max((at + 1 for at, move in enumerate(moves) if move.name == name), default=0)
    return list(enumerate(moves))[start:]


def latest(name: str, moves: Sequence[Move], default: int = 0) -> int:
    """The value of the last move with this name."""
    return next((move.value for move in reversed(moves) if move.name == name), default)


def next_stop(stops: Sequence[int], done: int) -> int | None:
    """The first of the clicker's stops that is beyond this many trials, if there is one."""
    return next((stop for stop in stops if stop > done), None)


def roll_buttons(*sizes: int) -> list[Button]:
    return [Button(f"+{n:,}", Move("roll", n), main=True, repeats=True) for n in sizes]


START_AGAIN = Button("Start again", Move("clear"))
