"""Loading, ahead of a snapshot, what the first move after every later start would wait for."""

import pkgutil
from contextlib import suppress
from importlib import import_module

from doublenine.messages import LANGUAGES, catalogue
from doublenine.service import api

_THINKING = ("doublenine.engine", "doublenine.bots", "doublenine.analysis")


def rehearse(*, engine: bool) -> None:
    for route in api.routes():
        route.given  # noqa: B018
    for language in LANGUAGES:
        catalogue(language)
    for package in _THINKING if engine else ():
        for module in pkgutil.walk_packages(import_module(package).__path__, f"{package}."):
            # The compiler and the arena need what a device lacks, and it has no use for them.
            with suppress(ImportError):
                if not module.name.endswith("__main__"):
                    import_module(module.name)
