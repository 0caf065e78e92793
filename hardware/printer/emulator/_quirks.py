"""The ways in which printers of one family differ."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from hardware.printer_profiles import Profile


@dataclass(frozen=True)
class Quirks:
    """What sets one model apart from its family. `pages` names the encoding on each page that it has."""

    pages: Mapping[int, str] = field(default_factory=lambda: {0: "cp437", 2: "cp850", 16: "cp1252", 19: "cp858"})
    row_time: float = 0.005  # for one pass over a dot row: 25 mm/s
    faint: bool = False  # until ESC 7 has it heat for longer
    tells_lid: bool = True
    one_baud: bool = False  # it makes nonsense of what is sent at another speed


def with_its_page(profile: Profile) -> Quirks:
    """A printer that keeps its accents where the profile expects them."""
    return Quirks({**Quirks().pages, profile.page: profile.encoding})
