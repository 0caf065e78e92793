"""Lists a seat's legal moves."""

from collections.abc import Iterator
from itertools import chain, combinations, product

from engine.game import offers
from engine.game.commands import (
    Locate,
    Move,
    ReportSightings,
    SetCamera,
    Sighting,
    SurveyByBoat,
    SurveyOnFoot,
    VisitTown,
)
from engine.game.routes import ACTIONS, Action, routes
from engine.game.view import View
from engine.puzzle.rules import Guess
from engine.words import ANIMALS, AREAS, LOOKS


def legal_moves(view: View) -> Iterator[Move]:
    """Every move that the view's seat may make now. The order of two sightings, topics or neighbours is not varied."""
    view.player(view.me)  # refuses the public view now, not when the first move is taken
    return chain(*(legal_actions(view, action) for action in ACTIONS), legal_reports(view))


def legal_actions(view: View, action: Action) -> Iterator[Move]:
    if offers.unavailable(view, action):
        return
    seat = view.me
    for route in routes(view.rules.reach, view.island, view.board.pawn(seat).spot, action):
        spent = dict.fromkeys((None, offers.card_to_spend(view, action, route)))
        match action:
            case "foot":
                yield from (SurveyOnFoot(seat, route, look, card) for look in LOOKS for card in spent)
            case "boat":
                yield from (SurveyByBoat(seat, route, look) for look in LOOKS)
            case "camera":
                yield from (SetCamera(seat, route, card) for card in spent)
            case "town":
                for card in offers.cards_to_take(view):
                    for topics in combinations(offers.topics_left(view), offers.topics_due(view, card)):
                        yield VisitTown(seat, route, topics, card)
            case "locate":
                yield from (Locate(seat, guess) for guess in _guesses(view))


def legal_reports(view: View) -> Iterator[ReportSightings]:
    if view.board.waiting[:1] != (view.me,):
        return
    yield ReportSightings(view.me)
    most = offers.most_sightings(view)
    every = (Sighting(area, animal) for area in AREAS for animal in ANIMALS)
    singles = [sighting for sighting in every if most and not offers.sighting_fault(view, sighting)]
    for size in range(1, most + 1):
        for chosen in combinations(singles, size):
            if not any(offers.sighting_fault(view, chosen[place], chosen[:place]) for place in range(1, size)):
                yield ReportSightings(view.me, chosen)


def _guesses(view: View) -> Iterator[Guess]:
    for area in AREAS:
        for first, second in combinations(sorted(view.island.adjacent[area]), 2):
            for first_look, second_look in product(LOOKS, repeat=2):
                yield Guess(area, ((first, first_look), (second, second_look)))
