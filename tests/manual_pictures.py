"""Takes the manual's pictures again: python -m tests.manual_pictures"""

from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image

from tests.table import Table

# isort: split
from engine.deduction.rival import choose_move
from engine.game import commands as c
from engine.game.routes import routes
from tests.ui.playing import begin, choices, make, put_pawn

IMAGES = Path(__file__).parent.parent / "docs/images"


def main(folder):
    table = Table(folder, (1280, 720), printer=True, choices=choices("NESW"))
    begin(table)
    while (board := table.game.view().board).stage != "action" or len(board.tokens) < 3 or board.to_move != "E":
        make(table, choose_move(table.game.view(board.to_move), "beginner"))
    table.picture(IMAGES / "table.png")
    put_pawn(table, "E", 3)
    table.press("E")
    table.tap("Survey by boat")
    table.tap_map(
        *next(
            route
            for route in routes(table.game.view().rules.reach, table.game.puzzle.island, 3, "boat")
            if route[0] == 4
        )
    )
    table.tap("Toad")
    table.picture(IMAGES / "route.png")
    table.tap("Confirm", "Show on screen")
    table.hold("E")
    table.picture(IMAGES / "answer.png")
    printed = sum(isinstance(command, c.SeeAnswer) for command in table.game.commands)
    table.slips(printed)
    table.printer.slips[-1].image().save(IMAGES / "slip.png")
    table.close()
    for name in ("table", "route", "answer"):
        Image.open(IMAGES / f"{name}.png").quantize(255).save(IMAGES / f"{name}.png", optimize=True)


if __name__ == "__main__":
    with TemporaryDirectory() as temporary:
        main(Path(temporary))
