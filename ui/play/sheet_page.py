"""The layout of a screen that gives the island all the room that it can."""

from kivy.uix.widget import Widget

from ui.kit.layout import back_button, bar, column, row, sized
from ui.kit.theme import style
from ui.kit.widgets import Tap

PANEL_WIDTH = 330
_PANEL_HEIGHT = 324


def sheet_page(island: Widget, back: Tap, heading: Widget, corner: Widget | None, *panel: Widget | None) -> Widget:
    """The island at full height beside the heading and the `panel` or, on an upright screen, between them."""
    head = bar(back_button(back), heading, corner)
    if style.portrait:
        return column(head, island, sized(column(*panel), height=_PANEL_HEIGHT))
    return row(island, column(head, *panel, width=PANEL_WIDTH))
