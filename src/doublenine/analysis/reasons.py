"""Why a move is better or worse than the others, in a player's words.

Each topic states a fact about a move, and gives it a rough worth. The reasons for a move are the
facts in which it differs most from its rivals. They describe the ranking, and do not make it.
"""

from collections.abc import Callable, Sequence
from statistics import fmean
from typing import NamedTuple

from doublenine.analysis.estimate import percent
from doublenine.analysis.prospects import Position, Prospect
from doublenine.bots.position import longest_train
from doublenine.messages import Message
from doublenine.rules.move import Move
from doublenine.rules.tile import pips_of

# How far apart two moves must be on a topic for it to be their first reason, and their second.
_LEAST_LEADS = (0.1, 0.75)


class Fact(NamedTuple):
    """What to say when the move is ahead on a topic, and when it is behind."""

    worth: float = 0
    good: Message | None = None
    bad: Message | None = None


def _says(code: str, **params: object) -> Message:
    return Message(f"coach.reason.{code}", **params)


def _scores(at: Position, after: Prospect) -> Fact:
    points = after.step.points
    if not points:
        return Fact(0, bad=_says("scores_nothing"))
    return Fact(10 + points, _says("scores", count=points), _says("scores_only", count=points))


def _blocks(at: Position, after: Prospect) -> Fact:
    if not after.hand or after.front.reach.fits & (after.hand | at.unseen):
        return Fact()
    return Fact(40, _says("blocks"))


def _stops_the_rival(at: Position, after: Prospect) -> Fact:
    if after.again:
        return Fact()
    reach, name = after.reach(at.rival), at.names[at.rival]
    ends, chance = reach.numbers, at.chance(at.rival, reach.fits)
    good = _says("stuck", name=name, percent=percent(1 - chance)) if chance < 0.8 else None
    for kind in ("draw", "pass"):
        stuck = at.stuck_on(at.rival, kind)
        if ends and stuck.issuperset(ends):
            good = _says(f"{kind}.{'both' if len(ends) == 2 else 'all'}", name=name)
        elif chance and after.move.shows in stuck.intersection(ends):
            good = _says(f"{kind}.shows", name=name, number=after.move.shows)
    bad = _says("answered", name=name, percent=percent(chance))
    return Fact(12 * (1 - chance), good, bad)


def _offers_light_tiles(at: Position, after: Prospect) -> Fact:
    answers = after.reach(at.rival).fits & at.may_hold(at.rival)
    if after.again or not answers:
        return Fact()
    mean, usual = pips_of(answers) / answers.bit_count(), at.view.rules.set
    said = {"name": at.names[at.rival], "pips": round(mean)}
    good = _says("light_answers", **said) if mean < usual - 1 else None
    bad = _says("heavy_answers", **said) if mean > usual + 1 else None
    return Fact(0.4 * at.chance(at.rival, answers) * (usual - mean), good, bad)


def _denies_a_score(at: Position, after: Prospect) -> Fact:
    if not at.view.rules.count or after.again:
        return Fact()
    chance, name = at.chance(at.rival, after.scoring_replies), at.names[at.rival]
    said = {"name": name, "percent": percent(chance)}
    good = _says("small_score", **said) if chance else _says("no_score", name=name)
    return Fact(-12 * chance, good if chance < 0.5 else None, _says("may_score", **said))


def _helps_the_partner(at: Position, after: Prospect) -> Fact:
    if at.partner is None:
        return Fact()
    stuck = at.stuck_on(at.partner, "pass") | at.stuck_on(at.partner, "draw")
    left = [number for number in after.reach(at.partner).numbers if number in stuck]
    name, covered = at.names[at.partner], after.step.joined
    good = bad = None
    if covered and covered.number in stuck:
        good = _says("frees_partner", name=name, number=covered.number)
    if left:
        bad = _says("stops_partner", name=name, number=left[0])
    return Fact(-4 * len(left), good, bad)


def _keeps_a_reply(at: Position, after: Prospect) -> Fact:
    if fitting := (after.hand & after.reach(at.seat).fits).bit_count():
        said = {"count": fitting}
        return Fact(2 + min(fitting, 4), _says("replies", **said), _says("few_replies", **said))
    return Fact(0, bad=_says("no_reply"))


