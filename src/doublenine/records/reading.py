"""From a record to its match, by playing every move."""

import secrets
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from doublenine.records.errors import RecordError, within
from doublenine.records.files import Where, read_bytes
from doublenine.records.script import RoundScript, Script, Slots, read_script
from doublenine.rules.driver import Place, place_after
from doublenine.rules.errors import DominoError, IllegalMove, UnreadableMove
from doublenine.rules.hidden.guess import Guess
from doublenine.rules.match import Match
from doublenine.rules.move import DONE, DRAW, PARTNER, PASS, Move
from doublenine.rules.round import Round, replayed
from doublenine.rules.ruleset import Rules
from doublenine.rules.shuffle import shuffle, stream
from doublenine.rules.tile import Tile

MAY_BE_LEFT_OUT = ((PASS,), (DONE,))


@dataclass(frozen=True)
class Record:
    """A match, and for each seat the name of its bot, or None for a person.

    `about` has any title, date and note.
    """

    match: Match
    bots: tuple[str | None, ...]
    _listed: int = field(default=0, repr=False, compare=False)
    about: Mapping[str, str] = field(default_factory=dict, compare=False)

    def resumed(self) -> Match:
        """The match to play on, with any part of the boneyard that was not listed shuffled."""
        match, last = self.match, self.match.round
        if last.is_over:
            return match
        listed, rest = last.dealt.stock[: self._listed], list(last.dealt.stock[self._listed :])
        shuffle(stream(secrets.token_hex() if match.seed is None else f"{match.seed}/rest"), rest)
        again = replayed(last.dealt._replace(stock=(*listed, *rest)), last.moves)
        return replace(match, rounds=(*match.rounds[:-1], again))


def load(path: Where) -> Record:
    """Read a record from a file, checking every move."""
    return loads(read_bytes(path))


def loads(data: bytes | str) -> Record:
    """Read a record from its text or bytes, checking every move."""
    script = read_script(data)
    match = Match(script.rules, script.players, play_rounds(script, script.rounds), script.seed)
    return Record(match, script.bots, len(script.rounds[-1].boneyard), script.about)


def play_rounds(script: Script, written: Sequence[RoundScript]) -> tuple[Round, ...]:
    rounds: list[Round] = []
    for number, one in enumerate(written, 1):
        place = place_of(one, rounds, script.players)
        with within("round", round=number):
            round_ = _begun(script, one, place)
        rounds.append(_played(round_, one, number, script.players))
    return tuple(rounds)


def _begun(script: Script, written: RoundScript, place: Place) -> Round:
    if written.position and not written.position.is_full:
        raise RecordError("records.unseen")
    if written.position:
        return written.position.round()
    hands, boneyard = [_seen(hand) for hand in written.hands], _seen(written.boneyard)
    if place["leader"] is None:
        place["leader"] = _evident_leader(script.rules, place["number"], written)
    return _dealt(script, hands, boneyard, place)


def place_of(written: RoundScript, before: Sequence[Round], names: Sequence[str]) -> Place:
    """A round's place in the match, which what it says of itself must agree with."""
    if not before:
        totals = (0,) * len(names) if written.totals is None else written.totals
        return Place(number=written.number or 0, leader=written.leader, totals=totals)
    last, count = before[-1], len(before)
    if not last.is_over:
        said = {"round": count, "next": count + 1, "name": names[last.turn]}
        raise RecordError("records.unfinished", moves=last.legal_moves(), **said)
    with within("round", round=count + 1):
        try:
            place = place_after(last)
        except IllegalMove:
            raise RecordError("records.match_over", round=count) from None
        if written.number not in (None, place["number"]):
            raise RecordError("records.disagrees", key="number", due=place["number"])
        if written.totals not in (None, place["totals"]):
            raise RecordError("records.disagrees", key="totals", due=place["totals"])
        if place["leader"] is None:
            place["leader"] = written.leader
        elif written.leader is not None and written.leader != place["leader"]:
            raise _wrong_leader(written.leader, place["leader"], names)
    return place


