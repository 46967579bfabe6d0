"""Two ways to go on teaching a network, in positions from its own play."""

from copy import deepcopy

import numpy as np

from doublenine import Round
from doublenine.bots.stakes import margins
from doublenine.engine.kernel.chance import stream
from doublenine.engine.kernel.compact.bridge import coded_moves
from doublenine.engine.kernel.compact.deal import deal
from doublenine.engine.kernel.compact.hands import hand_of
from doublenine.engine.search.lookahead import Lookahead
from doublenine.rules.tile import tiles_of
from training.deep import CUBAN, RULES, Deep, Teacher
from training.labels import Examples
from training.trials.tables import Player, Tables, choices_at, new_tables, play_on

LEAGUE_TABLES, JOINS_EVERY = 1200, 50
SEARCHED_TABLES, EFFORT = 300, 0.03
_LAST_PLY = 36


def league(network: Deep) -> Teacher:
    """The network plays each move out itself, against one of its earlier selves or the small one.

    A run that resumes starts its league again.
    """
    members: list[Player] = [None, deepcopy(network)]

    def examples(step: int) -> Examples:
        if step % JOINS_EVERY == 0:
            members.append(deepcopy(network))
        rival = members[step % len(members)]
        tables, offered = _positions(network, rival, LEAGUE_TABLES, step)
        branches = tables.copies(offered.choices)
        branches.play(np.arange(len(offered.moves)), offered.moves)
        play_on(branches, network, rival)
        return offered._replace(margins=branches.margins)

    return examples


def search(network: Deep) -> Teacher:
    """Each move gets the margin that the expert's search expects, over weighted deals."""

    def examples(step: int) -> Examples:
        tables, offered = _positions(network, network, SEARCHED_TABLES, step)
        for table in np.unique(offered.choices):
            round_, rows = _round_at(tables, table), offered.choices == table
            view, by_code = round_.view(round_.turn), coded_moves(round_)
            moves = [by_code[code] for code in offered.moves[rows]]
            seen = Lookahead(view).forecast(moves, step, EFFORT, weighted=True)
            offered.margins[rows] = seen.estimate(margins(view, seen.points))[0]
        return offered

    return examples


def _positions(ours: Player, theirs: Player, count: int, step: int) -> tuple[Tables, Examples]:
    chance, which = np.random.default_rng(step), np.arange(count)
    tables = new_tables(chance.integers(1 << 40, 1 << 60, count), which % 2)
    play_on(tables, ours, theirs, stops=chance.integers(0, _LAST_PLY, count), chance=chance)
    return tables, choices_at(tables, which)


def _round_at(tables: Tables, table: int) -> Round:
    state = deal(RULES, stream(int(tables.seeds[table]), 0))[0]
    hands = [tiles_of(hand_of(state.hands, seat)) for seat in range(CUBAN.players)]
    round_ = Round.from_hands(CUBAN, hands, leader=state.leader)
    for code in tables.moves[table, : tables.lengths[table]]:
        round_ = round_.play(coded_moves(round_)[code])
    return round_
