"""A round or match looked back on: each real choice, and the result as luck and skill."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import islice
from typing import Any, NamedTuple

from doublenine.analysis import workers as places
from doublenine.analysis.coach.choices import Choice, Question, judge, questions
from doublenine.analysis.estimate import Estimate, total
from doublenine.analysis.margins import advantage
from doublenine.engine.coverage import back_end
from doublenine.rules.errors import DominoError
from doublenine.rules.match import Match
from doublenine.rules.round import Round, positions
from doublenine.rules.shuffle import Seed

__all__ = ["Choice", "Review", "RoundReview", "Split", "review", "rewind"]


class Split(NamedTuple):
    """A side's margin, the `result`, as `luck` plus `skill`.

    Skill is what the other sides gave away, on average, less what this one did. Both it and luck
    have the same `interval`.
    """

    result: float
    luck: float
    skill: float
    interval: float

    @property
    def is_clear(self) -> bool:
        """Whether the skill stands out from the noise, or is known to be next to nothing."""
        return abs(self.skill) > self.interval or self.interval < 1


@dataclass(frozen=True)
class RoundReview:
    round: Round
    choices: tuple[Choice, ...]

    @property
    def given_away(self) -> tuple[Estimate, ...]:
        """By seat, the sum of its choices' losses, and never less than that of its mistakes."""
        return _given_away(self.choices, self.round.rules.players)

    @property
    def splits(self) -> tuple[Split, ...]:
        """By seat, with partners alike; none while the round is unfinished."""
        if not self.round.is_over:
            return ()
        rules, points = self.round.rules, self.round.result.points
        return tuple(
            self._split_at(seat, advantage(rules, points, seat), self.choices)
            for seat in range(rules.players)
        )

    def course(self, seat: int) -> dict[int, Split]:
        """The margin that a seat could expect after each of its choices, by the moves made."""
        return {
            choice.after + 1: self._split_at(seat, choice.played.points, self.choices[:made])
            for made, choice in enumerate(self.choices, 1)
            if choice.seat == seat
        }

    def as_json(self) -> dict[str, Any]:
        return {
            "ending": self.round.result.ending,
            "choices": [choice.as_json() for choice in self.choices],
            **_figures(self.given_away, self.splits),
        }

    def _split_at(self, seat: int, result: float, choices: Sequence[Choice]) -> Split:
        rules = self.round.rules
        gains = []
        for giver, given in enumerate(_given_away(choices, rules.players)):
            share = -1 if giver in rules.side_of(seat) else 1 / (len(rules.sides) - 1)
            gains.append(Estimate(share * given.mean, share * given.interval))
        return _split(result, total(gains))


@dataclass(frozen=True)
class Review:
    """The figures are those of its `rounds`, added up."""

    players: tuple[str, ...]
    rounds: tuple[RoundReview, ...]

    @property
    def choices(self) -> tuple[Choice, ...]:
        return tuple(choice for round_ in self.rounds for choice in round_.choices)

    @property
    def given_away(self) -> tuple[Estimate, ...]:
        by_round = [round_.given_away for round_ in self.rounds]
        return tuple(total([each[seat] for each in by_round]) for seat in range(len(self.players)))

    @property
    def splits(self) -> tuple[Split, ...]:
        finished = [splits for round_ in self.rounds if (splits := round_.splits)]
        return tuple(
            _split(
                sum(split.result for split in own),
                total([Estimate(split.skill, split.interval) for split in own]),
            )
            for own in zip(*finished, strict=True)
        )

    def as_json(self) -> dict[str, Any]:
        return {
            "players": list(self.players),
            "rounds": [round_.as_json() for round_ in self.rounds],
            **_figures(self.given_away, self.splits),
        }


def review(
    match: Match,
    *,
    seed: Seed = 0,
    effort: float = 1.0,
    people: Collection[int] | None = None,
    workers: int = 1,
    progress: Callable[[int, int], object] = lambda done, of: None,
) -> Review:
    """Judge every real choice. `progress` is told how many are done, and of how many.

    With the seats of some `people`, the others' choices get only the work that luck and skill need.
    """
    by_round = [questions(round_) for round_ in match.rounds]
    asked = [question for of_round in by_round for question in of_round]
    progress(0, len(asked))
    judged: list[Choice] = []
    # The kernel lets go of the interpreter, and threads start at once; the rules library does not.
    place = places.local if back_end(match.rules) == "library" else places.threads
    with place(max(1, min(workers, len(asked)))) as working:
        one = partial(_judge, names=match.players, seed=seed, effort=effort, people=people)
        for choice in working.executor.map(one, asked):
            judged.append(choice)
            progress(len(judged), len(asked))
    in_order = iter(judged)
    rounds = tuple(
        RoundReview(round_, tuple(islice(in_order, len(of_round))))
        for round_, of_round in zip(match.rounds, by_round, strict=True)
    )
    return Review(match.players, rounds)


def rewind(match: Match, number: int, after: int) -> Match:
    """The match as it stood in round `number`, from 0, `after` so many moves, to play on from."""
    if not 0 <= number < len(match.rounds):
        raise DominoError("coach.no_round", round=number + 1, count=len(match.rounds))
    playable = [before for before in positions(match.rounds[number]) if not before.is_over]
    if not 0 <= after < len(playable):
        raise DominoError("coach.no_move", round=number + 1, move=after + 1, last=len(playable))
    return Match(match.rules, match.players, (*match.rounds[:number], playable[after]))


def _judge(
    question: Question,
    names: Sequence[str],
    seed: Seed,
    effort: float,
    people: Collection[int] | None,
) -> Choice:
    return judge(question, names, seed, effort, not people or question.view.turn in people)


def _given_away(choices: Sequence[Choice], players: int) -> tuple[Estimate, ...]:
    given = []
    for seat in range(players):
        own = [choice for choice in choices if choice.seat == seat]
        lost = total([choice.loss for choice in own])
        mistakes = total([choice.loss for choice in own if choice.is_mistake])
        given.append(lost._replace(mean=max(lost.mean, mistakes.mean)))
    return tuple(given)


def _split(result: float, skill: Estimate) -> Split:
    return Split(result, result - skill.mean, *skill)


def _figures(given_away: Sequence[Estimate], splits: Sequence[Split]) -> dict[str, Any]:
    return {
        "given_away": [given.mean for given in given_away],
        "given_away_intervals": [given.interval for given in given_away],
        "result": [split.result for split in splits] or None,
        "luck": [split.luck for split in splits] or None,
        "skill": [split.skill for split in splits] or None,
        "skill_intervals": [split.interval for split in splits] or None,
    }
