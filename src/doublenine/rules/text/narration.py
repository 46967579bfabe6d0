"""A round in words, for the terminal, the browser and the score sheet alike."""

from collections.abc import Sequence
from dataclasses import replace
from functools import reduce
from operator import or_

from doublenine.messages import Message
from doublenine.rules.events import Event
from doublenine.rules.facts import Tally
from doublenine.rules.move import MEXICAN
from doublenine.rules.policies.scoring import Score, Side, rivals
from doublenine.rules.round import Round
from doublenine.rules.ruleset import Rules
from doublenine.rules.table import End
from doublenine.rules.tile import Tile, mask_of
from doublenine.rules.view import View

_MOST_DOUBLES_NAMED = 3


def events(view: View, names: Sequence[str], start: int = 0) -> tuple[Message, ...]:
    """One sentence for each move in the view's history, from the one at `start`."""
    history, tiles = view.history[start:], view.table.tiles
    laid = iter(tiles[len(tiles) - sum(event.move.tile is not None for event in history) :])
    told = []
    for event in history:
        if event.move.tile is None:
            sentence = _without_a_tile(event, names[event.seat])
        elif end := next(laid).end:
            sentence = _joining(event, end, names)
        else:
            sentence = _lead(view, names[event.seat], event.move.tile)
        if counted := event.points - sum(a.points for a in event.bonuses if a.seat == event.seat):
            sentence = Message("event.scored", event=sentence, points=counted)
        for award in event.bonuses:
            said = {"name": names[award.seat], "points": award.points}
            sentence = Message(f"bonus.{award.name}.scored", event=sentence, **said)
        told.append(sentence)
    return tuple(told)


def _joining(event: Event, end: End, names: Sequence[str]) -> Message:
    said = {"name": names[event.seat], "tile": f"{event.move.joins}-{event.move.shows}"}
    if end.train is None:
        return Message("event.played", **said)
    if end.train == MEXICAN:
        return Message("event.played_mexican", **said)
    if end.train == event.seat:
        return Message("event.played_own", **said)
    return Message("event.played_other", owner=names[int(end.train)], **said)


def _without_a_tile(event: Event, name: str) -> Message:
    if event.drawn:
        return Message("event.drew_tile", name=name, tile=event.drawn)
    if event.move.kind == "pass" and event.ends:
        return Message("event.passed_on", name=name, ends=tuple(dict.fromkeys(event.ends)))
    return Message(f"event.{event.move.kind}", name=name)


def _lead(view: View, name: str, tile: Tile) -> Message:
    """ "No 9-9, no 8-8: Kari leads 7-7"."""
    rule, order = view.rules.lead_rule(view.number), view.rules.lead_order(view.number)
    lead = Message("lead.leads", name=name, tile=tile)
    if not order or tile is order[0]:
        return lead
    if not tile.is_double:
        return Message("lead.no_double", lead=lead)
    first, *rest = order[: 1 if rule == "next" else order.index(tile)]
    if len(rest) >= _MOST_DOUBLES_NAMED:
        return Message(f"lead.none_{rule}", lead=lead)
    lacking = (Message("lead.no_first", tile=first), *(Message("lead.no", tile=t) for t in rest))
    return Message("lead.lacking", lacking=lacking, lead=lead)


def ending(round_: Round, names: Sequence[str]) -> tuple[Message, ...]:
    """Why a finished round ended, who won it, and the arithmetic of all its points."""
    result, view = round_.result, round_.view(None)
    if result.ending == "target":
        return (Message("ending.target", **_who(result.winners, names)),)
    why = _blocked(round_, view) if result.ending == "blocked" else ()
    return (*why, *scored(round_.rules, round_.tally, names), *_in_play(view, names))


def _in_play(view: View, names: Sequence[str]) -> tuple[Message, ...]:
    points = view.scored
    each = tuple(
        Message("score.in_play_side", points=points[side[0]], **_who(side, names))
        for side in view.rules.sides
        if points[side[0]]
    )
    return (Message("score.in_play", sides=each),) if each else ()


