"""Puts the pages together."""

from gettext import NullTranslations
from io import BytesIO

from reportlab.lib.pagesizes import A4, LETTER
from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas

from device.pdf.board import draw_board
from device.pdf.note_sheet import draw_note_sheet
from device.pdf.pen import Frame, Pen
from engine.game.track import Track
from engine.puzzle.island import Island
from engine.words import SEATS

_PAPERS = {"a4": A4, "letter": LETTER}
_MARGIN = 10


def print_and_play(island: Island, track: Track, paper: str, translations: NullTranslations) -> bytes:
    """A PDF of five pages: the board, then the note sheets of North, East, South and West."""
    width, height = _PAPERS[paper]
    pdf = BytesIO()
    canvas = Canvas(pdf, pagesize=(width, height), invariant=True)
    canvas.setTitle(island.name)
    canvas.setAuthor("Lost Species Companion")
    pen, page = Pen(canvas, translations), Frame(0, 0, width / mm, height / mm).inset(_MARGIN)
    draw_board(pen, page, island, track)
    canvas.showPage()
    for seat in SEATS:
        draw_note_sheet(pen, page, island, seat)
        canvas.showPage()
    canvas.save()
    return pdf.getvalue()
