import random

import pytest

from engine import api
from engine.game import commands as c
from tests.engine.game.table import RIGHT, Table, deck_of, sightings
from tests.engine.game.test_real_tokens import place, real_table, turn
from tests.games import new_game, play, random_play


def test_the_rest_play_on_and_the_leader_does_not_wait_for_a_seat_that_has_left():
    table = Table("NES").play(c.SetCamera("N", ()), c.SetCamera("E", ()), c.DropOut("S"))
    assert table.news == ["South leaves the game.", "Sighting phase 1."]
    assert (table.board.waiting, table.view().humans) == (("N", "E"), ("N", "E"))
    for command in c.DropOut("S"), c.HandOver("S", "expert"), c.CorrectTime("S", 9), sightings("S", {}):
        assert table.refuses(command) == "South has left the game."
    assert table.play(c.DropOut("N")).view().solo
    assert table.refuses(c.DropOut("E")) == "The last player cannot leave. End the game instead."
    assert table.play(c.Undo(), c.Undo()).board.to_move == "S"


def test_a_leavers_tokens_are_still_turned_over_and_score_but_cannot_win():
    table = place(real_table("NE"), N=[8, 9]).play(c.DropOut("N"))
    assert turn(place(table), "toad", "lory") == ["N8", "N9"]
    assert (table.times, table.view().log[-2].reveals[0].penalty) == ("N1 E4", 0)
    result = table.play(c.RevealAll()).view().result
    assert [(score.seat, score.total) for score in result.scores] == [("E", 0), ("N", 5)]
    assert (result.winners, str(result.verdict)) == (("E",), "East wins.")


def test_leaving_after_the_find_gives_up_only_the_final_chance():
    table = Table("NES").play(c.Locate("N", RIGHT), c.DropOut("N"), c.DropOut("E"))
    assert table.board.waiting == ("S",)
    assert table.play(sightings("S", {}), c.RevealAll()).view().result.winners == ("N",)


def test_leaving_with_a_messenger_in_hand_passes():
    table = Table("NE", deck=deck_of("Messenger")).take("N", "Messenger").play(c.DropOut("N"))
    assert (table.board.stage, table.board.to_move) == ("action", "E")


def test_answers_only_lets_a_seat_leave_but_has_no_rivals():
    table = Table("NE", referee=False)
    assert "only when the device is the referee" in table.refuses(c.HandOver("N", "expert"))
    assert table.play(c.DropOut("N")).refuses(c.SetCamera("N", ())) == "North has left the game."


def test_a_hand_over_is_undone_like_any_command():
    table = Table("NE").play(c.HandOver("N", "skilled"))
    assert (table.view().player("N").rival, table.view().solo) == ("skilled", True)
    assert table.refuses(c.HandOver("N", "expert")) == "A rival already plays that seat."
    assert table.play(c.Undo()).view().humans == ("N", "E")


@pytest.mark.parametrize("seed", range(6))
def test_rivals_finish_a_game_of_real_tokens_and_cards_from_any_point(seed):
    rng = random.Random(seed)
    start = new_game("NE", seed, real_tokens=True, own_deck=seed % 2)
    game = [game for game in random_play(start, rng, 16, 0) if not game.view().board.finder][-1 - seed]
    taken = len(game.commands)
    game = play(game, *(c.HandOver(seat, ("beginner", "skilled", "expert")[seed % 3]) for seat in "NE"))
    while (view := game.view()).board.stage != "reveal":
        seat = view.board.to_move
        game = play(game, api.choose_move(game.view(seat), view.player(seat).rival) if seat else c.TurnToken("lory"))
    assert len(api.debrief(play(game, c.RevealAll())).stories) == 2 and game.view().board.finder
    if game.setup.own_deck:
        assert not any(move.card for move in game.commands[taken:] if isinstance(move, c.VisitTown))
