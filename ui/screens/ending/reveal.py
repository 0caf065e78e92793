"""Where every animal was, and who won."""

from collections.abc import Callable
from functools import partial

from kivy.uix.widget import Widget

from engine.puzzle.worlds import World, lost_area
from engine.text import say
from engine.words import AREAS, Seat, shown_name
from ui.kit.dialogs import confirm
from ui.kit.layout import bar, column, split
from ui.kit.lettering import Paragraph
from ui.kit.map_pieces import Stack
from ui.kit.screen import Shell
from ui.kit.theme import MUTED
from ui.kit.widgets import Button, Prose, Tap
from ui.play.game_screen import GameScreen
from ui.screens.ending.score_pad import ScorePadScreen
from ui.screens.ending.scores import ScoresScreen
from ui.screens.ending.standings import Standings
from ui.screens.ending.story import tell_the_story
from ui.session.access import PublicGame

_REVEAL_SECONDS, _SCORE_SECONDS = 3.5, 2.0


class RevealScreen(GameScreen):
    """When the game has `just_ended`, it uncovers each area, the lost species last, and then the scores."""

    def __init__(
        self, shell: Shell, game: PublicGame, just_ended: bool, result_button: Callable[[Tap], Widget | None]
    ) -> None:
        super().__init__(shell, game)
        self._result_button = result_button
        known = dict(self.view.board.confirmed)
        self._hidden = sorted(set(AREAS) - known.keys(), key=lambda area: (area == lost_area(self._solution), area))
        self._covered = self.state(len(self._hidden) if just_ended else 0)
        self._counted = 0.0 if just_ended else 1.0
        self._standings: Standings | None = None
        self._pad = ScorePadScreen(shell, game, self.show, self._count_again)

    @property
    def faces(self) -> Seat | None:
        """The winner, once the scores are being counted."""
        view = self.view
        winners = view.result.winners if view.result and not self._covered.value else ()
        return next((seat for seat in winners if seat in view.humans), None)

    @property
    def _solution(self) -> World:
        assert self.view.solution is not None
        return self.view.solution

    def entered(self) -> None:
        if self._covered.value:
            self.shell.animate(_REVEAL_SECONDS, self._uncover, self.entered)
        elif self._counted < 1 and self.view.result:
            self.shell.animate(_SCORE_SECONDS, self._count)

    def _uncover(self, progress: float) -> None:
        """The lost species waits through the last fifth."""
        covered = 0 if progress == 1 else max(round(len(self._hidden) * (1 - progress / 0.8)), 1)
        if covered != self._covered.value:
            self._covered.set(covered)

    def _count(self, progress: float) -> None:
        self._counted = progress
        if self._standings:
            self._standings.repaint()

    def _count_again(self) -> None:
        self._counted = 0
        self.show()

    def build(self) -> Widget:
        view, solution = self.view, self._solution
        covered = self._hidden[len(self._hidden) - self._covered.value :]
        contents = {area: content for area, content in zip(AREAS, solution, strict=True) if area not in covered}
        right = {area: [tally.seat for tally in view.board.tallies if area in tally.right] for area in contents}
        tokens = {area: [Stack(seats)] for area, seats in right.items() if seats}
        island = self.island(contents=contents, pawns={}, tokens=tokens)
        species, code = shown_name(view.species.name), say("Game code {code}", code=self.game.code)
        if covered:
            panel = Prose(Paragraph(say("Tap to skip."), 17, MUTED), align="center", panel=True)
            return self.page(species, split(island, panel, 360), detail=code)
        where = say("{species}: area {area}", species=species, area=lost_area(solution))
        return self.page(where, split(island, self._panel(), 360), detail=code)

    def _panel(self) -> Widget:
        view, shell, game = self.view, self.shell, self.game
        outcome: Widget
        if view.result:
            outcome = self._standings = Standings(view, self.colours, lambda: self._counted)
            change = None if view.board.referee else self._pad.show
            scores = Button(say("Score table"), ScoresScreen(shell, game, self.show, change).show, size=17)
        else:
            text = say("Turn over the tokens that are left, and take away the wrong ones.")
            outcome = Prose(Paragraph(text if view.pieces else "", 21), align="center", panel=True)
            scores = Button(say("Score pad"), self._pad.show, kind="primary", size=17)
        another = partial(self._leave, shell.go.another_game)
        return column(
            outcome,
            self._result_button(self.show),
            bar(scores, Button(say("The story of the game"), partial(tell_the_story, shell, game, self.show), size=17)),
            bar(
                Button(say("Main menu"), partial(self._leave, shell.go.title), size=17),
                Button(say("Another game"), another, kind="primary" if view.result else "plain", size=17),
            ),
        )

    def _leave(self, way: Tap) -> None:
        if self._pad.not_added_up:
            lines = [say("The score pad has not been added up, so its entries will be lost.")]
            confirm(self.shell, say("Leave this game?"), lines, say("Leave"), way, self.show)
        else:
            way()
