"""What a town card is worth to a rival."""

from engine.game import offers
from engine.game.cards import Bonus, Card
from engine.game.view import View
from engine.puzzle.worlds import Worlds
from engine.words import ANIMALS, AREAS

_REPORTED = 0.5
"""The share of the animals that a seat can expect to report."""


def card_points(view: View, table: Worlds, card: Card | None) -> float:
    """The points that a seat can expect from taking `card`."""
    if card is None:
        return 0
    kind = view.rules.cards[card]
    if not isinstance(kind.effect, Bonus):
        # A second copy of a lasting effect adds nothing.
        return 0 if kind.timing == "always" and card in view.board.pawn(view.me).cards else kind.worth.points
    placed = {(token.area, token.animal) for token in view.own_tokens}
    sightings = 0.0
    for area in AREAS:
        for animal in ANIMALS:
            if kind.effect.counted in (animal, view.island.area(area).terrain):
                still_open = offers.tokens_in_hand(view, animal) and area not in dict(view.board.confirmed)
                reported = 1 if (area, animal) in placed else _REPORTED if still_open else 0
                sightings += reported * table.holds(area, animal).bit_count() / len(table)
    return kind.effect.points * sightings


def best_card(view: View, table: Worlds) -> Card | None:
    return max(offers.cards_to_take(view), key=lambda card: card_points(view, table, card))
