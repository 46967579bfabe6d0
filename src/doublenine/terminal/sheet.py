"""Keeping score at the prompt, saved after every entry."""

import textwrap
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from doublenine.messages.escaping import safe
from doublenine.rules.errors import DominoError, quoted
from doublenine.rules.games import GAMES, game_named
from doublenine.sheet import Doubtful, Entry, Sheet, SheetError, summaries
from doublenine.sheet.files.export import Exporter
from doublenine.terminal import sheet_evening, sheet_files, sheet_view
from doublenine.terminal import sheet_prompts as prompts
from doublenine.terminal.sheet_evening import names_in
from doublenine.terminal.table.front import QUIT_WORDS
from doublenine.terminal.table.saving import for_a_shell


def set_up(players: str | None, game: str | None, options: dict[str, object]) -> Sheet:
    """A new sheet. Without `players`, it asks for them, the game and the target."""
    if players is not None:
        return Sheet.new(names_in(players), game or "block", **options)
    if game is None:
        print(textwrap.fill(f"Games: {', '.join(GAMES)}", break_on_hyphens=False))
        game = prompts.ask("Game [block]: ", lambda typed: game_named(typed or "block").name)
    chosen = game
    question = "Players in order of play, with commas between: "
    if game_named(game).defaults.get("partners"):
        question = "Two pairs, or four players in order of play, with commas between: "
    sheet = prompts.ask(question, lambda typed: Sheet.new(names_in(typed), chosen, **options))
    if sheet.rules.target is None or "target" in options:
        return sheet
    question = f"Target [{sheet.rules.target}]: "
    return prompts.ask(question, lambda typed: sheet.to_target(typed) if typed else sheet)


def unfinished() -> tuple[Path, Sheet] | None:
    """The latest sheet, if its match is not over and the user wants to go on with it."""
    path, sheet = next(sheet_files.saved(), (None, None))
    if path is None or sheet is None or sheet.winners or not sheet.entries:
        return None
    score = ", ".join(f"{n} {t}" for n, t in zip(sheet.players, sheet.totals, strict=True))
    question = f"Go on with {sheet.rules.policies.title} ({score})?"
    return (path, sheet) if prompts.agrees(question, usually=True) else None


class _Undo(NamedTuple):
    """A sheet as it differs from the one after it, so that no round is kept many times."""

    blank: Sheet
    kept: int
    rest: tuple[Entry, ...]

    @classmethod
    def to(cls, before: Sheet, after: Sheet) -> "_Undo":
        kept = max(len(before.entries) - 1, 0)
        kept *= before.entries[:kept] == after.entries[:kept]
        return cls(replace(before, entries=()), kept, before.entries[kept:])

    def undone(self, after: Sheet) -> Sheet:
        return replace(self.blank, entries=after.entries[: self.kept] + self.rest)