def _dealt(script: Script, hands: list[list[Tile]], boneyard: list[Tile], place: Place) -> Round:
    try:
        return Round.from_hands(script.rules, hands, boneyard, **place)
    except DominoError as error:
        if error.message.code != "deal.wrong_leader":
            raise
        said = error.message.params
        raise _wrong_leader(said["leader"], said["due"], script.players) from None


def _wrong_leader(given: int, due: int, names: Sequence[str]) -> RecordError:
    return RecordError("records.wrong_leader", name=names[given], due=names[due], seat=due)


def _seen(slots: Slots) -> list[Tile]:
    if None in slots:
        raise RecordError("records.unseen")
    return [tile for tile in slots if tile]


def _evident_leader(rules: Rules, number: int, written: RoundScript) -> int | None:
    """Where a lot decided and the record does not say how, the first tile's holder led."""
    if rules.lead_order(number) or rules.lead_rule(number) == "double" or not written.moves:
        return None
    try:
        first, *rest = (Move.parse(word, rules.set) for word in written.moves[:2])
    except UnreadableMove:
        return None
    lead, away = (rest[0], 2) if first is PARTNER and rest else (first, 0)
    holders = [seat for seat, hand in enumerate(written.hands) if lead.tile in hand]
    return (holders[0] + away) % rules.players if holders else None


def _played(round_: Round, written: RoundScript, number: int, names: Sequence[str]) -> Round:
    drawn, closing = 0, False
    for count, (word, mover) in enumerate(zip(written.moves, written.movers, strict=True), 1):
        try:
            move = Move.parse(word, round_.rules.set)
            round_ = _past_what_is_left_out(round_, move, mover)
            if move is PASS and round_.is_over and (closing or round_.result.ending == "blocked"):
                closing = True
                continue
            check_mover(round_, move, mover, names)
            try:
                round_ = round_.play(move)
            except IllegalMove as error:
                raise refusal(error, round_, move, names) from error
            drawn += move is DRAW
            if drawn > len(written.boneyard):
                raise RecordError("records.short_boneyard", count=len(written.boneyard))
        except DominoError as error:
            raise at_move(error, number, count) from error
    return round_


def _past_what_is_left_out(round_: Round, move: Move, mover: int | None) -> Round:
    """Make the forced moves before a written one.

    If the tile's holder was stuck and cannot play it after them either, stop at the holder, so
    that the error is about the right player.
    """
    holder = None
    while (legal := round_.legal_moves()) in MAY_BE_LEFT_OUT:
        if legal == (move,) and mover in (None, round_.turn):
            break
        if move.tile and move.tile in round_.hands[round_.turn]:
            holder = round_
        round_ = round_.play(legal[0])
    return holder if holder and holder.turn != round_.turn else round_


def check_mover(at: Round, move: Move, mover: int | None, names: Sequence[str]) -> None:
    """A move that is written as a player's must be theirs to make."""
    if mover is not None and mover != at.turn and not at.is_over:
        raise RecordError(
            "records.not_their_turn", move=move, name=names[mover], due=names[at.turn]
        )


def at_move(error: DominoError, number: int, count: int) -> RecordError:
    return RecordError("records.in.move", round=number, move=count, reason=error.message)


def refusal(error: IllegalMove, at: Round | Guess, move: Move, names: Sequence[str]) -> RecordError:
    """The error with the player's name, where the rules would say "you"."""
    if at.is_over:
        return RecordError("records.after_the_end", move=move)
    said = {"name": names[at.turn], "move": move}
    if at.legal_moves() == (DRAW,):
        return RecordError("records.must_draw", **said)
    if error.message.code in ("move.not_held", "position.cannot_hold"):
        return RecordError("records.not_held", **said)
    return RecordError("records.in.turn", reason=error.message, **said)
