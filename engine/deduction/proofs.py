"""Finds the fewest clues that leave none of some set of worlds.

A *gap* is a set of clues of which every proof needs one. The smallest choice that meets all the gaps known so far is
either a proof, and then a smallest one, or shows a new gap. Sets of clues are integers, with a bit for each clue.
"""

from collections.abc import Sequence

from engine.puzzle.worlds import WorldMask

_MOST_STEPS = 2500


def smallest_proof(doubt: WorldMask, clues: Sequence[WorldMask], most: int | None = None) -> list[int] | None:
    """The places in `clues` of a proof that no world of `doubt` fits, or None if there is none of at most `most`.

    None of its clues can be dropped. It is the smallest unless the search runs out of steps. Earlier clues win ties.
    """
    if _left(doubt, clues, range(len(clues))):
        return None
    best = _pruned(doubt, clues)
    most = len(best) if most is None else most
    search, size = _Gaps(), 0
    while size < len(best) and size <= most and search.steps < _MOST_STEPS:
        chosen = search.meeting(search.gaps, size)
        if chosen is None:
            size += 1
        elif left := _left(doubt, clues, chosen):
            search.add(_gap(left, clues))
        else:
            best = sorted(chosen)
    return best if len(best) <= most else None


def _left(worlds: WorldMask, clues: Sequence[WorldMask], chosen: Sequence[int]) -> WorldMask:
    for place in chosen:
        worlds &= clues[place]
    return worlds


def _pruned(doubt: WorldMask, clues: Sequence[WorldMask]) -> list[int]:
    """Drop every clue that the rest can do without, the last first."""
    before = [doubt]
    for clue in clues:
        before.append(before[-1] & clue)
    kept: list[int] = []
    for place in reversed(range(len(clues))):
        if _left(before[place], clues, kept):
            kept.append(place)
    return kept[::-1]


def _gap(left: WorldMask, clues: Sequence[WorldMask]) -> int:
    """Take on every clue that still leaves one of these worlds. The others are a gap."""
    gap = 0
    for place, clue in enumerate(clues):
        if fewer := left & clue:
            left = fewer
        else:
            gap |= 1 << place
    return gap


class _Gaps:
    """The gaps found so far, smallest first, and the search for clues that meet them all."""

    def __init__(self) -> None:
        self.gaps: list[int] = []
        self.steps = 0

    def add(self, gap: int) -> None:
        self.gaps = sorted([*self.gaps, gap], key=int.bit_count)
        self.steps += 20

    def meeting(self, gaps: list[int], size: int, barred: int = 0) -> list[int] | None:
        """At most `size` clues, none of them `barred`, with one in each gap."""
        if not gaps:
            return []
        self.steps += 1
        if self.steps > _MOST_STEPS or _apart(gaps, barred) > size:
            return None
        choices = gaps[0] & ~barred
        while choices:
            clue = choices & -choices
            rest = self.meeting([gap for gap in gaps if not gap & clue], size - 1, barred)
            if rest is not None:
                return [clue.bit_length() - 1, *rest]
            choices ^= clue
            barred |= clue
        return None


def _apart(gaps: list[int], barred: int) -> int:
    """How many of the gaps share no clue, and so need one each."""
    count = used = 0
    for gap in gaps:
        if not gap & used:
            count += 1
            used |= gap & ~barred
    return count
