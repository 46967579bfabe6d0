"""Why a move is better or worse than the others, in a player's ideas.

The reasons for a move are the facts in which it differs most from its rivals. They describe the
ranking and do not make it, so where no fact sets a move apart, it gets no reason. A mistake is
explained as a contrast: what the best move does that the played one does not.
"""

from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple, TypeVar

from doublenine.analysis.coach.naming import move_name
from doublenine.analysis.coach.reasons.prospects import Knowledge
from doublenine.analysis.coach.reasons.topics import TOPICS, Fact, says
from doublenine.analysis.coach.verdicts import Weighed
from doublenine.bots.manners import breaches
from doublenine.bots.tactics import steps, winning_move
from doublenine.messages import Message
from doublenine.rules.move import PARTNER, Move
from doublenine.rules.view import View

Said = TypeVar("Said")

# A lead on a topic is worth saying at the first figure, or the second where a mistake has no other.
_CLEAR_LEAD, _LEAST_LEAD, _MOST_REASONS = 2.0, 0.75, 2
_LONG_SUIT = 5


class Difference(NamedTuple):
    """What the `better` of two moves does on one topic, and what the `worse` does instead."""

    better: Message | None
    worse: Message | None


class Reasons:
    """The `facts` about every move of one position, by topic."""

    def __init__(self, view: View, names: Sequence[str], weighted: bool = True) -> None:
        self._known = known = Knowledge(view, names, weighted)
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
                found = self.favouring(best, worse or rivals)
                if not found and worse and best in self.facts:
                    found = self._differing(best, worse[:1], 1, _LEAST_LEAD)
                found += self._courtesy(ranked)
                if drawback := self._despite_partner(ranked):
                    found = (*(found or [says("plays_out")]), *drawback)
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
        return self._differing(move, rivals, 1, _CLEAR_LEAD)

    def against(self, move: Move, better: Move) -> tuple[Message, ...]:
        """Where `move` is furthest behind a `better` one."""
        if better is self._winner and not self._wins(move):
            return (says("misses_win"),)
        return self._differing(move, [better], -1, _LEAST_LEAD) if move in self.facts else ()

    def contrast(self, played: Move, best: Move) -> Message:
        """Why a mistake is one, in one or two sentences; or that no simple reason holds."""
        view, names = self._known.view, self._known.names
        moves = {"played": move_name(view, played, names), "best": move_name(view, best, names)}
        said = []
        for difference in self.differences(played, best):
            parts = {name: words for name, words in difference._asdict().items() if words}
            form = "both" if len(parts) == 2 else next(iter(parts))
            said.append(Message(f"coach.contrast.{form}", **moves, **parts))
        if len(said) > 1:
            return Message("coach.contrast.two", first=said[0], second=said[1])
        return said[0] if said else Message("coach.contrast.none", **moves)

    def differences(self, played: Move, best: Move) -> tuple[Difference, ...]:
        """The topics on which `best` is furthest ahead of `played`."""
        if best is PARTNER:
            longest = max(
                (fit.mask & self._known.hand).bit_count() for fit in self._known.view.front.answers
            )
            return (Difference(says("no_long_suit", count=longest), None),) * (longest < _LONG_SUIT)
        if best not in self.facts:
            [better] = self.favouring(best, [played])
            is_alike = played not in self.facts and self.favouring(played, [best]) == (better,)
            return () if is_alike else (Difference(better, None),)
        if played not in self.facts:
            return tuple(Difference(words, None) for words in self._own_merits(best, played))
        pairs = zip(self.facts[best], self.facts[played], strict=True)
        return _clearest([(a.worth - b.worth, _difference(a, b)) for a, b in pairs])

    def _own_merits(self, move: Move, rival: Move) -> tuple[Message, ...]:
        """Of a tile move, next to one that lays no tile."""
        facts = () if rival.tile else self.facts[move]
        return _clearest([(fact.worth, fact.good) for fact in facts if fact.worth > 0])

    def _wins(self, move: Move) -> bool:
        view, prospect = self._known.view, self._known.prospects.get(move)
        if not (self._winner and prospect and view.rules.target):
            return False
        return view.totals[view.turn] + prospect.step.points >= view.rules.target

    def _differing(
        self, move: Move, rivals: Sequence[Move], sign: int, least: float
    ) -> tuple[Message, ...]:
        others = [self.facts[rival] for rival in rivals if rival in self.facts]
        found = []
        for topic, fact in enumerate(self.facts[move] if others else ()):
            lead = sign * (fact.worth - fmean(facts[topic].worth for facts in others))
            found.append((lead, (fact.good if sign > 0 else fact.bad) or fact.measure))
        return _clearest(found, least)

    def _courtesy(self, ranked: Sequence[Weighed]) -> tuple[Message, ...]:
        """Why the best move is not the one with the best figure, where manners are why."""
        known, best = self._known, ranked[0]
        top = max(ranked, key=lambda each: (each.match_chance or 0, each.points.mean))
        costs = breaches(known.view, steps(known.view))
        if known.partner is None or costs.get(top.move, 0) <= costs.get(best.move, 0):
            return ()
        return (says("courteous", name=known.names[known.partner], move=top.move),)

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


def _clearest(
    leads: Sequence[tuple[float, Said | None]], least: float = _LEAST_LEAD
) -> tuple[Said, ...]:
    found = sorted(((lead, said) for lead, said in leads if said), key=lambda each: -each[0])
    clear = [said for lead, said in found[:_MOST_REASONS] if lead >= _CLEAR_LEAD]
    return tuple(clear or [said for lead, said in found[:1] if lead >= least])


def _difference(better: Fact, worse: Fact) -> Difference | None:
    """Like is set against like where the two have such words, as 55% against 80%."""
    if better.good == worse.good:
        better, worse = better._replace(good=None), worse._replace(good=None)
    drawbacks = (None, None) if better.good else (better.bad, worse.bad)
    for first, second in ((better.measure, worse.measure), (better.good, worse.good), drawbacks):
        if first and second and first.code == second.code:
            return None if first == second else Difference(first, second)
    first, second = better.good or better.measure, worse.bad or worse.good or worse.measure
    return Difference(first, second) if better.good or worse.bad else None


def _joined(reasons: Sequence[Message]) -> Message | None:
    if len(reasons) > 1:
        return says("two", first=reasons[0], second=_joined(reasons[1:]))
    return reasons[0] if reasons else None
