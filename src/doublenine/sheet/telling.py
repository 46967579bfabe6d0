"""How a sheet stands, in words: its goal, its winner, and how the next round starts."""

from doublenine.messages import Message
from doublenine.rules.narration import arithmetic
from doublenine.rules.scoring import Score
from doublenine.rules.standing import next_leader
from doublenine.rules.tile import Tile
from doublenine.sheet.ending import who
from doublenine.sheet.history import is_shut_out
from doublenine.sheet.sheet import ScoredRound, Sheet


def goal(sheet: Sheet) -> Message:
    """ "To 100", or "10 rounds; the lowest total wins"."""
    rules = sheet.rules
    if rules.round_limit is None:
        return Message("sheet.goal.target", target=rules.target)
    rounds = Message("sheet.goal.rounds", count=rules.round_limit)
    if rules.target is not None:
        return Message("sheet.goal.both", target=rules.target, rounds=rounds)
    return Message(f"sheet.goal.{'lowest' if rules.lowest_wins else 'highest'}", rounds=rounds)


def outlook(sheet: Sheet) -> Message:
    """Who has won, or how the current round starts."""
    if not sheet.winners:
        return _start(sheet)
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
    in_play = (Message("sheet.in_play", scores=tuple(scores)),) if scores else ()
    # That everyone scores their own pips is no news by the second round.
    news = tuple(line for line in scored.working if line.code != "score.own_pips")
    return in_play + (news or scored.working)


def opening_double(sheet: Sheet) -> Tile | None:
    """The double that opens the current round, where the game appoints one."""
    rules = sheet.rules
    return None if sheet.winners else rules.policies.opening.double(rules, sheet.current)


def _start(sheet: Sheet) -> Message:
    rules, number = sheet.rules, sheet.current
    rule = rules.lead_rule(number)
    if rule == "double":
        return Message("sheet.start.double", tile=opening_double(sheet))
    leaders = _leaders(sheet)
    if leaders:
        lead = Message("sheet.start.named", names=tuple(sheet.players[c] for c in leaders))
    else:
        lead = Message(f"sheet.start.{'rotate' if rule == 'winner' else rule}")
    centre = rules.policies.opening.centre(rules, number)
    return Message("sheet.start.centre", tile=centre, lead=lead) if centre else lead


def _leaders(sheet: Sheet) -> tuple[int, ...]:
    """The columns that may be due to lead; none, if the entries do not narrow it down.

    A sheet is not told who led the first round, so every seat that might have is followed.
    """
    rules = sheet.rules
    anyone = set(range(rules.players))
    possible = anyone
    for number, scored in enumerate(sheet.rounds[: sheet.current], 1):
        end = scored.detail
        if end is None:
            possible = anyone
            continue
        # Where it is not known who went out, any of the winners may have.
        outs = end.score.winners if end.told else (end.tally.out,)
        due = {
            next_leader(rules, number, last, end.tally._replace(out=out), end.score.winners)
            for last in possible
            for out in outs
        }
        possible = {seat for seat in due if seat is not None} or anyone
    if possible == anyone:
        return ()
    return tuple(sorted({seat % len(sheet.players) for seat in possible}))
