"""What a bot is, and how one is asked for a move."""

import hashlib
from typing import Protocol

from doublenine.rules.errors import DominoError, IllegalMove, quoted
from doublenine.rules.hidden.suppose import suppose
from doublenine.rules.move import Move
from doublenine.rules.shuffle import Seed
from doublenine.rules.tile import mask_of
from doublenine.rules.view import View


class Bot(Protocol):
    def choose(self, view: View) -> Move:
        """One of `view.legal_moves()`."""


class BotError(DominoError):
    """A bot that does not exist, or cannot be made as asked."""


class BotFault(DominoError):
    """A bot that raised an exception, which is the `__cause__`, or made an illegal move."""


def ask(bot: Bot, view: View) -> Move:
    """The bot's move, checked. It may answer with a `Move` or in notation."""
    name = type(bot).__name__
    try:
        answer: object = bot.choose(view)
    except (Exception, SystemExit) as error:
        raise BotFault("bots.raised", bot=name, error=described(error)) from error
    if isinstance(answer, Move) and answer in view.legal_moves():
        return answer
    if not isinstance(answer, Move | str):
        raise BotFault("bots.no_move", bot=name, answer=quoted(answer))
    try:
        return _tried(view, answer)
    except IllegalMove as error:
        raise BotFault(
            "bots.illegal", bot=name, answer=quoted(answer), reason=error.message
        ) from None


def described(error: BaseException) -> str:
    """Somebody else's exception, on one line and free of control characters."""
    text = f"{type(error).__name__}: {error}" if str(error) else type(error).__name__
    return "".join(letter if letter.isprintable() else " " for letter in text[:300])


def decision_seed(seed: Seed, view: View) -> int:
    """63 random bits that depend on nothing but a bot's seed and what its seat knows."""
    moves = " ".join([str(event.move) for event in view.history])
    if view.start:
        moves += f" from {mask_of([laid.tile for laid in view.start.table.tiles])} {view.counts}"
    text = f"{seed} {view.seat} {view.number} {view.totals} {mask_of(view.hand)} {moves}"
    return int.from_bytes(hashlib.blake2b(text.encode(), digest_size=8).digest()) >> 1


def choices(view: View) -> tuple[Move, ...]:
    """The legal moves of a seat that is being asked for one."""
    if moves := view.legal_moves():
        return moves
    raise BotError("bots.not_on_turn")


def _tried(view: View, answer: Move | str) -> Move:
    """Make the move in one of the deals that the view could be of; whichever does not matter."""
    # Tiles that fit are given out first, lest the imagined round be blocked.
    unseen = sorted((tile.bit for tile in view.unseen), key=view.fitting(view.ends).__and__)
    hands = []
    for seat, count in enumerate(view.counts):
        own = seat == view.seat
        hands.append(mask_of(view.hand) if own else sum(unseen.pop() for _ in range(count)))
    return suppose(view, hands, unseen).play(answer).moves[-1]
