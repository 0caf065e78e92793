"""Who plays at one seat, in which colour and how hard."""

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Any

from kivy.uix.widget import Widget

from engine.game.setup import COLOURS, STRENGTHS, Colour, Player, Strength
from engine.text import Text, say
from engine.words import DIFFICULTIES, SEAT_NAMES, Seat
from ui.kit.layout import blank, column, grid, sized
from ui.kit.theme import COLOUR_NAMES, GOLD, MUTED, SEAT_COLOURS, Rgba, style
from ui.kit.widgets import Button, label
from ui.names import STRENGTH_NAMES, facts_name
from ui.screen import Screen
from ui.seat_options import show_seat_options

if TYPE_CHECKING:
    from ui.setup.new_game import NewGameScreen

_LEVELS = dict(zip(DIFFICULTIES, (say("Easiest"), say("Easy"), say("Hard"), say("Hardest")), strict=True))


class SeatScreen(Screen):
    def __init__(self, setup: "NewGameScreen", seat: Seat) -> None:
        super().__init__(setup.shell)
        self._setup, self._seat = setup, seat

    @property
    def _player(self) -> Player | None:
        return next((player for player in self._setup.choices.players if player.seat == self._seat), None)

    @property
    def accent(self) -> Rgba:
        return SEAT_COLOURS[self._player.colour] if self._player else GOLD

    def build(self) -> Widget:
        player = self._player
        who = [
            Button(say("Empty"), self._leave, chosen=player is None, size=17),
            Button(say("Player"), partial(self._sit, None), chosen=player is not None and not player.rival, size=17),
            *(
                Button(
                    name, partial(self._sit, strength), chosen=player is not None and player.rival == strength, size=16
                )
                for strength, name in zip(STRENGTHS, STRENGTH_NAMES.values(), strict=True)
            ),
        ]
        rows = [_line(say("Who plays here?"), who, 3)]
        if player:
            colours = [
                Button(
                    name,
                    partial(self._paint, c),
                    icon="player",
                    stacked=True,
                    colour=SEAT_COLOURS[c],
                    chosen=c == player.colour,
                    size=15,
                )
                for c, name in COLOUR_NAMES.items()
            ]
            levels = [
                Button(
                    name,
                    partial(self._set, facts=facts),
                    detail=facts_name(facts),
                    chosen=facts == player.facts,
                    size=17,
                )
                for facts, name in _LEVELS.items()
            ]
            rows += [_line(say("Colour"), colours, 6), _line(say("Difficulty: how many starting facts"), levels, 4)]
        if player and not player.rival:
            notebook = partial(self._set, notebook=not player.notebook)
            extras = [
                Button(
                    say("Notebook"),
                    notebook,
                    icon="island",
                    detail=say("It deduces for you. The table is told."),
                    chosen=player.notebook,
                ),
                Button(
                    say("Language and privacy"),
                    partial(show_seat_options, self.shell, self._seat, self.show),
                    icon="settings",
                ),
            ]
            rows.append(_line(say("Help"), extras, 1))
        done = sized(Button(say("Done"), self._setup.show, kind="primary"), width=120)
        return self.page(SEAT_NAMES[self._seat], column(*rows, blank()), None, done)

    def _set(self, **changes: Any) -> None:
        players = self._setup.choices.players
        self._setup.choose(players=tuple(replace(p, **changes) if p.seat == self._seat else p for p in players))

    def _leave(self) -> None:
        self._setup.choose(players=tuple(p for p in self._setup.choices.players if p.seat != self._seat))

    def _sit(self, rival: Strength | None) -> None:
        players = self._setup.choices.players
        if self._player is None:
            colour = next(colour for colour in COLOURS if all(player.colour != colour for player in players))
            self._setup.choose(players=(*players, Player(self._seat, colour)))
        self._set(rival=rival, **({"notebook": False} if rival else {}))

    def _paint(self, colour: Colour) -> None:
        """Whoever has that colour gets this seat's in exchange."""
        assert self._player is not None
        swap = {colour: self._player.colour, self._player.colour: colour}
        self._setup.choose(
            players=tuple(replace(p, colour=swap.get(p.colour, p.colour)) for p in self._setup.choices.players)
        )


def _line(title: Text, buttons: list[Button], upright_columns: int) -> Widget:
    buttons_grid = grid(buttons, upright_columns if style.portrait else len(buttons), 66)
    return sized(
        column(sized(label(title, 16, MUTED), height=22), buttons_grid), height=28 + buttons_grid.height / style.scale
    )
