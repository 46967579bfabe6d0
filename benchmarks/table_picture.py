"""Redraws docs/images/block.svg: a round of Block between four computer players."""

from itertools import count
from pathlib import Path

from doublenine import Round, Rules, View, bots

PICTURE = Path(__file__).parents[1] / "docs" / "images" / "block.svg"
_TILES_DOWN = 13


def position() -> View:
    """From the first deal that gets as far, with a fork that has grown both ways."""
    rules, bot = Rules.preset("block", players=4), bots.make("heaviest")
    for seed in count():
        round_ = Round.deal(rules, seed)
        while not round_.is_over and len(round_.table.tiles) < _TILES_DOWN:
            round_ = round_.play(bot.choose(round_.view(round_.turn)))
        if not round_.is_over and _has_grown_fork(round_):
            break
    return round_.view(round_.turn)


def _has_grown_fork(round_: Round) -> bool:
    lead, *later = round_.table.tiles
    joined = [laid.end.tile for laid in later if laid.end and laid.end.tile is not lead.tile]
    return len(set(joined)) < len(joined)


if __name__ == "__main__":
    PICTURE.write_text(position().svg() + "\n", encoding="utf-8")
