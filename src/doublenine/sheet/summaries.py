"""How a sheet stands, in words: its goal, its winner, and how the next round starts."""

from doublenine.messages import Message
from doublenine.rules.policies.scoring import Score
from doublenine.rules.text.narration import arithmetic
from doublenine.rules.tile import Tile
from doublenine.sheet.ending import who
from doublenine.sheet.entry import Adjustment
from doublenine.sheet.history import is_shut_out
from doublenine.sheet.scored import ScoredRound
from doublenine.sheet.sheet import Sheet


def goal(sheet: Sheet) -> Message:
    """ "To 100", or "10 rounds; the lowest total wins"."""
    rules = sheet.rules
    if rules.round_limit is None:
        return Message("sheet.goal.target", target=rules.target)
    rounds = Message("sheet.goal.rounds", count=rules.round_limit)
    if rules.target is not None:
        code = "sheet.goal.until" if rules.lowest_wins else "sheet.goal.both"
        return Message(code, target=rules.target, rounds=rounds)
    return Message(f"sheet.goal.{'lowest' if rules.lowest_wins else 'highest'}", rounds=rounds)


def outlook(sheet: Sheet, number: int | None = None) -> Message:
    """Who has won, or how a round starts: by default, the current one."""
    if not sheet.winners:
        number = sheet.current if number is None else number
        start = _start(sheet, number)
        return Message("sheet.last_round", start=start) if sheet.entry(number).ends else start
    seats = sheet.rules.side_of(sheet.winners[0]) if sheet.by_teams else ()
    winners = tuple(sorted({*sheet.winners, *seats}))
    won = Message("match.won", **who(winners, sheet.players))
    return Message("sheet.shut_out", won=won) if is_shut_out(sheet) else won


def uncounted(sheet: Sheet) -> Message | None:
    """Says so, if rounds are written after the end of the match."""
    surplus = len(sheet.entries) - len(sheet.rounds)
    return Message("sheet.uncounted", count=surplus, last=len(sheet.rounds)) if surplus else None


def account(sheet: Sheet, scored: ScoredRound) -> tuple[Message, ...]:
    """A round's points during play, who won it, and the arithmetic."""
    scores = []
    for column, name in enumerate(sheet.players):
        if own := tuple(points for scorer, points in scored.in_play if scorer == column):
            added = arithmetic(Score((), (), own, sum(own)))
            scores.append(Message("sheet.in_play_score", name=name, sum=added))
    in_play: tuple[Message, ...] = (
        (Message("sheet.in_play", scores=tuple(scores)),) if scores else ()
    )
    # That everyone scores their own pips is no news by the second round.
    news = tuple(line for line in scored.working if line.code != "score.own_pips")
    if len(scored.in_play) < len(scored.entry.in_play) and scored.ending != "target":
        in_play += (Message("sheet.does_not_fit"),)
    adjusted = tuple(adjustment(sheet, made) for made in scored.entry.adjustments)
    return _missed(sheet, scored) + adjusted + in_play + (news or scored.working)


def adjustment(sheet: Sheet, made: Adjustment) -> Message:
    """ "Kari +10: misdeal", or "Per starts on 42"."""
    if made.start:
        return Message("sheet.starts_on", name=sheet.players[made.column], points=str(made.points))
    name = sheet.side_names[made.column % len(sheet.sides)]
    code = "sheet.adjusted_for" if made.note else "sheet.adjusted"
    return Message(code, name=name, points=f"{made.points:+}", note=made.note)


def opening_double(sheet: Sheet, number: int) -> Tile | None:
    """The double that opens a round, where the game appoints one."""
    rules = sheet.rules
    is_played = not sheet.winners and number < (rules.round_limit or number + 1)
    return rules.policies.opening.double(rules, number) if is_played else None


def _missed(sheet: Sheet, scored: ScoredRound) -> tuple[Message, ...]:
    """Who is back and who sits out, with what that costs them."""
    back = tuple(
        Message("sheet.is_back", name=sheet.players[column], points=points)
        for column, points in scored.paid
    )
    if not (absent := tuple(sheet.players[column] for column in scored.entry.absent)):
        return back
    code = "sheet.sits_out_for" if scored.forfeit else "sheet.sits_out"
    return (*back, Message(code, names=absent, count=len(absent), points=scored.forfeit))


def _start(sheet: Sheet, number: int) -> Message:
    rules = sheet.rules
    rule, double = rules.lead_rule(number), opening_double(sheet, number)
    if rule in ("double", "next"):
        return Message(f"sheet.start.{rule}", tile=double)
    due = sheet.rounds[number - 1].due if number else ()
    leaders = {seat % len(sheet.players) for seat in due}.difference(sheet.entry(number).away)
    if leaders:
        lead = Message("sheet.start.named", names=tuple(sheet.players[c] for c in sorted(leaders)))
    else:
        lead = Message(f"sheet.start.{'rotate' if rule == 'winner' else rule}")
    centre = double and rules.policies.opening.centre(rules, number)
    return Message("sheet.start.centre", tile=centre, lead=lead) if centre else lead
