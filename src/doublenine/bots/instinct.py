"""Playing by rules of thumb, in any game: a move's traits, times weights learned for the game."""

import tomllib
from dataclasses import dataclass
from functools import cache, lru_cache
from importlib.resources import files
from operator import mul
from typing import NamedTuple

from doublenine.bots.bot import choices
from doublenine.bots.manners import breaches
from doublenine.bots.tactics import Laid, own_train, steps
from doublenine.rules.legality.frontier import Joinery, Reach, Step, step_of
from doublenine.rules.move import Move
from doublenine.rules.policies.trains import on_trains
from doublenine.rules.tile import Tile, mask_of
from doublenine.rules.view import View


class Traits(NamedTuple):
    """What a move does. The defaults are the weights in a game that has learned none."""

    points: float = 1.0
    pips: float = 0.3
    pips_in_a_hurry: float = 0.0  # they matter more, the nearer somebody is to going out
    double: float = 1.0
    wild: float = -3.0  # the tile would fit any end
    can_follow: float = 1.0
    followers: float = 0.0
    own_suit_shown: float = 0.5
    own_suit_joined: float = 0.0
    unseen_suit_shown: float = 0.0
    numbers_lost: float = -0.5  # that the hand can no longer answer
    next_can_answer: float = -1.0
    partner_can_answer: float = 0.0
    points_offered: float = -0.5
    points_in_hand: float = 0.0
    binds_and_follows: float = 0.0  # a double that must be answered, with an answer in hand
    on_own_train: float = 0.0
    lifts_marker: float = 0.0
    starts_train: float = 3.0  # the first tile of the longest run, laid on the seat's own train
    train_tiles_lost: float = -1.0
    train_pips_lost: float = 0.0


@dataclass(frozen=True)
class Instinct:
    """One that is not `attentive` sees only its hand and the ends.

    It does not count the tiles on the table, and does not remember who was stuck, except to spare
    its partner.
    """

    attentive: bool = True

    def choose(self, view: View) -> Move:
        moves = choices(view)
        if len(moves) == 1:
            return moves[0]
        laid = steps(view)
        worths = priors(view, self.attentive, laid)
        for move, points in breaches(view, laid).items():
            worths[move] -= points
        return max(worths, key=worths.__getitem__)


def priors(view: View, attentive: bool = True, laid: Laid | None = None) -> dict[Move, float]:
    """The points that each tile move seems to be worth, next to the others."""
    weights = weights_of(view.rules.game)
    described = traits_of(view, attentive, laid)
    return {move: sum(map(mul, traits, weights)) for move, traits in described.items()}


@cache
def weights_of(game: str) -> Traits:
    stored = (files("doublenine.bots") / "instincts.toml").read_text(encoding="utf-8")
    return Traits(**tomllib.loads(stored).get(game, {}))


def traits_of(
    view: View, attentive: bool = True, laid: Laid | None = None
) -> dict[Move, tuple[float, ...]]:
    """In the order of `Traits`, less those at the end that the game has no use for."""
    rules, seat, counts, front = view.rules, view.turn, view.counts, view.front
    hand, answers, train = mask_of(view.hand), front.answers, own_train(view)
    rival, partner = (seat + 1) % rules.players, (seat + 2) % rules.players
    unseen = theirs = partners = rules.mask & ~hand
    if attentive:
        unseen &= ~view.down
        theirs, partners = _may_hold(view, rival, unseen), _may_hold(view, partner, unseen)
    hurry = 1 / min(counts[:seat] + counts[seat + 1 :])
    has_trains = rules.policies.turns is on_trains
    described: dict[Move, tuple[float, ...]] = {}
    for move, step in (laid or steps(view)).items():
        left, fits, shown = hand ^ move.bit, step.front.fits, answers[move.shows].mask
        pips, suits = move.joins + move.shows or rules.double_blank, _suits(front.joinery, move.bit)
        followers, own_shown = (left & fits).bit_count(), (left & shown).bit_count()
        own_joined = (left & answers[step.joined.number].mask).bit_count() if step.joined else 0
        described[move] = traits = (
            step.points,
            pips,
            pips * hurry,
            move.joins == move.shows,
            len(suits) == len(answers),
            followers > 0,
            followers if followers < 4 else 4,
            own_shown if own_shown < 3 else 3,
            own_joined if own_joined < 3 else 3,
            (unseen & shown).bit_count(),
            0
            if len(suits) > 2
            else (not left & suits[0]) + (len(suits) > 1 and not left & suits[1]),
            _chance(fits, theirs, counts[rival]),
            _chance(fits, partners, counts[partner]) if rules.partners else 0,
        )
        if rules.count or step.front.binding or has_trains:
            scoring = _scoring_tiles(step.front) if rules.count else ()
            described[move] = (
                *traits,
                sum([gain * _chance(tiles, theirs, counts[rival]) for gain, tiles in scoring]),
                max([gain for gain, tiles in scoring if tiles & left], default=0),
                bool(step.front.binding) and followers > 0,
                *_train_traits(view, move, step, train),
            )
    return described


def _train_traits(view: View, move: Move, step: Step, train: tuple[Move, ...]) -> tuple[int, ...]:
    run, tile = [Tile(each.joins, each.shows) for each in train], Tile(move.joins, move.shows)
    on_own = step.joined is not None and step.joined.train == view.turn
    starts = on_own and bool(run) and tile is run[0]
    lost = [] if starts else run if on_own else _cut_off(run, tile)
    lifts = on_own and view.turn in view.phase.marked
    return on_own, lifts, starts, len(lost), sum([tile.pips for tile in lost])


def _cut_off(run: list[Tile], tile: Tile) -> list[Tile]:
    """The part of a run that can no longer be reached once a tile has gone elsewhere."""
    return run[run.index(tile) + 1 :] if tile in run else []


def _may_hold(view: View, seat: int, unseen: int) -> int:
    """The unseen tiles, less what the seat has been stuck on since it last drew."""
    for event in reversed(view.history):
        if event.seat == seat:
            unseen &= ~event.lacked
            if event.move.kind == "draw":
                return unseen
    return unseen & ~view.start_lacks[seat]


def _chance(wanted: int, pool: int, count: int) -> float:
    """Roughly the chance that `count` tiles out of a pool include a wanted one."""
    return 1 - (1 - (wanted & pool).bit_count() / pool.bit_count()) ** count if pool else 0


@lru_cache(maxsize=4096)
def _suits(joinery: Joinery, tile: int) -> tuple[int, ...]:
    """For each number that a tile fits, all the tiles that fit it."""
    return tuple(answer.mask for answer in joinery.answers if answer.mask & tile)


@lru_cache(maxsize=8192)
def _scoring_tiles(reach: Reach) -> tuple[tuple[int, int], ...]:
    """Each score that one tile could make on these ends, with the tiles that make it."""
    by_points: dict[int, int] = {}
    for fits, among in reach.offers:
        for move in among(fits):
            if move.tile and (points := step_of(reach, move).points):
                by_points[points] = by_points.get(points, 0) | move.tile.bit
    return tuple(by_points.items())
