"""Loading, ahead of a snapshot, what the first move after every later start would wait for."""

from importlib import import_module

from doublenine.messages import LANGUAGES, catalogue
from doublenine.service import api

_ENGINE = (
    "numpy",
    "doublenine.engine.wasm.browser",
    "doublenine.bots.judgement",
    "doublenine.bots.evaluation",
    "doublenine.analysis.reasons",
)


def rehearse(*, engine: bool) -> None:
    for name in _ENGINE if engine else ():
        import_module(name)
    for route in api.routes():
        route.given  # noqa: B018
    for language in LANGUAGES:
        catalogue(language)
