"""How one seat likes to be told its secrets."""

from dataclasses import replace
from functools import partial

from engine.text import say
from engine.words import SEAT_NAMES, Seat
from ui.art.languages import LANGUAGES
from ui.art.names import on_or_off
from ui.kit.dialogs import Menu, Option
from ui.kit.screen import Shell
from ui.kit.widgets import Tap
from ui.ports.settings import SeatSettings


def show_seat_options(shell: Shell, seat: Seat, back: Tap, print_map: Tap | None = None) -> None:
    def choose(own: SeatSettings) -> None:
        shell.change_settings(replace(shell.host.settings, seats={**shell.host.settings.seats, seat: own}))

    def options() -> list[Option]:
        settings = shell.host.settings
        own = settings.seats[seat]
        found = [
            # Choosing the table's language follows the table from then on.
            Option(
                name,
                partial(choose, replace(own, language=None if code == settings.language else code)),
                chosen=code == settings.language_of(seat),
            )
            for code, name in LANGUAGES.items()
        ]
        tap = partial(choose, replace(own, tap_to_show=not own.tap_to_show))
        found.append(
            Option(
                say("Tap to look, instead of holding"),
                tap,
                detail=on_or_off(own.tap_to_show),
                icon="sighting",
                chosen=own.tap_to_show,
            )
        )
        if shell.host.paper.fitted:
            paper = partial(choose, replace(own, paper=not own.paper))
            found.append(
                Option(say("Secrets on paper"), paper, detail=on_or_off(own.paper), icon="printer", chosen=own.paper)
            )
        if print_map:
            found.append(Option(say("Print a map with my starting facts"), print_map, icon="island"))
        return found

    menu = Menu(shell, say("{seat}’s language and privacy", seat=SEAT_NAMES[seat]), options, back)
    menu.seat = seat
    menu.show()
