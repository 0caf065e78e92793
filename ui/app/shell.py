"""The one widget on the window. It shows a screen, and brings it touches, seat buttons and the passing of time."""

import threading
import time
from collections.abc import Callable
from random import Random, SystemRandom
from typing import Any, TypeVar

from kivy.clock import Clock
from kivy.uix.widget import Widget

from engine.errors import EngineError
from engine.text import Text, say
from engine.words import SEAT_NAMES, Seat
from ui.app.mishaps import log_mishap
from ui.app.router import Router
from ui.art.languages import translations
from ui.hands.presses import Echoes, Holds
from ui.kit import paint
from ui.kit.dialogs import Dialog, Option
from ui.kit.layout import lay_out
from ui.kit.lettering import Paragraph
from ui.kit.screen import Screen
from ui.kit.theme import GAP, GROUND, INK, faded, style, u
from ui.kit.widgets import Painted
from ui.ports.errors import DeviceError
from ui.ports.host import Device
from ui.ports.settings import Settings

_T = TypeVar("_T")

_TICK = 0.25
_REMARK_SECONDS = 5.0


class _Overlay(Painted):
    """A passing remark over the heading, and the dark of an idle screen."""

    remark: Text | None = None
    dark = False

    def paint(self) -> None:
        if self.remark:
            # Clear of the heading's buttons: between them where there is room, and otherwise under them.
            left, right, down = (GAP, GAP, 64) if style.portrait else (68, 124, GAP)
            box = self.x + u(left), self.top - u(down + 54), self.width - u(left + right), u(54)
            paint.rounded(box, INK)
            self.write(
                [Paragraph(self.remark, 18, GROUND, True)], (box[0] + u(10), box[1], box[2] - u(20), box[3]), "center"
            )
        if self.dark:
            paint.fill(self.box, faded(GROUND, 0.8))


