"""The shuffle: Fisher–Yates, fed by a SHA-256 stream. It never changes between releases.

Block `i` of the stream, from 0, is the SHA-256 of the UTF-8 text `doublenine:SEED:i`, where
numbers are written in decimal. It gives sixteen 16-bit big-endian words.
"""

from collections.abc import Iterator
from hashlib import sha256
from itertools import chain, count
from struct import Struct
from typing import TypeVar

Seed = int | str
T = TypeVar("T")

_WORDS = Struct(">16H").unpack
_RANGE = 1 << 16


def stream(seed: Seed) -> Iterator[int]:
    """The endless words of a seed."""
    blocks = (sha256(f"doublenine:{seed}:{block}".encode()).digest() for block in count())
    return chain.from_iterable(map(_WORDS, blocks))


def below(words: Iterator[int], bound: int) -> int:
    """An unbiased number under `bound`: words in the last, partial run of it are skipped."""
    word = next(words)
    while word >= _RANGE - _RANGE % bound:
        word = next(words)
    return word % bound


def shuffle(words: Iterator[int], deck: list[T]) -> None:
    """From the last place down to the second, swap each with one at or before it."""
    safe = _RANGE - len(deck)
    for place, word in zip(range(len(deck) - 1, 0, -1), words, strict=False):
        # `below`, written out for the words that it would never skip.
        other = word % (place + 1) if word < safe else below(chain([word], words), place + 1)
        deck[place], deck[other] = deck[other], deck[place]
