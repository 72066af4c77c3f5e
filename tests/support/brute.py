"""A second route to every chance: throw the dice every way and count. It uses no odds code."""

from collections import Counter
from fractions import Fraction
from functools import cache, lru_cache

from charts import throws

from classroom.rules.match import OVERTIME_DIE, Choice, Match


def row_for(roll, throw):
    (row,) = [row for row in roll.outcomes if throw in row.faces]
    return row


def share(dice, happens):
    return Fraction(sum(bool(happens(throw)) for throw in throws(dice)), 6**dice)


@lru_cache(maxsize=64)
def endings(roll, *, every_choice=False):
    """Each run of rows that a turn can take from this roll, with its chance."""
    found = Counter()
    reached = Counter(roll.outcomes.index(row_for(roll, one)) for one in throws(roll.dice))
    for place, ways in reached.items():
        row = roll.outcomes[place]
        onward = row.then if every_choice else row.then[:1]
        for rests in [endings(one, every_choice=every_choice) for one in onward] or [{(): 1}]:
            for rest, chance in rests.items():
                found[row, *rest] += Fraction(ways, 6**roll.dice) * chance
    return found


def events(rows):
    return [event for row in rows for event in row.scores]


def worth(game, rows):
    return sum(game.points[event] for event in events(rows))


def chance_that(roll, happens):
    return sum((chance for rows, chance in endings(roll).items() if happens(rows)), Fraction())


def event_chance(game, event):
    return chance_that(game.opening, lambda rows: event in events(rows))


def turn_points(game, roll=None):
    found = Counter()
    for rows, chance in endings(roll or game.opening).items():
        found[worth(game, rows)] += chance
    return dict(found)


def mean(chances):
    return sum(value * chance for value, chance in chances.items())


def _kinds(game, value, every_choice):
    kinds = Counter()
    for rows, chance in endings(game.opening, every_choice=every_choice).items():
        kinds[value(rows), any(row.miss_turn for row in rows)] += chance
    return kinds


def team_score(game, event=None):
    """A team's points, or how often it scores an event, played forwards a turn at a time."""
    kinds = _kinds(game, lambda r: events(r).count(event) if event else worth(game, r), False)
    states = {(0, False): Fraction(1)}
    for _ in range(game.periods * game.turns):
        after = Counter()
        for (score, sitting_out), so_far in states.items():
            for (points, card), chance in ({(0, False): 1} if sitting_out else kinds).items():
                after[score + points, card] += so_far * chance
        states = after
    scores = Counter()
    for (score, _), chance in states.items():
        scores[score] += chance
    return dict(scores)


def reachable(game, start=0, step=lambda so_far, points: so_far + points):
    """Every final score over every choice; or whatever else `step` keeps track of."""
    kinds, states = _kinds(game, lambda rows: worth(game, rows), True), {(start, False)}
    for _ in range(game.periods * game.turns):
        states = {
            (step(so_far, points), card)
            for so_far, sitting_out in states
            for points, card in ([(0, False)] if sitting_out else kinds)
        }
    return {so_far for so_far, _ in states}


def values(game):
    return sorted({worth(game, rows) for rows in endings(game.opening, every_choice=True)} - {0})


def sums(score, values):
    """Every way to a score, largest first, with no limit on turns."""
    if not score or not values:
        return set() if score else {()}
    *smaller, big = sorted(values)
    return {
        (big,) * lots + rest
        for lots in range(score // big + 1)
        for rest in sums(score - lots * big, smaller)
    }


def winner(plans):
    """Both teams' chances from any Match, by playing every throw of every roll."""
    known = {}

    def options(match):
        rolls, plan = match.awaiting.rolls, plans[match.team]
        keys = [roll.key for roll in rolls]
        return keys if plan == "best" else [plan if plan in keys else keys[0]]

    def every_move(match):
        rows = Counter(row_for(match.awaiting, one).faces[0] for one in throws(match.awaiting.dice))
        return [(match.after(one), Fraction(n, 6**match.awaiting.dice)) for one, n in rows.items()]

    def scores_now(match, team):
        """In overtime: the chance that this team's turn ends the match."""
        if match.finished or match.team != team:
            return Fraction(match.finished)
        if isinstance(match.awaiting, Choice):
            return max(scores_now(match.after(key), team) for key in options(match))
        return sum(chance * scores_now(after, team) for after, chance in every_move(match))

    @cache
    def opening_scores(game, team):
        return scores_now(Match(game, game.opening, period=game.periods, team=team), team)

    def overtime(match):
        team = match.team
        now = scores_now(match, team)
        mine, theirs = (opening_scores(match.game, one) for one in (team, 1 - team))
        ends = theirs + (1 - theirs) * mine
        loses = (1 - now) * (theirs / ends if ends else Fraction(1, 2))
        return (loses, 1 - loses) if team else (1 - loses, loses)

    def chances(match):
        lead = match.score[0] - match.score[1]
        if match.finished:
            return Fraction(lead > 0), Fraction(lead < 0)
        if match.period == match.game.periods and match.awaiting is not OVERTIME_DIE:
            return overtime(match)
        cards = match.carded(0), match.carded(1)
        position = (match.first, len(match.turns), lead, cards, named(match.awaiting))
        if position not in known:
            if isinstance(match.awaiting, Choice):
                found = (chances(match.after(key)) for key in options(match))
                known[position] = max(found, key=lambda c: (c[match.team], -c[1 - match.team]))
            else:
                found = [(chances(after), chance) for after, chance in every_move(match)]
                known[position] = tuple(sum(c[team] * p for c, p in found) for team in (0, 1))
        return known[position]

    def named(awaiting):
        return (
            tuple(r.key for r in awaiting.rolls) if isinstance(awaiting, Choice) else awaiting.key
        )

    return chances
