"""Carries out the five actions. Both modes come through here; only the referee counts time, tokens and cards."""

from engine.game.cards import FACES, INSTANT, Card
from engine.game.commands import Locate, SetCamera, SurveyByBoat, SurveyOnFoot, VisitTown
from engine.game.offers import USUAL_COSTS, cost
from engine.game.routes import Action, Route, areas_of
from engine.game.scoring import FINDER_POINTS, LATE_FINDER_POINTS
from engine.game.step import Step
from engine.game.view import Note, View
from engine.game.wording import SOUGHT, area_holds, areas_name, guess_answer, spot_name, survey_answer
from engine.puzzle.sentences import sentence
from engine.puzzle.subjects import title
from engine.text import Text, joined, listed, say
from engine.words import SEAT_NAMES, TOPICS, Seat, shown_name


def survey(step: Step, view: View, command: SurveyOnFoot | SurveyByBoat) -> None:
    seat, route = command.seat, command.route
    answer = step.puzzle.survey(command.look, areas_of(route))
    name, sought, areas = SEAT_NAMES[seat], SOUGHT[command.look], areas_name(answer.areas)
    if isinstance(command, SurveyOnFoot):
        text = say("{seat} surveys {areas} on foot for {animals}.", seat=name, areas=areas, animals=sought)
        _travel(step, view, "foot", route, text, spent=command.card)
    else:
        text = say("{seat} surveys {areas} by boat for {animals}.", seat=name, areas=areas, animals=sought)
        _travel(step, view, "boat", route, text)
    question = say("Survey for {animals} in {areas}", animals=sought, areas=areas)
    step.notes[seat] = Note(step.turn, "survey", question, survey_answer(answer), (answer,))


def set_camera(step: Step, view: View, command: SetCamera) -> None:
    seat = command.seat
    area = int((step.board.pawn(seat).spot, *command.route)[-1])
    text = say("{seat} sets a camera trap in area {area}.", seat=SEAT_NAMES[seat], area=area)
    step.change_pawn(seat, camera_token=not step.board.referee)
    _travel(
        step, view, "camera", command.route, text, say("Put the camera token in area {area}.", area=area), command.card
    )
    answer = step.puzzle.camera(area)
    question = say("Camera trap in area {area}", area=area)
    step.notes[seat] = Note(step.turn, "camera", question, area_holds(area, answer.look), (answer,))


def visit_town(step: Step, view: View, command: VisitTown) -> None:
    seat, name, town, card = command.seat, SEAT_NAMES[command.seat], shown_name(str(command.route[-1])), command.card
    clues = {topic: step.puzzle.research[TOPICS.index(topic)] for topic in command.topics}
    topics = listed(say("{topic} ({title})", topic=topic, title=title(clue)) for topic, clue in clues.items())
    if clues:
        lines = [say("{seat} visits {town} and researches {topics}.", seat=name, town=town, topics=topics)]
        answer = joined((joined([f"{topic}:", sentence(clue)]) for topic, clue in clues.items()), "\n")
        question = say("Research {topics}", topics=topics)
        step.notes[seat] = Note(step.turn, "research", question, answer, tuple(clues.values()))
    else:
        lines = [say("{seat} visits {town}.", seat=name, town=town)]
    if card:
        lines.append(say("{seat} takes the card {card}.", seat=name, card=FACES[card].title))
    if card and step.board.referee:
        _take_card(step, seat, card)
    step.change_pawn(seat, town_token=not step.board.referee, topics=step.board.pawn(seat).topics + command.topics)
    _travel(step, view, "town", command.route, joined(lines), say("Put the town token on {town}.", town=town))
    if card == "Messenger" and step.board.tokens_left(seat):
        step.change(stage="messenger", waiting=(seat,))


def locate(step: Step, view: View, command: Locate) -> None:
    seat, name = command.seat, SEAT_NAMES[command.seat]
    answer = step.puzzle.locate(command.guess)
    step.notes[seat] = Note(
        step.turn, "locate", say("Attempt to locate the lost species"), guess_answer(answer), (answer,)
    )
    chore = None
    if step.board.referee and step.board.stage == "action":
        chore = step.spend_time(seat, cost(view, "locate"))
    if not answer.right:
        step.announce("move", say("{seat} tries to locate the lost species, and fails.", seat=name), seat, chore)
    elif step.board.finder:
        step.announce("found", say("{seat} has located the lost species too!", seat=name), seat)
        # In Answers only the score pad has the real figure; here it just marks the seat as done.
        step.change_pawn(seat, located=LATE_FINDER_POINTS.get(step.board.behind_finder(seat), FINDER_POINTS))
    else:
        ending = say("Keep the area secret: whoever is behind on the time track gets a final chance.")
        step.announce(
            "found", say("{seat} has located the lost species!", seat=name), seat, joined(filter(None, [chore, ending]))
        )
        step.change_pawn(seat, located=FINDER_POINTS)
        step.change(finder=seat)


def _travel(
    step: Step,
    view: View,
    action: Action,
    route: Route,
    text: Text,
    token: Text | None = None,
    spent: Card | None = None,
) -> None:
    """Move the pawn, pay for the action, and announce it with what to move on the board."""
    seat, name = view.me, SEAT_NAMES[view.me]
    whole_route = (step.board.pawn(seat).spot, *route)
    step.change_pawn(seat, spot=whole_route[-1])
    chores = []
    if whole_route[-1] != whole_route[0]:
        chores.append(say("Move {seat}’s pawn to {spot}.", seat=name, spot=spot_name(whole_route[-1])))
    if token:
        chores.append(token)
    if step.board.referee:
        chores.append(step.spend_time(seat, cost(view, action, spent)))
    else:
        chores.append(say("Pay the time on the board: {time}, unless a card says otherwise.", time=USUAL_COSTS[action]))
    if spent:
        cards = list(step.board.pawn(seat).cards)
        cards.remove(spent)
        step.change_pawn(seat, cards=tuple(cards))
        step.change(discard=(*step.board.discard, spent))
        text = joined([text, say("{seat} spends the card {card}.", seat=name, card=FACES[spent].title)])
    step.announce("move", text, seat, joined(chores), route=whole_route)


def _take_card(step: Step, seat: Seat, card: Card) -> None:
    if not step.setup.own_deck:
        row, place = step.board.row, step.board.row.index(card)
        step.change(row=row[:place] + step.draw_card() + row[place + 1 :])
    if card in INSTANT:
        step.change(discard=(*step.board.discard, card))
    else:
        step.change_pawn(seat, cards=(*step.board.pawn(seat).cards, card))
