"""Which of the log's lines hold the table up."""

from collections.abc import Sequence

from engine.game.view import Announcement, View


def is_news(view: View, lines: Sequence[Announcement], rival_next: bool) -> bool:
    """Whether the table has to stop and look at these lines, which it has not heard."""
    for line in lines:
        # A rival moves at once, so whatever must be moved on the board before that has to be heard first.
        around_rival = (
            line.kind == "move" and line.seat and (view.player(line.seat).rival or (rival_next and line.chore))
        )
        if around_rival or line.kind in ("leader", "conference", "sighting", "found"):
            return True
    return False
