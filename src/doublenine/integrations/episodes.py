"""What an episode is, a round or a match, and its rewards, which add up to zero."""

from collections.abc import Sequence

from doublenine.analysis.margins import advantage, split_points
from doublenine.rules.errors import DominoError, quoted
from doublenine.rules.round import Round
from doublenine.rules.ruleset import Rules
from doublenine.rules.standing import match_winners


def checked_episode(episode: str) -> str:
    if episode not in ("round", "match"):
        raise DominoError("engine.bad_episode", episode=quoted(episode))
    return episode


def final_rewards(round_: Round, episode: str) -> list[float] | None:
    """Each seat's reward, if the episode ends with this position."""
    rules = round_.rules
    if not round_.is_over:
        return None
    if episode == "round":
        return [advantage(rules, round_.result.points, seat) for seat in range(rules.players)]
    winners = match_winners(rules, round_.totals, round_.number + 1)
    return _margins(rules, [seat in winners for seat in range(rules.players)]) if winners else None


def _margins(rules: Rules, by_seat: Sequence[int]) -> list[float]:
    """What each seat's side has, less the mean of the other sides."""
    splits = (split_points(rules, by_seat, seat) for seat in range(rules.players))
    return [own - others for own, others in splits]
