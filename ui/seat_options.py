"""How one seat likes to be told its secrets."""

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Any

from engine.text import say
from engine.words import SEAT_NAMES, Seat
from ui.dialogs import Menu, Option
from ui.kit.widgets import Tap
from ui.languages import LANGUAGES
from ui.names import on_or_off

if TYPE_CHECKING:
    from ui.shell import Shell


def show_seat_options(shell: "Shell", seat: Seat, back: Tap, print_map: Tap | None = None) -> None:
    def choose(**changes: Any) -> None:
        settings = shell.host.settings
        shell.change_settings(
            replace(settings, seats={**settings.seats, seat: replace(settings.seats[seat], **changes)})
        )

    def options() -> list[Option]:
        settings = shell.host.settings
        own = settings.seats[seat]
        found = [
            # Choosing the table's language follows the table from then on.
            Option(
                name,
                partial(choose, language=None if code == settings.language else code),
                chosen=code == settings.language_of(seat),
            )
            for code, name in LANGUAGES.items()
        ]
        tap = partial(choose, tap_to_show=not own.tap_to_show)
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
            paper = partial(choose, paper=not own.paper)
            found.append(
                Option(say("Secrets on paper"), paper, detail=on_or_off(own.paper), icon="printer", chosen=own.paper)
            )
        if print_map:
            found.append(Option(say("Print a map with my starting facts"), print_map, icon="island"))
        return found

    menu = Menu(shell, say("{seat}’s language and privacy", seat=SEAT_NAMES[seat]), options, back)
    menu.seat = seat
    menu.show()
