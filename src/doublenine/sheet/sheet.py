"""A match on paper: the entries, and all that follows from them."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from doublenine.rules.errors import quoted
from doublenine.rules.games import game_named
from doublenine.rules.options import option_named
from doublenine.rules.ruleset import Rules
from doublenine.sheet.doubts import check_form, doubts
from doublenine.sheet.ending import columns_of
from doublenine.sheet.entry import Adjustment, Entry
from doublenine.sheet.errors import SheetError
from doublenine.sheet.scored import ScoredRound, scored
from doublenine.sheet.seating import for_players, seating_for


@dataclass(frozen=True)
class Sheet:
    """A column for each of the `players`, in order of play, or for each of two pairs.

    Make one with `new`. It is immutable: `add`, `correct` and `delete` return another.
    """

    rules: Rules
    players: tuple[str, ...]
    entries: tuple[Entry, ...] = ()

    def __post_init__(self) -> None:
        if len(self.players) not in (self.rules.players, len(self.rules.sides)):
            raise SheetError("match.players", players=self.rules.players, count=len(self.players))
        folded = [name.strip().casefold() for name in self.players]
        for name, key in zip(self.players, folded, strict=True):
            if not key:
                raise SheetError("sheet.no_name")
            if folded.count(key) > 1:
                raise SheetError("sheet.same_name", name=quoted(name))

    @classmethod
    def new(cls, players: Sequence[str], game: str = "block", /, **options: object) -> "Sheet":
        """An empty sheet. In a game of partners, two names are the two pairs."""
        if isinstance(players, str) or len(players) < 2:
            raise SheetError("sheet.two_players")
        chosen = {option_named(key).name: value for key, value in options.items()}
        usual = game_named(game).defaults.get("partners", False)
        partners = option_named("partners").read(chosen.get("partners", usual))
        if not (partners and len(players) == 2):
            chosen.setdefault("players", len(players))
        return cls(Rules.preset(game, **chosen), tuple(players))

    @property
    def by_teams(self) -> bool:
        return len(self.players) < self.rules.players

    @property
    def sides(self) -> tuple[tuple[int, ...], ...]:
        """The columns that score together."""
        return tuple(columns_of(side, self.players) for side in self.rules.sides)

    @property
    def side_names(self) -> tuple[str, ...]:
        return tuple(" & ".join(self.players[column] for column in side) for side in self.sides)

    @cached_property
    def rounds(self) -> tuple[ScoredRound, ...]:
        """The entries up to the end of the match. Any that come after it are kept, uncounted."""
        return self._scoring_from([])

    @property
    def totals(self) -> tuple[int, ...]:
        return self.rounds[-1].totals if self.rounds else (0,) * len(self.players)

    @property
    def winners(self) -> tuple[int, ...]:
        """The columns that won the match; none, until it is over."""
        return self.rounds[-1].match_winners if self.rounds else ()

    @property
    def gone(self) -> tuple[int, ...]:
        """The columns that are out of the ranking, having left."""
        return self.rounds[-1].entry.gone if self.rounds else ()

    @property
    def worst_total(self) -> int:
        """What a latecomer usually starts on."""
        ranked = [total for column, total in enumerate(self.totals) if column not in self.gone]
        return max(ranked) if self.rules.lowest_wins else min(ranked)

    @property
    def current(self) -> int:
        """The round being played, from 0: the last entry if it is unfinished, else the next."""
        return len(self.rounds) - bool(self.rounds and self.rounds[-1].ending is None)

    def entry(self, number: int) -> Entry:
        """What is written for a round so far."""
        return self.entries[number] if number < len(self.entries) else Entry(gone=self.gone)

    def check(self, entry: Entry, number: int) -> None:
        """Raise `SheetError`, `Doubtful` or `Undecided` unless the entry can be round `number`."""
        check_form(self.rules, self.players, entry)
        if not entry.sure:
            for doubt in doubts(self.rules, self.players, entry, number):
                raise doubt
        if entry.is_complete:
            seating_for(self.rules, self.players, entry).ending(entry, number)

    def add(self, entry: Entry) -> "Sheet":
        """The sheet with the current round written, after all that was said during it."""
        if self.winners:
            raise SheetError("match.over")
        so_far = self.entry(self.current)
        back = [column for column, hand in enumerate(entry.hands) if hand]
        entry = replace(
            entry,
            in_play=so_far.in_play + entry.in_play,
            adjustments=so_far.adjustments + entry.adjustments,
            absent=_without(so_far.absent, *back, *entry.away) + entry.absent,
            gone=_without(so_far.gone, *back, *entry.away) + entry.gone,
            ends=entry.ends or so_far.ends,
        )
        return self._with(self.current, entry)

    def score(self, column: int, points: int, *, sure: bool = False) -> "Sheet":
        """The sheet with points scored during the current round."""
        self.check(Entry(in_play=((column, points),), sure=sure), self.current)
        so_far = self.entry(self.current)
        return self._during(in_play=(*so_far.in_play, (column, points)), sure=sure or so_far.sure)

    def adjust(self, column: int, points: int, note: str = "") -> "Sheet":
        """The sheet with a bonus or a penalty in the current round; once it is over, the last."""
        number = self.current - bool(self.winners)
        entry, made = self.entry(number), Adjustment(column, points, note)
        check_form(self.rules, self.players, Entry(adjustments=(made,)))
        entry = replace(entry, adjustments=(*entry.adjustments, made))
        return self.spliced(number, (entry, *self.entries[number + 1 :]))

    def sit_out(self, column: int) -> "Sheet":
        """The sheet with a player who misses the current round.

        They score nothing in it or, where the lowest total wins, its worst score.
        """
        so_far = self.entry(self.current)
        absent = (*_without(so_far.absent, column), column)
        return self._during(absent=absent, gone=_without(so_far.gone, column))

    def leave(self, column: int) -> "Sheet":
        """The sheet with a player out of the rounds and the ranking, from the current round on."""
        so_far = self.entry(self.current)
        gone = (*_without(so_far.gone, column), column)
        return self._during(gone=gone, absent=_without(so_far.absent, column))

    def arrive(self, name: str, start: int | None = None) -> "Sheet":
        """The sheet with a player who joins the current round, or comes back for it.

        A newcomer gets the last column, and will `start` on the `worst_total` unless told.
        """
        so_far = self.entry(self.current)
        if name in self.players and (back := self.players.index(name)) in so_far.away:
            sheet = self._during(
                absent=_without(so_far.absent, back), gone=_without(so_far.gone, back)
            )
            gap = 0 if start is None else start - sheet.totals[back]
            return sheet.adjust(back, gap) if gap else sheet
        if self.rules.partners:
            raise SheetError("sheet.partners_all_play")
        column, start = len(self.players), self.worst_total if start is None else start
        entries = tuple(
            replace(
                entry,
                hands=entry.hands and (*entry.hands, None),
                gone=(*entry.gone, column) if number < self.current else entry.gone,
            )
            for number, entry in enumerate(self.entries)
        )
        wider = Sheet(for_players(self.rules, column + 1), (*self.players, name), entries)
        starting = (Adjustment(column, start, start=True),) if start else ()
        return wider._during(adjustments=so_far.adjustments + starting, gone=so_far.gone)

    def end(self, *, now: bool = True) -> "Sheet":
        """The sheet with the match ended `now`, or else after the round in play.

        All that is written counts, also the scores and penalties of an unfinished round.
        """
        if now and not self.winners and self.current == len(self.entries) > 0:
            return self.spliced(self.current - 1, (replace(self.entries[-1], ends="after"),))
        return self._during(ends="now" if now else "after")

    def play_on(self) -> "Sheet":
        """The sheet without what `end` did."""
        return replace(self, entries=tuple(replace(entry, ends=None) for entry in self.entries))

    def end_after(self, rounds: int) -> "Sheet":
        """The same entries, under rules that allow at most so many rounds."""
        options = {**self.rules.options, "rounds": min(rounds, self.rules.round_limit or rounds)}
        return replace(self, rules=Rules.preset(self.rules.policies, **options))

    def correct(self, number: int, entry: Entry) -> "Sheet":
        self._check_exists(number)
        return self._with(number, entry)

    def delete(self, number: int) -> "Sheet":
        self._check_exists(number)
        deleted, later = self.entries[number], self.entries[number + 1 :]
        # A starting score belongs to the player, not to the round in which they came.
        starts = tuple(made for made in deleted.adjustments if made.start)
        if starts and deleted.is_complete:
            heir = later[0] if later else Entry(gone=deleted.gone)
            later = (replace(heir, adjustments=starts + heir.adjustments), *later[1:])
        return self.spliced(number, later)

    def spliced(self, number: int, entries: tuple[Entry, ...]) -> "Sheet":
        """The sheet with these entries, unchecked, from round `number` on. Only they are scored."""
        sheet = replace(self, entries=self.entries[:number] + entries)
        vars(sheet)["rounds"] = sheet._scoring_from(list(self.rounds[:number]))
        return sheet

    def to_target(self, target: int | str | None) -> "Sheet":
        """The same entries, played to another target."""
        options = {**self.rules.options, "target": target}
        return replace(self, rules=Rules.preset(self.rules.policies, **options))

    def summary(self) -> dict[str, object]:
        """The score as plain values for JSON, in the shape of a record's."""
        rounds = [
            {"ending": r.ending, "winners": [*r.winners], "pips": [*r.pips], "points": [*r.points]}
            for r in self.rounds
        ]
        return {
            "game": self.rules.game,
            "players": list(self.players),
            "rounds": rounds,
            "totals": list(self.totals),
            "winners": list(self.winners),
        }

    def _check_exists(self, number: int) -> None:
        if number not in range(len(self.entries)):
            raise SheetError("deal.no_such_round", number=number + 1)

    def _with(self, number: int, entry: Entry) -> "Sheet":
        self.check(entry, number)
        return self.spliced(number, (entry, *self.entries[number + 1 :]))

    def _during(self, **changes: Any) -> "Sheet":
        """The sheet with more said of the round being played."""
        if self.winners:
            raise SheetError("match.over")
        return self._with(self.current, replace(self.entry(self.current), **changes))

    def _scoring_from(self, rounds: list[ScoredRound]) -> tuple[ScoredRound, ...]:
        while len(rounds) < len(self.entries) and not (rounds and rounds[-1].match_winners):
            last, number = rounds[-1] if rounds else None, len(rounds)
            rounds.append(scored(self.rules, self.players, self.entries[number], number, last))
        return tuple(rounds)


def _without(columns: tuple[int, ...], *others: int) -> tuple[int, ...]:
    return tuple(column for column in columns if column not in others)
