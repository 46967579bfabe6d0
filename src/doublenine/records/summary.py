"""How a match stands, as plain values for JSON."""

from typing import Any

from doublenine.rules.match import Match
from doublenine.rules.round import Round


def summary(match: Match) -> dict[str, Any]:
    """`turn` is None, and `legal` empty, once the last round is over."""
    last = match.round
    return {
        "game": match.rules.game,
        "players": list(match.players),
        "rounds": [_round(round_) for round_ in match.rounds],
        "totals": list(match.totals),
        "winners": list(match.winners),
        "turn": None if last.is_over else last.turn,
        "legal": [str(move) for move in last.legal_moves()],
    }


def _round(round_: Round) -> dict[str, Any]:
    ending, winners, pips, points = round_.result
    return {"ending": ending, "winners": list(winners), "pips": list(pips), "points": list(points)}
