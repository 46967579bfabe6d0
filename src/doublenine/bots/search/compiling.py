"""Getting the search ready, and saying so when somebody has to wait for the compiler."""

import logging
from collections.abc import Callable
from functools import cache, partial

from doublenine.engine.coverage import back_end
from doublenine.engine.warm import Code
from doublenine.messages import Message
from doublenine.rules.errors import DominoError
from doublenine.rules.round import Round
from doublenine.rules.ruleset import Rules

COMPILING = Message("bots.compiling")


def warm_up(rules: Rules | None = None) -> None:
    """Start to load or compile the search in the background, and return at once.

    Without `rules`, it is the search for Block, Draw, All Fives, All Threes, Cuban and Latin.
    """
    (CODE["deep"] if rules is None else _code_for(rules)).start()


@cache
def _log_once() -> None:
    logging.getLogger("doublenine").warning("%s", COMPILING)


def wait_until_ready(rules: Rules, say: Callable[[], object] = _log_once) -> None:
    """`say` is called first if the search has to be compiled. A failed start raises."""
    _code_for(rules).wait(say)


def require_ready(rules: Rules) -> None:
    """For a caller that must not wait: raise `bots.compiling` until the search can be used."""
    if not (code := _code_for(rules)).load():
        code.start()
        raise DominoError(COMPILING.code)


def _code_for(rules: Rules) -> Code:
    name = back_end(rules)
    return CODE["deep" if name == "compact" and rules.partners else name]


def _exercise(game: str | None) -> None:
    from doublenine.engine.inference import sample_decks
    from doublenine.engine.inference.decks import compile_samplers
    from doublenine.engine.search.bridge import bridge_for

    compile_samplers()
    if game:
        round_ = Round.deal(Rules.preset(game), seed=0)
        view = round_.view(round_.turn)
        bridge_for(view).priors(sample_decks(view, 1, 0)[0])


# Between them these call every entry point that the levels and the coach use.
CODE = {
    name: Code(partial(_exercise, game))
    for name, game in {
        "compact": "block",
        "deep": "cuban",
        "general": "bergen",
        "library": None,
    }.items()
}
