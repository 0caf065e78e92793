"""The score pad of Answers only: the table taps in what lies on the board, and the engine does the sums."""

from dataclasses import replace
from functools import partial
from typing import Any

from kivy.uix.widget import Widget

from engine.game.cards import FACES, GAME_END, Card
from engine.game.commands import EnterScores
from engine.game.routes import Spot
from engine.game.scoring import LATE_FINDER_POINTS, Tally
from engine.text import Text, joined, listed, say
from engine.words import ANIMALS, AREAS, NAMES, SEAT_NAMES, Seat
from ui.dialogs import Menu, Option
from ui.kit.layout import bar, column, row, split
from ui.kit.lettering import Paragraph
from ui.kit.theme import MUTED, Rgba
from ui.kit.widgets import Button, Prose
from ui.names import points_name
from ui.play.corrections import seat_tabs
from ui.play.game_screen import GameScreen
from ui.play.sitting import Sitting

_MOST_OF_A_CARD = 3


class ScorePadScreen(GameScreen):
    def __init__(self, sitting: Sitting) -> None:
        super().__init__(sitting)
        board = self.view.board
        known = [
            Tally(p.seat, cards=tuple(c for c in p.cards if c in GAME_END), located=p.located) for p in board.pawns
        ]
        self._tallies = {tally.seat: tally for tally in board.tallies or known}
        self._whose = next(iter(self._tallies))
        self._visited = {self._whose, *(tally.seat for tally in board.tallies)}

    @property
    def accent(self) -> Rgba:
        return self.sitting.colours[self._whose]

    @property
    def _tally(self) -> Tally:
        return self._tallies[self._whose]

    def build(self) -> Widget:
        view, tally = self.view, self._tally
        assert view.solution is not None
        contents = dict(zip(AREAS, view.solution, strict=True))
        animals = [area for area, content in contents.items() if content in ANIMALS]
        island = self.island(
            tap=self._cycle,
            offered=animals,
            marked=tally.right,
            contents=contents,
            pawns={},
            tokens=dict.fromkeys(tally.first, (self._whose,)),
        )
        summary = Prose(
            Paragraph(
                say("Tap each area where this player’s token is right. Tap it again if they were first."), 17, MUTED
            ),
            Paragraph(say("Right: {areas}", areas=listed(tally.right or "–")), 20, space=8),
            Paragraph(say("First: {areas}", areas=listed(tally.first or "–")), 20),
            panel=True,
        )
        extras = row(
            Button(say("Town cards"), self._choose_cards, detail=str(len(tally.cards)), size=17),
            Button(NAMES["lost"], self._choose_located, detail=points_name(tally.located), size=17),
            height=62,
        )
        add_up = partial(self.sitting.play, EnterScores(tuple(self._tallies.values())), view.turn)
        onward = Button(say("Add up everyone"), add_up, kind="primary")
        if seat := next((seat for seat in self._tallies if seat not in self._visited), None):
            onward = Button(say("Next: {seat}", seat=SEAT_NAMES[seat]), partial(self._turn_to, seat), kind="primary")
        panel = column(
            seat_tabs(self.sitting, self._whose, self._turn_to),
            summary,
            extras,
            bar(onward),
        )
        return self.page(say("Score pad"), split(island, panel, 360), self.sitting.show_table)

    def _turn_to(self, seat: Seat) -> None:
        self.change(_whose=seat, _visited={*self._visited, seat})

    def _heading(self, what: Text) -> Text:
        return joined([SEAT_NAMES[self._whose], what], " · ")

    def _set(self, **changes: Any) -> None:
        self._tallies[self._whose] = replace(self._tally, **changes)
        self.shell.redraw()

    def _cycle(self, area: Spot) -> None:
        right, first = set(self._tally.right), set(self._tally.first)
        if area in first:
            right, first = right - {area}, first - {area}
        else:
            (first if area in right else right).add(int(area))
        self._set(right=tuple(sorted(right)), first=tuple(sorted(first)))

    def _choose_cards(self) -> None:
        def one_more(card: Card) -> None:
            cards = self._tally.cards
            self._set(
                cards=(*cards, card) if cards.count(card) < _MOST_OF_A_CARD else tuple(c for c in cards if c != card)
            )

        def option(card: Card) -> Option:
            copies = self._tally.cards.count(card)
            name = joined([f"{copies} ×", FACES[card].title])
            return Option(name, partial(one_more, card), detail=FACES[card].effect, chosen=copies > 0)

        note = say("Tap a card once for each copy that this player holds.")
        Menu(
            self.shell, self._heading(say("Town cards")), lambda: [option(card) for card in GAME_END], self.show, note
        ).show()

    def _choose_located(self) -> None:
        def choose(points: int) -> None:
            self._set(located=points)
            self.show()

        ways = {0: say("Did not locate it")}
        for behind, points in LATE_FINDER_POINTS.items():
            ways[points] = say("Spaces behind the finder: {spaces}", spaces=behind)
        ways[max(ways)] = say("The finder, or 5 spaces behind")
        options = [
            Option(points_name(points), partial(choose, points), detail=way, chosen=points == self._tally.located)
            for points, way in ways.items()
        ]
        Menu(self.shell, self._heading(NAMES["lost"]), lambda: options, self.show).show()
