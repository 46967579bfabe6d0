"""From the coach's findings to the protocol's shapes. These run in the pool's processes."""

import json
from collections.abc import Sequence

from doublenine import Move, Position, Round, View
from doublenine.analysis import hints, review
from doublenine.analysis.coach.choices import Judgement, Question, explained, measure
from doublenine.analysis.coach.naming import seat_names
from doublenine.analysis.estimate import Estimate, percent
from doublenine.rules.round import positions
from doublenine.service.coach import protocol
from doublenine.service.coach.judged import Figures
from doublenine.service.present.moves import legal_moves
from doublenine.service.present.scene import scene_of
from doublenine.service.present.table import table_of
from doublenine.service.study import board
from doublenine.service.study.protocol import Continuation, Ply

Names = Sequence[str]


def hint(view: View, names: Names, lang: str) -> protocol.Hint:
    found = hints.hint(view, names)
    return protocol.Hint(
        moves=_ranked(found, view, names, lang),
        deals=found.deals,
        effective_deals=found.effective_deals,
        position=str(Position.of(view)),
    )


def study_hint(text: str, lang: str) -> protocol.Hint:
    position = board.to_move(text)
    return hint(position.view(), seat_names(position, lang), lang)


def study_line(text: str, move: str | None, lang: str) -> Continuation:
    """From a move, or else from the likeliest of the seat on turn."""
    from doublenine.analysis.coach.continuation import continuation

    position = board.unfinished(text)
    plies = continuation(position, None if move is None else Move.parse(move, position.rules.set))
    names, before, told = seat_names(position, lang), position, []
    for ply in plies:
        told.append(
            Ply(
                text=board.told(before, ply.move, names, lang),
                percent=None if ply.share is None else percent(ply.share),
                position=str(ply.after),
                **dict(scene_of(ply.after.view(None), names, lang)),
            )
        )
        before = ply.after
    return Continuation(plies=told)


def tracker(view: View) -> protocol.Tracker:
    # Imported here because it loads the kernel, which the server's own process does without.
    from doublenine.analysis.tracker import track

    found = track(view)
    hands = [
        protocol.HiddenHand(
            seat=hand.seat,
            lacks=list(hand.lacks),
            lacks_tiles=[str(tile) for tile in hand.lacks_tiles],
            answers=[percent(chance) for chance in hand.answers],
            answers_any=percent(hand.answers_any),
            closed=list(hand.closed),
        )
        for hand in found.hands
    ]
    unseen = [str(tile) for tile in found.unseen]
    return protocol.Tracker(unseen=unseen, ends=list(found.ends), hands=hands)


def figures(question: Question, effort: float, thorough: bool) -> Figures:
    """A choice judged, as data that a process without the engine can keep."""
    weighing, loss, _ = measure(question, 0, effort, thorough)
    text = json.dumps([weighing.as_data(), loss, thorough])
    rounded: Figures = json.loads(text, parse_float=lambda number: round(float(number), 4))
    return rounded


def round_review(
    round_: Round, judged: Sequence[tuple[Question, Figures]], names: Names, lang: str, whole: bool
) -> protocol.RoundReview:
    """Unless the choices are the `whole` round's, there is no luck or skill to tell."""
    from doublenine.analysis.coach.verdicts import Weighing

    worded = []
    for question, (weighing, loss, thorough) in judged:
        judgement = Judgement(
            Weighing.from_data(weighing, question.view), Estimate(*loss), thorough
        )
        worded.append(explained(question, judgement, names))
    found = review.RoundReview(round_, tuple(worded))
    stood = positions(found.round)
    courses = [found.course(seat) for seat in range(len(names))]
    choices = []
    for choice in found.choices:
        before, best, better = stood[choice.after], choice.hint.best, None
        if best.move.tile and choice.played != best:
            better = table_of(before.play(best.move), names, lang).tiles[-1]
        choices.append(
            protocol.JudgedChoice(
                after=choice.after,
                seat=choice.seat,
                played=choice.hint.moves.index(choice.played),
                moves=_ranked(choice.hint, before.view(choice.seat), names, lang),
                loss=round(choice.loss.mean, 3),
                position=str(Position.of(before.view(choice.seat))),
                better=better,
                contrast=choice.contrast.render(lang) if choice.contrast else "",
                has_reason=choice.has_reason,
                outlook=protocol.LuckAndSkill(**courses[choice.seat][choice.after + 1]._asdict()),
            )
        )
    return protocol.RoundReview(
        choices=choices,
        given_away=[given.mean for given in found.given_away],
        given_away_intervals=[given.interval for given in found.given_away],
        splits=[protocol.LuckAndSkill(**split._asdict()) for split in found.splits if whole],
    )


def _ranked(found: hints.Hint, view: View, names: Names, lang: str) -> list[protocol.RankedMove]:
    legal = {each.move: each for each in legal_moves(view, names, lang)}
    return [
        protocol.RankedMove(
            move=str(advice.move),
            tile=legal[str(advice.move)].tile,
            label=legal[str(advice.move)].label,
            points=round(advice.points, 3),
            interval=round(advice.interval, 3),
            loss=round(advice.loss, 3),
            loss_interval=round(advice.loss_interval, 3),
            verdict=advice.verdict,
            sure=advice.sure,
            match_chance=advice.match_chance,
            cost=round(advice.cost, 3),
            cost_interval=round(advice.cost_interval, 3),
            reason=advice.reason.render(lang),
        )
        for advice in found.moves
    ]
