"""From an entry to the tally that the rules score, asking where the pips do not decide."""

from typing import Literal, NamedTuple

from doublenine.messages import Message
from doublenine.rules.facts import MissingFact, Tally
from doublenine.rules.policies.scoring import Score
from doublenine.rules.ruleset import Rules
from doublenine.rules.text import narration
from doublenine.sheet.entry import NOBODY, Entry
from doublenine.sheet.errors import SheetError, Undecided

Names = tuple[str, ...]


class Ending(NamedTuple):
    """How a round ended. `told` replaces the rules' account of who won, where that is a guess."""

    kind: Literal["out", "blocked", "won"]
    tally: Tally
    score: Score
    told: Message | None = None


def columns_of(seats: tuple[int, ...], names: Names) -> tuple[int, ...]:
    """On a sheet of two teams, seats 2 and 3 share their partners' columns."""
    return tuple(seat for seat in seats if seat < len(names))


def who(seats: tuple[int, ...], names: Names) -> dict[str, object]:
    named = tuple(names[column] for column in columns_of(seats, names))
    # A team is spoken of in the plural, as its seats are.
    return {"names": named, "count": len(seats)}


def ending_of(rules: Rules, names: Names, entry: Entry, number: int) -> Ending:
    """Raises `Undecided` where the entry must say more."""
    known = Tally((0,) * rules.players, bonuses=entry.bonuses, number=number)
    if facts := entry.implied():
        known = known.knowing(**facts)
    if not any(entry.hands):
        return _by_one_number(rules, names, entry, known)
    found = _by_hands(rules, names, entry, known)
    if entry.winner is not None:
        winners = found.score.winners or (NOBODY,)
        if entry.winner not in winners and not (found.told and entry.winner in entry.empty_handed):
            raise SheetError("sheet.wrong_winner")
    return found


