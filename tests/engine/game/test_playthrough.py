from engine.game.commands import Locate, RevealAll, SetCamera, SurveyByBoat, SurveyOnFoot, VisitTown
from tests.engine.game.table import RIGHT, WRONG, Table, deck_of, sightings


def test_three_players_from_the_first_turn_to_the_winner():
    table = Table("NES", deck=deck_of("Birders", "Messenger", "Pathfinder", "Swamp Expert"))

    table.play(VisitTown("N", ("North town",), ("B",), "Birders"))
    table.play(SurveyOnFoot("E", (6, 7), "cuscus"))
    assert table.answer("E") == "You find 2 cuscuses."
    table.play(VisitTown("S", (8, 9, 10, "West town"), ("A",), "Swamp Expert"))
    assert table.times == "N1 S1 E3"

    table.play(SurveyByBoat("N", (2, 3, 4, 5), "lory"))
    assert table.answer("N") == "You find 2 lories."
    table.play(SetCamera("S", (10, 9, 8), "Swamp Expert"))
    assert table.answer("S") == "Area 8 holds a toad."
    assert table.times == "E3 N3 S3"

    table.play(SurveyByBoat("E", (8, 9, 10, 11), "python"), SetCamera("N", (4,)), SurveyOnFoot("S", (9,), "toad"))
    assert (table.times, table.news[-1]) == ("E5 S6 N7", "Sighting phase 1.")
    table.play(sightings("E", {6: "cuscus", 9: "python"}), sightings("S", {8: "toad"}), sightings("N", {4: "lory"}))

    table.play(Locate("E", WRONG), SurveyOnFoot("S", (10,), "python"), SurveyByBoat("N", (5, 6, 7, 8), "toad"))
    assert (table.times, table.news[-1]) == ("S9 N9 E10", "Sighting phase 2.")
    table.play(sightings("S", {10: "python"}), sightings("N", {3: "lory", 8: "toad"}), sightings("E", {7: "cuscus"}))
    assert table.board.conferences == (1,)

    table.play(SurveyOnFoot("S", (11, 12), "appears empty"), SurveyOnFoot("N", (7, 6, 5), "cuscus"))
    table.play(SurveyByBoat("E", (12, 13, 14, 1), "lory"))
    assert (table.times, table.news[-1]) == ("S12 N12 E12", "Sighting phase 3.")
    table.play(sightings("S", {}), sightings("N", {5: "cuscus"}), sightings("E", {5: "cuscus"}))
    assert table.board.confirmed == ((4, "lory"), (6, "cuscus"), (8, "toad"))
    assert table.times == "S12 N12 E13"  # East's python was wrong

    table.play(Locate("S", RIGHT))
    table.play(Locate("N", RIGHT), sightings("E", {13: "lory"}))
    table.play(RevealAll())

    # Bonuses, animals, cards and the lost species.
    assert {
        s.seat: (s.bonus, sum(s.animals.values()), s.card_points, s.located) for s in table.view().result.scores
    } == {
        "N": (3, 2 + 2 + 4 + 3, 2, 12),
        "S": (2, 4 + 5, 0, 12),
        "E": (4, 3 + 3 + 3 + 2, 0, 0),
    }
    assert str(table.view().result.verdict) == "North wins."
