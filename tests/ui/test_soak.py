from tests.ui.playing import choices
from tests.ui.soaking import one_game


def test_a_game_leaves_no_widgets_or_games_behind(set_table):
    table = set_table(choices=choices("NS"))
    first, _, last = (one_game(table, seed, turns=2) for seed in range(3))
    assert last.widgets <= first.widgets
    assert last.games <= first.games
