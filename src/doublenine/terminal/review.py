"""A review as lines for a terminal."""

from collections.abc import Iterator, Sequence

from doublenine import pictures
from doublenine.analysis.coach.naming import move_name
from doublenine.analysis.estimate import percent
from doublenine.analysis.review import Choice, Review, RoundReview, Split
from doublenine.messages.escaping import safe
from doublenine.rules.round import Round, positions
from doublenine.rules.view import View
from doublenine.terminal.coach import continuation_line
from doublenine.terminal.display import Display

_BAR = 12


def report(review: Review, *, every_choice: bool, graph: bool) -> list[str]:
    lines = [] if review.splits else ["No round is finished, so there is no result to split."]
    for number, round_ in enumerate(review.rounds, 1):
        lines += _round(number, round_, review.players, every_choice)
    if mistakes := [
        (n, c) for n, r in enumerate(review.rounds, 1) for c in r.choices if c.is_mistake
    ]:
        number, choice = max(mistakes, key=lambda found: found[1].played.cost)
        where, who = f"{number}:{choice.after + 1}", review.players[choice.seat]
        lines += ["", f"The costliest move was {where}, by {who}. Try it with --retry {where}."]
    lines += ["", *_given_away(review)]
    sides = review.rounds[0].round.rules.sides
    # With two sides, one's luck and skill are the other's with the signs turned.
    for side in (sides[:1] if len(sides) == 2 else sides) if review.splits else ():
        who = " and ".join(review.players[seat] for seat in side)
        lines += ["", *_luck_and_skill(review, side[0], who, graph)]
    return [safe(line) for line in lines]


def position(
    before: Round, choice: Choice | None, names: Sequence[str], display: Display
) -> list[str]:
    """What a seat had before it, and the table with the best move made."""
    view, shown = before.view(before.turn), [safe(name) for name in names]
    hand = " ".join(map(str, view.hand))
    lines = [f"{shown[before.turn]} holds {hand}."]
    if choice is None:
        lines.append(f"The only move was {before.legal_moves()[0]}.")
    else:
        lines += [safe(line) for line in choice.hint.lines(most=None, details=True)]
        lines += map(safe, _judgement(view, choice, names))
    best = choice.hint.best.move if choice else before.legal_moves()[0]
    after = before.play(best).view(None)
    if display.plain:
        return [*lines, f"The ends after {best}: {' '.join(map(str, after.ends))}."]
    table = pictures.text(after, width=display.width, ascii=display.ascii, names=shown)
    return [*lines, "", f"The table after {best}:", *table.splitlines()]


def _round(number: int, round_: RoundReview, names: Sequence[str], every: bool) -> Iterator[str]:
    result = round_.round.result
    scored = ", ".join(
        f"{name} {points}" for name, points in zip(names, result.points, strict=True)
    )
    yield f"Round {number}: {scored if result.ending else 'unfinished'}"
    stood = positions(round_.round)
    for choice in round_.choices:
        if every or choice.is_mistake:
            told, *why = _judgement(stood[choice.after].view(choice.seat), choice, names)
            yield f"  {number}:{choice.after + 1}  {told}"
            yield from (f"       {line}" for line in why)


def _judgement(view: View, choice: Choice, names: Sequence[str]) -> list[str]:
    """What the seat did; and for a mistake, why it is one."""
    played, top = choice.played, choice.hint.best
    did = f"{names[choice.seat]} played {move_name(view, played.move, names)}"
    best = move_name(view, top.move, names)
    if not choice.is_mistake:
        if not played.sure:
            return [f"{did}; the coach cannot tell how good that was."]
        return [f"{did}, the best move." if played is top else f"{did}, about as good as {best}."]
    loss = f"{played.loss:.1f} points"
    if top.match_chance is not None and played.match_chance is not None:
        before, after = percent(top.match_chance), percent(played.match_chance)
        loss += f", taking the match from {before}% to {after}%"
    lines = [f"{did} and gave away {loss}; {best} was better.", str(choice.contrast)]
    for move in () if choice.has_reason else (played.move, top.move):
        lines += continuation_line(view, move, names)
    return lines


def _given_away(review: Review) -> Iterator[str]:
    width = max(len(safe(name)) for name in review.players)
    yield f"{'':{width}}  choices  mistakes  points given away"
    for seat, (name, given) in enumerate(zip(review.players, review.given_away, strict=True)):
        own = [choice for choice in review.choices if choice.seat == seat]
        mistakes = sum(choice.is_mistake for choice in own)
        points = f"{given.mean:.1f} ± {given.interval:.1f}"
        yield f"{safe(name):{width}}  {len(own):7}  {mistakes:8}  {points:>17}"


def _luck_and_skill(review: Review, seat: int, who: str, graph: bool) -> Iterator[str]:
    rows: list[tuple[str, Split]] = [
        (str(number), splits[seat])
        for number, round_ in enumerate(review.rounds, 1)
        if (splits := round_.splits)
    ]
    if len(rows) > 1:
        rows.append(("all", review.splits[seat]))
    most = max(1, *(abs(part) for _, split in rows for part in (split.luck, split.skill)))
    gap = " " * (2 * _BAR + 2) * graph
    if not (whole := review.splits[seat]).is_clear:
        yield f"The margin of {who} is {whole.result:+.1f}. Any difference in skill was too small"
        yield f"to tell from the noise, which is {whole.interval:.1f} points."
        return
    yield f"The margin of {who}, as luck and skill:"
    yield f"round  margin    luck{gap}   skill"
    for label, (result, *parts, _) in rows:
        drawn = [f"{part:+8.1f}{_bar(part / most) * graph}" for part in parts]
        yield f"{label:>5}{result:+8.1f}{''.join(drawn)}".rstrip()
    yield f"In all, luck and skill are known to within {review.splits[seat].interval:.1f} points."


def _bar(share: float) -> str:
    bar = "#" * round(abs(share) * _BAR)
    return f" {bar * (share < 0):>{_BAR}}|{bar * (share > 0):{_BAR}}"
