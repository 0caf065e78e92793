"""Compares the worth of clues in whole numbers, since logarithms may round differently from one machine to the next."""


def worth_at_least(before: int, after: int, tenths: int) -> bool:
    """Whether going from `before` worlds to `after` is worth at least `tenths` of a bit."""
    return before**10 >= after**10 << tenths


def worth_at_most(before: int, after: int, tenths: int) -> bool:
    return before**10 <= after**10 << tenths
