"""The setup screen. It starts from the last game's choices, so a returning group only taps Start."""

from dataclasses import replace
from functools import partial

from kivy.uix.widget import Widget

from engine.text import Text, joined, say
from engine.words import SEAT_NAMES, SEATS, Seat, shown_name
from ui.art.names import STRENGTH_NAMES, facts_name, mode_name
from ui.kit.dialogs import Dialog, Option
from ui.kit.layout import column, grid, row, share
from ui.kit.letters import undrawable
from ui.kit.screen import Screen, Shell
from ui.kit.theme import MUTED, SEAT_COLOURS, style
from ui.kit.widgets import Button, Tap
from ui.ports.settings import OUR_ISLAND
from ui.screens.setup import choosers
from ui.screens.setup.draft import GameDraft
from ui.screens.setup.gallery import IslandGallery, TrackGallery
from ui.screens.setup.seat import SeatScreen
from ui.screens.setup.species import choose_species, species_name, start_with_species
from ui.session.stock import item, usable


class NewGameScreen(Screen):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.draft = GameDraft(shell, self.show)

    def _start(self) -> None:
        draft = self.draft
        if draft.choices.referee and draft.choices.own_deck and any(player.rival for player in draft.choices.players):
            deal = partial(draft.choose, replace(draft.choices, own_deck=False), self._start)
            Dialog(
                self.shell,
                say("Town cards"),
                [say("A rival cannot see your town cards. Let the device deal them.")],
                Option(say("Back"), self.show),
                Option(say("The device deals"), deal, "primary"),
            ).show()
        elif not draft.refused():
            start_with_species(draft)

    def build(self) -> Widget:
        draft, columns = self.draft, 1 if style.portrait else 2
        island = usable(draft.stock.islands, draft.choices.island)
        things = [
            Button(
                shown_name(island.name),
                IslandGallery(draft, self.show, self.show).show,
                icon="island",
                detail=say("Our own island") if island.key == OUR_ISLAND else say("Island"),
            ),
            Button(species_name(draft), partial(choose_species, draft), icon="lost", detail=say("Lost species")),
        ]
        more = Button(say("More options"), partial(choosers.more, draft), detail=self._more(), size=17)
        start = Button(say("Start"), self._start, kind="primary", size=23)
        body = column(
            None if draft.stock.on_table == "nothing" else grid(self._modes(), columns, 72),
            grid(things, columns, 66),
            grid([self._seat(seat) for seat in SEATS], 2 * columns),
            row(more, share(start, 1.5), height=62),
        )
        names = [*island.names, *(player.name or "" for player in draft.choices.players)]
        advice = undrawable(names) or say("Tap a seat to change who plays there.")
        return self.page(say("New game"), body, self.shell.go.title, detail=advice)

    def _more(self) -> Text:
        """What has been chosen behind More options."""
        draft = self.draft
        deck = choosers.deck_name(draft)
        if not draft.choices.own_deck:
            deck = say("Town cards: {deck}", deck=deck)
        refereeing = [choosers.track_name(draft), deck] if draft.choices.referee else []
        return joined(filter(None, [draft.code, *refereeing]), " · ")

    def _modes(self) -> list[Widget]:
        draft = self.draft
        referee: Tap = partial(draft.choose, replace(draft.choices, referee=True))
        duties = say("The device keeps time, tokens, cards and scores.")
        if draft.stock.lacks_track(draft.choices):
            referee = TrackGallery(draft, self.show, self.show, referee=True).show
            duties = say("Enter your board’s time track first.")
        elif draft.stock.on_table is None and item(draft.stock.tracks, draft.choices.track).ours:
            duties = say("The device keeps score, on a time track of our own.")
        return [
            Button(mode_name(True), referee, icon="leader", detail=duties, chosen=draft.choices.referee),
            Button(
                mode_name(False),
                partial(draft.choose, replace(draft.choices, referee=False)),
                icon="conference",
                detail=say("The device only answers, like the phone app."),
                chosen=not draft.choices.referee,
            ),
        ]

    def _seat(self, seat: Seat) -> Widget:
        player = next((player for player in self.draft.choices.players if player.seat == seat), None)
        edit = SeatScreen(self.draft, seat).show
        if player is None:
            return Button(SEAT_NAMES[seat], edit, icon="plus", detail=say("Empty"), stacked=True, colour=MUTED, size=22)
        role = STRENGTH_NAMES[player.rival] if player.rival else say("With notebook") if player.notebook else None
        who = joined(filter(None, [player.name, role]), " · ") if player.name or role else say("Player")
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
