"""Random numbers for the kernel: a counter, scrambled as in wyrand.

A generator is one integer. Each function returns its result and the generator to use next.
"""

from doublenine.engine.intrinsics import nth_bit, popcount, scramble
from doublenine.engine.jit import inline

_STRIDE = 0x2D358DCCAA6C78A5
_SALT = 0x4B33A62ED433D4A3
_STREAM_SALT = 0x4D5A2DA51DE1AA47
_MULTIPLIER, _INCREMENT = 6364136223846793005, 1


@inline
def stream(seed: int, index: int) -> int:
    """The generator for one item of a job, so that results do not depend on who does the work."""
    return scramble(scramble(seed ^ _STRIDE, _SALT) ^ index, _STREAM_SALT) ^ seed


@inline
def random_word(rng: int) -> tuple[int, int]:
    rng += _STRIDE
    return scramble(rng, rng ^ _SALT), rng


@inline
def below(rng: int, limit: int) -> tuple[int, int]:
    """A number from 0 up to a limit that is far below 2**31."""
    word, rng = random_word(rng)
    return (word & 0xFFFFFFFF) * limit >> 32, rng


@inline
def quickly_below(rng: int, limit: int) -> tuple[int, int]:
    """Like `below`, from the high bits of Knuth's congruential generator, for a small limit."""
    rng = rng * _MULTIPLIER + _INCREMENT
    return (rng >> 32 & 0xFFFFFFFF) * limit >> 32, rng


@inline
def uniform(rng: int) -> tuple[float, int]:
    """A number from 0 up to 1."""
    word, rng = random_word(rng)
    return (word & (1 << 53) - 1) / (1 << 53), rng


@inline
def random_subset(rng: int, pool: int, size: int) -> tuple[int, int]:
    """`size` members of a set, all choices being equally likely."""
    rest, members = pool, popcount(pool)
    for taken in range(size):
        rank, rng = below(rng, members - taken)
        rest ^= nth_bit(rest, rank)
    return pool ^ rest, rng
