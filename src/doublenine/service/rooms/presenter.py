"""A room's `State` for each client. The public part is built once, however many are looking."""

from doublenine import View
from doublenine.service.journal import Log
from doublenine.service.present.game import game_of
from doublenine.service.present.moves import legal_moves
from doublenine.service.present.table import ends_sentence, table_of
from doublenine.service.protocol.state import Room, RoomSettings, RoundState, ScoreRow, Seat, You
from doublenine.service.rooms.decisions import hints_allowed, undo_point
from doublenine.service.rooms.presence import Company
from doublenine.service.rooms.rounds import LogWriter, result_of, score_row
from doublenine.service.rooms.state import RoomState

_IN_A_ROUND = ("playing", "round_over", "match_over")


class Presenter:
    def __init__(self, log: Log) -> None:
        self._log = log
        self._by_language: dict[str, _Public] = {}

    def state(
        self,
        state: RoomState,
        company: Company,
        member: str | None,
        seat: int | None,
        lang: str,
        seconds_left: float | None,
    ) -> str:
        """The JSON of a `State`. `seat` is the one that a member with several is looking at."""
        public = self._by_language.get(lang)
        if public is None or public.basis != _basis(state):
            public = self._by_language[lang] = _Public(self._log, state, lang)
        room = public.json(state, company)
        you = _you(state, member, seat, public.names, lang).model_dump_json()
        left = "null" if seconds_left is None else seconds_left
        return f'{{"type":"state","room":{room},"you":{you},"seconds_left":{left}}}'


def _basis(state: RoomState) -> tuple[object, ...]:
    """What seldom changes, and so is worded only when it does."""
    return state.rules, state.house, state.seats, state.settings, len(state.earlier)


class _Public:
    def __init__(self, log: Log, state: RoomState, lang: str) -> None:
        self.basis = _basis(state)
        self.names = state.names(lang)
        self._log, self._lang = log, lang
        self._game = game_of(state.rules, state.house, lang)
        self._settings = RoomSettings(**state.settings.model_dump())
        self._writer = LogWriter(self.names, lang, state.settings.club)
        self._scores: list[ScoreRow] = []
        self._made_for: tuple[int, Company] | None = None
        self._json = ""

    def json(self, state: RoomState, company: Company) -> str:
        if self._made_for != (state.length, company):
            self._json = self._room(state, company).model_dump_json()
            self._made_for = (state.length, company)
        return self._json

    def _room(self, state: RoomState, company: Company) -> Room:
        self._scores += map(score_row, state.finished_rounds[len(self._scores) :])
        seeding = state.dealing or (state.seedings[-1] if state.seedings else None)
        return Room(
            id=self._log.id,
            code=self._log.code,
            phase=state.phase,
            step=state.step,
            game=self._game,
            settings=self._settings,
            seats=[
                Seat(
                    name=self.names[number],
                    kind="person" if seat.member else "bot" if seat.bot else "open",
                    bot=seat.bot,
                    host=seat.member == state.host,
                    present=seat.member in company.members if seat.member else bool(seat.bot),
                    exempt=seat.exempt,
                    side=state.rules.side_of(number)[0],
                    ready=bool(seat.bot) or seat.member in state.ready,
                )
                for number, seat in enumerate(state.seats)
            ],
            watchers=company.watchers,
            match=len(state.earlier),
            commitment=seeding.commitment if seeding else None,
            round=self._round(state) if state.phase in _IN_A_ROUND else None,
            scores=self._scores,
            totals=list(state.round.totals) if state.rounds else [0] * len(state.seats),
            winners=list(state.winners),
            bigger_hands=_bigger_hands(state, self._scores),
        )

    def _round(self, state: RoomState) -> RoundState:
        view, names, lang = state.view(None), self.names, self._lang
        return RoundState(
            number=view.number,
            turn=None if view.is_over else view.turn,
            counts=list(view.counts),
            boneyard=view.boneyard_size,
            lacks=[
                [] if state.settings.club else view.passed_on(s) for s in range(len(view.counts))
            ],
            table=table_of(view, names, lang),
            ends_text=ends_sentence(view, names, lang),
            log=self._writer.log(state, view),
            result=result_of(state.round, state.seedings[-1], names, lang)
            if view.is_over
            else None,
        )


def _bigger_hands(state: RoomState, scores: list[ScoreRow]) -> int | None:
    rules = state.rules
    if state.phase != "match_over" or rules.stuck != "pass":
        return None
    mostly_blocked = 2 * sum(row.ending == "blocked" for row in scores) >= len(scores)
    # A quarter of the set stays undealt, so that there is still something to guess.
    size = min(2 * rules.hand_size, 3 * len(rules.tiles) // (4 * rules.players))
    return size if mostly_blocked and size > rules.hand_size else None


def _you(
    state: RoomState, member: str | None, looking_at: int | None, names: tuple[str, ...], lang: str
) -> You:
    seats = state.seats_of(member)
    seat = seats[0] if len(seats) == 1 else looking_at if looking_at in seats else None
    view = state.view(seat) if seat is not None and state.phase in _IN_A_ROUND else None
    legal = legal_moves(view, names, lang) if view else []
    return You(
        host=member == state.host,
        seats=seats,
        seat=seat,
        hand=[str(tile) for tile in view.hand] if view else [],
        drawn=_just_drawn(view) if view else None,
        legal=legal,
        can_undo=bool(seats) and undo_point(state) is not None,
        can_hint=bool(legal) and hints_allowed(state),
        can_track=view is not None and not view.is_over and not state.settings.club,
    )


def _just_drawn(view: View) -> str | None:
    for event in reversed(view.history):
        if event.seat == view.seat and event.move.kind != "pass":
            return str(event.drawn) if event.drawn else None
        if event.seat != view.seat and event.move.kind != "draw" and view.turn == view.seat:
            return None
    return None
