"""The words that support's word bank explains, for a reading age of about 8."""

import re

_MEANINGS = {
    "altogether": "all of them, added up",
    "difference": "the gap between two numbers",
    "total": "what you get when you add up",
    "exactly": "no more and no less",
    "probability": "how likely it is, from 0 to 1",
    "at random": "each one has the same chance",
    "fair": "each result has the same chance",
    "biased": "not fair",
    "outcome": "one way that it can turn out",
    "expect": "think will happen, more or less",
    "estimate": "a good guess, from what you know",
    "relative frequency": "times it happened, out of all the tries",
    "at least": "that many, or more",
    "ratio": "so many of one, for so many of the other",
    "given that": "we know this already",
    "profit": "money taken, minus money paid out",
    "mean": "the total, shared out equally",
    "∩": "in both",
    "∪": "in one, or in both",
    "A′": "not in A",
    "ξ": "everything in the box",
}


def word_bank(text: str) -> dict[str, str]:
    """Return the meaning of each word that the text uses."""
    patterns = {word: rf"\b{word}" if word.isascii() else word[-1] for word in _MEANINGS}
    return {it: _MEANINGS[it] for it, used in patterns.items() if re.search(used, text, re.I)}
