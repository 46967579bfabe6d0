"""What one player has left, as people write it."""

import re
import unicodedata
from dataclasses import dataclass

from doublenine.rules.errors import DominoError, quoted
from doublenine.rules.text import notation
from doublenine.rules.tile import TOP, Tile
from doublenine.sheet.errors import SheetError

LARGEST_NUMBER = 9999
_LONGEST = 1200
# A spreadsheet may add decimals. Three of them could as well be thousands.
_NUMBER = re.compile(r"([0-9]{1,4})(?:[.,]00?)?")


@dataclass(frozen=True)
class Hand:
    """The `tiles` that were named, and the `numbers` that were counted by eye."""

    numbers: tuple[int, ...] = ()
    tiles: tuple[Tile, ...] = ()

    @classmethod
    def parse(cls, text: str) -> "Hand":
        """Read a number, a sum such as `12+7+3`, or tiles such as `9-8 3-2`."""
        unreadable = SheetError("sheet.not_a_hand", text=quoted(text))
        if len(text) > _LONGEST:
            raise unreadable
        numbers, tiles = [], []
        bare = unicodedata.normalize("NFKC", text).strip().removeprefix("=").removeprefix("+")
        for term in bare.split("+"):
            if number := _NUMBER.fullmatch(term.strip()):
                numbers.append(int(number[1]))
                continue
            try:
                named = [Tile.parse(word, TOP) for word in notation.words(term)]
            except DominoError:
                raise unreadable from None
            if not named:
                raise unreadable
            tiles += named
        return cls(tuple(numbers), tuple(tiles))

    @classmethod
    def written(cls, text: str, out_bonus: int) -> "Hand":
        """As `parse`, where going out scores minus `out_bonus` and may be written so."""
        is_out = out_bonus and re.fullmatch(rf"\s*[-\u2212\u2013]\s*{out_bonus}\s*", text)
        return cls((0,)) if is_out else cls.parse(text)

    @property
    def pips(self) -> int:
        return sum(self.numbers) + sum(tile.pips for tile in self.tiles)

    @property
    def is_empty(self) -> bool:
        return not self.tiles and not self.pips

    @property
    def lightest(self) -> int | None:
        """The pips of the lightest tile, if every tile was named."""
        return None if any(self.numbers) else min((tile.pips for tile in self.tiles), default=0)

    def __str__(self) -> str:
        return "+".join(map(str, (*self.numbers, *self.tiles))) or "0"
