"""The questions and answers that go into a seat's notes."""

from collections.abc import Iterable

from engine.game.commands import Sighting
from engine.game.routes import Spot
from engine.puzzle.rules import Count, Counted, Guessed, InAreas, Rule
from engine.puzzle.sentences import sentence
from engine.text import Text, joined, listed, say, say_n
from engine.words import ANIMALS, SEAT_NAMES, Look, Seat, shown_name

# Translators: these follow "surveys for".
SOUGHT: dict[Look, Text] = {
    "lory": say("lories"),
    "cuscus": say("cuscuses"),
    "toad": say("toads"),
    "python": say("the python"),
    "appears empty": say("areas that appear empty"),
}


def spot_name(spot: Spot) -> Text:
    return say("area {area}", area=spot) if isinstance(spot, int) else shown_name(spot)


def areas_name(areas: tuple[int, ...]) -> Text:
    return say_n("area {areas}", "areas {areas}", len(areas), areas=listed(areas))


def hint_asked(seat: Seat) -> Text:
    return say("{seat} takes a hint.", seat=SEAT_NAMES[seat])


def survey_answer(answer: Counted) -> Text:
    n = answer.count
    if n == 0:
        return {
            "lory": say("You find no lory."),
            "cuscus": say("You find no cuscus."),
            "toad": say("You find no toad."),
            "python": say("You find no python."),
            "appears empty": say("No area there appears empty."),
        }[answer.look]
    return {
        "lory": say_n("You find {n} lory.", "You find {n} lories.", n),
        "cuscus": say_n("You find {n} cuscus.", "You find {n} cuscuses.", n),
        "toad": say_n("You find {n} toad.", "You find {n} toads.", n),
        "python": say("You find the python."),
        "appears empty": say_n("{n} area there appears empty.", "{n} areas there appear empty.", n),
    }[answer.look]


def area_holds(area: int, look: Look) -> Text:
    return {
        "lory": say("Area {area} holds a lory.", area=area),
        "cuscus": say("Area {area} holds a cuscus.", area=area),
        "toad": say("Area {area} holds a toad.", area=area),
        "python": say("Area {area} holds the python.", area=area),
        "appears empty": say("Area {area} appears empty.", area=area),
    }[look]


def guess_answer(answer: Guessed) -> Text:
    guess = answer.guess
    claims = [say("The lost species is in area {area}.", area=guess.area), *(area_holds(*n) for n in guess.neighbours)]
    verdict = say("Right! You said:") if answer.right else say("At least one of these is wrong:")
    return joined([verdict, *claims], "\n")


def sightings_answer(sightings: Iterable[Sighting]) -> Text:
    claims = (area_holds(sighting.area, sighting.animal) for sighting in sightings)
    return joined([say("Your tokens claim:"), *claims], "\n")


def starting_answer(facts: tuple[Rule, ...]) -> Text:
    """The facts gathered by animal, so that twelve of them fit under a hand."""
    absent: dict[str, list[int]] = {animal: [] for animal in ANIMALS}
    others = []
    for fact in facts:
        match fact:
            case Count(content, InAreas(areas), 0, 0) if content in absent:
                absent[content] += areas
            case _:
                others.append(sentence(fact))
    where = {animal: areas_name(tuple(sorted(areas))) for animal, areas in absent.items()}
    lines = {
        "lory": say("No lory in {areas}.", areas=where["lory"]),
        "cuscus": say("No cuscus in {areas}.", areas=where["cuscus"]),
        "toad": say("No toad in {areas}.", areas=where["toad"]),
        "python": say("No python in {areas}.", areas=where["python"]),
    }
    return joined([*(line for animal, line in lines.items() if absent[animal]), *others], "\n")
