"""The error for input that the user can correct, and helpers for its messages."""

from collections.abc import Iterable
from difflib import get_close_matches


class ClassroomError(ValueError):
    """Bad input. The message says what is wrong and what to do, and is shown to the user."""

    def _render_traceback_(self) -> list[str]:
        # IPython shows these lines in place of a traceback.
        return [str(self)]


def nearest(word: str, valid: Iterable[str]) -> str:
    """A sentence that suggests the closest valid name, and lists them all.

    >>> nearest("rugbi", ["rugby", "football"])
    'Did you mean "rugby"? Choose from: rugby, football.'
    """
    names = list(valid)
    if not names:
        return "There are none to choose from."
    close = get_close_matches(word.casefold(), names, n=1, cutoff=0.5)
    guess = f'Did you mean "{close[0]}"? ' if close else ""
    return f"{guess}Choose from: {', '.join(names)}."


def quoted(value: object, longest: int = 40) -> str:
    """What the user typed, short enough to repeat in a message."""
    text = str(value)
    return f'"{text if len(text) <= longest else text[:longest] + "…"}"'
