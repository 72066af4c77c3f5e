"""A bag that nobody can see into."""

from collections import Counter
from fractions import Fraction

from classroom.figures.models import bag
from classroom.figures.numbers import bars
from classroom.odds.apparatus import Bag
from classroom.odds.distribution import about
from classroom.rules.seeded_random import SeededRandom
from classroom.rules.wording.words import capital, counted
from classroom.script.screens import Slide
from classroom.script.tallying import Tallying

SIZE = 10


def hidden_bag(code: str) -> Tallying:
    red = SeededRandom(code, "hidden bag").pick((2, 3, 4, 6, 7, 8))
    contents = Bag.of(red=red, blue=SIZE - red)

    def so_far(tally: Counter[str]) -> Slide:
        draws, seen = tally.total(), {capital(it): tally[it] for it in contents.counts}
        answer = [f"It holds {red} red and {SIZE - red} blue."]
        if draws:
            share = Fraction(tally["red"], draws)
            answer.insert(0, f"{tally['red']}/{draws} of {SIZE} is {about(share * SIZE, 1)}.")
        words = f"The bag holds {SIZE} counters. We have made {counted(draws, 'draw')}."
        return Slide([words], [bars(seen)], answer, [bag(contents.counts, across=5)])

    return Tallying(code, lambda rng: rng.pick(contents.things), so_far, (10, 500))
