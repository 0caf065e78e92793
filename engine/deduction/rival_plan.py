"""The expert's choice of action: the one after which it expects to be certain soonest, looking moves ahead."""

from dataclasses import replace

from engine.deduction.options import Option, Options
from engine.deduction.outlook import Outlook, P
from engine.deduction.questions import Question
from engine.deduction.rival_cards import best_card, card_points
from engine.game.board import Pawn
from engine.game.commands import Move, VisitTown
from engine.game.view import View
from engine.puzzle.worlds import Worlds


def planned_move(view: View, table: Worlds) -> Move:
    return _Plan(view, table).best().move(view.me)


class _Plan:
    def __init__(self, view: View, table: Worlds) -> None:
        self._view, self._every, self._options = view, table.every, Options(table)
        self._outlook = Outlook(view, table)
        self._card = best_card(view, table)
        self._card_time = P["card"] * card_points(view, table, self._card)
        self._promise: dict[tuple[int, ...], float] = {}
        self._follow_ups: dict[Pawn, list[Option]] = {}

    def best(self) -> Option:
        view, every = self._view, self._every
        pawn = view.board.pawn(view.me)
        options = [
            *self._options.in_the_field(view),
            *self._options.in_town(view, self._card),
            self._options.attempt(view),
        ]
        ranked = sorted(options, key=lambda option: self._one_move(option, every, pawn.time))
        if not P["first"]:
            return ranked[0]
        short = _varied(ranked, P["first"])
        return min(
            short,
            key=lambda option: self._two_moves(option, pawn) + P["mix"] * self._one_move(option, every, pawn.time),
        )

    def _one_move(self, option: Option, worlds: int, now: int) -> float:
        expected = self._outlook.after(option.parts, worlds, now + option.time)
        if isinstance(option.what, VisitTown):
            unhelped = self._outlook.after((worlds,), worlds, now + option.time)
            expected = P["trust"] * expected + (1 - P["trust"]) * unhelped - self._card_time
        return option.time + expected

    def _two_moves(self, option: Option, pawn: Pawn) -> float:
        pawn = self._after(pawn, option)
        follow_ups = self._promising(pawn)

        def then(worlds: int) -> float:
            if self._outlook.is_certain(worlds):
                return 0
            attempt = self._options.attempt(self._view, worlds) if worlds.bit_count() <= 12 else None
            return min(self._one_move(each, worlds, pawn.time) for each in (*follow_ups, attempt) if each)

        expected = sum(part.bit_count() * then(part) for part in option.parts) / self._every.bit_count()
        if isinstance(option.what, VisitTown):
            expected = P["trust"] * expected + (1 - P["trust"]) * then(self._every) - self._card_time
        return option.time + expected

    def _promising(self, pawn: Pawn) -> list[Option]:
        """The second moves that would look best now, which is a cheap way to pass over most of them."""
        if pawn not in self._follow_ups:
            view = replace(self._view, board=self._view.board.with_pawn(pawn))
            cheapest: dict[tuple[int, ...], Option] = {}
            for option in self._options.in_the_field(view):
                if option.time < cheapest.setdefault(option.parts, option).time:
                    cheapest[option.parts] = option
            for parts in cheapest.keys() - self._promise.keys():
                self._promise[parts] = self._outlook.after(parts, self._every, self._view.board.pawn(pawn.seat).time)
            ranked = sorted(cheapest.values(), key=lambda option: P["rank"] * option.time + self._promise[option.parts])
            visits = {option.parts: option for option in self._options.in_town(view, self._card)}
            self._follow_ups[pawn] = [*ranked[: P["second"]], *visits.values()]
        return self._follow_ups[pawn]

    def _after(self, pawn: Pawn, option: Option) -> Pawn:
        """The pawn after `option`, with the tokens that the leader will have handed back."""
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
