"""The actions open to a rival, each with its time and with how its answers would split the rival's worlds."""

from collections.abc import Iterator
from itertools import combinations
from typing import NamedTuple

from engine.deduction.belief import best_guess
from engine.deduction.questions import Question, answers, questions
from engine.deduction.rival_titles import likely_answers
from engine.game import offers
from engine.game.cards import Card
from engine.game.commands import Locate, Move, VisitTown
from engine.game.routes import Route, Spot, routes
from engine.game.view import View
from engine.puzzle.dealers import repertoire_of
from engine.puzzle.worlds import Worlds
from engine.words import TOPICS, Look, Seat


class Candidate(NamedTuple):
    """An action that a rival could take. `parts` are the worlds of each answer, which for a town are only a guess."""

    what: Question | VisitTown | Locate
    card: Card | None
    time: int
    end: Spot
    parts: tuple[int, ...]

    def move(self, seat: Seat) -> Move:
        return self.what.move(seat, self.card) if isinstance(self.what, Question) else self.what


class Candidates:
    """Lists candidates over one table of worlds, working out each question once."""

    def __init__(self, table: Worlds) -> None:
        self._table = table
        self._answers: dict[tuple[tuple[int, ...], Look | None], tuple[int, ...]] = {}
        self._research: dict[str, tuple[int, ...]] = {}

    def in_the_field(self, view: View) -> Iterator[Candidate]:
        """Surveys and camera traps, each with any card that makes it cheaper."""
        for (action, end), alike in questions(view.rules.reach, view.island, view.board.pawn(view.me).spot).items():
            if action != "camera" or view.board.pawn(view.me).camera_token:
                card = offers.card_to_spend(view, action, alike[0].route)
                time = offers.cost(view, action, card)
                for question in alike:
                    asked = question.areas, question.look
                    if asked not in self._answers:
                        self._answers[asked] = answers(self._table, *asked)
                    yield Candidate(question, card, time, end, self._answers[asked])

    def attempt(self, view: View) -> Candidate:
        """The likeliest attempt to locate. A failure is an answer too."""
        every = self._table.every
        guess, right = best_guess(self._table, every)
        parts = (right,) if right == every else (right, every ^ right)
        return Candidate(
            Locate(view.me, guess), None, offers.cost(view, "locate"), view.board.pawn(view.me).spot, parts
        )

    def in_town(self, view: View, card: Card | None) -> Iterator[Candidate]:
        """For each town in reach, each choice of topics that goes with taking `card`."""
        if offers.unavailable(view, "town"):
            return
        towns: dict[Spot, Route] = {}
        for route in routes(view.rules.reach, view.island, view.board.pawn(view.me).spot, "town"):
            towns.setdefault(route[-1], route)
        for topics in combinations(offers.topics_left(view), offers.topics_due(view, card)):
            parts: tuple[int, ...] = (self._table.every,)
            for topic in topics:
                if topic not in self._research:
                    title = view.research_titles[TOPICS.index(topic)]
                    self._research[topic] = likely_answers(repertoire_of(view.dealer), self._table, title)
                parts = tuple(both for part in parts for other in self._research[topic] if (both := part & other))
            for town, route in towns.items():
                yield Candidate(VisitTown(view.me, route, topics, card), None, offers.cost(view, "town"), town, parts)
