"""The short phrases that come up at every move of every room, worded once."""

from collections.abc import Hashable
from functools import lru_cache

from doublenine.messages import render


@lru_cache(maxsize=1 << 14)
def phrase(code: str, lang: str, /, **params: Hashable) -> str:
    return render(code, lang, **params)
