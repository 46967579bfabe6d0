"""Why a move is better or worse than the others, in a player's ideas.

The reasons for a move are the facts in which it differs most from its rivals. They describe the
ranking and do not make it, so where no fact sets a move apart, it gets no reason.
"""

from collections.abc import Sequence
from statistics import fmean

from doublenine.analysis.coach.reasons.prospects import Knowledge
from doublenine.analysis.coach.reasons.topics import TOPICS, says
from doublenine.analysis.coach.verdicts import Weighed
from doublenine.bots.tactics import winning_move
from doublenine.messages import Message
from doublenine.rules.move import Move
from doublenine.rules.view import View

_LEAST_LEAD, _MOST_REASONS = 2.0, 2


class Reasons:
    """The `facts` about every move of one position, by topic."""

    def __init__(self, view: View, names: Sequence[str]) -> None:
        self._known = known = Knowledge(view, names)
        self._winner = winning_move(view)
        self.facts = {
            move: [topic(known, after) for topic in TOPICS]
            for move, after in known.prospects.items()
            if after.hand and not self._wins(move)
        }

    def of(self, ranked: Sequence[Weighed]) -> list[Message | None]:
        """For each of the moves, which come best first, all that there is to say."""
        best, said = ranked[0].move, []
        for each in ranked:
            rivals = [other.move for other in ranked if other is not each]
            if each.verdict == "worse":
                found = self.against(each.move, best)
            elif each.move is best:
                worse = [other.move for other in ranked if other.verdict == "worse"]
                found = (*self.favouring(best, worse or rivals), *self._despite_partner(ranked))
            else:
                found = self.favouring(each.move, rivals)
            said.append(_joined(found))
        return said

    def favouring(self, move: Move, rivals: Sequence[Move]) -> tuple[Message, ...]:
        """Where `move` is furthest ahead of its `rivals`; nothing, if it is ahead nowhere."""
        known = self._known
        if move.tile and move not in self.facts:
            return (says("wins_match" if self._wins(move) else "out"),)
        if not rivals:
            return (says("only"),) if len(known.view.legal_moves()) == 1 else ()
        if move.tile is None:
            code = "keeps_wild" if move.kind == "draw" else move.kind
            return (says(code, name=known.names[known.partner or 0]),)
        return self._differing(move, rivals, 1)

    def against(self, move: Move, better: Move) -> tuple[Message, ...]:
        """Where `move` is furthest behind a `better` one."""
        if better is self._winner and not self._wins(move):
            return (says("misses_win"),)
        return self._differing(move, [better], -1) if move in self.facts else ()

    def _wins(self, move: Move) -> bool:
        view, prospect = self._known.view, self._known.prospects.get(move)
        if not (self._winner and prospect and view.rules.target):
            return False
        return view.totals[view.turn] + prospect.step.points >= view.rules.target

    def _differing(self, move: Move, rivals: Sequence[Move], sign: int) -> tuple[Message, ...]:
        others = [self.facts[rival] for rival in rivals if rival in self.facts]
        found = []
        for topic, fact in enumerate(self.facts[move] if others else ()):
            lead = sign * (fact.worth - fmean(facts[topic].worth for facts in others))
            if (words := fact.good if sign > 0 else fact.bad) and lead >= _LEAST_LEAD:
                found.append((lead, words))
        found.sort(key=lambda reason: -reason[0])
        return tuple(words for _, words in found[:_MOST_REASONS])

    def _despite_partner(self, ranked: Sequence[Weighed]) -> tuple[Message, ...]:
        """To cover a partner's number goes against the first thing that partners learn."""
        known, best = self._known, ranked[0].move
        number = known.prospects[best].closes_for_partner if best in self.facts else None
        if number is None or known.partner is None or len(ranked) < 2:
            return ()
        said = {"name": known.names[known.partner], "number": number}
        for other in ranked[1:]:
            after = known.prospects.get(other.move)
            if after and number in after.front.reach.numbers:
                if other.verdict != "worse":
                    return (says("despite.level", move=other.move, **said),)
                points = max(round(other.cost.mean), 1)
                return (says("despite.costs", move=other.move, count=points, **said),)
        return (says("despite.forced", **said),)


def _joined(reasons: Sequence[Message]) -> Message | None:
    if len(reasons) > 1:
        return says("two", first=reasons[0], second=_joined(reasons[1:]))
    return reasons[0] if reasons else None
