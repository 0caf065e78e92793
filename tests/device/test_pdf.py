import random

import pytest
import tomli_w
from pypdf import PdfReader

from device.cli import main
from engine.puzzle.island import Switches
from engine.puzzle.sentences import standing_rules
from tests.engine.puzzle.samples import island_of, random_island
from tests.plain import bundled
from ui.art.languages import LANGUAGES, translations


@pytest.fixture
def pages(tmp_path):
    def write(*flags, **tables):
        for kind, table in tables.items():
            (tmp_path / f"{kind}.toml").write_text(tomli_w.dumps(table), encoding="utf-8")
            flags += (f"--{kind}", str(tmp_path / f"{kind}.toml"))
        assert main(["pdf", "--data-dir", str(tmp_path), "--island", "boxed", *flags, str(tmp_path / "out.pdf")]) == 0
        pages = PdfReader(tmp_path / "out.pdf").pages
        for page in pages:
            page["/Resources"]["/XObject"].clear()  # icons hold no text, and pypdf is slow to find that out
        return pages

    return write


def words(page):
    return " ".join(page.extract_text().split())


def places(page):
    """Each line of text, with where it starts."""
    found, at = [], None

    def note_place(operator, operands, *_):
        nonlocal at
        if operator == b"Tm":
            at = float(operands[4]), float(operands[5])

    page.extract_text(visitor_operand_after=note_place, visitor_text=lambda text, *_: found.append((text.strip(), at)))
    return [(text, at) for text, at in found if text]


@pytest.mark.parametrize(("paper", "size"), [("a4", (595, 842)), ("Letter", (612, 792))])
def test_a_board_and_four_note_sheets(pages, paper, size):
    board, *sheets = pages("--paper", paper)
    assert {(round(page.mediabox.width), round(page.mediabox.height)) for page in (board, *sheets)} == {size}
    for wanted in ("Boxed island", "West town", "our own, not the published one", "1/5", "6/4", "23"):
        assert wanted in words(board)
    for seat, sheet in zip(("North", "East", "South", "West"), sheets, strict=True):
        for wanted in (
            f"Note sheet: {seat}",
            "form a diamond",
            "Areas surveyed",
            "Research A B C D E F",
            "Conferences",
        ):
            assert wanted in words(sheet)


def test_each_sheet_is_turned_to_its_seat(pages):
    """North town lies north-east of West town."""
    corners = []
    for sheet in pages()[1:]:
        at = {town: at for text, at in places(sheet) for town in ("North town", "West town") if text.startswith(town)}
        corners.append(tuple(north > west for north, west in zip(at["North town"], at["West town"], strict=True)))
    assert corners == [(False, False), (True, False), (True, True), (False, True)]


def test_an_owners_track_is_not_called_ours(pages):
    track = bundled("tracks", "ours") | {"name": "From the box", "ours": False, "spaces": 48}
    board = words(pages(track=track)[0])
    assert ("From the box" in board, "47" in board, "our own" in board) == (True, True, False)


@pytest.mark.parametrize("name", ["Île Ærø Остров", "<b>{x}</b> (100%s) \\", "W" * 60])
def test_an_odd_name_stays_text(pages, name):
    assert name in words(pages(island=bundled("islands", "boxed") | {"name": name})[0])


@pytest.mark.parametrize(
    "island", [random_island(random.Random(1)), island_of([(q, 0) for q in range(16)], random.Random(1), 3)]
)
def test_any_island_stays_on_its_pages(pages, island):
    for page in pages(island=island):
        assert {str(area) for area in range(1, 17)} <= set(words(page).split())
        assert all(25 < x < 570 and 25 < y < 817 for _, (x, y) in places(page))


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_sheets_speak_each_language(pages, language):
    rule = standing_rules(Switches())["python"]
    sheet = words(pages("--language", language)[1])
    assert " ".join(rule.render(translations(language)).split()) in sheet
    assert (str(rule) in sheet) == (language == "en")


@pytest.mark.parametrize(("out", "cause"), [("no/out.pdf", "cannot be written"), ("notes.txt", "is not a PDF")])
def test_a_bad_target_loses_nothing(tmp_path, capsys, out, cause):
    (tmp_path / "notes.txt").write_text("mine")
    assert main(["pdf", "--data-dir", str(tmp_path), "--island", "boxed", str(tmp_path / out)]) == 2
    assert cause in capsys.readouterr().err
    assert (tmp_path / "notes.txt").read_text() == "mine"
