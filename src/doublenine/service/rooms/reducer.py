"""What each event does to a room's state."""

from collections.abc import Iterable, Sequence
from typing import Any

from doublenine import Move, Round, Rules, records
from doublenine.rules import driver
from doublenine.service.journal import Entry
from doublenine.service.rooms import events as ev
from doublenine.service.rooms.fairness import Seeding
from doublenine.service.rooms.past import PastRound
from doublenine.service.rooms.state import Claim, Mark, Note, RoomState

Changes = dict[str, Any]

_MOST_NOTES = 100
# A round's deal, seed and result take as much memory as this many of its moves.
_WEIGHT_OF_A_DEAL = 20
_MOVES_IN_A_MOMENT = 600
_LETTERS_A_MOVE = 10
_NOBODY: frozenset[str] = frozenset()


def after(state: RoomState, events: Sequence[ev.Event], at: float) -> RoomState:
    """The state after more events. Raises `IllegalMove` for a move that cannot be made."""
    for event in events:
        changes = _changes(state, event, at)
        changes["length"] = state.length + 1
        within_a_round = isinstance(event, ev.Moved) and not changes["latest"].is_over
        if not (within_a_round or isinstance(event, ev.Contributed)):
            changes["settled_at"] = state.length + 1
        state = state.but(changes)
    return state


def replay(state: RoomState, entries: Iterable[Entry]) -> RoomState:
    for entry in entries:
        state = after(state, [ev.read_event(entry.data)], entry.at)
    return state


def is_long(entries: Sequence[Entry]) -> bool:
    """Whether replaying them would keep the other rooms waiting for more than a moment."""
    imported = sum(len(entry.data.get("record", "")) for entry in entries)
    return len(entries) + imported // _LETTERS_A_MOVE > _MOVES_IN_A_MOMENT


def _changes(state: RoomState, event: ev.Event, at: float) -> Changes:
    step = {"step": state.length, "step_at": at}
    chosen = step | {"chosen_step": state.length}
    match event:
        case ev.Moved():
            return _move(state, event) | (chosen if event.by == "person" else step)
        case ev.Opened():
            return {"host": event.host, "opened_at": at}
        case ev.Hosted():
            return {"host": event.host}
        case ev.Reserved():
            return {"reserved": True, "club": event.club}
        case ev.SettingsChosen():
            return {"settings": event.settings, "clock_set_at": at}
        case ev.TableSet():
            return _set_table(state, event)
        case ev.Seated():
            return _seat(state, event, at)
        case ev.Imported():
            return _import(state, event) | chosen | {"first_step": state.length}
        case ev.Committed():
            lobby_news = {"abandoned": False, "unseated": _NOBODY}
            return {"dealing": Seeding(event.secret, at), "ready": _NOBODY, **lobby_news}
        case ev.Contributed():
            return {"dealing": state.dealing and state.dealing.adding(event.member, event.value)}
        case ev.Dealt():
            return _deal(state) | chosen | ({} if state.latest else {"first_step": state.length})
        case ev.Undone():
            return _undo(state, event) | chosen
        case ev.Hinted():
            return {"notes": _noting(state, "hint", event.seat)}
        case ev.Looked():
            return {"looked": True, "clock_set_at": at}
        case ev.Readied() if event.rules:
            return {"ready": frozenset({event.member}), "proposed": event.rules}
        case ev.Readied():
            return {"ready": state.ready | {event.member}}
        case ev.Claimed():
            claims = (
                *_claims_but(state, event.seat),
                Claim(state.length, event.seat, event.member),
            )
            declined = state.declined - {event.member}
            return {"claims": claims, "claims_made": state.claims_made + 1, "declined": declined}
        case ev.Declined():
            declined = state.declined | {c.member for c in state.claims if c.seat == event.seat}
            return {"claims": _claims_but(state, event.seat), "declined": declined}
        case ev.TimeCalled():
            winners = _leaders(state.round) if state.phase == "round_over" else state.winners
            return {"last_round": True, "winners": winners}


def move_in(round_: Round, text: str) -> Move | str:
    """The legal move that is spelt just so, which is quicker to play; or else the text."""
    for move in round_.legal_moves():
        if str(move) == text:
            return move
    return text


def _move(state: RoomState, event: ev.Moved) -> Changes:
    round_ = state.round.play(move_in(state.round, event.move))
    changes = _reach(state, round_)
    changes["marks"] = (*state.marks, Mark(str(state.length), event.by))
    changes["looked"] = state.looked and not round_.is_over and round_.turn == event.seat
    return changes


