"""The expert's choice of action: the one after which it expects to be certain soonest, looking two moves ahead."""

from dataclasses import replace

from engine.deduction.options import Option, Options
from engine.deduction.outlook import Outlook
from engine.deduction.questions import Question
from engine.deduction.rival_cards import best_card, card_points
from engine.game.board import Pawn
from engine.game.commands import Move, VisitTown
from engine.game.view import View
from engine.puzzle.worlds import Worlds

_FIRST_MOVES, _SECOND_MOVES = 12, 24
"""How many of the most promising moves are looked into."""
_FEW_WORLDS = 60
"""With so few the search is cheap and the end is near, so twice as many are."""
_WORLDS_FOR_A_GAMBLE = 12
_TRUST = 0.8
"""How likely research is to tell what its title suggests."""
_TIME_A_POINT = 0.2
_HASTE = 0.1
"""Of two plans that end alike, the one that learns more at once wins, so nothing is put off for ever."""


def planned_move(view: View, table: Worlds) -> Move:
    return _Plan(view, table).best().move(view.me)


class _Plan:
    """Its values are times: what a line of play costs, and what the outlook says is still needed after it."""

    def __init__(self, view: View, table: Worlds) -> None:
        self._view, self._pawn, self._every = view, view.board.pawn(view.me), table.every
        self._options, self._outlook = Options(table), Outlook(view, table)
        self._card = best_card(view, table)
        self._card_time = _TIME_A_POINT * card_points(view, table, self._card)
        self._breadth = 2 if len(table) <= _FEW_WORLDS else 1
        self._promise: dict[tuple[int, ...], float] = {}
        self._follow_ups: dict[Pawn, list[Option]] = {}

    def best(self) -> Option:
        view, options = self._view, self._options
        every = [*options.in_the_field(view), *options.in_town(view, self._card), options.attempt(view)]
        ranked = _varied(sorted(every, key=self._at_once), _FIRST_MOVES * self._breadth)
        return min(ranked, key=lambda option: self._two_moves(option) + _HASTE * self._at_once(option))

    def _at_once(self, option: Option) -> float:
        return self._one_move(option, self._every, self._pawn.time)

    def _one_move(self, option: Option, worlds: int, now: int) -> float:
        expected = self._outlook.after(option.parts, worlds, now + option.time)
        if isinstance(option.what, VisitTown):
            expected = self._visit(expected, self._outlook.after((worlds,), worlds, now + option.time))
        return option.time + expected

    def _two_moves(self, option: Option) -> float:
        pawn = self._after(option)
        follow_ups = self._promising(pawn)

        def then(worlds: int) -> float:
            if not self._outlook.after((worlds,), worlds, pawn.time):
                return 0
            few = worlds.bit_count() <= _WORLDS_FOR_A_GAMBLE or not follow_ups
            gamble = [self._options.attempt(self._view, worlds)] if few else []
            return min(self._one_move(each, worlds, pawn.time) for each in follow_ups + gamble)

        expected = sum(part.bit_count() * then(part) for part in option.parts) / self._every.bit_count()
        if isinstance(option.what, VisitTown):
            expected = self._visit(expected, then(self._every))
        return option.time + expected

    def _visit(self, helped: float, unhelped: float) -> float:
        return _TRUST * helped + (1 - _TRUST) * unhelped - self._card_time

    def _promising(self, pawn: Pawn) -> list[Option]:
        """The second moves that would look best even now, which is a cheap way to pass over most of them."""
        if pawn not in self._follow_ups:
            view = replace(self._view, board=self._view.board.with_pawn(pawn))
            cheapest: dict[tuple[int, ...], Option] = {}
            for option in self._options.in_the_field(view):
                if option.time < cheapest.setdefault(option.parts, option).time:
                    cheapest[option.parts] = option
            for parts in cheapest.keys() - self._promise.keys():
                self._promise[parts] = self._outlook.after(parts, self._every, self._pawn.time)
            ranked = sorted(cheapest.values(), key=lambda option: option.time + self._promise[option.parts])
            visits = {option.parts: option for option in self._options.in_town(view, self._card)}
            self._follow_ups[pawn] = [*ranked[: _SECOND_MOVES * self._breadth], *visits.values()]
        return self._follow_ups[pawn]

    def _after(self, option: Option) -> Pawn:
        """The pawn after `option`, with the tokens that the leader will have handed back."""
        pawn = self._pawn
        what, cards = option.what, tuple(card for card in pawn.cards if card != option.card)
        pawn = replace(pawn, spot=option.end, time=pawn.time + option.time, cards=cards)
        if isinstance(what, VisitTown):
            cards = (*cards, what.card) if what.card else cards
            pawn = replace(pawn, town_token=False, topics=pawn.topics + what.topics, cards=cards)
        elif isinstance(what, Question) and what.action == "camera":
            pawn = replace(pawn, camera_token=False)
        number = self._view.board.leader
        while (stop := self._view.track.stop(number)).after < pawn.time:
            town, camera = "town" in stop.phases, "camera" in stop.phases
            pawn = replace(pawn, town_token=pawn.town_token or town, camera_token=pawn.camera_token or camera)
            number += 1
        return pawn


def _varied(ranked: list[Option], most: int) -> list[Option]:
    """The first `most`, leaving out any that learns the same as an earlier one and ends in the same spot."""
    distinct: dict[object, Option] = {}
    for option in ranked:
        distinct.setdefault((frozenset(option.parts), option.end, option.time), option)
        if len(distinct) == most:
            break
    return list(distinct.values())