class Scorer:
    """The prompt of one sheet. Two of them may keep the same file."""

    def __init__(self, sheet: Sheet, path: Path) -> None:
        self.sheet, self.path = sheet, path
        self._earlier: list[_Undo] = []
        self._exporter = Exporter()
        self._commands: dict[str, Callable[[str], None]] = {
            "fix": self._fix,
            "delete": lambda number: self._change(self.sheet.delete(self._round(number))),
            "undo": self._undo,
            "target": lambda target: self._change(self.sheet.to_target(target)),
            "end": lambda _: self._change(self.sheet.end()),
            "last": lambda _: self._change(self.sheet.end(now=False)),
            "play": lambda _: self._change(self.sheet.play_on()),
            "sheet": lambda _: _show(sheet_view.whole(self.sheet)),
            "export": self._export,
            "again": self._again,
            "help": lambda _: _show(sheet_view.ways_to_write(self.sheet)),
            "arrive": lambda typed: self._change(sheet_evening.arrival(self.sheet, typed)),
            "sit": lambda typed: self._change(sheet_evening.sitting_out(self.sheet, typed)),
            "leave": lambda typed: self._change(sheet_evening.leaving(self.sheet, typed)),
            "bonus": lambda typed: self._change(sheet_evening.adjusted(self.sheet, typed, 1)),
            "penalty": lambda typed: self._change(sheet_evening.adjusted(self.sheet, typed, -1)),
        }

    def run(self) -> None:
        self._store()
        _show(sheet_view.whole(self.sheet) if self.sheet.entries else self._opening())
        with suppress(EOFError, KeyboardInterrupt):
            while not self._means_quit(typed := prompts.line(self._prompt())):
                try:
                    self._obey(typed)
                except prompts.Cancelled:
                    print("Nothing was written.")
                except DominoError as error:
                    prompts.complain(error)
        print("\nSaved. To open it again:")
        print(safe(f"doublenine score --resume {for_a_shell(self.path)}"))

    def _means_quit(self, typed: str) -> bool:
        """A lone letter may also be the start of a winner's name."""
        word, initials = typed.casefold(), {name[0].casefold() for name in self.sheet.players}
        return word in QUIT_WORDS and word not in initials

    def _prompt(self) -> str:
        if self.sheet.winners:
            return "again, fix N, undo or quit> "
        return f"{self._round_with_names(self.sheet.current)}> "

    def _round_with_names(self, number: int) -> str:
        names = (self.sheet.players[column] for column in prompts.playing(self.sheet, number))
        return f"Round {number + 1} ({', '.join(names)})"

    def _opening(self) -> list[str]:
        sheet = self.sheet
        return [
            sheet_view.heading(sheet),
            *sheet_view.ways_to_write(sheet),
            "",
            sheet_view.outlook(sheet),
        ]

    def _obey(self, typed: str) -> None:
        if not typed:
            return
        self._catch_up()
        sheet = self.sheet
        word, _, rest = typed.casefold().replace("?", "help").partition(" ")
        if word in self._commands and word not in (n.casefold().split()[0] for n in sheet.players):
            self._commands[word](typed[len(word) :].strip() if rest else "")
        elif sheet.winners:
            raise SheetError("match.over")
        elif scored := prompts.scored_in_play(sheet, typed):
            self._score(*scored)
        else:
            entry = prompts.round_from(sheet, typed, sheet.current)
            entry = prompts.settled(sheet, entry, sheet.current)
            self._catch_up()
            sure = entry.sure or self.sheet.entry(self.sheet.current).sure
            self._change(self.sheet.add(replace(entry, sure=sure)), self.sheet.current)

    def _score(self, column: int, points: int) -> None:
        try:
            self._change(self.sheet.score(column, points))
        except Doubtful as doubt:
            prompts.confirm(doubt)
            self._change(self.sheet.score(column, points, sure=True))

    def _fix(self, typed: str) -> None:
        sheet, number = self.sheet, self._round(typed)
        old = sheet.entry(number)
        if number < len(sheet.rounds):
            print(sheet_view.account(sheet, number))
        in_play = old.in_play
        if sheet.rules.scores_in_play:
            now = ", ".join(f"{sheet.players[column]} +{points}" for column, points in in_play)
            answer = prompts.line(f"During play, or none [{now or 'none'}]: ")
            in_play = self._scores(answer) if answer else in_play
        adjustments = tuple(
            made
            for made in old.adjustments
            if prompts.agrees(f'Keep "{summaries.adjustment(sheet, made)}"?', usually=True)
        )
        hands = " ".join(str(hand) for hand in old.hands if hand) or "as it is"
        answer = prompts.line(f"{self._round_with_names(number)} [{hands}]: ")
        entry = prompts.round_from(sheet, answer, number) if answer else old
        entry = replace(entry, in_play=in_play, adjustments=adjustments, ends=old.ends)
        if answer or not old.is_complete:
            entry = prompts.settled(sheet, entry, number)
        self._catch_up()
        self._change(self.sheet.correct(number, entry), number)

    def _scores(self, typed: str) -> tuple[tuple[int, int], ...]:
        scores = []
        for part in () if typed.casefold() == "none" else typed.split(","):
            if not (scored := prompts.scored_in_play(self.sheet, part.strip())):
                raise SheetError("sheet.not_a_score", text=quoted(part.strip()))
            scores.append(scored)
        return tuple(scores)

    def _round(self, typed: str) -> int:
        """A round's number, from 0; the last, if none is given."""
        written = len(self.sheet.entries)
        for number in range(written):
            if (typed or str(written)) == str(number + 1):
                return number
        raise SheetError("deal.no_such_round", number=typed[:20] or 1)

    def _undo(self, _: str) -> None:
        if not self._earlier:
            raise SheetError("sheet.nothing_to_undo")
        self._change(self._earlier[-1].undone(self.sheet))
        del self._earlier[-2:]

    def _export(self, typed: str) -> None:
        path = sheet_files.unused(Path(typed.strip("\"'") or "score.csv").expanduser())
        sheet_files.save(self.sheet, path)
        print(safe(f"Wrote {path}"))

    def _again(self, typed: str) -> None:
        in_the_folder = self.path.parent == sheet_files.folder()
        path = sheet_files.unused(None if in_the_folder else self.path)
        sheet = sheet_evening.rematch(self.sheet, typed)
        sheet_files.save(sheet, path)
        self.sheet, self.path, self._earlier = sheet, path, []
        self._store()
        _show([sheet_view.heading(sheet), sheet_view.outlook(sheet)])

    def _change(self, sheet: Sheet, written: int | None = None) -> None:
        before = self.sheet
        # What is shown must be what is saved, so a failed write changes nothing.
        sheet_files.save(sheet, self.path, self._exporter)
        self._earlier.append(_Undo.to(before, sheet))
        self.sheet, self._stamp = sheet, self._file_stamp()
        if written is not None and written < len(sheet.rounds):
            print(sheet_view.account(sheet, written))
        _show(sheet_view.race(sheet))
        if surplus := summaries.uncounted(sheet):
            print(f"{surplus}.")
        if sheet_view.outlook(sheet) != sheet_view.outlook(before):
            print(sheet_view.outlook(sheet))

    def _store(self) -> None:
        sheet_files.save(self.sheet, self.path, self._exporter)
        self._stamp = self._file_stamp()

    def _file_stamp(self) -> bytes | None:
        return self.path.read_bytes() if self.path.is_file() else None

    def _catch_up(self) -> None:
        stamp = self._file_stamp()
        if stamp is not None and stamp != self._stamp:
            self.sheet, self._stamp, self._earlier = sheet_files.load(self.path), stamp, []
            print("The sheet was changed elsewhere. It now stands like this:")
            _show(sheet_view.race(self.sheet))


def _show(lines: Iterable[str]) -> None:
    for line in lines:
        print(line)
