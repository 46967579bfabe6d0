"""Checks on what callers pass to the public functions."""

import hashlib
import numbers
import secrets

from doublenine.rules.errors import DominoError, quoted
from doublenine.rules.shuffle import Seed


def kernel_seed(seed: Seed | None) -> int:
    """Any seed as one word. As in the rules library, a number and its digits are the same seed."""
    if seed is None:
        return secrets.randbits(63)
    if not isinstance(seed, str | numbers.Integral):
        raise DominoError("deal.bad_seed", seed=quoted(seed))
    return int.from_bytes(hashlib.sha256(str(seed).encode()).digest()[:8], signed=True)


def whole_number(name: str, value: object, least: int, most: int) -> int:
    if isinstance(value, numbers.Integral) and least <= int(value) <= most:
        return int(value)
    raise DominoError("engine.out_of_range", name=name, value=quoted(value), least=least, most=most)
