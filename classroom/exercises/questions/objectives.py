"""What pupils can do, by the curriculum's code for it, in our own short words."""

from collections.abc import Iterable

MEANINGS = {
    "P1": "Record results in tables and frequency trees, and read them",
    "P2": "Use fair, random and equally likely to work out how many to expect",
    "P3": "Connect relative frequency with probability, in words and on the scale from 0 to 1",
    "P4": "Use the fact that the probabilities of all the separate outcomes add up to 1",
    "P5": "Say why more trials give a better estimate",
    "P6": "List outcomes in tables, grids, Venn diagrams and trees",
    "P7": "Build a sample space, and find probabilities from it",
    "P8": "Find the probability of two events together, independent or not",
    "P9": "Find a conditional probability, from expected counts in a table, a tree "
    "or a Venn diagram",
    "N5": "Count possibilities by listing them, and by the product rule",
    "R5": "Share in a ratio, and use ratios in problems",
    "A21": "Turn a problem into an expression or an equation, and solve it",
    "S1": "Estimate a population from a sample, and say what that assumes",
    "3C1": "Add and subtract in their heads",
    "5C1": "Add and subtract in their heads",
    "3C4": "Solve adding and subtracting problems, with missing numbers too",
    "4C3": "Check a calculation by another",
    "4C6": "Use times tables",
    "4C8": "Solve problems that need multiplying and adding",
    "4S2": "Compare, add and subtract what a table shows",
    "5C7": "Divide, and make sense of the remainder",
    "5N5": "Use negative numbers in context",
    "5S1": "Complete a table, and read it",
    "6A4": "Find two unknown numbers that fit a sum",
    "6A5": "List every combination",
    "7.SP.C.5": "Read a probability as a number from 0 to 1 that says how likely an event is",
    "7.SP.C.6": "Estimate a probability from many trials, and predict a count from a probability",
    "7.SP.C.7": "Build a probability model, and compare it with results",
    "7.SP.C.8": "Handle compound events with lists, tables, trees and simulation",
    "HSS-CP.A.1": "Describe events as sets, with ‘and’, ‘or’ and ‘not’",
    "HSS-CP.A.2": "Test whether two events are independent",
    "HSS-CP.B.6": "Find a conditional probability as a fraction of the outcomes that are given",
    "HSS-MD.A.2": "Calculate an expected value",
    "HSS-MD.B.5": "Weigh choices by their expected values",
    "HSS-MD.B.7": "Judge a strategy by probability",
}


def in_order(codes: Iterable[str]) -> list[str]:
    """Return each code once: England's first, then the Common Core's, then any unknown ones."""
    wanted = set(codes)
    return [*(code for code in MEANINGS if code in wanted), *sorted(wanted - MEANINGS.keys())]
