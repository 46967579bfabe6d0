"""Make the puzzles that come with the package. Stopped, it goes on from its notes."""

import argparse
from itertools import chain, zip_longest
from pathlib import Path

from doublenine import Rules
from doublenine.analysis.coach import puzzles
from doublenine.analysis.coach.puzzles.making import puzzle_in

GAMES = ("block", "cuban", "fives", "mexican-train")
SEED, EACH = "library", 80
LIBRARY = Path(puzzles.__file__).with_name("library.txt")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--notes", type=Path, default=Path("build/puzzles"), help="a folder")
    parser.add_argument("--each", type=int, default=EACH, help="how many of each game")
    given = parser.parse_args()
    given.notes.mkdir(parents=True, exist_ok=True)
    notes = {game: given.notes / f"{game}.txt" for game in GAMES}
    # A line a round, empty where the round had no puzzle.
    tried = {
        game: file.read_text("utf-8").splitlines() if file.exists() else []
        for game, file in notes.items()
    }
    found = {game: [line for line in lines if line] for game, lines in tried.items()}
    while len(found[game := min(found, key=lambda game: len(found[game]))]) < given.each:
        line = str(puzzle_in(Rules.preset(game), f"{SEED}/{len(tried[game])}") or "")
        with notes[game].open("a", encoding="utf-8") as file:
            file.write(f"{line}\n")
        tried[game].append(line)
        found[game] += [line] * bool(line)
    by_turns = chain.from_iterable(zip_longest(*(lines[: given.each] for lines in found.values())))
    LIBRARY.write_text("".join(f"{line}\n" for line in by_turns), encoding="utf-8")


if __name__ == "__main__":
    main()
