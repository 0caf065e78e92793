"""Plays the engine's commands by touch, as a player would."""

from engine.game import commands as c
from engine.game.cards import TOWN_CARDS
from engine.game.legal import legal_actions, legal_reports
from engine.game.routes import ACTIONS
from engine.game.setup import COLOURS, Player
from engine.words import NAMES, SEAT_NAMES
from tests.games import right_guess
from ui.ports.settings import Choices
from ui.screens.seat.answer import AnswerScreen
from ui.screens.table.news import NewsScreen


def choices(seats="NESW", referee=True, players=(), **changes):
    """For `set_table(choices=...)`: the last game's setup, with `seats` in their turn order."""
    players = players or tuple(Player(seat, colour) for seat, colour in zip(seats, COLOURS, strict=False))
    return Choices(players=players, referee=referee, random_order=False, **changes)


def begin(table):
    """From the title to the first turn, with every player's starting facts looked at or printed."""
    table.tap("New game", "Start")
    while "Set up the board" not in table.text:
        table.tap("Next")
    for player in table.game.setup.players:
        if player.facts and not player.rival:
            table.press(player.seat)
            read_answer(table, player.seat)
            table.tap("Done")
    table.tap("Begin play")


def read_answer(table, seat):
    """What the window shows, unless the answer has gone to paper."""
    return None if table.session.on_paper(seat) else table.peek(seat)


def to_the_table(table):
    if isinstance(table.screen, AnswerScreen):
        table.tap("Done")
    while isinstance(table.screen, NewsScreen):
        table.tap("Continue")


def enter(table, move):
    """From the seat's open turn to just after Confirm."""
    match move:
        case c.SurveyOnFoot() | c.SurveyByBoat() | c.SetCamera():
            table.tap(
                {c.SurveyOnFoot: "Survey on foot", c.SurveyByBoat: "Survey by boat", c.SetCamera: "Camera"}[type(move)]
            )
            table.tap_map(*move.route)
            table.tap(*([str(NAMES[move.look])] if hasattr(move, "look") else []))
            table.tap(*(["Spend"] if getattr(move, "card", None) else []), "Confirm")
        case c.VisitTown():
            table.tap("Visit a town")
            table.tap_map(*move.route)
            if table.game.setup.own_deck and table.game.view().board.referee:
                table.tap("Which card")
                name = str(TOWN_CARDS[move.card].title) if move.card else "No card"
                while name not in table.text:
                    table.tap("Next")
                table.tap(name)
            elif move.card:
                table.tap(str(TOWN_CARDS[move.card].title))
            table.tap(*(f"{topic}:" for topic in move.topics), "Confirm")
        case c.Locate(guess=guess):
            table.tap("Locate", str(guess.area))
            for area, look in guess.neighbours:
                table.tap(str(area), str(NAMES[look]))
            table.tap("Confirm")
        case c.ReportSightings():
            if table.game.view().board.stage == "final chance":
                if not move.sightings:
                    table.tap("Pass", "Pass")
                    return
                table.tap("Report sightings")
            for sighting in move.sightings:
                table.tap_map(sighting.area)
                table.tap(str(NAMES[sighting.animal]))
            table.tap("Place")


def make(table, move):
    """A whole turn, back to the table's screen. Gives what the window showed."""
    table.press(move.seat)
    before = len(table.game.commands)
    enter(table, move)
    assert table.game.commands[before] == move
    shown = read_answer(table, move.seat) if isinstance(table.screen, AnswerScreen) else None
    to_the_table(table)
    return shown


def put_pawn(table, seat, spot):
    if table.game.view().board.pawn(seat).spot != spot:
        table.tap("Menu", "Correct a pawn’s place", str(SEAT_NAMES[seat]))
        table.tap_map(spot)
        table.tap("Confirm")


def random_move(view, rng):
    if reports := list(legal_reports(view)):
        return rng.choice([rng.choice(reports), reports[0]])
    kinds = [moves for action in ACTIONS if (moves := list(legal_actions(view, action)))]
    return rng.choice(rng.choice(kinds))


def play_to_the_end(table, rng, turns=8):
    """Random moves in a refereed game; after `turns` of them the lost species is found, and all is revealed."""
    to_the_table(table)
    while (board := table.game.view().board).stage != "reveal":
        turns -= 1
        found = turns < 0 and board.stage == "action"
        seat = board.to_move
        make(
            table, c.Locate(seat, right_guess(table.game.puzzle)) if found else random_move(table.game.view(seat), rng)
        )
    table.tap("Reveal all")
