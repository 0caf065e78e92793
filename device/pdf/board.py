"""The board: the island with north up, and the time track."""

from math import ceil

from device.pdf.island_map import MAP_KEY, draw_compass, draw_island, draw_key
from device.pdf.pen import Frame, Pen
from engine.game.track import Phase, SightingPhase, Stop, Track
from engine.puzzle.island import Island
from engine.text import joined, say
from engine.words import shown_name

_MOST_IN_A_ROW = 16
_LEADER_SHADE = 0.85
_TRACK_KEY = [
    ("leader", say("Grey spaces are the leader’s. Players skip them.")),
    ("sighting", say("Sightings: place under the first number, reveal the second.")),
    ("conference", say("Conference, on the first lap only.")),
    ("town", say("Town tokens return.")),
    ("camera", say("Camera tokens return.")),
    ("time", say("Start on 0. After the last space, go round again.")),
]


def draw_board(pen: Pen, page: Frame, island: Island, track: Track) -> None:
    spaces: list[int | Stop] = []
    for space in range(track.spaces):
        spaces += [space, *(stop for stop in track.stops if stop.after == space)]
    rows = ceil(len(spaces) / _MOST_IN_A_ROW)
    track_height = rows * (20 if rows <= 3 else 16)

    head, page = page.cut_top(20)
    words, compass = head.cut_left(head.width - 34, 2)
    name, key = words.cut_top(13)
    pen.write(shown_name(island.name), name, 8)
    draw_key(pen, key.columns(len(MAP_KEY)), MAP_KEY)
    draw_compass(pen, compass, "S")
    land, page = page.cut_top(page.height - track_height - 25)
    draw_island(pen, land, island, "S", for_notes=False)

    heading, page = page.cut_top(7)
    caption = say("Time track: {name}", name=shown_name(track.name))
    if track.ours:
        caption = joined([caption, say("This track is our own, not the published one.")], "  ·  ")
    pen.write(caption, heading, 3.3)
    lanes, key = page.cut_top(track_height)
    cells = [cell for lane in lanes.rows(rows) for cell in lane.inset(0.7).columns(ceil(len(spaces) / rows))]
    for cell, each in zip(cells, spaces, strict=False):
        if isinstance(each, Stop):
            _leader_space(pen, cell, each)
        else:
            pen.frame(cell)
            pen.write(str(each), cell.cut_top(7)[0], 4, centred=True)
    draw_key(pen, [cell for row in key.inset(0.7).rows(2) for cell in row.columns(3)], _TRACK_KEY)


def _leader_space(pen: Pen, cell: Frame, stop: Stop) -> None:
    pen.frame(cell, fill=_LEADER_SHADE)
    # A phase with a number takes two lines, its icon and then the number.
    lines = [line for phase in stop.phases for line in _lines(phase)]
    column = Frame.around(cell.middle, cell.width - 1, min(cell.height - 1, 5.5 * len(lines)))
    for row, (is_icon, content) in zip(column.rows(len(lines)), lines, strict=True):
        if is_icon:
            pen.icon(content, row.middle, row.height * 0.92, ground=_LEADER_SHADE)
        else:
            pen.write(content, row, 3.2, centred=True)


def _lines(phase: Phase) -> list[tuple[bool, str]]:
    if isinstance(phase, SightingPhase):
        return [(True, "sighting"), (False, f"{phase.place}/{phase.reveal}")]
    icon, *number = phase.split()
    return [(True, icon), *((False, each) for each in number)]
