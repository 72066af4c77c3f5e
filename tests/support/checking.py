"""What every question must satisfy, and every kind's second route."""

import re
from fractions import Fraction
from itertools import combinations
from statistics import mean

import chance_routes  # noqa: F401 (each route adds its solvers)
import choice_route  # noqa: F401
import diagram_routes
import event_routes  # noqa: F401
import number_routes  # noqa: F401
import practice_routes  # noqa: F401
from second_route import numbers

from classroom.exercises.questions.algebra import Expression
from classroom.exercises.questions.lists import NumberSet, Ways
from classroom.exercises.questions.parts import Choose, Explain, Number, Total
from classroom.figures.figures import Table

SPORT = r"\b(kick|team|match|club|rugby|football|touchdown|goal|tries|a try|fan|league)(e?s|er)?\b"
TERM = r"\d(?:[\d/]|[,.]\d)*"
SUM = re.compile(
    rf"(?<![\d/.])((?:{TERM} (?:[+−×÷]|of) )+{TERM}) = ({TERM})(?![\d/]|\.\d| [+−×]|, remainder)"
)


def key_of(part):
    match part:
        case Number():
            return part.value
        case Expression():
            return [value_with(part.answer, n) for n in diagram_routes.SIZES]
        case Total():
            return int(part.answer)
        case NumberSet():
            return set(numbers(part.answer))
        case Ways():
            return {tuple(numbers(way)) for way in part.answer.split(",")}
    return part.in_words


def value_with(expression, n):
    """One of our own expressions, by Python's arithmetic."""
    python = re.sub(r"(?<=\d)(?=[n(])", "*", expression).replace("²", "**2").replace("−", "-")
    return eval(python, {"n": Fraction(n)})


def value_of(written):
    """A sum from a key's working."""
    total = 0
    for sign, term in re.findall(r"([+−]) ([^+−]+)", f"+ {written}"):
        product = Fraction(1)
        for operation, factor in re.findall(r"(×|÷|of) (\S+)", f"× {term}"):
            product *= Fraction(factor.replace(",", "")) ** (-1 if operation == "÷" else 1)
        total += product if sign == "+" else -product
    return total


def on_the_page(question):
    figure = question.figure
    if isinstance(figure, Table):
        cells = [cell for row in (figure.header, *figure.rows) for cell in row]
        drawn = " ; ".join(cell if isinstance(cell, str) else cell.alt for cell in cells)
    else:
        drawn = figure.alt if figure else ""
    return " ; ".join([question.text, *(part.label for part in question.parts), drawn])


def check_box(question, part):
    if isinstance(part, Explain):
        assert part.full and part.partial
        return
    assert part.mark(part.answer).verdict == "right"
    assert part.mark("").verdict == "blank"
    if isinstance(part, Choose):
        assert len(set(part.options)) == len(part.options)
        verdicts = [part.mark(str(place)).verdict for place in range(len(part.options))]
        assert verdicts.count("right") == 1
    if isinstance(part, Number):
        assert part.form == "any" or 0 <= part.value <= 1
        for rounded in re.findall(r"\((?:about )?(.*)\)", part.in_words):
            assert part.mark(rounded).verdict == "right"
        hints = [question.hint]
        for mistake in part.mistakes:
            mark = part.mark(str(mistake.value))
            assert mark.verdict == "wrong" and mistake.name in mark.mistake
            hints.append(mark.message)
        known = {0, 1, 2, *numbers(on_the_page(question))}  # 0, 1 and 2 serve as examples
        assert part.value in known or part.value not in numbers(" ; ".join(hints)), hints


def check_words(sheet, question):
    page = on_the_page(question)
    words = " ; ".join([page, question.hint, *question.working])
    words = re.sub(r"(?<== )\{[\w, …]+\}|\{[\d, ]+\}", "a set", words)
    assert not re.search(
        r"None\b(?!:)|Fraction|[{}_]|  +\w| [.,]|\.\.|\b(a |A (?!(is|and|or|only|on)\b))[aeiou]",
        words,
    ), words
    assert not re.search(
        r"(?<![\d/.,])(?<!and )1 (points|ways|times|squares|tries|turns)", words
    ), words
    for word in ("try", "touchdown", "goal"):
        if not any(word in event for event in sheet.game.points):
            assert not re.search(rf"\b(a|no|one) {word}\b", words), words
    for written, value in SUM.findall(" ; ".join(question.working)):
        assert value_of(written) == Fraction(value.replace(",", "")), question.working
    if question.kind in ("tree-counts", "whole-tree"):
        assert not re.search(r": \d", question.figure.alt)  # the tree is left blank


def freshness(runs_of_questions):
    """The share of answers that differ between two codes, on average."""
    answers = [
        {
            (number, place): part.answer
            for number, one in enumerate(run)
            for place, part in enumerate(one.parts)
            if not isinstance(part, Explain)
        }
        for run in runs_of_questions
    ]
    return mean(a[box] != b[box] for a, b in combinations(answers, 2) for box in a.keys() & b)
