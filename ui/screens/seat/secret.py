"""The one way in which a secret gets onto the screen.

It shows in a small window, after a fresh press of its owner's button and no other, until release or a time limit.
"""

from collections.abc import Sequence

from kivy.uix.widget import Widget

from engine.game.view import Note
from engine.text import Text, say
from engine.words import SEAT_NAMES, Seat
from ui.kit import paint
from ui.kit.layout import sized
from ui.kit.lettering import Paragraph
from ui.kit.screen import Shell
from ui.kit.theme import GROUND, INK, MUTED, PANEL, style, u
from ui.kit.widgets import Painted, SeatButton, Tap
from ui.play.game_screen import GameScreen
from ui.session.access import SeatGame

WINDOW_WIDTH, WINDOW_HEIGHT = 300, 196
"""58 by 38 mm on a 7-inch panel."""
_GLIMPSE = 0.3


class PrivateScreen(GameScreen):
    """One seat's screen. One that `holds_the_screen` is in the middle of a turn, and no other button takes it away."""

    game: SeatGame
    holds_the_screen = False
    window_height = WINDOW_HEIGHT

    def __init__(self, shell: Shell, game: SeatGame) -> None:
        super().__init__(shell, game)
        self.me, self.name = game.me, SEAT_NAMES[game.me]
        self.showing, self._since = False, 0.0

    @property
    def has_secret(self) -> bool:
        return False

    def discloses(self) -> Sequence[Note]:
        """The answers that the secret would give away."""
        return ()

    def before_showing(self, then: Tap) -> None:
        self.game.see(self.discloses(), then)

    def pass_to(self, seat: Seat) -> None:
        if self.game.news():
            self.shell.go.table()
        else:
            self.shell.go.seat(seat)

    @property
    def _by_tap(self) -> bool:
        return self.shell.host.settings.seats[self.me].tap_to_show

    def seat_pressed(self, seat: Seat) -> None:
        down = self.shell.holds.seats
        if self.showing:
            self._hide()
        elif seat != self.me:
            if self.holds_the_screen:
                self.shell.remark(say("{seat} is using the screen.", seat=self.name))
            elif self.me not in down:
                self.pass_to(seat)
        elif self.has_secret and down != {seat}:
            self.shell.remark(say("Only one button at a time, please."))
        elif self.has_secret:
            self.before_showing(self._open)

    def seat_released(self, seat: Seat) -> None:
        if self.showing and seat == self.me and not self._by_tap:
            self._hide()
            if self.shell.now() - self._since < _GLIMPSE:
                self.shell.remark(say("Keep your button held down while you read."))

    def tick(self) -> None:
        if self.showing and self.shell.now() - self._since >= self.shell.host.settings.show_secret_for:
            self._hide()

    def left(self) -> None:
        self.showing = False

    def changed(self) -> None:
        """Whatever changes closes the window, so that no tap can swap one secret for another."""
        self._hide()

    def _hide(self) -> None:
        self.showing = False
        self.refresh()

    def _open(self) -> None:
        if self.shell.screen is not self:  # the table was asked about saving, so the press is no longer fresh
            self.show()
            return
        self.showing, self._since = True, self.shell.now()
        self.refresh()

    def window(self, secret: Sequence[Paragraph], closed: Text | None = None, icon: str = "sighting") -> Widget:
        """The window, with `secret` in it only while it is showing."""
        return sized(
            SecretWindow(secret) if self.showing else self.closed_window(closed, icon), WINDOW_WIDTH, self.window_height
        )

    def closed_window(self, text: Text | None = None, icon: str = "sighting") -> Widget:
        if self._by_tap:
            usual = say("Cover this with your hand, then press your button.")
        else:
            usual = say("Cover this with your hand, then hold your button.")
        return _ClosedWindow(text or usual, icon)

    def hold_button(self) -> Widget:
        if self._by_tap:
            return SeatButton(
                self.me, say("Hide") if self.showing else say("Tap to look"), holds=True, icon="sighting", size=17
            )
        return SeatButton(self.me, say("Hold to look"), holds=True, icon="sighting", size=17)


class SecretWindow(Painted):
    """Every secret is drawn on the same dark ground, so that its glow tells nothing."""

    def __init__(self, secret: Sequence[Paragraph]) -> None:
        super().__init__()
        self._secret = secret

    def paint(self) -> None:
        paint.rounded(self.box, GROUND)
        paint.rounded(self.box, style.accent, outline=2)
        self.write(self._secret, self.inside(9, 6), "center")


class _ClosedWindow(Painted):
    def __init__(self, text: Text, icon: str) -> None:
        super().__init__()
        self._text, self._icon = text, icon

    def paint(self) -> None:
        paint.rounded(self.box, PANEL)
        paint.rounded(self.box, style.accent, outline=2)
        x, y, width, height = self.inside(16, 10)
        paint.icon(self._icon, (self.center_x, self.center_y + u(54)), u(48), MUTED)
        self.write([Paragraph(self._text, 20, INK)], (x, y, width, height / 2 + u(24)), "center")
