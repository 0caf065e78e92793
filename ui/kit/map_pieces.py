"""Draws what lies on one hex, clear of its number. `middle` and `radius` are the hex's, in pixels."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from engine.words import Animal, Seat
from ui.art.geometry import Point
from ui.art.names import SEAT_LETTERS
from ui.kit import paint
from ui.kit.lettering import mark
from ui.kit.theme import CONTENT_COLOURS, GROUND, INK, STRUCK, Rgba, u, words

_BESIDE_AN_ANIMAL = ((0.58, 0.24), (-0.58, 0.24), (0.62, -0.22), (-0.62, -0.22))


class Stack(NamedTuple):
    """The tokens under one `timing` number. Final chances, and tokens that lie face up, have none."""

    seats: Sequence[Seat]
    timing: int | None = None


def draw_pawn(seat: Seat, middle: Point, radius: float, colour: Rgba) -> None:
    paint.disc(middle, radius + u(1.5), GROUND)
    paint.disc(middle, radius, colour)
    mark(words(SEAT_LETTERS[seat]), middle, radius * 1.4, GROUND)


def draw_token(seat: Seat, middle: Point, side: float, colour: Rgba) -> None:
    x, y = middle[0] - side / 2, middle[1] - side / 2
    paint.rounded((x - 1, y - 1, side + 2, side + 2), GROUND, radius=2)
    paint.rounded((x, y, side, side), colour, radius=2)
    mark(words(SEAT_LETTERS[seat]), middle, side * 0.85, GROUND)


def draw_pawns(colours: Mapping[Seat, Rgba], middle: Point, radius: float, beside: bool) -> None:
    """Above the number or, where an animal has pushed that to the top, `beside` the animal."""
    step = min(0.52, 1.3 / len(colours))
    for place, (seat, colour) in enumerate(colours.items()):
        right, up = _BESIDE_AN_ANIMAL[place] if beside else ((place - (len(colours) - 1) / 2) * step, 0.58)
        draw_pawn(seat, (middle[0] + right * radius, middle[1] + up * radius), radius * 0.25, colour)


def draw_stacks(stacks: Sequence[Stack], colours: Mapping[Seat, Rgba], middle: Point, radius: float) -> None:
    """Below the number, oldest first. In a crowd the tokens slide under each other, but no timing number is hidden."""
    side, y = radius * 0.34, middle[1] - radius * 0.55
    tokens, numbers = sum(len(stack.seats) for stack in stacks), sum(stack.timing is not None for stack in stacks)
    step = max(min(side + 1, (radius * 1.5 - numbers * side) / max(tokens, 1)), 2)
    x = middle[0] - (tokens * step + numbers * side) / 2 + side / 2
    for stack in stacks:
        for seat in stack.seats:
            draw_token(seat, (x, y), side, colours[seat])
            x += step
        if stack.timing is not None:
            paint.disc((x, y), side * 0.6, GROUND)
            mark(str(stack.timing), (x, y), side * 1.02, INK)
            x += side


def draw_ruled_out(animals: Sequence[Animal], middle: Point, radius: float) -> None:
    """Struck through, on either side of the number."""
    size = radius * (0.46 if len(animals) < 3 else 0.33)
    for place, animal in enumerate(animals):
        up = 0 if len(animals) < 3 else (0.14, -0.2)[place // 2]
        x, y = middle[0] + (-0.6, 0.6)[place % 2] * radius, middle[1] + up * radius
        paint.disc((x, y), size * 0.62, STRUCK)
        paint.disc((x, y), size * 0.62 - u(1.5), GROUND)
        paint.icon(animal, (x, y), size * 0.92, CONTENT_COLOURS[animal])
        reach = size * 0.4
        paint.line([(x - reach, y + reach), (x + reach, y - reach)], 1.5, STRUCK)
