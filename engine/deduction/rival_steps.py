"""The steps of the expert's plans: what it could do next, from where its pawn would then stand."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import combinations, product
from typing import NamedTuple

from engine.deduction.belief import best_guess
from engine.deduction.candidates import Candidate, Candidates
from engine.deduction.outlook import Outlook, Prospects
from engine.deduction.questions import Question
from engine.deduction.rival_cards import best_card, card_points
from engine.deduction.rival_titles import likely_clues
from engine.game import offers
from engine.game.board import Pawn
from engine.game.commands import Locate, VisitTown
from engine.game.routes import shortest_visits
from engine.game.view import View
from engine.puzzle.dealers import repertoire_of
from engine.puzzle.rules import Guessed
from engine.puzzle.worlds import WorldMask, Worlds
from engine.words import TOPICS

_TOPICS, _CLUES = 3, 8
"""How many of the most promising topics are weighed, and how many of the likeliest clues for each."""
_SURPRISE = 1e-6
"""The odds of a clue that was not foreseen, which is taken to tell nothing."""
_TIME_A_POINT = 0.2


class Position(NamedTuple):
    """Where a plan stands: the pawn, the `leader`'s stop, and the `town_phases` passed since it began."""

    pawn: Pawn
    leader: int
    town_phases: int


class PlanStep(NamedTuple):
    """One action in a plan, whose `price` is its time less the worth of a card.

    A visit's parts are clues, which overlap, and so have `odds`.
    """

    option: Candidate
    odds: Sequence[float] | None
    price: float
    then: Position
    prospects: Prospects


