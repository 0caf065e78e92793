"""What the score pad of Answers only offers, from the public view."""

from collections.abc import Mapping
from dataclasses import replace

from engine.game.cards import CARDS, Card
from engine.game.scoring import Tally
from engine.game.view import View
from engine.text import Text, say
from engine.words import ANIMALS, AREAS

_MOST_COPIES_IN_THE_BOX = 5
"""The box has 18 cards of 14 names, so this bounds any mix."""


def opening_tallies(view: View) -> tuple[Tally, ...]:
    """A tally for each seat: the one last entered, or else what the device saw of its cards and its locating."""
    return view.board.tallies or tuple(
        Tally(pawn.seat, cards=tuple(filter(view.rules.bonus, pawn.cards)), located=pawn.located)
        for pawn in view.board.pawns
    )


def scoring_areas(view: View) -> tuple[int, ...]:
    """The areas where a token can be right. There are none before the reveal."""
    return tuple(area for area, content in zip(AREAS, view.solution or (), strict=False) if content in ANIMALS)


def scoring_cards(view: View) -> Mapping[Card, int]:
    """How many copies of each game-end card a player can hold. Cards that the deck lacks are left out."""
    # One of each only stands in for the box's unknown mix, so it says nothing of cards that the device never dealt.
    unknown = view.own_deck or (view.deck_cards == CARDS and not view.board.row)
    least = _MOST_COPIES_IN_THE_BOX if unknown else 0
    copies = {card: max(least, view.deck_cards.count(card)) for card in view.rules.cards if view.rules.bonus(card)}
    return {card: most for card, most in copies.items() if most}


def locating_points(view: View) -> Mapping[int, Text]:
    """The points that a seat can have for the lost species, fewest first, and how each is earned."""
    rules = view.rules
    ways = {0: say("Did not locate it"), rules.finder_points: say("The finder")}
    for behind, points in rules.late_finder_points.items():
        if points == rules.finder_points:
            ways[points] = say("The finder, or {spaces} spaces behind", spaces=behind)
        else:
            ways[points] = say("Spaces behind the finder: {spaces}", spaces=behind)
    return dict(sorted(ways.items()))


def cycled(tally: Tally, area: int) -> Tally:
    """The tally after a tap on `area`, which goes from nothing to right, to right and first, and back to nothing.

    >>> cycled(cycled(Tally("N"), 8), 8)
    Tally(seat='N', right=(8,), first=(8,), cards=(), located=0)
    """
    right, first = set(tally.right), set(tally.first)
    if area in first:
        right, first = right - {area}, first - {area}
    else:
        (first if area in right else right).add(area)
    return replace(tally, right=tuple(sorted(right)), first=tuple(sorted(first)))
