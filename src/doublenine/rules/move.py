"""A move and its notation."""

from threading import Lock
from typing import Any, Literal, NoReturn
from weakref import WeakValueDictionary

from doublenine.rules.errors import UnreadableMove, quoted, require
from doublenine.rules.text import notation
from doublenine.rules.tile import Tile

Kind = Literal["tile", "pass", "draw", "partner", "done"]
Train = int | Literal["m"]
MEXICAN: Train = "m"
# At a table without these trains, they are the tiles 1-0 and 1-1 run together.
_LAST_TRAINS = ("10", "11")


class Move:
    """A tile laid, or one of `pass`, `draw`, `partner` and `done`. `str()` is its notation.

    For a tile, `joins` is the half that touches the table, `shows` the other, and `bit` the
    tile's own. A move may name its end: by `at`, the halves of the tile that the end is on, the
    end's own last; by `arm` as well, counted from 1 among the ends of one double; or by `train`.
    """

    __slots__ = (
        "__weakref__",
        "arm",
        "at",
        "bit",
        "joins",
        "kind",
        "named",
        "shows",
        "tile",
        "train",
    )

    kind: Kind
    tile: Tile | None
    bit: int
    joins: int
    shows: int
    at: tuple[int, int] | None
    arm: int | None
    train: Train | None
    named: bool

    def __new__(
        cls,
        joins: int,
        shows: int,
        at: tuple[int, int] | None = None,
        arm: int | None = None,
        train: Train | None = None,
    ) -> "Move":
        # Equal moves are one object, so that the tables of a round look them up by identity.
        key = (joins, shows, at, arm, train)
        move = _ALIVE.get(key)
        if move is None:
            with _MAKING:
                move = _ALIVE.setdefault(key, _make("tile", Tile(joins, shows), *key))
        return move

    @classmethod
    def parse(cls, text: str, top: int = 9) -> "Move":
        """Read a move as people type it. `94` is read only where `top` is at most 9."""
        require("text", text, str)
        word = text.strip().lower()
        if word in _WORDS:
            return _WORDS[word]
        laid, named, end = (part.strip() for part in word.partition("@"))
        end, armed, arm = (part.strip() for part in end.partition("#"))
        try:
            joins, shows = notation.halves(laid, top)
            if not named:
                return cls(joins, shows)
            if not armed and end == MEXICAN:
                return cls(joins, shows, train=MEXICAN)
            if not armed and (len(end) == 1 or end in _LAST_TRAINS):
                return cls(joins, shows, train=int(end))
            at = notation.halves(end, top)
            Tile(*at)
            return cls(joins, shows, at, int(arm) if armed else None)
        except ValueError:
            raise UnreadableMove("notation.move", text=quoted(text)) from None

    def __str__(self) -> str:
        if self.tile is None:
            return self.kind
        text = f"{self.joins}-{self.shows}"
        if self.train is not None:
            return f"{text}@{self.train}"
        if self.at is not None:
            text += f"@{self.at[0]}-{self.at[1]}"
        return text if self.arm is None else f"{text}#{self.arm}"

    def __repr__(self) -> str:
        return f"Move.parse({str(self)!r})"

    def __reduce__(self) -> tuple[Any, ...]:
        return Move.parse, (str(self),)

    def __setattr__(self, name: str, value: object = None) -> NoReturn:
        raise AttributeError("a Move is immutable")

    __delattr__ = __setattr__


def _make(
    kind: Kind,
    tile: Tile | None = None,
    joins: int = -1,
    shows: int = -1,
    at: tuple[int, int] | None = None,
    arm: int | None = None,
    train: Train | None = None,
) -> Move:
    move = object.__new__(Move)
    fields = {"kind": kind, "tile": tile, "joins": joins, "shows": shows, "at": at, "arm": arm}
    more = {"train": train, "named": (at, train) != (None, None), "bit": tile.bit if tile else 0}
    for name, value in (fields | more).items():
        object.__setattr__(move, name, value)
    return move


_ALIVE: WeakValueDictionary[tuple[object, ...], Move] = WeakValueDictionary()
_MAKING = Lock()
PASS, DRAW, PARTNER, DONE = _make("pass"), _make("draw"), _make("partner"), _make("done")
_WORDS: dict[str, Move] = {move.kind: move for move in (PASS, DRAW, PARTNER, DONE)}
