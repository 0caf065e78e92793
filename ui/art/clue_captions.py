"""The captions in a clue's picture. They are icons and digits, so they need no language but a compass letter."""

from typing import NamedTuple

from engine.puzzle.rules import DIRECTIONS, Direction
from engine.text import Text
from engine.words import SEATS, Seat
from ui.art.clue_scenes import Amount
from ui.art.names import SEAT_LETTERS


class Figures(NamedTuple):
    """Digits and signs in a caption, where a bare string names an icon."""

    text: str


CaptionPart = str | Figures | Text


def caption_of(amount: Amount) -> list[CaptionPart]:
    least, most = amount.least, amount.most
    match amount.icons:
        case ("locate",):
            return ["tick" if least else "cross"]
        case ("camera", look):
            return ["camera", Figures("="), look]
    number = f"{least}+" if most is None else f"{least}" if least == most else f"{least}–{most}"
    first, *others = amount.icons
    parts: list[CaptionPart] = [Figures(number), first]
    for icon in others:
        parts += [Figures("/"), icon]
    return parts


def pointer(direction: Direction, seat: Seat) -> list[CaptionPart]:
    """A compass needle that points the clue's way, and that way's letter. It is north's needle from another side."""
    letter = SEATS[DIRECTIONS.index(direction)]
    side = SEATS[(SEATS.index(seat) - SEATS.index(letter)) % len(SEATS)]
    return [f"north from {side}", SEAT_LETTERS[letter]]


def length_of(part: CaptionPart) -> float:
    """In heights of the caption. Figures bring their own margin, since an icon may fill its square."""
    return 0.48 * len(part.text) + 0.34 if isinstance(part, Figures) else 1 if isinstance(part, str) else 0.55
