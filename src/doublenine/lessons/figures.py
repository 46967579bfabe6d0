"""The illustrations. Each is a round played by the rules, so none can show an illegal table."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from doublenine.messages import Message, render
from doublenine.rules.errors import DominoError
from doublenine.rules.round import Round, replayed
from doublenine.rules.ruleset import Rules
from doublenine.rules.text import narration
from doublenine.rules.tile import Tile
from doublenine.rules.view import View

_MOST_TILES_LEFT = 4
_TILES_TO_PLAY = 8000
# A scene has its own seats and lead, whatever the table's.
_OF_A_MATCH = ("partners", "first_lead", "target", "rounds", "redeal_doubles")


class Hand(NamedTuple):
    name: str
    tiles: tuple[Tile, ...]
    pips: int


@dataclass(frozen=True)
class Figure:
    """A table, or the hands that a round ended with, and what to notice."""

    view: View | None
    hands: tuple[Hand, ...]
    names: tuple[str, ...]
    caption: str
    is_ending: bool = False


@dataclass(frozen=True)
class Scene:
    """The table after some moves from small hands."""

    hands: tuple[str, ...]
    moves: str
    boneyard: str = ""
    count: str = ""
    """The halves that make up the running count, where that is the point of the picture."""

    def figure(self, rules: Rules, language: str) -> Figure | None:
        """None, where house rules do not allow these moves."""
        hands = self.hands
        seating = {"players": len(hands), "hand_size": len(hands[0].split())}
        kept = {name: value for name, value in rules.changes.items() if name not in _OF_A_MATCH}
        try:
            start = Round.from_hands(
                Rules.preset(rules.policies, **kept | seating), hands, self.boneyard
            )
            view = replayed(start.dealt, self.moves.split()).view(None)
        except DominoError:
            return None
        names = _names(language)
        counted = Message("lessons.count", halves=self.count, total=view.table.count)
        told = [narration.events(view, names)[-1], counted if self.count else _ends(view)]
        return Figure(view, (), names, _sentences(told, language))


@dataclass(frozen=True)
class Finish:
    """The first seeded round that ends with few tiles left: its table, or its score."""

    players: int
    ending: str
    shows_table: bool = False

    def figure(self, rules: Rules, language: str) -> Figure | None:
        """None, where house rules make such an ending too rare."""
        try:
            rules = Rules.preset(rules.policies, **rules.changes | {"players": self.players})
        except DominoError:
            return None
        seeds = range(_TILES_TO_PLAY // len(rules.tiles))
        round_ = next(filter(self._suits, (_played_out(rules, seed) for seed in seeds)), None)
        if round_ is None:
            return None
        names = _names(language)
        scoring = narration.scored(rules, round_.tally, names)
        if self.shows_table:
            why = narration.ending(round_, names)[: -len(scoring)]
            return Figure(round_.view(None), (), names, _sentences(why, language), True)
        hands = tuple(map(Hand, names, round_.hands, round_.result.pips))
        return Figure(None, hands, names, _sentences(scoring, language), True)

    def _suits(self, round_: Round) -> bool:
        result = round_.result
        few = max(round_.counts) <= _MOST_TILES_LEFT
        return (
            few
            and result.ending == self.ending
            and min(sorted(result.pips)[1:]) > 5 + min(result.pips)
        )


def _played_out(rules: Rules, seed: int) -> Round:
    round_ = Round.deal(rules, seed)
    while not round_.is_over:
        round_ = round_.play(round_.legal_moves()[0])
    return round_


def _ends(view: View) -> Message:
    if view.front.binding:
        return Message("lessons.only_end", ends=view.ends[0])
    return Message("lessons.ends", ends=view.ends)


def _names(language: str) -> tuple[str, ...]:
    return tuple(render("lessons.names", language).split())


def _sentences(messages: Sequence[Message], language: str) -> str:
    return " ".join(message.render(language).rstrip(".") + "." for message in messages)
