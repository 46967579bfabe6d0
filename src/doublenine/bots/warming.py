"""Getting the search ready before anybody has to wait for it."""

from doublenine import engine


def warm_up() -> None:
    """Start to load or compile the search in the background, and return at once."""
    engine.warm_up(_search_once)


def is_ready() -> bool:
    return engine.is_warm(_search_once)


def _search_once() -> None:
    from doublenine.bots.judgement import best_move
    from doublenine.engine.inference.decks import compile_samplers
    from doublenine.rules.round import Round
    from doublenine.rules.ruleset import Rules

    round_ = Round.deal(Rules.preset("cuban"), seed=0)
    compile_samplers()
    best_move(round_.view(round_.turn), seed=0, effort=0.001, expert=True)


# Together these call every entry point that the bots and the coach use.
TASKS = {"compact": _search_once}
