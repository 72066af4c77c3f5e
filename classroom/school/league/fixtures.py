"""A round robin: every team meets every other once. Teams are numbered from 0."""

from dataclasses import dataclass

Fixture = tuple[int, int]


@dataclass(frozen=True)
class Round:
    fixtures: tuple[Fixture, ...]
    bye: int | None  # the team that rests, when there is an odd number


def round_robin(teams: int) -> list[Round]:
    """The rounds, by the circle method. Each team is named first about as often as second.

    >>> [(one.fixtures, one.bye) for one in round_robin(3)]
    [(((1, 2),), 0), (((2, 0),), 1), (((0, 1),), 2)]
    """
    circle = teams - 1 + teams % 2  # with an even number, the last team is at the centre
    rounds = []
    for odd_one in range(circle):
        fixtures = [
            _facing((odd_one + step) % circle, (odd_one - step) % circle, swap=step % 2 == 0)
            for step in range(1, circle // 2 + 1)
        ]
        if circle < teams:
            fixtures.insert(0, _facing(odd_one, circle, swap=odd_one % 2 == 1))
        rounds.append(Round(tuple(fixtures), odd_one if circle == teams else None))
    return rounds


def every_fixture(teams: int) -> list[Fixture]:
    return [fixture for one in round_robin(teams) for fixture in one.fixtures]


def _facing(one: int, other: int, *, swap: bool) -> Fixture:
    return (other, one) if swap else (one, other)
