"""What players think about when they choose a tile. Each topic states a fact about one move."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from doublenine.analysis.coach.reasons.prospects import Knowledge, Prospect, short_of_sure
from doublenine.analysis.estimate import percent
from doublenine.bots.tactics import longest_train
from doublenine.messages import Message
from doublenine.rules.move import DRAW
from doublenine.rules.policies.counting import equal_ends
from doublenine.rules.tile import Tile, pips_of

# In a larger hand, the search for the longest train may stop before it has found it.
_WHOLLY_SEARCHED = 12
_FEW_TILES = 5


class Fact(NamedTuple):
    """What to say when the move is ahead on a topic, and when it is behind.

    `worth` is rough, and in one unit for all topics: a difference of 2 is worth saying. A `measure`
    is a neutral figure, for setting two moves side by side.
    """

    worth: float = 0
    good: Message | None = None
    bad: Message | None = None
    measure: Message | None = None


def says(code: str, **params: object) -> Message:
    return Message(f"coach.reason.{code}", **params)


def _scores(at: Knowledge, after: Prospect) -> Fact:
    points = after.step.points
    if not points:
        return Fact(0, bad=says("scores_nothing"))
    return Fact(10 + 2 * points, says("scores", count=points), says("scores_only", count=points))


def _blocks(at: Knowledge, after: Prospect) -> Fact:
    rules = at.view.rules
    blocked, is_certain = after.blocked() or (np.zeros(1, np.bool_), False)
    # A blocker is weighed against one neighbour, which "lighter" would not convey.
    if blocked.mean() < 0.3 or rules.blocked == "blocker":
        return Fact()
    pips = (at.holds[blocked] * np.array([tile.pips for tile in rules.tiles])).sum(axis=2)
    pips[:, at.seat] = pips_of(after.hand)
    together = np.sum if rules.blocked == "lightest-side" else np.min
    sides = {side: together(pips[:, side], axis=1) for side in rules.sides}
    own = round(sides.pop(rules.side_of(at.seat)).mean())
    others = round(np.min([*sides.values()], axis=0).mean())
    chance = 1.0 if is_certain else short_of_sure(blocked.mean())
    how = says("blocks") if is_certain else says("may_block", percent=percent(chance))
    worth = chance * (others - own)
    if own < others:
        return Fact(worth, says("lighter", blocks=how, own=own, others=others))
    return Fact(worth, bad=says("heavier", blocks=how, own=own, others=others) if worth else None)


def _stops_the_rival(at: Knowledge, after: Prospect) -> Fact:
    if after.again:
        return Fact()
    reach, name, lacks = after.reach(at.rival), at.names[at.rival], at.lacks(at.rival)
    ends, read = reach.numbers, at.read_chances.get(after.move)
    chance, how = (at.chance(at.rival, reach.fits), "") if read is None else (read, "read.")
    good = says(f"{how}stuck", name=name, percent=percent(1 - chance)) if chance < 0.8 else None
    hit = [number for number in dict.fromkeys(ends) if number in lacks]
    if hit and all(number in lacks for number in ends):
        kinds = {lacks[number] for number in hit}
        kind = kinds.pop() if len(kinds) == 1 else "lack"
        good = says(f"{kind}.all", name=name, numbers=tuple(hit))
    elif after.move.shows in hit:
        good = says(f"{lacks[after.move.shows]}.shows", name=name, number=after.move.shows)
    bad = says(f"{how}answered", name=name, percent=percent(chance)) if chance else None
    # The nearer the rival is to going out, the more it matters.
    weight = 14 + 30 / at.view.counts[at.rival] ** 2
    if at.view.counts[at.rival] == 1 and chance:
        bad = says(f"{how}lets_out", name=name, percent=percent(chance))
    return Fact(
        weight * (1 - chance) + 2 * (after.move.shows in hit), good, bad, None if hit else bad
    )


def _offers_light_tiles(at: Knowledge, after: Prospect) -> Fact:
    answers = after.reach(at.rival).fits & at.may_hold[at.rival]
    if after.again or not answers or not _pips_count(at):
        return Fact()
    mean, usual = pips_of(answers) / answers.bit_count(), at.view.rules.set
    said = {"name": at.names[at.rival], "pips": round(mean)}
    good = says("light_answers", **said) if mean < usual - 1 else None
    bad = says("heavy_answers", **said) if mean > usual + 1 else None
    worth = 0.8 * at.chance(at.rival, answers) * (usual - mean)
    return Fact(worth, good, bad, says("answers", **said))


def _denies_a_score(at: Knowledge, after: Prospect) -> Fact:
    if not at.view.rules.count or after.again:
        return Fact()
    chance, name = after.rivals_score(), at.names[at.rival]
    said = {"name": name, "percent": percent(chance)}
    good = says("small_score", **said) if chance else says("no_score", name=name)
    bad = says("may_score", **said) if chance else None
    return Fact(-14 * chance, good if chance < 0.4 else None, bad, bad)


def _limits_the_score(at: Knowledge, after: Prospect) -> Fact:
    if not at.view.rules.count or after.again:
        return Fact()
    may_draw = after.phase.stuck(at.view.boneyard_size) is DRAW
    within_reach = at.unseen if may_draw else at.may_hold[at.rival]
    most = max((n for tile, n in after.scoring_replies.items() if tile & within_reach), default=0)
    said = says("most_score", name=at.names[at.rival], count=most) if most else None
    return Fact(-most / max(at.view.rules.multiple, 2), bad=said, measure=said)


def _spares_the_partner(at: Knowledge, after: Prospect) -> Fact:
    if at.partner is None:
        return Fact()
    lacks, name, covered = at.lacks(at.partner), at.names[at.partner], after.step.joined
    left = [number for number in after.reach(at.partner).numbers if number in lacks]
    good = bad = None
    if covered and covered.number in lacks:
        good = says("frees_partner", name=name, number=covered.number)
    if left:
        bad = says("stops_partner", name=name, number=left[0])
    return Fact(-4 * len(left), good, bad)


def _helps_the_partner(at: Knowledge, after: Prospect) -> Fact:
    if at.partner is None or after.again:
        return Fact()
    chance = at.chance(at.partner, after.reach(at.partner).fits)
    said = says("suits_partner", name=at.names[at.partner], percent=percent(chance))
    return Fact(
        (4 + 16 / at.view.counts[at.partner] ** 2) * chance,
        said if chance > 0.5 else None,
        measure=said,
    )


def _squares_the_ends(at: Knowledge, after: Prospect) -> Fact:
    """With one number on both ends, the next seat has only that one to answer."""
    number = after.move.shows
    if after.front.numbers != (number, number) or after.tile.is_double:
        return Fact()
    is_own = after.hand & after.fitting(number)
    if is_own or number in at.lacks(at.rival) or number in at.partners_numbers:
        return Fact(5, says("squares", number=number))
    return Fact()


def _keeps_the_partners_number(at: Knowledge, after: Prospect) -> Fact:
    if at.partner is None:
        return Fact()
    name = at.names[at.partner]
    if (closed := after.closes_for_partner) is not None:
        return Fact(-5, bad=says("closes_partner", name=name, number=closed))
    kept = sorted(at.partners_numbers.intersection(after.front.reach.numbers))
    return Fact(0, says("keeps_partner", name=name, number=kept[0]) if kept else None)


def _keeps_a_reply(at: Knowledge, after: Prospect) -> Fact:
    if fitting := (after.hand & after.reach(at.seat).fits).bit_count():
        return Fact(3 + min(fitting, 4), says("replies", count=fitting))
    return Fact(0, bad=says("no_reply"))


def _keeps_the_long_suit(at: Knowledge, after: Prospect) -> Fact:
    if _own_train(at, after) is not None:
        return Fact()

    def counts(number: int) -> dict[str, int]:
        own, unseen = (after.fitting(number) & tiles for tiles in (after.hand, at.unseen))
        return {"number": number, "own": own.bit_count(), "unseen": unseen.bit_count()}

    def strength(suit: dict[str, int]) -> float:
        own, unseen = suit["own"], suit["unseen"]
        return own + 6 * own / (own + unseen) if _is_long(own, unseen) else 0

    open_, covered = after.reach(at.seat).numbers, after.step.joined
    suit = max(map(counts, open_), key=strength, default=None)
    worth = strength(suit) if suit else 0
    good = bad = None
    if suit and worth:
        good = says("long", **suit) if suit["unseen"] else says("owns", number=suit["number"])
    if covered and covered.number not in after.front.reach.numbers:
        lost = counts(covered.number)
        if lost["own"] > 1 and strength(lost):
            bad = says("closes_long", number=covered.number, own=lost["own"])
    return Fact(worth, good, bad)


def _shows_its_own_suit(at: Knowledge, after: Prospect) -> Fact:
    number = after.move.shows
    if number not in after.front.numbers:
        return Fact()
    own, unseen = ((after.fitting(number) & tiles).bit_count() for tiles in (after.hand, at.unseen))
    return Fact(
        0.8 * min(own, 3) - 0.3 * unseen,
        measure=says("shows", number=number, own=own, unseen=unseen),
    )


def _is_long(own: int, unseen: int) -> bool:
    """Whether so many tiles in hand, against so many unseen, are a suit to build on."""
    return own >= 3 or (own == 2 and unseen <= 3) or (own == 1 and not unseen)


def _sheds_weight(at: Knowledge, after: Prospect) -> Fact:
    if not _pips_count(at):
        return Fact()
    pips = after.tile.pips
    if not pips and (cost := at.view.rules.double_blank):
        return Fact(0.5 * cost, says("double_blank", points=cost))
    heaviest = all(tile.pips <= pips for tile in at.view.hand)
    good = says("heaviest" if heaviest else "sheds", count=pips) if pips > 1 else None
    return Fact(
        4.5 * pips / max(at.view.rules.set, 1), good, says("light", count=pips) if pips else None
    )


def _sheds_an_awkward_tile(at: Knowledge, after: Prospect) -> Fact:
    answers = at.view.front.answers
    numbers = sum(bool(answer.mask & after.tile.bit) for answer in answers)
    if numbers == len(answers) > 2:
        return Fact(-6, bad=says("wild"))
    if not after.tile.is_double:
        return Fact()
    if after.again and after.hand & after.reach(at.seat).fits:
        return Fact(6, says("again"))
    return Fact(3, says("double")) if numbers == 1 else Fact()


def _makes_room_for_a_double(at: Knowledge, after: Prospect) -> Fact:
    """A double with no other tile of its number in hand can only wait for that number to show."""
    double = Tile(after.move.shows, after.move.shows)
    had_room = at.view.down and any(move.tile is double for move in at.prospects)
    if had_room or not after.hand & after.reach(at.seat).fits & double.bit:
        return Fact()
    is_alone = after.hand & after.fitting(double.high) == double.bit
    return Fact(3 if is_alone else 1, says("lone_double" if is_alone else "room", tile=double))


def _keeps_numbers(at: Knowledge, after: Prospect) -> Fact:
    numbers = range(at.view.rules.set + 1)
    lost = [n for n in numbers if after.fitting(n) & at.hand == after.tile.bit]
    if len(lost) > 2:
        return Fact()
    if lost:
        return Fact(-1.5 * len(lost), bad=says("last", numbers=tuple(lost)))
    return Fact(0, says("all_numbers"))


def _keeps_a_chain(at: Knowledge, after: Prospect) -> Fact:
    """Late in a round, tiles that follow one another are the way out."""
    left = after.hand.bit_count()
    if not 2 <= left <= _FEW_TILES or _own_train(at, after) is not None:
        return Fact()
    ends = set(after.reach(at.seat).numbers)
    longest = max((len(longest_train(after.front.answers, n, after.hand)) for n in ends), default=0)
    if longest < 2:
        return Fact()
    return Fact(4 * longest / left, says("chain", count=longest))


def _keeps_the_train_going(at: Knowledge, after: Prospect) -> Fact:
    if (end := _own_train(at, after)) is None:
        return Fact()
    length = len(longest_train(after.front.answers, end, after.hand))
    if not length:
        return Fact(0, bad=says("no_train"))
    is_exact = after.hand.bit_count() <= _WHOLLY_SEARCHED
    short = says("short_train", count=length) if is_exact else None
    return Fact(3 * length, says("train", count=length), short)


def _leaves_little_off_the_train(at: Knowledge, after: Prospect) -> Fact:
    """Tiles that the home train has no place for are the ones that a player is caught with."""
    if (end := _own_train(at, after)) is None or after.hand.bit_count() > _WHOLLY_SEARCHED:
        return Fact()
    run = longest_train(after.front.answers, end, after.hand)
    pips = pips_of(after.hand ^ sum(move.bit for move in run))
    return Fact(-0.2 * pips, measure=says("off_train", count=pips))


def _lifts_the_marker(at: Knowledge, after: Prospect) -> Fact:
    if at.seat not in at.view.table.marked:
        return Fact()
    if at.seat in after.phase.marked:
        return Fact(0, bad=says("marked"))
    return Fact(5, says("unmarks"))


def _keeps_a_train_stuck(at: Knowledge, after: Prospect) -> Fact:
    """An open train stays open for as long as its owner cannot answer its number."""
    end, shows = after.step.joined, after.move.shows
    if not end or end.train == at.seat or end.train not in at.view.table.marked:
        return Fact()
    owner = int(end.train)
    may_answer = [after.fitting(number) & at.may_hold[owner] for number in (end.number, shows)]
    # A double has to be covered, which changes the number too.
    if may_answer[0] or not (may_answer[1] or after.tile.is_double):
        return Fact()
    return Fact(-3, bad=says("frees_train", name=at.names[owner], number=end.number))


def _own_train(at: Knowledge, after: Prospect) -> int | None:
    return next((spot.number for spot in after.front.spots if spot.train == at.seat), None)


def _pips_count(at: Knowledge) -> bool:
    """In Bergen, going out scores the same whatever the others hold."""
    return at.view.rules.policies.count is not equal_ends


TOPICS: tuple[Callable[[Knowledge, Prospect], Fact], ...] = (
    _scores,
    _blocks,
    _stops_the_rival,
    _offers_light_tiles,
    _denies_a_score,
    _limits_the_score,
    _spares_the_partner,
    _helps_the_partner,
    _squares_the_ends,
    _keeps_the_partners_number,
    _keeps_a_reply,
    _keeps_the_long_suit,
    _shows_its_own_suit,
    _sheds_weight,
    _sheds_an_awkward_tile,
    _makes_room_for_a_double,
    _keeps_numbers,
    _keeps_a_chain,
    _keeps_the_train_going,
    _leaves_little_off_the_train,
    _lifts_the_marker,
    _keeps_a_train_stuck,
)