def _owns_an_end(at: Position, after: Prospect) -> Fact:
    number = after.move.shows
    fits = at.view.fitting((number,))
    own, others = (after.hand & fits).bit_count(), (at.unseen & fits).bit_count()
    if own and not others:
        return Fact(8, _says("owns", number=number))
    if own > 1:
        return Fact(8 * own / (own + others), _says("long", number=number, own=own, unseen=others))
    return Fact()


def _sheds_weight(at: Position, after: Prospect) -> Fact:
    pips = after.tile.pips
    heaviest = all(tile.pips <= pips for tile in at.view.hand)
    good = _says("heaviest" if heaviest else "sheds", count=pips)
    return Fact(0.4 * pips, good, _says("light", count=pips))


def _sheds_a_double(at: Position, after: Prospect) -> Fact:
    if not after.tile.is_double:
        return Fact()
    if after.again and after.hand & after.reach(at.seat).fits:
        return Fact(6, _says("again"))
    if after.tile.pips == 0 and (cost := at.view.rules.double_blank):
        return Fact(0.4 * cost, _says("double_blank", points=cost))
    return Fact(2.5, _says("double"))


def _keeps_numbers(at: Position, after: Prospect) -> Fact:
    held = {half for tile in at.view.hand if tile is not after.tile for half in tile}
    if lost := sorted(set(after.tile) - held):
        return Fact(-1.5 * len(lost), bad=_says("last", numbers=tuple(lost)))
    return Fact(0, _says("keeps_numbers"))


def _builds_a_train(at: Position, after: Prospect) -> Fact:
    own = [spot.number for spot in after.front.spots if spot.train == at.seat]
    if not own:
        return Fact()
    length = len(longest_train(after.front.answers, own[0], after.hand))
    good = _says("train", count=length) if length else None
    return Fact(
        3 * length, good, _says("short_train", count=length) if length else _says("no_train")
    )


def _lifts_the_marker(at: Position, after: Prospect) -> Fact:
    if at.seat not in at.view.table.marked:
        return Fact()
    if at.seat in after.phase.marked:
        return Fact(0, bad=_says("marked"))
    return Fact(5, _says("unmarks"))


_TOPICS: tuple[Callable[[Position, Prospect], Fact], ...] = (
    _scores,
    _blocks,
    _stops_the_rival,
    _offers_light_tiles,
    _denies_a_score,
    _helps_the_partner,
    _keeps_a_reply,
    _owns_an_end,
    _sheds_weight,
    _sheds_a_double,
    _keeps_numbers,
    _builds_a_train,
    _lifts_the_marker,
)


class Reasons:
    """The facts about every move of one position."""

    def __init__(self, position: Position) -> None:
        self._position = position
        self._facts = {
            move: [topic(position, after) for topic in _TOPICS]
            for move, after in position.prospects.items()
        }

    def favouring(self, move: Move, rivals: Sequence[Move]) -> tuple[Message, ...]:
        """Where `move` is furthest ahead of its `rivals`; nothing, if it is ahead nowhere."""
        at = self._position
        if move.tile is None:
            return (_says(move.kind if rivals else "only", name=at.names[at.partner or 0]),)
        if not at.prospects[move].hand:
            return (_says("out"),)
        return self._differing(move, rivals, 1) if rivals else (_says("only"),)

    def against(self, move: Move, better: Move) -> tuple[Message, ...]:
        """Where `move` is furthest behind a `better` one."""
        return self._differing(move, [better], -1) if move.tile else ()

    def _differing(self, move: Move, rivals: Sequence[Move], sign: int) -> tuple[Message, ...]:
        others = [self._facts[rival] for rival in rivals if rival.tile]
        found = []
        for topic, fact in enumerate(self._facts[move]):
            usual = fmean(facts[topic].worth for facts in others) if others else 0
            lead, words = sign * (fact.worth - usual), fact.good if sign > 0 else fact.bad
            if words:
                found.append((lead, words))
        found.sort(key=lambda reason: -reason[0])
        ranked = zip(found, _LEAST_LEADS, strict=False)
        return tuple(words for (lead, words), least in ranked if lead >= least)
