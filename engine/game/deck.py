"""How many of each town card are in play, and its file."""

from dataclasses import dataclass

from engine.game.cards import CARDS, Card
from engine.reading import FORMAT, Data, Field, parse_toml
from engine.text import say

MOST_COPIES = 9


@dataclass(frozen=True)
class Deck:
    """A mix of town cards. `cards` has one entry for each copy, in the order of `CARDS`."""

    name: str
    cards: tuple[Card, ...]


def parse_deck(text: str) -> Deck:
    """The deck in a file's text. Raises `InvalidFile` with every fault."""
    return deck_from_data(parse_toml(text))


def deck_from_data(data: Data) -> Deck:
    file = Field(data)
    fields = file.file("name", "cards")
    name, copies = fields["name"].name(), fields["cards"].table(*CARDS)
    deck = Deck(name, tuple(card for card in CARDS for _ in range(copies[card].number(0, MOST_COPIES, 0))))
    file.finish([] if deck.cards or file.fault_count else [say("The deck needs at least one card.")])
    return deck


def deck_to_data(deck: Deck) -> Data:
    return {"format": FORMAT, "name": deck.name, "cards": {card: deck.cards.count(card) for card in CARDS}}
