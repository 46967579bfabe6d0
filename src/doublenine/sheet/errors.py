"""What a score sheet refuses, and what it asks before it takes an entry."""

from doublenine.rules.errors import DominoError


class SheetError(DominoError):
    """An entry or a file that cannot be scored."""


class Doubtful(SheetError):
    """An entry that these rules make impossible. It is taken once it is marked `sure`."""


class Undecided(SheetError):
    """The pips do not say who won. Set the entry's `field` to one of the `choices`."""

    @property
    def field(self) -> str:
        """`out`, `winner`, or the name of a fact."""
        kind, *rest = self.message.code.split(".")
        return rest[0] if kind == "fact" else "out" if rest[-1] == "out" else "winner"

    @property
    def choices(self) -> tuple[int, ...]:
        return tuple(self.message.params["choices"])