def _reach(state: RoomState, round_: Round) -> Changes:
    """The round has come to this position."""
    if not round_.is_over:
        return {"latest": round_}
    past = PastRound.of(round_, state.seeding)
    return {
        "latest": round_,
        "finished_rounds": (*state.finished_rounds, past),
        "moves_kept": state.moves_kept + _weight(past),
        "winners": _leaders(round_) if state.last_round else driver.winners(round_),
    }


def _weight(past: PastRound) -> int:
    return _WEIGHT_OF_A_DEAL + len(past.moves)


def _leaders(round_: Round) -> tuple[int, ...]:
    totals = round_.totals
    best = min(totals) if round_.rules.lowest_wins else max(totals)
    return tuple(seat for seat, total in enumerate(totals) if total == best)


def _noting(state: RoomState, what: str, seat: int) -> tuple[Note, ...]:
    note = Note(str(state.length), len(state.marks), what, seat)
    return (*state.notes, note)[-_MOST_NOTES:]


def _claims_but(state: RoomState, seat: int) -> tuple[Claim, ...]:
    return tuple(claim for claim in state.claims if claim.seat != seat)


def _set_table(state: RoomState, event: ev.TableSet) -> Changes:
    in_lobby = state.phase == "lobby"
    seated = {seat.member for seat in state.seats if seat.member}
    staying = {event.by, *(seat.member for seat in event.seats)}
    ends_a_match = not in_lobby and state.phase != "match_over"
    return {
        "house": event.house,
        "rules": Rules.preset(event.house.game, **event.values),
        "seats": event.seats,
        "seating": state.length,
        "earlier": (*state.earlier, state.past()) if state.finished_rounds else state.earlier,
        "abandoned": state.abandoned if in_lobby else ends_a_match,
        "changed_by": event.by if ends_a_match or seated - staying else state.changed_by,
        "looked": False,
        "unseated": (state.unseated | seated) - staying,
        "ready": _NOBODY,
        "last_round": state.last_round and in_lobby,
        "claims_made": 0,
        **dict.fromkeys(("latest", "seeding", "dealing", "proposed")),
        **dict.fromkeys(("finished_rounds", "winners", "marks", "notes", "claims"), ()),
    }


def _seat(state: RoomState, event: ev.Seated, at: float) -> Changes:
    seats, now = list(state.seats), event.occupant
    before, seats[event.seat] = seats[event.seat], now
    changes: Changes = {"seats": tuple(seats)}
    if before.member != now.member or before.is_open != now.is_open:
        changes["seating"], changes["newcomer"] = state.length, now.member
        changes["claims"] = _claims_but(state, event.seat)
        changes["unseated"] = (state.unseated | {before.member}) - {now.member, None}
        changes["changed_by"] = None if before.member else state.changed_by
    if state.phase != "playing":
        return changes
    if before.member != now.member:
        changes["notes"] = _noting(state, "admitted", event.seat)
    elif before.bot != now.bot:
        changes["notes"] = _noting(state, "handed_over" if now.bot else "taken_back", event.seat)
    if event.seat == state.round.turn and before.but(name=now.name) != now:
        changes["clock_set_at"] = at
    return changes


def _import(state: RoomState, event: ev.Imported) -> Changes:
    *rounds, latest = records.loads(event.record).match.rounds
    finished = tuple(PastRound.of(round_, None) for round_ in rounds)
    before = {
        "finished_rounds": finished,
        "moves_kept": state.moves_kept + sum(map(_weight, finished)),
        "marks": tuple(Mark(f"{state.length}.{n}", "rules") for n in range(len(latest.moves))),
    }
    reached = _reach(state.but(before), latest)
    return before | reached | {"came_finished": bool(reached.get("winners"))}


def _deal(state: RoomState) -> Changes:
    assert state.dealing is not None
    dealt = driver.next_deal(state.rules, state.latest, state.dealing.seed)
    fresh = {"seeding": state.dealing, "dealing": None, "newcomer": None, "marks": (), "notes": ()}
    return fresh | _reach(state.but(fresh), dealt)


def _undo(state: RoomState, event: ev.Undone) -> Changes:
    notes = [note for note in state.notes if note.moves <= event.keep and note.what != "undo"]
    return {
        "latest": driver.rewound(state.round, event.keep),
        "marks": state.marks[: event.keep],
        "notes": (*notes, Note(str(state.length), event.keep, "undo", event.seat)),
    }
