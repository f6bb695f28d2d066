"""A simulated class: each pupil's weekly hours of reading and of sport."""

import numpy as np

CENTRES = np.array([[11.0, 3.0], [3.0, 11.0], [10.5, 11.0]])  # readers, athletes, and those who do both
REACH = 2.5  # bounded, so that the three types stay apart whatever the seed


def make_class(pupils: int, seed: int) -> tuple[np.ndarray, np.ndarray]:
    """The hours, and each pupil's true type. The types take turns down the register.

    >>> hours, types = make_class(12, seed=0)
    >>> hours.shape, types[:4].tolist()
    ((12, 2), [0, 1, 2, 0])
    """
    rng = np.random.default_rng(seed)
    types = np.arange(pupils) % len(CENTRES)
    angle, radius = rng.uniform(0, 2 * np.pi, pupils), REACH * np.sqrt(rng.random(pupils))
    return CENTRES[types] + radius[:, None] * np.column_stack([np.cos(angle), np.sin(angle)]), types
