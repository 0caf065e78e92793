"""The setup screen. It starts from the last game's choices, so a returning group only taps Start."""

from dataclasses import replace
from functools import partial

from kivy.uix.widget import Widget

from engine.errors import Refused
from engine.text import Text, joined, say
from engine.words import SEAT_NAMES, SEATS, Seat, shown_name
from ui.art.names import STRENGTH_NAMES, facts_name, mode_name
from ui.kit.layout import column, grid, row, share
from ui.kit.screen import Screen, Shell
from ui.kit.theme import MUTED, SEAT_COLOURS, style
from ui.kit.widgets import Button
from ui.screens.setup import choosers
from ui.screens.setup.draft import GameDraft, usable
from ui.screens.setup.seat import SeatScreen


class NewGameScreen(Screen):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.draft = GameDraft(shell, self.show)

    def _start(self) -> None:
        try:
            self.shell.go.start_game(self.draft.order(), self.show)
        except Refused as refusal:
            self.shell.remark(refusal.reason)

    def build(self) -> Widget:
        choices = self.draft.choices
        modes = [
            self._mode(True, say("The device keeps time, tokens, cards and scores.")),
            self._mode(False, say("The device only answers, like the phone app.")),
        ]
        species = shown_name(usable(self.draft.species, choices.species).name) if choices.species else say("Random")
        things = [
            Button(
                shown_name(usable(self.draft.islands, choices.island).name),
                partial(choosers.island, self.draft),
                icon="island",
                detail=say("Island"),
            ),
            Button(species, partial(choosers.species, self.draft), icon="lost", detail=say("Lost species")),
        ]
        columns = 1 if style.portrait else 2
        more = Button(say("More options"), partial(choosers.more, self.draft), detail=self._more(), size=17)
        start = Button(say("Start"), self._start, kind="primary", size=23)
        body = column(
            grid(modes, columns, 72),
            grid(things, columns, 66),
            grid([self._seat(seat) for seat in SEATS], 2 * columns),
            row(more, share(start, 1.5), height=62),
        )
        return self.page(
            say("New game"), body, self.shell.go.title, detail=say("Tap a seat to change who plays there.")
        )

    def _more(self) -> Text:
        """What has been chosen behind More options."""
        choices = self.draft.choices
        deck = (
            say("We use our own cards") if choices.own_deck else shown_name(usable(self.draft.decks, choices.deck).name)
        )
        refereeing = [shown_name(usable(self.draft.tracks, choices.track).name), deck] if choices.referee else []
        return joined(filter(None, [self.draft.code, *refereeing]), " · ")

    def _mode(self, referee: bool, detail: Text) -> Widget:
        chosen = self.draft.choices.referee == referee
        icon = "leader" if referee else "conference"
        return Button(
            mode_name(referee),
            partial(self.draft.choose, replace(self.draft.choices, referee=referee)),
            icon=icon,
            detail=detail,
            chosen=chosen,
        )

    def _seat(self, seat: Seat) -> Widget:
        player = next((player for player in self.draft.choices.players if player.seat == seat), None)
        edit = SeatScreen(self.draft, seat).show
        if player is None:
            return Button(SEAT_NAMES[seat], edit, icon="plus", detail=say("Empty"), stacked=True, colour=MUTED, size=22)
        who = (
            STRENGTH_NAMES[player.rival] if player.rival else say("With notebook") if player.notebook else say("Player")
        )
        return Button(
            SEAT_NAMES[seat],
            edit,
            icon="rival" if player.rival else "player",
            detail=joined([who, facts_name(player.facts)], "\n"),
            stacked=True,
            chosen=True,
            colour=SEAT_COLOURS[player.colour],
            size=22,
        )
