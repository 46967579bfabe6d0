"""One sitting at the table: whose move it is, and saving the match after each."""

import time
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from doublenine import bots, records
from doublenine.analysis.arena.faults import FailedBot
from doublenine.bots.searcher import Searcher
from doublenine.rules import driver
from doublenine.rules.match import Match
from doublenine.rules.move import Move
from doublenine.terminal import words
from doublenine.terminal.coach import wait_for_the_search
from doublenine.terminal.display import Display
from doublenine.terminal.table.commands import commands
from doublenine.terminal.table.front import Front
from doublenine.terminal.table.prompt import Prompt
from doublenine.terminal.table.seats import Seat, bot_seed


class _TakenBack(Exception):
    """The match went back to an earlier position while a move was being asked for."""


class Sitting:
    """`viewer` is the person whose hand may be on show. With several, it is often nobody.

    `about` has the title, date and note of a record that was resumed.
    """

    def __init__(self, match: Match, seats: Sequence[Seat], display: Display, pace: float) -> None:
        self.match, self.display, self.pace = match, display, pace
        self.names = display.names(match.players)
        self.specs = [seat.bot for seat in seats]
        self.bots = {
            seat: bots.load(spec, seed=bot_seed(match.seed, seat))
            for seat, spec in enumerate(self.specs)
            if spec
        }
        self.people = [seat for seat in range(len(seats)) if seat not in self.bots]
        self.viewer: int | None = None
        self.about: Mapping[str, str] = {}
        self.unsaved: records.FileError | None = None
        self._notice = ""

    def save(self, path: Path) -> None:
        records.save(path, self.match, self.specs, about=self.about)
        self.unsaved = None

    def play(self, front: Front, path: Path) -> None:
        """Play to the end of the match, unless a player stops or a bot fails."""
        while not self.match.is_over:
            if driver.stage(self.match.round) == "round_over":
                self._advance(self.match.next_round(), front, path)
            self.viewer = self.people[0] if len(self.people) == 1 else None
            front.begin(self.match.round.view(self.viewer))
            while not self.match.round.is_over:
                try:
                    self._advance(self.match.play(self._next_move(front)), front, path)
                except _TakenBack:
                    self._advance(self.match, front, path)
                    continue
                self._look_away()
                front.moved(self.match.round.view(self.viewer))
            time.sleep(self.pace)
            front.round_over(self.match)

    def _advance(self, match: Match, front: Front, path: Path) -> None:
        self.match = match
        try:
            self.save(path)
        except records.FileError as error:
            # Stopping would lose the move, and the disk may have room again by the next one.
            self.unsaved = error
            front.warn(f"Not saved: {words.sentence(error.message)}")

    def _look_away(self) -> None:
        turn = self.match.round.turn
        if turn in self.people and turn != self.viewer:
            self.viewer = None

    def _next_move(self, front: Front) -> Move:
        due = driver.due(self.match.round, self.people)
        if due.by == "person":
            return self._ask_person(front)
        started = time.monotonic()
        move = due.move or self._ask_bot(front)
        time.sleep(max(0.0, started + self.pace * due.share - time.monotonic()))
        return move

    def _ask_bot(self, front: Front) -> Move:
        seat = self.match.round.turn
        if isinstance(self.bots[seat], Searcher):
            wait_for_the_search(self.match.round.view(self.viewer), front)
        try:
            return bots.ask(self.bots[seat], self.match.round.view(seat))
        except bots.BotFault as fault:
            seed = bot_seed(self.match.seed, seat)
            raise FailedBot.of(fault, self.match, self.specs, seed) from fault

    def _ask_person(self, front: Front) -> Move:
        round_ = self.match.round
        if self.viewer != round_.turn:
            front.hand_over(round_.view(None))
            self.viewer = round_.turn
        known = commands(self.match, self.names, front, self.display, self._undo)
        notice, self._notice = self._notice, ""
        return Prompt(front, round_, self.names, known).move(notice)

    def _undo(self) -> str:
        round_ = self.match.round
        keep = driver.undo_point(round_, driver.movers(round_, self.people), len(self.people))
        if keep is None and len(self.people) > 1:
            return "A move can be taken back only when one person plays."
        if keep is None:
            return "You have no move to take back in this round."
        rounds = (*self.match.rounds[:-1], driver.rewound(round_, keep))
        self.match = replace(self.match, rounds=rounds)
        self._notice = f"Took back {round_.moves[keep].tile or round_.moves[keep]}."
        raise _TakenBack
