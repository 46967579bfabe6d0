"""Asking a person for a move, until they give one that can be played."""

from collections.abc import Callable, Mapping, Sequence
from difflib import get_close_matches

from doublenine.messages.escaping import safe
from doublenine.rules.errors import AmbiguousMove, IllegalMove, UnreadableMove
from doublenine.rules.move import Move
from doublenine.rules.round import Round
from doublenine.rules.tile import Tile
from doublenine.terminal import panels, words
from doublenine.terminal.table.front import Front, Question
from doublenine.terminal.words import Names

Command = Callable[[], str | None]
"""Does what a word at the prompt asks for, and may return a notice."""

_EXTRAS = {
    "partner": "partner to hand over the lead",
    "done": "done to stop",
    "draw": "draw to keep your matadors",
}


class _AskAgain(Exception):
    """The answer was no move. The argument is the notice to show, which may be empty."""


class Prompt:
    def __init__(
        self, front: Front, round_: Round, names: Names, commands: Mapping[str, Command]
    ) -> None:
        self.front, self.round, self.names, self.commands = front, round_, names, commands
        self.view = round_.view(round_.turn)
        self.tiles = panels.playable(self.view)

    def move(self, notice: str = "") -> Move:
        while True:
            try:
                return self._understood(self._ask(Question(self._wording(), notice=notice)))
            except _AskAgain as again:
                notice = str(again)
            except IllegalMove as error:
                notice = words.capitalised(safe(error))

    def _wording(self) -> str:
        extras = [_EXTRAS[move.kind] for move in self.view.legal_moves() if move.tile is None]
        if len(self.tiles) == 1:
            how = f"Enter for {self.tiles[0]}"
        else:
            how = f"1 to {len(self.tiles)}, or a tile"
        verb = "play" if self.view.table.tiles else "lead"
        return f"{self.names[self.view.turn]}, your {verb} ({'; '.join([how, *extras])}): "

    def _ask(self, question: Question) -> str:
        answer = self.front.ask(self.view, question).lower()
        if answer in self.commands:
            raise _AskAgain(self.commands[answer]() or "")
        return answer

    def _understood(self, answer: str) -> Move:
        if not answer and len(self.tiles) == 1:
            return self._with_tile(self.tiles[0])
        if not answer:
            raise _AskAgain(self._how_to_choose())
        if tile := self._numbered(answer):
            return self._with_tile(tile)
        try:
            move = Move.parse(answer, self.view.rules.set)
        except UnreadableMove:
            if near := get_close_matches(answer[:20], self.commands, n=1, cutoff=0.7):
                raise _AskAgain(f"Did you mean {near[0]}?") from None
            raise _AskAgain(f"That is not a move. {self._how_to_choose()}") from None
        try:
            self.round.play(move)
        except AmbiguousMove as error:
            return self._which_end(error.message.params["choices"])
        return move

    def _how_to_choose(self) -> str:
        numbers = "1" if len(self.tiles) == 1 else f"a number from 1 to {len(self.tiles)}"
        return f"Type {numbers}, a tile such as {self.tiles[0]}, or help."

    def _numbered(self, answer: str) -> Tile | None:
        """The tile that a number chooses. `10` can also be the tile 1-0, and `#10` cannot."""
        numbers = {str(number): tile for number, tile in enumerate(self.tiles, 1)}
        chosen = numbers.get(answer.strip("#:.) "))
        if chosen and len(answer) == 2 and answer.isdecimal() and self.view.rules.set <= 9:
            typed = Tile.parse(answer)
            if typed is not chosen and typed in self.tiles:
                raise _AskAgain(f"{answer} could mean two tiles: type {chosen} or {typed}.")
        return chosen

    def _with_tile(self, tile: Tile) -> Move:
        moves = [move for move in self.view.legal_moves() if move.tile is tile]
        return moves[0] if len(moves) == 1 else self._which_end(moves)

    def _which_end(self, moves: Sequence[Move]) -> Move:
        choices = [words.placing(move, self.view, self.names) for move in moves]
        prompt = f"Where does {moves[0].tile} go (1 to {len(moves)}; Enter for another tile)? "
        numbers = {str(number): move for number, move in enumerate(moves, 1)}
        notice = ""
        while answer := self._ask(Question(prompt, choices, notice)):
            if answer in numbers:
                return numbers[answer]
            if len(answer) > 2:
                return self._understood(answer)
            notice = f"Type a number from 1 to {len(moves)}."
        raise _AskAgain("")