def working(rules: Rules, names: Names, entry: Entry, ending: Ending) -> tuple[Message, ...]:
    """Who won and the arithmetic, in the rules' own words."""
    if ending.told and not ending.score.winners:
        return (ending.told,)
    if entry.exact and ending.told:
        won = who(ending.score.winners, names)
        return ending.told, Message("score.wins", sum=narration.arithmetic(ending.score), **won)
    told = narration.scored(rules, ending.tally, names * (rules.players // len(names)))
    if ending.told:
        told = (ending.told, *told[bool(ending.score.winners) :])
    return tuple(_each_name_once(sentence) for sentence in told)


def _each_name_once(sentence: Message) -> Message:
    if "names" not in sentence.params:
        return sentence
    once = tuple(dict.fromkeys(sentence.params["names"]))
    return Message(sentence.code, **{**sentence.params, "names": once})


def _by_one_number(rules: Rules, names: Names, entry: Entry, known: Tally) -> Ending:
    """The number stands for all the pips that count, so the rules still round it and add to it."""
    if entry.winner is None or entry.winner == NOBODY:
        return _tied(rules, known)
    loser = (entry.winner + 1) % rules.players
    pips = tuple((entry.number or 0) * (seat == loser) for seat in range(rules.players))
    won = _won(rules, names, known._replace(pips=pips, out=entry.winner))
    if not entry.exact:
        return won
    winners, worth = won.score.winners, entry.number or 0
    points = tuple(worth * (seat in winners) for seat in range(rules.players))
    return won._replace(score=Score(winners, points, (worth,), worth))


def _tied(rules: Rules, tally: Tally) -> Ending:
    return Ending("blocked", tally, Score((), (0,) * rules.players), Message("sheet.nobody_scores"))


def _won(rules: Rules, names: Names, tally: Tally) -> Ending:
    score = rules.score(tally)
    return Ending("won", tally, score, Message("sheet.won_round", **who(score.winners, names)))


def _by_hands(rules: Rules, names: Names, entry: Entry, known: Tally) -> Ending:
    hands = [hand for hand in entry.hands if hand]
    pips = (*(hand.pips for hand in hands), *(0,) * (rules.players - len(hands)))
    tally = known._replace(pips=pips)
    empty = entry.empty_handed
    if entry.out is not None:
        return _out(rules, tally, entry.out, entry)
    if len(empty) == 1:
        return _out(rules, tally, empty[0], entry)
    if empty:
        return _one_of_them_out(rules, names, tally, entry)
    if len(names) < rules.players:
        return _by_teams(rules, names, tally, entry.winner)
    if entry.bonuses:
        raise SheetError("sheet.bonus_needs_out")
    lightest = tuple(hand.lightest for hand in hands if hand.lightest is not None)
    named = lightest if len(lightest) == len(hands) else None
    return _blocked(rules, names, tally._replace(lightest=named), entry.winner)


def _out(rules: Rules, tally: Tally, out: int, entry: Entry) -> Ending:
    tally = tally._replace(out=out).knowing(**entry.implied(out))
    return Ending("out", tally, rules.score(tally))


def _one_of_them_out(rules: Rules, names: Names, tally: Tally, entry: Entry) -> Ending:
    empty = entry.empty_handed
    endings = {column: _out(rules, tally, column, entry) for column in empty}
    # Where everyone scores their own pips, it is nothing to have won the round.
    outcomes = {(e.score.points, rules.lowest_wins or e.score.winners) for e in endings.values()}
    if len(outcomes) > 1:
        if entry.winner not in empty:
            raise Undecided("sheet.ask.out", choices=empty, **who(empty, names))
        return endings[entry.winner]
    either = endings[empty[0]]
    winners = tuple(sorted({seat for e in endings.values() for seat in e.score.winners}))
    told = Message("sheet.one_went_out", **who(empty, names))
    return either._replace(score=either.score._replace(winners=winners), told=told)


def _by_teams(rules: Rules, names: Names, tally: Tally, winner: int | None) -> Ending:
    """A pair's total cannot show who won: one may be out while the other holds a fistful."""
    if winner is None:
        raise Undecided("sheet.ask.team", choices=(*range(len(names)), NOBODY))
    if winner == NOBODY:
        return _tied(rules, tally)
    return _won(rules, names, tally._replace(out=winner))


def _blocked(rules: Rules, names: Names, tally: Tally, winner: int | None) -> Ending:
    """Asks for a fact that is missing, unless the winner is named or is the same either way."""
    try:
        return _tie_broken(rules, tally, winner)
    except MissingFact as missing:
        fact = missing.fact
    seats = tuple(range(rules.players))
    asked = Undecided(fact.question.code, choices=seats)
    try:
        ways = [_blocked(rules, names, tally.knowing(**{fact.name: s}), winner) for s in seats]
    except Undecided:
        raise asked from None
    ways = [way for way in ways if winner in (way.score.winners or (NOBODY,))] or ways
    if winner is None and len({(way.score.winners, way.score.points) for way in ways}) > 1:
        raise asked
    if not (winners := ways[0].score.winners):
        return _tied(rules, tally)
    return ways[0]._replace(told=Message("sheet.won_round", **who(winners, names)))


def _tie_broken(rules: Rules, tally: Tally, winner: int | None) -> Ending:
    """Finds out whether a tie-break matters by trying it in favour of each seat in turn."""

    def favouring(seat: int) -> Tally:
        side = () if seat == NOBODY else rules.side_of(seat)
        lightest = tuple(int(other not in side) for other in range(rules.players))
        leader = seat if tally.leader is None else tally.leader
        return tally._replace(lightest=tally.lightest or lightest, leader=leader)

    undisputed = favouring(NOBODY)
    if not rules.score(undisputed).winners:
        sides = (rules.score(favouring(side[0])).winners for side in rules.sides)
        rivals = tuple(dict.fromkeys(side[0] for side in sides if side))
        if rivals and winner is None:
            raise Undecided(f"sheet.ask.{rules.tie}", choices=(*rivals, NOBODY))
    decided = undisputed if winner is None else favouring(winner)
    return Ending("blocked", decided, rules.score(decided))
