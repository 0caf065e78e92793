"""Game codes: one letter for the dealer's version, then six characters of seed."""

from engine.errors import BadCode
from engine.text import say

ALPHABET = "ACDEFHJKMNPRTWXY34679"
"""No two of these are easily taken for each other, on paper or on a screen."""
CODE_LENGTH = 7
SEEDS: int = len(ALPHABET) ** (CODE_LENGTH - 1)
_VERSION = "A"


def code_for(seed: int) -> str:
    """The newest dealer's code for any whole number."""
    digits = (seed // len(ALPHABET) ** place % len(ALPHABET) for place in reversed(range(CODE_LENGTH - 1)))
    return _VERSION + "".join(ALPHABET[digit] for digit in digits)


def seed_of(code: str) -> int:
    """The seed in a typed code, whatever its case, spaces and hyphens."""
    code = "".join(code.upper().replace("-", " ").split())
    if len(code) != CODE_LENGTH:
        raise BadCode(say("A game code has {length} characters.", length=CODE_LENGTH))
    if not set(code) <= set(ALPHABET):
        raise BadCode(say("A game code uses only these characters: {alphabet}", alphabet=ALPHABET))
    if code[0] != _VERSION:
        raise BadCode(say("This release knows only codes that start with {letter}.", letter=_VERSION))
    seed = 0
    for character in code[1:]:
        seed = seed * len(ALPHABET) + ALPHABET.index(character)
    return seed
