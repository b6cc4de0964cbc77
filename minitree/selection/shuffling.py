"""NumPy's shuffle, so that a seed picks the same rows here as in scikit-learn.

Python and NumPy use the same generator, the Mersenne Twister, but seed it and draw from it
differently. Nothing here is about trees: a first reading can skip it.
"""

from collections.abc import Iterable
from random import Random

from ..helpers.checks import require_count


def generator(seed: int | None) -> Random:
    """Return a generator in the state of numpy.random.RandomState(seed)."""
    require_count("random_state", seed, least=0, optional=True)
    random = Random()
    if seed is not None:
        if seed >= 2**32:
            raise ValueError(f"random_state must be below 2 ** 32, not {seed}.")
        words = [int(seed)]
        for i in range(1, 624):
            previous = words[-1]
            words.append((1812433253 * (previous ^ (previous >> 30)) + i) % 2**32)
        random.setstate((3, (*words, 624), None))
    return random


def shuffled(items: Iterable[int], random: Random) -> list[int]:
    """Swap each item, last first, with one at or before it (the Fisher-Yates shuffle).

    >>> shuffled(range(10), generator(42))
    [8, 1, 5, 0, 7, 2, 9, 4, 3, 6]
    """
    result = list(items)
    for i in range(len(result) - 1, 0, -1):
        span = 2 ** i.bit_length()
        j = random.getrandbits(32) % span
        while j > i:  # Drawing again keeps every position equally likely.
            j = random.getrandbits(32) % span
        result[i], result[j] = result[j], result[i]
    return result
