"""Loading, ahead of a snapshot, what the first move after every later start would wait for."""

import pkgutil
from contextlib import suppress
from importlib import import_module

from doublenine.messages import LANGUAGES, catalogue
from doublenine.service import api

_SERVING = ("rules", "records", "layout", "lessons", "sheet", "service")
_THINKING = ("engine", "bots", "analysis")


def rehearse(*, engine: bool) -> None:
    for part in _SERVING + _THINKING if engine else _SERVING:
        package = import_module(f"doublenine.{part}")
        for module in pkgutil.walk_packages(package.__path__, f"{package.__name__}."):
            # The compiler and the arena need what a device lacks, and it has no use for them.
            with suppress(ImportError):
                if not module.name.endswith("__main__"):
                    import_module(module.name)
    for route in api.routes():
        route.given  # noqa: B018
    for language in LANGUAGES:
        catalogue(language)
