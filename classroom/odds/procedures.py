"""How one trial of an experiment is carried out, as steps that a pupil's device can follow."""

from collections.abc import Callable, Collection, Hashable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from classroom.odds.paths import routes
from classroom.rules.game import Faces, Game, Outcome, Roll, every_throw
from classroom.rules.wording.words import capital


class Result(NamedTuple):
    says: str
    then: Hashable  # True or False ends the trial. Anything else is the next step's state.


@dataclass(frozen=True)
class Step:
    """A throw of some `dice`, or one of the `choices`, with a result for each way it can go."""

    title: str
    results: Sequence[Result]
    dice: int = 0
    choices: Sequence[str] = ()
    by_chance: bool = True  # or else the pupil must say what happened


@dataclass(frozen=True)
class Procedure:
    step: Callable[[Any], Step]  # from a state
    start: Hashable = ()

    def to_json(self) -> list[dict[str, object]]:
        """Every step, with the first one first. Each state becomes its step's position."""
        states: list[Hashable] = [self.start]
        found: list[dict[str, object]] = []
        for state in states:  # which grows as steps lead to new states
            step = self.step(state)
            results = [*dict.fromkeys(step.results)]
            ahead = dict.fromkeys(it.then for it in results if not isinstance(it.then, bool))
            states += [it for it in ahead if it not in states]
            listed = [(says, states.index(it) if it in ahead else it) for says, it in results]
            table = [*map(results.index, step.results)]
            found.append(vars(step) | {"results": listed, "table": table})
        return found


def thrown(title: str, dice: int, result: Callable[[Faces], Result]) -> Step:
    return Step(title, [*map(result, every_throw(dice))], dice)


def two_dice(counts: Callable[[Faces], bool], ignored: Collection[Faces] = ()) -> Procedure:
    """One throw of two dice. After one that is `ignored`, they are thrown again."""

    def result(throw: Faces) -> Result:
        if throw in ignored:
            return Result(f"The total is {sum(throw)}, so ignore it.", ())
        return Result(f"The total is {sum(throw)}.", counts(throw))

    return Procedure(lambda _: thrown("Two dice", 2, result))


def kicks(
    times: int, good: Collection[int], counts: Callable[[tuple[bool, ...]], bool] = all
) -> Procedure:
    """Rolls of one die. `counts` is given whether each was good."""

    def step(so_far: tuple[bool, ...]) -> Step:
        def result(throw: Faces) -> Result:
            every = (*so_far, throw[0] in good)
            says = capital(", ".join("good" if it else "miss" for it in every)) + "."
            return Result(says, counts(every) if len(every) == times else every)

        return thrown(f"Kick {len(so_far) + 1} of {times}" if times > 1 else "One die", 1, result)

    return Procedure(step)


def scoring(game: Game, turns: int = 1) -> Procedure:
    """Whether the main score comes in so many turns. A follow-up is rolled only if it matters."""

    def step(state: tuple[int, Roll, bool, bool]) -> Step:
        turn, roll, *_ = state
        place = f"{capital(game.turn_word)} {turn} of {turns}"
        title = place if turns > 1 and roll is game.opening else roll.name
        return thrown(title, roll.dice, lambda throw: result(state, roll.lines[throw]))

    def result(state: tuple[int, Roll, bool, bool], line: Outcome) -> Result:
        turn, _, scored, carded = state
        scored, carded = scored or game.main in line.scores, carded or line.miss_turn
        for follow_up in line.then[:1]:
            cards = any(
                it.miss_turn for roll in follow_up.with_follow_ups() for it in roll.outcomes
            )
            if not scored and (routes(follow_up, game.main) or (cards and turn < turns)):
                return Result(f"{line.name}.", (turn, follow_up, scored, carded))
        turn += 2 if carded else 1
        return Result(
            f"{line.name}.", (turn, game.opening, scored, False) if turn <= turns else scored
        )

    return Procedure(step, (1, game.opening, False, False))


def first_to_score(game: Game) -> Procedure:
    """Two players take turns. It counts if the one who began is the first to score."""

    def step(state: tuple[str, Roll]) -> Step:
        player, roll = state

        def result(throw: Faces) -> Result:
            line, other = roll.lines[throw], "Second" if player == "First" else "First"
            onward = (player, line.then[0]) if line.then else (other, game.opening)
            return Result(f"{line.name}.", player == "First" if game.worth(line) else onward)

        return thrown(f"{player} roller: {roll.name}", roll.dice, result)

    return Procedure(step, ("First", game.opening))


def reported(question: str) -> Procedure:
    """For an experiment that only the pupil knows, such as a chart of their own."""
    results = [Result("", then=True), Result("", then=False)]
    return Procedure(lambda _: Step(question, results, choices=("Yes", "No"), by_chance=False))
