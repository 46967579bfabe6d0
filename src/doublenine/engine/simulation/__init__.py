"""Many rounds at once, on all cores."""

from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from typing import Literal, get_args

import numpy as np
from numpy.typing import NDArray

from doublenine.engine.arguments import kernel_seed, whole_number
from doublenine.engine.coverage import kernel_for
from doublenine.engine.kernel.words import BLOCKED
from doublenine.engine.machine import usable_cores
from doublenine.engine.simulation import compact, general, starts
from doublenine.engine.simulation.rounds import Slice
from doublenine.rules.errors import DominoError, quoted, require
from doublenine.rules.move import Move
from doublenine.rules.result import checked_seat, result_type
from doublenine.rules.round import Round
from doublenine.rules.ruleset import Rules, require_rules
from doublenine.rules.shuffle import Seed
from doublenine.rules.view import View

Policy = Literal["random", "heaviest", "network"]
POLICIES = get_args(Policy)

MOST_ROUNDS = 200_000_000
MOST_THREADS = 1024
# A few hundredths of a second: threads finish together, and Ctrl-C is heard between two slices.
_SLICE, _SLOW_SLICE = 1 << 15, 1 << 12


@dataclass(frozen=True, eq=False)
class Simulation:
    """`points` is rounds × seats, as in `Round.result`.

    For each round, `blocked` says whether it blocked, and `leader` which seat was due to lead.
    """

    points: NDArray[np.int32]
    blocked: NDArray[np.bool_]
    leader: NDArray[np.int8]
    rules: Rules = field(repr=False)

    def margin(self, seat: int) -> NDArray[np.float64]:
        """For each round, what `Result.margin` gives."""
        seat = checked_seat(seat, self.rules.players)
        return np.asarray(result_type(self.rules).margin_of(self.points.T, seat), np.float64)


def simulate(
    start: Rules | Round | View,
    rounds: int,
    seed: Seed | None = None,
    threads: int | None = None,
    *,
    policy: Policy | Sequence[Policy] = "random",
    first: Move | str | None = None,
) -> Simulation:
    """Play many rounds to their end, each seat by its `policy`, after any `first` move.

    From `Rules`, each is the first round of a match, freshly dealt. From a `Round`, each has its
    hands and boneyard. From a `View`, the tiles that its seat cannot see are dealt afresh for each.
    A seed gives the same deals whatever `policy`, `first` and `threads` are.
    """
    if isinstance(start, str):
        require_rules(start)
    require("start", start, Rules, Round, View)
    rules = start if isinstance(start, Rules) else start.rules
    run = compact.run if kernel_for(rules) == "compact" else general.run
    word, rounds = kernel_seed(seed), whole_number("rounds", rounds, 0, MOST_ROUNDS)
    if threads is not None:
        threads = whole_number("threads", threads, 1, MOST_THREADS)
    random_seats, heavy_seats, network_seats = _seats_by_policy(policy, rules.players)
    if network_seats:
        from doublenine.engine.simulation.network import run
    if isinstance(start, View):
        at, decks, owners, moves, scored = starts.from_view(start, first, bool(network_seats))
    elif isinstance(start, Round):
        start = start if first is None else start.play(first)
        if start.is_over:
            return _repeated(start, rounds)
        at, decks, owners, moves, scored = starts.from_round(start, bool(network_seats))
    elif first is None:
        at, decks, owners, moves, scored = starts.from_rules(rules)
    else:
        raise DominoError("engine.first_needs_a_hand")
    points = np.empty((rounds, rules.players), np.int32)
    endings, leaders = np.empty(rounds, np.int8), np.empty(rounds, np.int8)
    size = _SLOW_SLICE if isinstance(start, View) or network_seats else _SLICE

    def play_slice(first: int) -> None:
        rows = slice(first, first + size)
        # Odd, and far larger than the number of tries, which the sampler adds to its seed.
        dealt = decks(len(endings[rows]), word + first * 0x9E3779B97F4A7C15)
        results = points[rows], endings[rows], leaders[rows]
        run(at, Slice(word, first, dealt, owners, moves, random_seats, heavy_seats, *results))

    _for_each(play_slice, range(0, rounds, size), threads)
    if any(scored):
        points += np.array(scored, np.int32)
    return Simulation(points, endings == BLOCKED, leaders, rules)


def _seats_by_policy(policy: object, players: int) -> list[int]:
    """For each of the POLICIES, the set of its seats."""
    by_seat = policy if isinstance(policy, list | tuple) else [policy] * players
    if len(by_seat) != players:
        raise DominoError("engine.policy_count", players=players, count=len(by_seat))
    seats = dict.fromkeys(POLICIES, 0)
    for seat, name in enumerate(by_seat):
        if not isinstance(name, str) or name not in seats:
            raise DominoError("engine.no_such_policy", value=quoted(name))
        seats[name] |= 1 << seat
    return [*seats.values()]


def _repeated(round_: Round, rounds: int) -> Simulation:
    points = np.tile(np.array(round_.result.points, np.int32), (rounds, 1))
    blocked = np.full(rounds, round_.result.ending == "blocked")
    return Simulation(points, blocked, np.full(rounds, round_.leader, np.int8), round_.rules)


def _for_each(work: Callable[[int], None], items: range, threads: int | None) -> None:
    if threads == 1 or len(items) <= 1:
        for item in items:
            work(item)
    else:
        with ThreadPoolExecutor(threads or usable_cores()) as pool:
            list(pool.map(work, items))
