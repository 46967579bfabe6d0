"""The service's routes. Every module here is one subject, and has a `router`."""

import pkgutil
from collections.abc import Iterator
from importlib import import_module

from doublenine.service.routing import Route


def routes() -> Iterator[Route]:
    """Each subject is imported only as it is reached."""
    for subject in pkgutil.iter_modules(__path__):
        yield from import_module(f"{__name__}.{subject.name}").router.routes
