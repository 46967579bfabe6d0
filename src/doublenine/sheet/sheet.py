"""A match on paper: the entries, and all that follows from them."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal

from doublenine.messages import Message
from doublenine.rules.errors import quoted
from doublenine.rules.games import game_named
from doublenine.rules.options import option_named
from doublenine.rules.ruleset import Rules
from doublenine.rules.standing import match_winners, reached_target
from doublenine.sheet.doubts import check_form, doubts
from doublenine.sheet.ending import Ending, columns_of, ending_of, who, working
from doublenine.sheet.entry import Entry
from doublenine.sheet.errors import SheetError


@dataclass(frozen=True)
class ScoredRound:
    """An entry with its score, by column. `ending` is None while the round is being played.

    It is "won" where the entry names the winner and not how they won. `in_play` is those of
    the entry's points that came before the match ended.
    """

    entry: Entry
    ending: Literal["out", "blocked", "won", "target"] | None
    winners: tuple[int, ...]
    points: tuple[int, ...]
    totals: tuple[int, ...]
    in_play: tuple[tuple[int, int], ...]
    working: tuple[Message, ...] = ()
    detail: Ending | None = None

    @property
    def pips(self) -> tuple[int | None, ...]:
        hands = self.entry.hands or (None,) * len(self.points)
        return tuple(hand.pips if hand else None for hand in hands)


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
        rounds: list[ScoredRound] = []
        totals = (0,) * len(self.players)
        for entry in self.entries:
            rounds.append(self._scored(entry, totals))
            totals = rounds[-1].totals
            if rounds[-1].ending and match_winners(self.rules, totals, len(rounds)):
                break
        return tuple(rounds)

    @property
    def totals(self) -> tuple[int, ...]:
        return self.rounds[-1].totals if self.rounds else (0,) * len(self.players)

    @property
    def winners(self) -> tuple[int, ...]:
        """The columns that won the match; none, until it is over."""
        return match_winners(self.rules, self.totals, self.current)

    @property
    def current(self) -> int:
        """The round being played, from 0: the last entry if it is unfinished, else the next."""
        return len(self.rounds) - bool(self.rounds and self.rounds[-1].ending is None)

    def entry(self, number: int) -> Entry:
        """What is written for a round so far."""
        return self.entries[number] if number < len(self.entries) else Entry()

    def check(self, entry: Entry, number: int) -> None:
        """Raise `SheetError`, `Doubtful` or `Undecided` unless the entry can be round `number`."""
        check_form(self.rules, self.players, entry)
        if not entry.sure:
            for doubt in doubts(self.rules, self.players, entry, number):
                raise doubt
        if entry.is_complete:
            ending_of(self.rules, self.players, entry)

    def add(self, entry: Entry) -> "Sheet":
        """The sheet with the current round written, after any points scored during it."""
        if self.winners:
            raise SheetError("match.over")
        so_far = self.entry(self.current)
        entry = replace(entry, in_play=so_far.in_play + entry.in_play)
        return self._with(self.current, entry)

    def score(self, column: int, points: int, *, sure: bool = False) -> "Sheet":
        """The sheet with points scored during the current round."""
        self.check(Entry(in_play=((column, points),), sure=sure), self.current)
        so_far = self.entry(self.current)
        return self.add(replace(so_far, in_play=((column, points),), sure=sure or so_far.sure))

    def correct(self, number: int, entry: Entry) -> "Sheet":
        self._check_exists(number)
        return self._with(number, entry)

    def delete(self, number: int) -> "Sheet":
        self._check_exists(number)
        return replace(self, entries=self.entries[:number] + self.entries[number + 1 :])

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
        return replace(self, entries=(*self.entries[:number], entry, *self.entries[number + 1 :]))

    def _scored(self, entry: Entry, before: tuple[int, ...]) -> ScoredRound:
        rules, names = self.rules, self.players
        points = [0] * len(names)

        def totals() -> tuple[int, ...]:
            return tuple(had + won for had, won in zip(before, points, strict=True))

        for count, (scorer, scored) in enumerate(entry.in_play, 1):
            side = rules.side_of(scorer)
            for column in columns_of(side, names):
                points[column] += scored
            if reached_target(rules, totals()):
                winners, counted = columns_of(side, names), entry.in_play[:count]
                told = (Message("ending.target", **who(side, names)),)
                return ScoredRound(entry, "target", winners, tuple(points), totals(), counted, told)
        if not entry.is_complete:
            return ScoredRound(entry, None, (), tuple(points), totals(), entry.in_play)
        end = ending_of(rules, names, entry)
        for column in range(len(names)):
            points[column] += end.score.points[column]
        winners, said = columns_of(end.score.winners, names), working(rules, names, entry, end)
        return ScoredRound(
            entry, end.kind, winners, tuple(points), totals(), entry.in_play, said, end
        )
