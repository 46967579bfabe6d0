"""A bot that raised or played illegally, with the record that makes it do so again."""

import traceback
from collections.abc import Sequence
from itertools import count
from pathlib import Path
from typing import Any, Self

from doublenine import records
from doublenine.bots import BotFault
from doublenine.records.files import write_text
from doublenine.rules.errors import DominoError
from doublenine.rules.match import Match
from doublenine.rules.shuffle import Seed


class FailedBot(DominoError):
    """`match` stands where the bot, made with `seed` and `effort`, was asked for a move.

    `specs` names the bot in each seat, and `trace` is the traceback if it raised.
    """

    match: Match
    specs: tuple[str | None, ...]
    seed: Seed | None
    effort: float
    trace: str

    @classmethod
    def of(
        cls,
        fault: BotFault,
        match: Match,
        specs: Sequence[str | None],
        seed: Seed | None,
        effort: float = 1.0,
    ) -> Self:
        round_, cause = match.round, fault.__cause__
        where = {"round": round_.number + 1, "move": len(round_.history) + 1}
        failed = cls("arena.bot_failed", fault=fault.message, **where)
        failed.match, failed.specs, failed.seed, failed.effort = match, tuple(specs), seed, effort
        failed.trace = "" if cause is None else own_frames(cause)
        return failed

    def saved(self, folder: Path = Path()) -> DominoError:
        """Write the record to a new file, and return the error that says where it is."""
        paths = (folder / f"bot-fault-{number}.toml" for number in count(1))
        path = next(path for path in paths if not path.exists())
        try:
            write_text(path, f"{self._heading(path)}\n{records.dumps(self.match, self.specs)}")
        except records.FileError as error:
            return DominoError("arena.not_saved", failure=self.message, why=error.message)
        return DominoError("arena.saved", failure=self.message, file=str(path))

    def _heading(self, path: Path) -> str:
        spec = self.specs[self.match.round.turn]
        lines = [
            _printable(str(self)),
            *self.trace.splitlines(),
            "",
            "To ask the bot again:",
            "    from doublenine import bots, records",
            f"    view, names = records.load_view({path.name!r})",
            f"    bots.ask(bots.load({spec!r}, seed={self.seed!r}, effort={self.effort!r}), view)",
        ]
        return "".join(f"# {line}".rstrip() + "\n" for line in lines)

    def __reduce__(self) -> tuple[Any, ...]:
        return (*super().__reduce__(), self.__dict__)


def own_frames(error: BaseException) -> str:
    """The traceback from the bot's `choose` down."""
    frames = error.__traceback__ and error.__traceback__.tb_next
    text = "".join(traceback.format_exception(type(error), error, frames))
    return "\n".join(map(_printable, text.splitlines()))


def _printable(line: str) -> str:
    return "".join(letter if letter.isprintable() else " " for letter in line)
