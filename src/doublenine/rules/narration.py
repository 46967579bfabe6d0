"""A round in words, for the terminal, the browser and the score sheet alike."""

from collections.abc import Sequence
from dataclasses import replace

from doublenine.messages import Message
from doublenine.rules.move import MEXICAN
from doublenine.rules.openings import BY_THE_HANDS
from doublenine.rules.round import Round
from doublenine.rules.ruleset import Rules
from doublenine.rules.scoring import Score, Side, Tally
from doublenine.rules.tile import Tile, mask_of
from doublenine.rules.view import Event, View

_MOST_DOUBLES_NAMED = 3


def events(view: View, names: Sequence[str], start: int = 0) -> tuple[Message, ...]:
    """One sentence for each move in the view's history, from the one at `start`."""
    history, tiles = view.history[start:], view.table.tiles
    laid = iter(tiles[len(tiles) - sum(event.move.tile is not None for event in history) :])
    told = []
    for event in history:
        name = names[event.seat]
        if event.move.tile is None:
            told.append(_without_a_tile(event, name))
            continue
        said = {"name": name, "tile": f"{event.move.joins}-{event.move.shows}"}
        end = next(laid).end
        if end is None:
            sentence = _lead(view, name, event.move.tile)
        elif end.train is None:
            sentence = Message("event.played", **said)
        elif end.train == MEXICAN:
            sentence = Message("event.played_mexican", **said)
        elif end.train == event.seat:
            sentence = Message("event.played_own", **said)
        else:
            sentence = Message("event.played_other", owner=names[int(end.train)], **said)
        if event.points:
            sentence = Message("event.scored", event=sentence, points=event.points)
        told.append(sentence)
    return tuple(told)


def _without_a_tile(event: Event, name: str) -> Message:
    if event.drawn:
        return Message("event.drew_tile", name=name, tile=event.drawn)
    if event.move.kind == "pass" and event.ends:
        return Message("event.passed_on", name=name, ends=tuple(dict.fromkeys(event.ends)))
    return Message(f"event.{event.move.kind}", name=name)


def _lead(view: View, name: str, tile: Tile) -> Message:
    """ "No 9-9, no 8-8: Kari leads 7-7"."""
    rule = view.rules.lead_rule(view.number)
    lead = Message("lead.leads", name=name, tile=tile)
    if rule not in BY_THE_HANDS:
        return lead
    if not tile.is_double:
        return Message("lead.no_double", lead=lead)
    better = range(view.rules.set, tile.high, -1) if rule == "highest" else range(tile.high)
    if not better:
        return lead
    if len(better) > _MOST_DOUBLES_NAMED:
        return Message(f"lead.none_{rule}", lead=lead)
    first, *rest = (Tile(number, number) for number in better)
    lacking = (Message("lead.no_first", tile=first), *(Message("lead.no", tile=t) for t in rest))
    return Message("lead.lacking", lacking=lacking, lead=lead)


def ending(round_: Round, names: Sequence[str]) -> tuple[Message, ...]:
    """Why a finished round ended, who won it, and the arithmetic."""
    result = round_.result
    if result.ending == "target":
        return (Message("ending.target", **_who(result.winners, names)),)
    why = _blocked(round_) if result.ending == "blocked" else ()
    return (*why, *scored(round_.rules, round_.tally, names))


def _blocked(round_: Round) -> tuple[Message, ...]:
    view = round_.view(None)
    ends = tuple(dict.fromkeys(view.ends))
    if not ends:
        return (Message("ending.no_ends"),)
    undealt = (view.fitting(ends) & mask_of(round_.boneyard)).bit_count()
    where = Message("ending.in_boneyard", count=undealt) if undealt else Message("ending.all_down")
    return Message("ending.blocked", ends=ends), where


def scored(rules: Rules, tally: Tally, names: Sequence[str]) -> tuple[Message, ...]:
    """Who won a round with this tally, and the arithmetic."""
    score = rules.score(tally)
    told = []
    if tally.out is not None:
        told.append(Message("ending.out", name=names[tally.out]))
    elif score.winners:
        tied = rules.tie != "nobody" and not replace(rules, tie="nobody").score(tally).winners
        why = f"ending.tie_{rules.tie}" if tied else "ending.lightest"
        told.append(Message(why, **_who(score.winners, names)))
    if rules.lowest_wins:
        told.append(Message("score.own_pips"))
        if rules.double_blank and tally.double_blank is not None:
            name = names[tally.double_blank]
            told.append(Message("score.double_blank", name=name, points=rules.double_blank))
    elif score.winners:
        who = _who(score.winners, names)
        told.append(Message("score.wins", sum=arithmetic(score), **who))
        told += [Message(f"score.{bonus}", points=points) for bonus, points in score.bonuses]
    else:
        told.append(Message("score.tie"))
    return tuple(told)


def arithmetic(score: Score) -> Message:
    """ "19 + 12 - 5 = 26", with any rounding."""
    total = sum(score.terms)
    text = " ".join(f"{'-' if term < 0 else '+'} {abs(term)}" for term in score.terms)
    text = f"{text.removeprefix('+ ')} = {total}" if len(score.terms) > 1 else str(total)
    if total == score.worth:
        return Message("score.sum", sum=text)
    return Message("score.floor" if total < 0 else "score.rounded", sum=text, worth=score.worth)


def match_won(winners: Side, names: Sequence[str]) -> Message:
    return Message("match.won", **_who(winners, names))


def _who(seats: Side, names: Sequence[str]) -> dict[str, object]:
    return {"names": tuple(names[seat] for seat in seats), "count": len(seats)}
