"""The setup screen. It starts from the last game's choices, so a returning group only taps Start."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Any

from kivy.uix.widget import Widget

from engine.text import Text, joined, say
from engine.words import SEAT_NAMES, SEATS, Seat, shown_name
from ui.kit.layout import column, grid, row, share
from ui.kit.theme import MUTED, SEAT_COLOURS, style
from ui.kit.widgets import Button
from ui.names import STRENGTH_NAMES, facts_name, mode_name
from ui.ports import Entry, Item
from ui.screen import Screen
from ui.setup import choosers
from ui.setup.seat import SeatScreen
from ui.setup.starting import start_game

if TYPE_CHECKING:
    from ui.shell import Shell


class NewGameScreen(Screen):
    """`code` is empty for a new puzzle."""

    def __init__(self, shell: "Shell") -> None:
        super().__init__(shell)
        library, last = shell.host.library, shell.host.settings.choices
        self.islands, self.species = library.islands.entries(), library.species.entries()
        self.tracks, self.decks = library.tracks.entries(), library.decks.entries()
        self.code = ""
        self.choices = replace(
            last,
            island=usable(self.islands, last.island).key,
            species=last.species if usable(self.species, last.species).key == last.species else "",
            track=usable(self.tracks, last.track).key,
            deck=usable(self.decks, last.deck).key,
        )

    def choose(self, **changes: Any) -> None:
        self.choices = replace(self.choices, **changes)
        self.shell.redraw()

    def build(self) -> Widget:
        choices = self.choices
        modes = [
            self._mode(True, say("The device keeps time, tokens, cards and scores.")),
            self._mode(False, say("The device only answers, like the phone app.")),
        ]
        species = shown_name(usable(self.species, choices.species).name) if choices.species else say("Random")
        things = [
            Button(
                shown_name(usable(self.islands, choices.island).name),
                partial(choosers.island, self),
                icon="island",
                detail=say("Island"),
            ),
            Button(species, partial(choosers.species, self), icon="lost", detail=say("Lost species")),
        ]
        columns = 1 if style.portrait else 2
        more = Button(say("More options"), partial(choosers.more, self), detail=self._more(), size=17)
        start = Button(say("Start"), partial(start_game, self), kind="primary", size=23)
        body = column(
            grid(modes, columns, 72),
            grid(things, columns, 66),
            grid([self._seat(seat) for seat in SEATS], 2 * columns),
            row(more, share(start, 1.5), height=62),
        )
        return self.page(
            say("New game"), body, self.shell.to_title, detail=say("Tap a seat to change who plays there.")
        )

    def _more(self) -> Text:
        """What has been chosen behind More options."""
        choices = self.choices
        deck = say("We use our own cards") if choices.own_deck else shown_name(usable(self.decks, choices.deck).name)
        refereeing = [shown_name(usable(self.tracks, choices.track).name), deck] if choices.referee else []
        return joined(filter(None, [self.code, *refereeing]), " · ")

    def _mode(self, referee: bool, detail: Text) -> Widget:
        chosen = self.choices.referee == referee
        icon = "leader" if referee else "conference"
        return Button(
            mode_name(referee), partial(self.choose, referee=referee), icon=icon, detail=detail, chosen=chosen
        )

    def _seat(self, seat: Seat) -> Widget:
        player = next((player for player in self.choices.players if player.seat == seat), None)
        edit = SeatScreen(self, seat).show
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


def usable(entries: Sequence[Entry[Item]], key: str) -> Entry[Item]:
    """The entry with that key or, if it has gone or is broken, the first that works."""
    sound = [entry for entry in entries if entry.item]
    return next((entry for entry in sound if entry.key == key), sound[0])
