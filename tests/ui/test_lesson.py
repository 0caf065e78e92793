import pytest

from engine.words import SEATS
from tests.ui.game_tour import lesson_tour, read_to_the_end
from tests.ui.playing import to_the_table
from ui.screens.seat.turn import TurnScreen


@pytest.mark.parametrize("seat", SEATS)
def test_the_lesson_teaches_a_true_deduction_at_any_seat_and_saves_nothing(set_table, seat):
    table = set_table(pins=False)
    script = lesson_tour(table, seat)
    assert table.game.puzzle.solution[script.home - 1] == script.animal
    assert not table.box.saves.games()


def test_the_lessons_game_can_be_played_on_as_a_saved_one(set_table):
    table = set_table(printer=True)
    lesson_tour(table, "S")
    assert not table.printer.slips
    table.tap("Play this game on")
    read_to_the_end(table)
    to_the_table(table)
    table.press("S")
    assert isinstance(table.screen, TurnScreen) and len(table.box.saves.games()) == 1


def test_a_move_off_the_script_is_not_played(set_table):
    table = set_table()
    table.tap("Learn to play")
    table.press("N")
    table.peek("N")
    table.tap("Done")
    table.press("N")
    table.tap("Camera", "Confirm")
    assert "That is for later" in table.text and table.game.view().turn == 0