class WindowShell(Widget):
    """Shows one screen at a time, and brings it the players' input. `ui.kit.screen.Shell` has what screens may ask.

    `random` picks codes, turn order and the places of secret choices.
    """

    def __init__(self, host: Device, now: Callable[[], float] = time.monotonic, random: Random | None = None) -> None:
        super().__init__()
        self.host, self.now, self.random = host, now, random or SystemRandom()
        self.go, self.screen = Router(self, host), Screen(self)
        self.holds = Holds()
        self.working = 0
        self._echoes = Echoes()
        self._overlay = _Overlay()
        self._remark_until = 0.0
        self._last_input = now()
        self._print_jobs: dict[int, Callable[[Text | None], object]] = {}
        self._ticker = Clock.schedule_interval(lambda _: self.tick(), _TICK)
        self._resized = Clock.create_trigger(lambda _: self.redraw(), -1)
        self.bind(size=self._resized)

    def close(self) -> None:
        self._ticker.cancel()
        self._resized.cancel()
        self.screen.left()

    # Screens

    def show(self, screen: Screen) -> None:
        self.screen.left()
        self.screen, self._overlay.remark = screen, None
        self.redraw()
        screen.entered()

    def redraw(self) -> None:
        self._resized.cancel()
        style.portrait = self.height > self.width
        style.scale = min(min(self.size) / 480, max(self.size) / (853 if style.portrait else 800))
        style.accent = self.screen.accent
        style.translations = translations(self.host.settings.language_of(self.screen.seat))
        # Cleared first, so that a screen that fails to build cannot leave the last one's secret showing.
        self.clear_widgets()
        self.canvas.before.clear()
        with self.canvas.before:
            paint.fill((*self.pos, *self.size), GROUND)
        body = self.screen.build()
        body.pos, body.size = (self.x + u(GAP), self.y + u(GAP)), (self.width - 2 * u(GAP), self.height - 2 * u(GAP))
        self._overlay.pos, self._overlay.size = self.pos, self.size
        self.add_widget(body)
        self.add_widget(self._overlay)
        lay_out(self)

    def remark(self, text: Text | None) -> None:
        self._overlay.remark, self._remark_until = text, self.now() + _REMARK_SECONDS
        self._overlay.repaint()

    def change_settings(self, settings: Settings) -> None:
        try:
            self.host.change_settings(settings)
        except DeviceError as error:
            self.remark(error.reason)
        self.redraw()

    def recover(self, error: BaseException) -> None:
        """Land calmly after a bug."""
        log_mishap(error)
        options = [Option(say("Main menu"), self.go.title)]
        if self.go.in_game:
            options.append(Option(say("Resume the game"), self.go.table, "primary"))
        lines = [say("Every move that was announced still stands.")] if self.go.in_game else []
        self.screen = Screen(self)  # the faulty one may not even manage to leave
        Dialog(self, say("Something went wrong"), lines, *options).show()

    # Slow things

    def work(
        self, job: Callable[[], _T], done: Callable[[_T], object], failed: Callable[[Text], object] | None = None
    ) -> None:
        def finish(result: Any, error: Exception | None) -> None:
            self.working -= 1
            if error is None:
                done(result)
            elif failed and isinstance(error, EngineError):
                failed(error.reason)
            else:
                raise error

        def run() -> None:
            outcome: tuple[Any, Exception | None]
            try:
                outcome = job(), None
            except Exception as error:
                outcome = None, error
            Clock.schedule_once(lambda _: finish(*outcome))

        self.working += 1
        threading.Thread(target=run, name="thinking", daemon=True).start()

    def await_print(self, job: int, done: Callable[[Text | None], object] | None = None) -> None:
        self._print_jobs[job] = done or self.remark

    def printed(self, job: int, fault: Text | None) -> None:
        if done := self._print_jobs.pop(job, None):
            done(fault)

    def tick(self) -> None:
        now = self.now()
        for seat, source in self.holds.overdue(now):
            self.seat_up(seat, source)
        if self._overlay.remark and now > self._remark_until:
            self.remark(None)
        self.screen.tick()
        if not self._overlay.dark and 0 < self.host.settings.dim_after < now - self._last_input:
            self._set_dark(True)

    # Input

    def seat_down(self, seat: Seat, source: str = "pin") -> None:
        if self.holds.press(seat, source, self.now()) and not self.wake():
            self.screen.seat_pressed(seat)

    def seat_up(self, seat: Seat, source: str = "pin") -> None:
        self.holds.release(seat, source)
        self.screen.seat_released(seat)

    def seat_stuck(self, seat: Seat) -> None:
        self.seat_up(seat)
        self.remark(say("{seat}’s button seems stuck. The one on the screen still works.", seat=SEAT_NAMES[seat]))

    def wake(self) -> bool:
        self._last_input, was_dark = self.now(), self._overlay.dark
        if was_dark:
            self._set_dark(False)
        return was_dark

    def on_touch_down(self, touch: Any) -> bool:
        if getattr(touch, "is_mouse_scrolling", False) or self._echoes.is_echo(touch.pos, self.now(), u(1)):
            return True
        woke, screen = self.wake(), self.screen
        if not woke:
            super().on_touch_down(touch)
        touch.ud["screen"] = screen
        if "seat" in touch.ud:
            self.seat_down(touch.ud["seat"], "touch")
        self._echoes.touched(touch.pos, self.now(), woke or self.screen is not screen)
        return True

    def on_touch_up(self, touch: Any) -> bool:
        screen = self.screen
        if "seat" in touch.ud:
            self.seat_up(touch.ud["seat"], "touch")
        elif "target" in touch.ud and touch.ud["screen"] is screen:
            if self._overlay.remark:
                self.remark(None)
            super().on_touch_up(touch)
            still_there = any(getattr(w, "likeness", None) == touch.ud["target"][0] for w in self.walk(restrict=True))
            self._echoes.touched(touch.pos, self.now(), self.screen is not screen or not still_there)
        return True

    def _set_dark(self, dark: bool) -> None:
        self._overlay.dark = dark
        self._overlay.repaint()
        self.host.dim(dark)