def _blocked(round_: Round, view: View) -> tuple[Message, ...]:
    ends = tuple(dict.fromkeys(view.ends))
    if not ends:
        return (Message("ending.no_ends"),)
    fitting = reduce(or_, view.unblocking() or (), 0)
    undealt = (fitting & mask_of(round_.boneyard)).bit_count()
    where = Message("ending.in_boneyard", count=undealt) if undealt else Message("ending.all_down")
    # In Matador, or with trains closed, a hand may hold an end's number and still be stuck.
    is_held = any(end in tile for hand in round_.hands for tile in hand for end in ends)
    return Message("ending.blocked" if is_held else "ending.blocked_lacking", ends=ends), where


def scored(rules: Rules, tally: Tally, names: Sequence[str]) -> tuple[Message, ...]:
    """Who won a round with this tally, in one sentence if anybody did, and the arithmetic."""
    score = rules.score(tally)
    told = []
    if tally.out is not None:
        told.append(Message("ending.out", name=names[tally.out]))
    elif score.winners:
        told.append(_won_blocked(rules, tally, score.winners, names))
    if rules.lowest_wins:
        told.append(Message("score.own_pips"))
        if rules.double_blank and tally.double_blank is not None:
            name = names[tally.double_blank]
            told.append(Message("score.double_blank", name=name, points=rules.double_blank))
        if rules.out_bonus and tally.out is not None:
            told.append(Message("score.out_bonus", name=names[tally.out], points=rules.out_bonus))
    elif score.winners:
        who = _who(score.winners, names)
        told.append(Message("score.wins", sum=arithmetic(score), **who))
        told += [Message(f"score.{bonus}", points=points) for bonus, points in score.bonuses]
    elif rules.blocked == "blocker":
        told.append(Message("score.tie_of_two", hands=_two_hands(rules, tally, names)))
    else:
        told.append(Message("score.tie_in_play" if rules.scores_in_play else "score.tie"))
    return tuple(told)


def _won_blocked(rules: Rules, tally: Tally, winners: Side, names: Sequence[str]) -> Message:
    who = _who(winners, names)
    tied = rules.tie != "nobody" and not replace(rules, tie="nobody").score(tally).winners
    if rules.blocked == "blocker" and not (tied and rules.tie != "blocker"):
        code = "ending.two_hands_tied" if tied else "ending.two_hands"
        return Message(code, hands=_two_hands(rules, tally, names), **who)
    if tied:
        return Message(f"ending.tie_{rules.tie}", **who)
    # 0-0 may cost more than a heavier hand.
    is_lightest = not rules.lowest_wins or tally.pips[winners[0]] == min(tally.pips)
    return Message("ending.lightest" if is_lightest else "ending.cheapest", **who)


def _two_hands(rules: Rules, tally: Tally, names: Sequence[str]) -> Message:
    (blocker,), (after,) = rivals(rules, tally)
    said = {"own": tally.pips[blocker], "other": tally.pips[after]}
    return Message("ending.against", blocker=names[blocker], next=names[after], **said)


def arithmetic(score: Score) -> Message:
    """ "19 + 12 - 5 = 26", with any rounding."""
    total = sum(score.terms)
    text = " ".join(f"{'-' if term < 0 else '+'} {abs(term)}" for term in score.terms)
    text = f"{text.removeprefix('+ ')} = {total}" if len(score.terms) > 1 else str(total)
    if total == score.worth:
        return Message("score.sum", sum=text)
    return Message("score.floor" if total < 0 else "score.rounded", sum=text, worth=score.worth)


def goal(rules: Rules) -> Message:
    """ "First to 100", or "Fewest points in 10 rounds"."""
    if rules.round_limit is None:
        return Message("goal.target", target=rules.target)
    if rules.lowest_wins:
        kind = "fewest_until" if rules.target else "fewest"
    else:
        kind = "either" if rules.target else "most"
    return Message(f"goal.{kind}", count=rules.round_limit, target=rules.target)


def match_won(winners: Side, names: Sequence[str]) -> Message:
    return Message("match.won", **_who(winners, names))


def _who(seats: Side, names: Sequence[str]) -> dict[str, object]:
    return {"names": tuple(names[seat] for seat in seats), "count": len(seats)}
