"""Getting the search ready before anybody has to wait for it, one kernel at a time."""

from functools import partial

from doublenine import engine
from doublenine.engine.coverage import back_end
from doublenine.engine.warm import Compile
from doublenine.rules.round import Round
from doublenine.rules.ruleset import Rules


def warm_up(rules: Rules | None = None) -> None:
    """Start to load or compile the search in the background, and return at once.

    Without `rules`, it is the search for Block, Draw, All Fives, All Threes, Cuban and Latin.
    """
    engine.warm_up(TASKS["compact" if rules is None else back_end(rules)])


def is_ready(rules: Rules) -> bool:
    return engine.is_warm(TASKS[back_end(rules)])


def _compile_samplers() -> None:
    from doublenine.engine.inference.decks import compile_samplers

    compile_samplers()


def _search_once(game: str) -> None:
    from doublenine.bots.search.best_move import best_move

    _compile_samplers()
    round_ = Round.deal(Rules.preset(game), seed=0)
    best_move(round_.view(round_.turn), seed=0, effort=0.001, expert=True)


# By back end. Together these call every entry point that the bots and the coach use.
TASKS: dict[str, Compile] = {
    "compact": partial(_search_once, "cuban"),
    "general": partial(_search_once, "bergen"),
    "library": _compile_samplers,
}
