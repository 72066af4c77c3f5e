"""The keys of Design a game, checked by counting throws."""

import re
from fractions import Fraction

import brute
import charts

from classroom.exercises.questions.parts import Explain
from classroom.odds.spread import ordinary


def on(totals, dice=2):
    return brute.share(dice, lambda throw: sum(throw) in totals)


def with_extra_die(totals, faces):
    return brute.share(3, lambda throw: sum(throw[:2]) in totals and throw[2] > 6 - faces)


def with_more_totals(game, totals):
    """The main score's chance, once these totals of the opening roll give it at once."""
    found = Fraction()
    for throw in charts.throws(game.opening.dice):
        row = brute.row_for(game.opening, throw)
        if sum(throw) in totals or game.main in row.scores:
            found += 1
        elif row.then:
            found += brute.chance_that(row.then[0], lambda rows: game.main in brute.events(rows))
    return found / 6**game.opening.dice


def agrees(game, question):
    """Each answer is put back into the question, and the dice are counted."""
    givens, parts = question.givens, question.parts
    values = [getattr(part, "value", None) for part in parts]
    totals = [int(total) for total in re.findall(r"\d+", parts[-1].answer)]
    match question.kind:
        case "read-a-design":
            return values == [on(givens)]
        case "count-a-design":
            return values == [*(36 * on([total]) for total in givens), on(givens)]
        case "design" | "plan-a-design":
            times, banned = givens
            counts = values[:-1] in ([], [Fraction(36, times)])
            return on(totals) == Fraction(1, times) and banned not in totals and counts
        case "more-scores":
            return values == [36 * (with_more_totals(game, givens) - with_more_totals(game, []))]
        case "change-a-total":
            return values == [with_more_totals(game, []), with_more_totals(game, givens)]
        case "tune-the-chart":
            return with_more_totals(game, totals) == givens[0]
        case "follow-up-faces":
            asked = question.text.endswith(f" {with_extra_die(givens[:-1], values[1])}.")
            return asked and values[0] == on(givens[:-1])
        case "follow-up-totals":
            return with_extra_die(totals, givens[1]) == Fraction(1, givens[0])
        case "set-the-points":
            times, turns, mean = map(int, re.findall(r"\d+", question.text))
            return values[0] * times == turns and values[0] * values[1] == mean
        case "judge-a-test":
            times, turns, seen = map(int, re.findall(r"\d+", question.text))
            low, high = ordinary(Fraction(1, times), turns)
            return values[0] * times == turns and low < seen < high and parts[1].in_words == "No"
        case "can-it-be-done":
            simple = {Fraction(ways * faces, 216) for ways in range(37) for faces in range(7)}
            wanted = [Fraction(1, times) for times in givens]
            return all(
                value in simple if part.in_words == "Yes" else (216 * value).denominator > 1
                for value, part in zip(wanted, parts, strict=True)
            )
    return isinstance(parts[0], Explain)
