"""A position as the analysis board shows it."""

from collections.abc import Sequence

from doublenine import DominoError, Move, Position, records
from doublenine.analysis.coach.naming import seat_names
from doublenine.rules.deal import Deal
from doublenine.rules.legality.choices import find_end
from doublenine.rules.move import DRAW
from doublenine.rules.round import replayed
from doublenine.service.present.scene import scene_of
from doublenine.service.present.table import end_label
from doublenine.service.present.words import phrase
from doublenine.service.study.protocol import StudyBoard, StudyMove, StudyPosition


def studied(text: str) -> Position:
    """The position as one seat knows it, whatever else the text gives away."""
    position = Position.parse(text)
    if position.seat is None:
        raise DominoError("study.no_hand")
    is_one_hand = sum(hand is not None for hand in position.hands) == 1
    return position if is_one_hand else Position.of(position.view())


def unfinished(text: str) -> Position:
    if (position := studied(text)).is_over:
        raise DominoError("move.round_over")
    return position


def to_move(text: str) -> Position:
    if (position := unfinished(text)).seat != position.turn:
        raise DominoError("study.hidden_turn")
    return position


def from_record(data: bytes) -> StudyPosition:
    view, _ = records.loads_view(data)
    return StudyPosition(position=str(Position.of(view)))


def from_round(deal: Deal, moves: Sequence[Move]) -> StudyPosition:
    round_ = replayed(deal, moves)
    return StudyPosition(position=str(Position.of(round_.view(round_.turn))))


def board_of(text: str, move: str | None, drawn: str | None, lang: str) -> StudyBoard:
    position = studied(text)
    position = position if move is None else position.play(move, drawn)
    view, rules, names = position.view(), position.rules, seat_names(position, lang)
    own, legal = position.seat or 0, position.legal_moves()
    must_say = DRAW in legal and own == position.turn
    return StudyBoard(
        **dict(scene_of(view, names, lang)),
        position=str(position),
        game=rules.game,
        game_name=rules.policies.title.render(lang),
        seat=own,
        hand=[str(tile) for tile in view.hand],
        legal=[
            StudyMove(
                move=str(each),
                tile=str(each.tile) if each.tile else None,
                label=label(position, each, names, lang),
            )
            for each in legal
        ],
        drawable=[str(tile) for tile in position.unseen] if must_say else [],
        ending=position.ending and phrase(f"study.over.{position.ending}", lang),
    )


def told(before: Position, move: Move, names: Sequence[str], lang: str) -> str:
    said = {"name": names[before.turn], "move": label(before, move, names, lang)}
    return phrase("study.does", lang, **said)


def label(position: Position, move: Move, names: Sequence[str], lang: str) -> str:
    """A legal move in words, whether or not its tile is in sight."""
    table, start = position.table, position.start
    if move.tile is None:
        return phrase(f"server.move.{move.kind}", lang)
    if not table.tiles:
        return phrase("server.move.lead", lang, tile=move.tile)
    reach = start.phase.reach(start.front, position.turn, move.tile.bit)
    end = table.places[find_end(move, move.tile, reach, table, move.tile.bit)[1] or 0]
    code = "onto" if move.joins == end.number else "onto_showing"
    said = {"tile": move.tile, "end": end_label(end, names, lang), "shows": move.shows}
    return phrase(f"server.move.{code}", lang, **said)
