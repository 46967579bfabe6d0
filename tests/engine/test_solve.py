import _thread
import signal
import threading

import pytest

from doublenine import DominoError, Round, Rules, engine
from doublenine.engine import solver
from tests.engine.covered import COMPACT_GAMES, compact_rules, somewhere_in_a_match
from tests.generators import positions, random_round


class TooBig(Exception):
    pass


def minimax(round_, budget):
    """Seat 0's points less seat 1's, by trying everything in the rules library."""
    if next(budget, None) is None:
        raise TooBig
    if round_.is_over:
        return round_.result.points[0] - round_.result.points[1]
    values = [minimax(round_.play(move), budget) for move in round_.legal_moves()]
    return min(values) if round_.turn % 2 else max(values)


def check_from_the_end(round_, seed):
    """Check each position of a random round, back to the first that is too big for minimax."""
    choices = 0
    for position in reversed(list(positions(round_, seed))[:-1]):
        try:
            value = minimax(position, iter(range(400)))
        except TooBig:
            break
        solution = engine.solve(position)
        assert solution.value == (-value if position.turn % 2 else value), position.moves
        assert minimax(position.play(solution.move), iter(range(400))) == value
        choices += len(position.legal_moves()) > 1
    return choices


@pytest.mark.parametrize("game", COMPACT_GAMES)
def test_the_solver_agrees_with_plain_minimax(game):
    two_sided = compact_rules(game, 40, where=lambda rules: len(rules.sides) == 2)
    choices = [check_from_the_end(somewhere_in_a_match(r, s), s) for s, r in enumerate(two_sided)]
    assert sum(choices) > 40


def test_the_value_holds_all_along_the_best_line():
    """Too deep for minimax, and deep enough for the table to be overwritten."""
    round_ = Round.deal(Rules.preset("cuban", hand_size=9), seed=4, leader=0)
    value = engine.solve(round_).value
    while not round_.is_over:
        solution = engine.solve(round_)
        assert solution.value == (-value if round_.turn % 2 else value)
        round_ = round_.play(solution.move)
    assert round_.result.points[0] - round_.result.points[1] == value


def test_keeping_the_other_seat_stuck_beats_playing_the_heavy_tile():
    # After 6-1 the other seat passes again, and 6-5 goes out against 9 + 8 + 0 pips.
    rules = Rules.preset("block", hand_size=3, doubles="line", first_lead="lot")
    round_ = Round.from_hands(rules, ["6-6 6-1 6-5", "5-4 4-4 0-0"]).play("6-6").play("pass")
    solution = engine.solve(round_)
    assert (str(solution.move), solution.value) == ("6-1", 17)


def test_a_long_search_moves_to_the_large_table_and_finds_the_same(monkeypatch):
    round_ = Round.deal(Rules.preset("latin"), seed=1)
    quick = engine.solve(round_)
    monkeypatch.setattr(solver, "_QUICK_NODES", 100)
    monkeypatch.setattr(solver, "_LONG_BITS", 4)
    assert engine.solve(round_).value == quick.value


def test_a_search_can_be_limited_and_the_next_is_sound():
    round_ = Round.deal(Rules.preset("latin"), seed=1)
    before = engine.solve(round_)
    with pytest.raises(DominoError, match="within 50 positions"):
        engine.solve(round_, max_nodes=50)
    assert engine.solve(round_) == before


@pytest.fixture
def ctrl_c_is_heard():
    """A suite that a script starts in the background inherits an ignored Ctrl-C."""
    inherited = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield
    signal.signal(signal.SIGINT, inherited)


def test_ctrl_c_stops_a_search_that_would_take_days(monkeypatch, ctrl_c_is_heard):
    engine.solve(Round.deal(Rules.preset("block"), seed=1))
    monkeypatch.setattr(solver, "_QUICK_NODES", 100)
    monkeypatch.setattr(solver, "_LONG_BITS", 10)
    round_ = Round.deal(Rules.preset("fives", hand_size=27, target=100_000), seed=1)
    threading.Timer(0.3, _thread.interrupt_main).start()
    with pytest.raises(KeyboardInterrupt):
        engine.solve(round_)


def test_three_sides_and_finished_rounds_are_refused():
    with pytest.raises(DominoError, match="has 3 sides"):
        engine.solve(Round.deal(Rules.preset("block", players=3), seed=1))
    with pytest.raises(DominoError, match="over"):
        engine.solve(random_round(Rules.preset("block"), seed=1))
