"""A seat names the lost species' area and two of its neighbours, without the table reading any of it."""

from itertools import zip_longest

from kivy.uix.widget import Widget

from engine.game.commands import Locate
from engine.game.offers import guess_area_fault
from engine.game.wording import area_holds, spot_name
from engine.puzzle.rules import Guess
from engine.text import joined, say
from engine.words import LOOKS, Look
from ui.art.names import ACTION_NAMES
from ui.kit.layout import bar, blank, column, split
from ui.kit.lettering import Paragraph
from ui.kit.screen import Shell
from ui.kit.state import State
from ui.kit.widgets import Tap, label
from ui.screens.seat.move_screen import MoveScreen
from ui.screens.seat.pad import SHIELD, area_pad, look_pad
from ui.session.access import SeatGame

_QUESTIONS = (
    say("Which area holds the lost species?"),
    say("Name an area adjacent to the lost species."),
    say("What is in that area?"),
    say("Name another area adjacent to the lost species."),
    say("What is in that second area?"),
)


class LocateScreen(MoveScreen):
    def __init__(self, shell: Shell, game: SeatGame, back: Tap) -> None:
        super().__init__(shell, game, back)
        self._picks: State[tuple[int | Look, ...]] = self.state(())

    @property
    def has_secret(self) -> bool:
        return bool(self._picks.value)

    @property
    def _areas(self) -> list[int]:
        return [pick for pick in self._picks.value if isinstance(pick, int)]

    def build(self) -> Widget:
        step, random = len(self._picks.value), self.shell.random
        back = self.step_back_button(self._picks.setting(self._picks.value[:-1]) if step else None)
        match self._picks.value:
            case (int(area), int(first), str(first_look), int(second), str(second_look)):
                move = Locate(self.me, Guess(area, ((first, first_look), (second, second_look))))
                check = label(say("Check your answer before you confirm."), align="center")
                panel = column(
                    check,
                    self.window(self._so_far()),
                    bar(self.hold_button()),
                    bar(back, self.confirm_button(move, "locate")),
                )
            case _:
                pad = look_pad(random, LOOKS, self._pick) if step in (2, 4) else area_pad(random, self._pick_area)
                question = say(
                    "{step} of {steps}: {question}", step=step + 1, steps=len(_QUESTIONS), question=_QUESTIONS[step]
                )
                panel = column(
                    label(question, 21, bold=True, align="center"),
                    self.window(self._so_far()) if self.showing else pad,
                    bar(back, self.hold_button() if step else blank()),
                )
        return self.move_page(ACTION_NAMES["locate"], split(self.island(), panel), SHIELD)

    def _so_far(self) -> list[Paragraph]:
        picks = self._picks.value
        claims = [say("The lost species is in area {area}.", area=area) for area in picks[:1]]
        looks = [look for pick in picks for look in LOOKS if look == pick]
        for area, look in zip_longest(self._areas[1:], looks):
            claims.append(area_holds(area, look) if look else joined([spot_name(area), "?"], ": "))
        return [Paragraph(claim, 20, space=6) for claim in claims]

    def _pick(self, pick: int | Look) -> None:
        self._picks.set((*self._picks.value, pick))

    def _pick_area(self, area: int) -> None:
        if fault := guess_area_fault(self.view, self._areas, area):
            self.refresh()
            self.shell.remark(fault)
        else:
            self._pick(area)
