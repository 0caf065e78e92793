"""The 14 town cards and what each one does."""

from dataclasses import dataclass
from typing import Literal, get_args

from engine.text import Text, say
from engine.words import Animal, Terrain

Card = Literal[
    "Birders",
    "Hill Guardians",
    "Hills Expert",
    "Invasive Toad Fighters",
    "Marsupial Conservationists",
    "Messenger",
    "Pathfinder",
    "Predator Preservation Group",
    "Rainforest Expert",
    "Rainforest Protectors",
    "Swamp Expert",
    "Swamp Stewards",
    "Town Elder",
    "Trailblazer",
]
CARDS: tuple[Card, ...] = get_args(Card)

INSTANT: frozenset[Card] = frozenset({"Messenger", "Town Elder"})
EXPERTS: dict[Terrain, Card] = {"hills": "Hills Expert", "rainforest": "Rainforest Expert", "swamp": "Swamp Expert"}
GAME_END: dict[Card, tuple[Animal | Terrain, int]] = {
    "Birders": ("lory", 1),
    "Marsupial Conservationists": ("cuscus", 1),
    "Invasive Toad Fighters": ("toad", 2),
    "Predator Preservation Group": ("python", 3),
    "Hill Guardians": ("hills", 1),
    "Rainforest Protectors": ("rainforest", 1),
    "Swamp Stewards": ("swamp", 1),
}
"""Which right sightings each game-end card counts, and the points for each."""


@dataclass(frozen=True)
class CardFace:
    title: Text
    effect: Text


FACES: dict[Card, CardFace] = {
    "Birders": CardFace(say("Birders"), say("At the end: +1 for each lory you got right.")),
    "Hill Guardians": CardFace(say("Hill Guardians"), say("At the end: +1 for each right token on hills.")),
    "Hills Expert": CardFace(say("Hills Expert"), say("Once: a camera on hills takes 2 time, not 4.")),
    "Invasive Toad Fighters": CardFace(
        say("Invasive Toad Fighters"), say("At the end: +2 for each toad you got right.")
    ),
    "Marsupial Conservationists": CardFace(
        say("Marsupial Conservationists"), say("At the end: +1 for each cuscus you got right.")
    ),
    "Messenger": CardFace(say("Messenger"), say("Now: place one sighting token early.")),
    "Pathfinder": CardFace(say("Pathfinder"), say("Always: going on foot takes 2 time, not 3.")),
    "Predator Preservation Group": CardFace(
        say("Predator Preservation Group"), say("At the end: +3 if you got the python right.")
    ),
    "Rainforest Expert": CardFace(say("Rainforest Expert"), say("Once: a camera in rainforest takes 2 time, not 4.")),
    "Rainforest Protectors": CardFace(
        say("Rainforest Protectors"), say("At the end: +1 for each right token in rainforest.")
    ),
    "Swamp Expert": CardFace(say("Swamp Expert"), say("Once: a camera in swamp takes 2 time, not 4.")),
    "Swamp Stewards": CardFace(say("Swamp Stewards"), say("At the end: +1 for each right token in swamp.")),
    "Town Elder": CardFace(say("Town Elder"), say("Now: research two topics instead of one.")),
    "Trailblazer": CardFace(say("Trailblazer"), say("Once: going on foot takes just 1 time.")),
}