class PlanSteps:
    """The actions that the expert weighs, from each position that a plan can reach."""

    def __init__(self, view: View, table: Worlds, outlook: Outlook) -> None:
        self._view, self._table, self._outlook, self._options = view, table, outlook, Candidates(table)
        self.start = Position(view.board.pawn(view.me), view.board.leader, 0)
        self._now = outlook.prospects(self.start.pawn, 0)
        planned = (card for card in offers.cards_to_take(view) if card and view.rules.cards[card].worth.planned)
        cards = (best_card(view, table), *planned)
        self._cards = {card: _TIME_A_POINT * card_points(view, table, card) for card in cards}
        self._clues = {topic: self._likely(topic) for topic in offers.topics_left(view)}
        self._topics = sorted(self._clues, key=self._research_promise)
        self._promise: dict[tuple[int, ...], float] = {}
        self._ranked: dict[object, list[Candidate]] = {}
        self._moved: dict[object, tuple[Position, Prospects]] = {}

    def in_the_field(self) -> list[PlanStep]:
        """Every survey and camera trap that could come first."""
        return [self._step(self.start, option) for option in self._options.in_the_field(self._view)]

    def promising(self, position: Position, most: int) -> list[PlanStep]:
        """The later surveys and cameras that would look best even now, which is a cheap way to pass over most."""
        pawn = position.pawn
        alike = pawn.spot, pawn.cards, pawn.camera_token
        if alike not in self._ranked:
            cheapest: dict[tuple[int, ...], Candidate] = {}
            for option in self._options.in_the_field(self._seen_from(pawn)):
                if option.time < cheapest.setdefault(option.parts, option).time:
                    cheapest[option.parts] = option
            for parts in cheapest.keys() - self._promise.keys():
                self._promise[parts] = self._outlook.after(parts, self._table.every, self._now)
            self._ranked[alike] = sorted(cheapest.values(), key=lambda each: each.time + self._promise[each.parts])
        return [self._step(position, option) for option in self._ranked[alike][:most]]

    def attempt(self, position: Position, worlds: WorldMask) -> PlanStep:
        """The attempt to locate that is likeliest among `worlds`."""
        guess, _ = best_guess(self._table, worlds & self._outlook.fair or worlds)
        right = worlds & self._table.keeping(Guessed(guess, True))
        parts = (right,) if right == worlds else (right, worlds ^ right)
        time = offers.cost(self._view, "locate")
        return self._step(position, Candidate(Locate(self._view.me, guess), None, time, position.pawn.spot, parts))

    def visits(self, position: Position) -> Iterator[PlanStep]:
        pawn, view = position.pawn, self._seen_from(position.pawn)
        if offers.unavailable(view, "town"):
            return
        towns, time = shortest_visits(view.rules.reach, view.island, pawn.spot), offers.cost(view, "town")
        topics_left = [topic for topic in self._topics if topic not in pawn.topics][:_TOPICS]
        # After one visit, there is no knowing which cards the next will offer.
        cards = self._cards if pawn.topics == self.start.pawn.topics else {None: 0.0}
        for card, worth in cards.items():
            for topics in combinations(sorted(topics_left), offers.topics_due(view, card)):
                clues = {self._table.every: 1.0}
                for topic in topics:
                    pairs = product(clues.items(), self._clues[topic].items())
                    both = [(part & other, odds * other_odds) for (part, odds), (other, other_odds) in pairs]
                    clues = self._likeliest(both, _CLUES * len(topics))
                for town, route in towns.items():
                    option = Candidate(VisitTown(view.me, route, topics, card), None, time, town, tuple(clues))
                    yield self._step(position, option)._replace(odds=tuple(clues.values()), price=time - worth)

    def _likely(self, topic: str) -> dict[WorldMask, float]:
        view, title = self._view, self._view.research_titles[TOPICS.index(topic)]
        clues = likely_clues(repertoire_of(view.dealer), view.island, view.species, title)
        return self._likeliest([(self._table.keeping(rule), odds) for rule, odds in clues], _CLUES)

    def _likeliest(self, clues: list[tuple[WorldMask, float]], most: int) -> dict[WorldMask, float]:
        """The worlds of each of the likeliest clues, with its odds."""
        merged: dict[WorldMask, float] = {}
        for part, odds in clues:
            if part:
                merged[part] = merged.get(part, 0) + odds
        kept = dict(sorted(merged.items(), key=lambda clue: -clue[0].bit_count() * clue[1])[:most])
        kept.setdefault(self._table.every, _SURPRISE)
        return kept

    def _research_promise(self, topic: str) -> float:
        clues = self._clues[topic]
        return self._outlook.after(tuple(clues), self._table.every, self._now, tuple(clues.values()))

    def _seen_from(self, pawn: Pawn) -> View:
        return replace(self._view, board=self._view.board.with_pawn(pawn))

    def _step(self, position: Position, option: Candidate) -> PlanStep:
        what = option.what
        alike = position, option.end, option.card, what.action if isinstance(what, Question) else what
        moved = self._moved.get(alike)
        if moved is None:
            then = self._after(position, option)
            # A token that comes back is due to every plan, so to have passed its phase is no gain.
            visits = then.pawn.town_token - then.town_phases
            moved = self._moved[alike] = then, self._outlook.prospects(then.pawn, visits)
        return PlanStep(option, None, option.time, *moved)

    def _after(self, position: Position, option: Candidate) -> Position:
        """With the tokens that the leader will have handed back."""
        pawn, leader, town_phases = position
        what, cards = option.what, tuple(card for card in pawn.cards if card != option.card)
        pawn = replace(pawn, spot=option.end, time=pawn.time + option.time, cards=cards)
        if isinstance(what, VisitTown):
            cards = (*cards, what.card) if what.card else cards
            pawn = replace(pawn, town_token=False, topics=pawn.topics + what.topics, cards=cards)
        elif isinstance(what, Question) and what.action == "camera":
            pawn = replace(pawn, camera_token=False)
        while (stop := self._view.track.stop(leader)).after < pawn.time:
            town, camera = "town" in stop.phases, "camera" in stop.phases
            pawn = replace(pawn, town_token=pawn.town_token or town, camera_token=pawn.camera_token or camera)
            leader, town_phases = leader + 1, town_phases + town
        return Position(pawn, leader, town_phases)
