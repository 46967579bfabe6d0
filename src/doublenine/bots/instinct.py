"""Playing by rules of thumb, in any game: a move's traits, times weights learned for the game."""

import tomllib
from dataclasses import dataclass
from functools import cache, lru_cache
from importlib.resources import files
from operator import mul
from typing import NamedTuple

from doublenine.bots.bot import choices
from doublenine.bots.tactics import own_train, steps
from doublenine.rules.legality.frontier import Reach, step_of
from doublenine.rules.move import Move
from doublenine.rules.policies.fitting import Answers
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

    It does not count the tiles on the table, and does not remember who was stuck.
    """

    attentive: bool = True

    def choose(self, view: View) -> Move:
        moves = choices(view)
        if len(moves) == 1:
            return moves[0]
        worths = priors(view, self.attentive)
        return max(worths, key=worths.__getitem__)


def priors(view: View, attentive: bool = True) -> dict[Move, float]:
    """The points that each tile move seems to be worth, next to the others."""
    weights = weights_of(view.rules.game)
    described = traits_of(view, attentive)
    return {move: sum(map(mul, traits, weights)) for move, traits in described.items()}


@cache
def weights_of(game: str) -> Traits:
    stored = (files("doublenine.bots") / "instincts.toml").read_text(encoding="utf-8")
    return Traits(**tomllib.loads(stored).get(game, {}))


def traits_of(view: View, attentive: bool = True) -> dict[Move, Traits]:
    rules, seat, answers = view.rules, view.turn, view.front.answers
    hand, unseen, train = mask_of(view.hand), mask_of(view.unseen), own_train(view)
    next_seat, partner = (seat + 1) % rules.players, (seat + 2) % rules.players
    theirs, partners = _may_hold(view, next_seat, unseen), _may_hold(view, partner, unseen)
    if not attentive:
        unseen = theirs = partners = mask_of(rules.tiles) & ~hand
    hurry = 1 / min(count for other, count in enumerate(view.counts) if other != seat)
    run = [Tile(move.joins, move.shows) for move in train]
    described = {}
    for move, step in steps(view).items():
        tile, reach = Tile(move.joins, move.shows), step.front.reach
        left, shown, suits = hand ^ tile.bit, answers[move.shows].mask, _suits(answers, tile)
        followers = (left & reach.fits).bit_count()
        pips = tile.pips or rules.double_blank
        on_own = step.joined is not None and step.joined.train == seat
        starts = on_own and bool(run) and tile is run[0]
        lost = [] if starts else run if on_own else _cut_off(run, tile)
        scoring = _scoring_tiles(reach) if rules.count else ()
        described[move] = Traits(
            step.points,
            pips,
            pips * hurry,
            tile.is_double,
            len(suits) == len(answers),
            followers > 0,
            min(followers, 4),
            min((left & shown).bit_count(), 3),
            min((left & answers[step.joined.number].mask).bit_count(), 3) if step.joined else 0,
            (unseen & shown).bit_count(),
            sum([not left & suit for suit in suits]) if len(suits) <= 2 else 0,
            _chance(reach.fits, theirs, view.counts[next_seat]),
            _chance(reach.fits, partners, view.counts[partner]) if rules.partners else 0,
            sum([gain * _chance(tiles, theirs, view.counts[next_seat]) for gain, tiles in scoring]),
            max([gain for gain, tiles in scoring if tiles & left], default=0),
            bool(step.front.binding) and followers > 0,
            on_own,
            on_own and seat in view.table.marked,
            starts,
            len(lost),
            sum([tile.pips for tile in lost]),
        )
    return described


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


@cache
def _suits(answers: tuple[Answers, ...], tile: Tile) -> tuple[int, ...]:
    """For each number that a tile fits, all the tiles that fit it."""
    return tuple(answer.mask for answer in answers if answer.mask & tile.bit)


@lru_cache(maxsize=8192)
def _scoring_tiles(reach: Reach) -> tuple[tuple[int, int], ...]:
    """Each score that one tile could make on these ends, with the tiles that make it."""
    by_points: dict[int, int] = {}
    for fits, among in reach.offers:
        for move in among(fits):
            if move.tile and (points := step_of(reach, move).points):
                by_points[points] = by_points.get(points, 0) | move.tile.bit
    return tuple(by_points.items())
