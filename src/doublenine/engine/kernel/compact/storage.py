"""A state as a NumPy record, for when it must outlive the registers."""

from doublenine.engine.arrays import Record
from doublenine.engine.jit import inline
from doublenine.engine.kernel.compact.ends import Ends
from doublenine.engine.kernel.compact.hands import Hands
from doublenine.engine.kernel.compact.scores import Scores
from doublenine.engine.kernel.compact.state import State

_NAMES = (*Hands._fields, *Ends._fields, "turn", "phase", "leader", *Scores._fields, "passes")
STATE_FIELDS = [(name, "i8") for name in _NAMES]


@inline
def keep(into: Record, state: State) -> None:
    into.held, into.boneyard, into.ones, into.twos, into.fours, into.eights = state.hands
    into.counts, into.plain, into.sides, into.tips, into.spinners, into.total = state.ends
    into.turn, into.phase, into.leader = state.turn, state.phase, state.leader
    into.passes = state.passes
    into.first, into.second, into.third = state.scores


@inline
def kept(row: Record) -> State:
    return State(
        Hands(row.held, row.boneyard, row.ones, row.twos, row.fours, row.eights),
        Ends(row.counts, row.plain, row.sides, row.tips, row.spinners, row.total),
        row.turn,
        row.phase,
        row.leader,
        Scores(row.first, row.second, row.third),
        row.passes,
    )
