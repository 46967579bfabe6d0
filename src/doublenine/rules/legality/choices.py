"""From what a player wrote to the end that they mean, or to why the move cannot be made."""

from collections.abc import Callable, Hashable
from typing import TYPE_CHECKING

from doublenine.messages import Message
from doublenine.rules.errors import AmbiguousMove, IllegalMove
from doublenine.rules.legality.frontier import Frontier, Reach
from doublenine.rules.move import DONE, DRAW, PARTNER, PASS, Move
from doublenine.rules.policies.fitting import answers, same_number, wild_tiles
from doublenine.rules.table import End, Table, on_train
from doublenine.rules.tile import Tile, tiles_of

if TYPE_CHECKING:
    from doublenine.rules.ruleset import Rules


def effect_of(move: Move, front: Frontier, index: int | None) -> Hashable:
    """The same for all the ways to lay a tile that lead to the same game."""
    # A matador can leave an end as it was, and that is one effect on whichever end.
    if index is None or move.shows == front.spots[index].number != move.joins:
        return move.tile
    return move.tile, move.shows, front.effect(index)


def named_moves(reach: Reach, table: Callable[[], Table], hand: int) -> tuple[Move, ...]:
    """The moves of a hand, once for each effect, with the end named where it must be."""
    front, by_end = reach.front, [among(hand & fits) for fits, among in reach.offers]
    every: tuple[Move, ...] = sum(by_end, ())
    moves: dict[Hashable, Move] = {}
    for index, on_end in zip(reach.choices, by_end, strict=True):
        for move in on_end:
            written = _naming(front, table, index, move) if every.count(move) > 1 else move
            moves.setdefault(effect_of(move, front, index), written)
    return tuple(moves.values())


def end_named(move: Move, reach: Reach, table: Callable[[], Table]) -> int:
    """The index of the end that one of the `named_moves` names."""
    front = reach.front
    return next(i for i in reach.choices if _naming(front, table, i, move) is move)


def _naming(front: Frontier, table: Callable[[], Table], index: int, move: Move) -> Move:
    """A train can be named without laying out the table."""
    train = front.spots[index].train
    return table().naming(index, move) if train is None else on_train(move, train)


def placements(reach: Reach, table: Table, hand: int) -> tuple[tuple[Move, End], ...]:
    """Every way to lay a tile of the hand on an end, each as a move that names it."""
    return tuple(
        (table.naming(index, move), table.places[index])
        for index in reach.indices
        for move in reach.moves_on(index, hand)
    )


def find_end(
    move: Move, tile: Tile, reach: Reach, table: Table, hand: int
) -> tuple[Move, int | None]:
    """The move as it is recorded, and the index of its end; None for a lead."""
    if not hand & tile.bit:
        raise IllegalMove("move.not_held", tile=_written(move))
    if not table.tiles:
        if not reach.fits & tile.bit:
            raise IllegalMove("move.must_lead", tile=tiles_of(reach.fits)[0])
        if move.named:
            raise IllegalMove("move.no_such_end", move=move)
        return Move(tile.high, tile.low), None
    front, move = reach.front, _as_meant(move, table)
    for halves in ((move.joins, move.shows), (move.shows, move.joins)):
        way = Move(*halves)
        found = _named(reach.taking(way), move, table)
        oldest = {front.effect(index): index for index in reversed(found)} if found[1:] else {}
        if len(oldest) > 1:
            choices = tuple(table.naming(index, way) for index in sorted(oldest.values()))
            raise AmbiguousMove("move.ambiguous", move=move, choices=choices)
        if found:
            return (table.naming(found[0], way) if move.named else way), found[0]
    raise _misfit(move, tile, reach, table)


def _as_meant(move: Move, table: Table) -> Move:
    """`@10` is a seat's train where there is one, and else the tile 1-0."""
    train = move.train
    if isinstance(train, int) and train > 9 and all(end.train != train for end in table.places):
        return Move(move.joins, move.shows, divmod(train, 10))
    return move


def _named(indices: list[int], move: Move, table: Table) -> list[int]:
    """Those of the ends that the move's `@` can mean."""
    ends = table.places
    if move.train is not None:
        return [index for index in indices if ends[index].train == move.train]
    if move.at is None:
        return indices
    on_tile = [
        i for i in indices if ends[i].tile is Tile(*move.at) and move.arm in (None, ends[i].arm)
    ]
    return [index for index in on_tile if ends[index].number == move.at[1]] or on_tile


def _misfit(move: Move, tile: Tile, reach: Reach, table: Table) -> IllegalMove:
    written = _written(move)
    if reach.fits & tile.bit:
        return IllegalMove("move.no_such_end", move=move)
    if reach.front.binding and reach.indices == reach.front.reach.indices:
        return IllegalMove("move.double_first", tile=written, double=table.open[0].tile)
    if not reach.indices:
        return IllegalMove("move.no_ends", tile=written)
    said = {"tile": written, "ends": reach.numbers, "count": len(reach.indices)}
    if (needs := _needs(reach)) is not None:
        return IllegalMove("move.needs", needs=needs, **said)
    return IllegalMove("move.not_now" if {*tile} & {*reach.numbers} else "move.no_fit", **said)


def _needs(reach: Reach) -> tuple[Message, ...] | None:
    """What would fit, in a game where that is not the ends' own numbers."""
    top = reach.front.joinery.top
    suits = answers(same_number, top)
    whole = [number for number in range(top + 1) if not suits[number].mask & ~reach.fits]
    wild = wild_tiles(reach.front.answers) & reach.fits
    if {*whole} <= {*reach.numbers} and not wild:
        return None
    halves = [Message("move.an" if n in (8, 11, 18) else "move.a", number=n) for n in whole]
    return tuple(halves) if halves else (Message("move.a_matador"),)


def refusal(move: Move, legal: tuple[Move, ...], rules: "Rules", boneyard: int) -> IllegalMove:
    """Why a move that lays no tile cannot be made."""
    if move is PARTNER or move is DONE:
        return IllegalMove(f"move.no_{move.kind}", moves=legal)
    if move is DRAW and rules.stuck == "pass":
        return IllegalMove("move.no_drawing")
    if fitting := tuple(dict.fromkeys(other.tile for other in legal if other.tile)):
        return IllegalMove("move.must_play", tiles=fitting)
    if legal == (PASS,):
        return IllegalMove("move.drew_one" if boneyard > rules.reserve else "move.nothing_to_draw")
    return IllegalMove(f"move.must_{legal[0].kind}")


def _written(move: Move) -> str:
    return f"{move.joins}-{move.shows}"
