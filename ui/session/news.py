"""Which of the log's lines hold the table up."""

from collections.abc import Sequence

from engine.game.view import Announcement, View


def is_news(view: View, lines: Sequence[Announcement], rival_next: bool) -> bool:
    """Whether the table has to stop and look at these lines, which it has not heard."""
    # A rival moves at once, so whatever must be moved on the board before that has to be heard first.
    return any(_stops(view, line) or (rival_next and line.chores) for line in lines)


def _stops(view: View, line: Announcement) -> bool:
    if line.kind == "move" and line.seat and view.player(line.seat).rival:
        return bool(line.asked and (line.asked.action != "sightings" or line.asked.areas))
    if line.board and line.board.stage == "over":
        return True
    return bool(line.chores) if line.kind == "leader" else line.kind in ("conference", "sighting", "found")
