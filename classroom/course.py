"""The nine lessons, and where their notebooks are."""

from dataclasses import dataclass
from pathlib import Path

from classroom.errors import ClassroomError, nearest, quoted


@dataclass(frozen=True)
class Topic:
    """One lesson: a teacher's notebook, a pupil's notebook and a printed sheet."""

    number: int
    name: str
    title: str
    game: str  # the game it is taught with unless the teacher picks another

    @property
    def notebook(self) -> str:
        """The file's name, in both notebooks/ and worksheets/."""
        return f"{self.number:02}_{self.name.replace('-', '_')}.ipynb"


TOPICS = (
    Topic(1, "running-score", "Running score", "practice"),
    Topic(2, "impossible-scores", "Impossible scores", "rugby"),
    Topic(3, "two-dice", "Two dice", "rugby"),
    Topic(4, "chance-of-a-try", "The chance of a try", "rugby"),
    Topic(5, "the-long-run", "The long run", "rugby"),
    Topic(6, "dice-football", "Dice football", "football"),
    Topic(7, "go-for-two", "Go for two", "football"),
    Topic(8, "mini-league", "Mini league", "rugby"),
    Topic(9, "design-a-game", "Design a game", "rugby"),
)
START_PAGE = "00_start_here.ipynb"


def find_topic(name: str) -> Topic:
    """A lesson by its name, its number or its notebook's name.

    >>> {find_topic(name).name for name in ("3", "Two dice", "notebooks/03_two_dice.ipynb")}
    {'two-dice'}
    """
    wanted = "-".join(Path(str(name)).stem.casefold().replace("_", " ").split())
    for topic in TOPICS:
        number = f"{topic.number:02}"
        if wanted in (topic.name, str(topic.number), number, f"{number}-{topic.name}"):
            return topic
    names = (topic.name for topic in TOPICS)
    raise ClassroomError(f"There is no lesson called {quoted(name)}. {nearest(wanted, names)}")


def materials() -> Path:
    """The folder that holds notebooks/ and worksheets/ as shipped."""
    package = Path(__file__).parent
    in_wheel = package / "materials"
    return in_wheel if in_wheel.is_dir() else package.parent
