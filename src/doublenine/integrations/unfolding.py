"""An episode in which chance is a player: each tile is dealt or drawn by an explicit outcome.

An outcome is a tile's index, or `first_lot` + seat, which gives that seat the lead. A hand is dealt
in rising order, with the odds that keep all hands equally likely, so one deal has one history.
"""

from dataclasses import dataclass, replace
from math import comb
from typing import Any

from doublenine.integrations import encoding
from doublenine.integrations.episodes import final_rewards
from doublenine.rules.deal import needs_redeal
from doublenine.rules.driver import Place, place_after
from doublenine.rules.errors import IllegalMove
from doublenine.rules.move import DRAW
from doublenine.rules.round import Round, replayed
from doublenine.rules.ruleset import Rules
from doublenine.rules.tile import TILES, Tile, full_set, mask_of


def first_lot(rules: Rules) -> int:
    """The first outcome that is no tile. A smaller set has the outcomes of double-nine."""
    return max(len(rules.tiles), len(full_set(9)))


@dataclass(frozen=True)
class Unfolding:
    """`round` is None while tiles are being `dealt`; `drawing` waits for the tile of a draw."""

    rules: Rules
    episode: str
    finished: tuple[Round, ...] = ()
    dealt: tuple[Tile, ...] = ()
    round: Round | None = None
    drawing: bool = False

    def __deepcopy__(self, memo: Any) -> "Unfolding":
        return self

    @property
    def rewards(self) -> list[float] | None:
        return final_rewards(self.round, self.episode) if self.round else None

    def hand_dealt(self, seat: int) -> tuple[Tile, ...]:
        return self.dealt[seat * self.rules.hand_size : (seat + 1) * self.rules.hand_size]

    def outcomes(self) -> dict[int, float]:
        """The chance of each thing that chance may do next."""
        if self.round:
            boneyard = sorted(self.round.boneyard)
            return {tile.index: 1 / len(boneyard) for tile in boneyard}
        players, size = self.rules.players, self.rules.hand_size
        seat, held = divmod(len(self.dealt), size)
        if seat == players:
            return {first_lot(self.rules) + leader: 1 / players for leader in range(players)}
        centre = self.rules.policies.opening.centre(self.rules, self._place()["number"])
        taken = mask_of(self.dealt) | (centre.bit if centre else 0)
        above = self.dealt[-1].index + 1 if held else 0
        pool = [tile.index for tile in self.rules.tiles[above:] if not tile.bit & taken]
        wanted = size - held
        return {
            tile: comb(len(pool) - rank - 1, wanted - 1) / comb(len(pool), wanted)
            for rank, tile in enumerate(pool[: len(pool) - wanted + 1])
        }

    def after(self, action: int) -> "Unfolding":
        if self.round and not self.drawing:
            move = encoding.move_of(self.round, action)
            return replace(self, drawing=True) if move is DRAW else self._at(self.round.play(move))
        if action not in self.outcomes():
            raise IllegalMove("engine.illegal_action", action=action)
        if self.round:
            return self._at(_with_next_draw(self.round, TILES[action]).play(DRAW))
        if action >= first_lot(self.rules):
            return self._started(action - first_lot(self.rules))
        return replace(self, dealt=(*self.dealt, TILES[action]))._started(None)

    def actions_to(self, round_: Round) -> list[int]:
        """The actions that lead from this round's first tile dealt to a position of any deal."""
        actions = [tile.index for hand in round_.dealt.hands for tile in sorted(hand)]
        if self._draws_lots():
            actions.append(first_lot(self.rules) + round_.leader)
        for event, action in zip(round_.history, encoding.actions_made(round_), strict=True):
            actions.append(action)
            if event.drawn:
                actions.append(event.drawn.index)
        return actions

    def _place(self) -> Place:
        first = Place(number=0, leader=None, totals=(0,) * self.rules.players)
        return place_after(self.finished[-1]) if self.finished else first

    def _draws_lots(self) -> bool:
        place = self._place()
        is_free = self.rules.lead_rule(place["number"]) in ("lot", "winner", "rotate")
        return place["leader"] is None and is_free

    def _started(self, by_lot: int | None) -> "Unfolding":
        """Start the round, if chance has decided all that it needs."""
        hands = [self.hand_dealt(seat) for seat in range(self.rules.players)]
        if len(hands[-1]) < self.rules.hand_size:
            return self
        place = self._place()
        if needs_redeal(self.rules, place["number"], [mask_of(hand) for hand in hands]):
            return replace(self, dealt=())
        if self._draws_lots():
            if by_lot is None:
                return self
            place["leader"] = by_lot
        return self._at(Round.from_hands(self.rules, hands, **place))

    def _at(self, round_: Round) -> "Unfolding":
        if round_.is_over and final_rewards(round_, self.episode) is None:
            return Unfolding(self.rules, self.episode, (*self.finished, round_))
        return Unfolding(self.rules, self.episode, self.finished, self.dealt, round_)


def _with_next_draw(round_: Round, tile: Tile) -> Round:
    """The same position, in a deal whose boneyard gives that tile next."""
    stock = [bit for bit in round_.dealt.stock if bit != tile.bit]
    stock.insert(len(round_.dealt.stock) - len(round_.boneyard), tile.bit)
    return replayed(round_.dealt._replace(stock=tuple(stock)), round_.moves)
