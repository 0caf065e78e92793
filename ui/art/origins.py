"""What the screens say of where a thing comes from, so that nothing of ours passes for the publisher's."""

from engine.puzzle.island import Island
from engine.text import Text, say
from ui.ports.library import Entry
from ui.ports.settings import OUR_ISLAND, OnTable

BROKEN_FILE = say("This file is broken. The Workshop says why.")
ON_TABLE_NAMES: dict[OnTable, Text] = {
    "published": say("The published game"),
    "printed": say("Our printed set"),
    "nothing": say("No pieces at all"),
}


def island_origin(entry: Entry[Island]) -> Text | str:
    if entry.key == OUR_ISLAND:
        return say("Our own island. It is not on the published board.")
    if entry.bundled:
        return say("One side of the published board, traced from a photograph.")
    side = entry.item and entry.item.side
    return {"easy": say("The easy side"), "hard": say("The hard side")}[side] if side else ""
