"""What the screens of a game have in common."""

from typing import Any

from kivy.uix.widget import Widget

from engine.game.board import Board
from engine.game.offers import rival_to_move
from engine.game.view import View
from engine.text import Text, say
from engine.words import SEAT_NAMES, Content, Look, Seat
from ui.kit.layout import sized
from ui.kit.lettering import Paragraph
from ui.kit.theme import GOLD, Rgba, style
from ui.kit.widgets import Prose
from ui.map.island import IslandMap
from ui.map.track import ROW_HEIGHT, TrackStrip
from ui.play.sitting import Sitting
from ui.screen import Screen


class GameScreen(Screen):
    """Without a `seat` it has only the public view, and so cannot show a secret."""

    def __init__(self, sitting: Sitting, seat: Seat | None = None) -> None:
        super().__init__(sitting.shell)
        self.sitting, self.seat = sitting, seat

    @property
    def view(self) -> View:
        return self.sitting.game.view(self.seat)

    @property
    def accent(self) -> Rgba:
        return self.sitting.colours[self.seat] if self.seat else GOLD

    def heading(self, title: Text | str, detail: Text | str) -> Widget:
        if advice := self.sitting.coach(self):
            return Prose(Paragraph(advice, 18, GOLD, bold=True))
        return super().heading(title, detail)

    def island(self, **marks: Any) -> IslandMap:
        return board_map(self.sitting, self.view, self.seat, **marks)

    def time_track(self, board: Board) -> Widget:
        strip = TrackStrip(self.view.track, board, self.sitting.colours)
        return sized(strip, height=ROW_HEIGHT * (2 if style.portrait else 1))


def board_map(sitting: Sitting, view: View, seat: Seat | None = None, **marks: Any) -> IslandMap:
    """The island with what lies openly on it. `marks` go to `IslandMap`, and take the place of these."""
    board = view.board
    tokens: dict[int, list[Seat]] = {}
    for token in board.tokens:
        if board.referee and token.animal is None:
            tokens.setdefault(token.area, []).append(token.seat)
    contents: dict[int, Content | Look] = dict(board.confirmed)
    pieces: dict[str, Any] = {
        "pawns": {pawn.seat: pawn.spot for pawn in board.pawns},
        "tokens": tokens,
        "contents": contents,
    }
    return IslandMap(view.island, seat, colours=sitting.colours, **{**pieces, **marks})


def prompt(view: View) -> Text:
    """What happens next, in one line."""
    board = view.board
    if board.stage in ("reveal", "over"):
        return say("Every move is made.")
    if board.to_move is None:
        return say("On your turn, press your button.")
    name = SEAT_NAMES[board.to_move]
    if rival_to_move(view):
        return say("{seat}, a rival, is next.", seat=name)
    if board.stage == "final chance":
        return say("{seat}, press your button for your final chance.", seat=name)
    if board.stage == "action":
        return say("{seat}, it is your turn. Press your button.", seat=name)
    return say("{seat}, press your button to enter sightings.", seat=name)
