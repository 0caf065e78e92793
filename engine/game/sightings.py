"""Places sighting tokens, turns them over, and says who was right and who was first."""

from collections.abc import Collection
from dataclasses import replace

from engine.game.board import Token
from engine.game.commands import ReportSightings
from engine.game.draft import Draft
from engine.game.scoring import Tally
from engine.game.view import Note
from engine.game.wording import area_holds, areas_name, sightings_answer
from engine.puzzle.rules import Count, Counted, InAreas
from engine.puzzle.sentences import sentence
from engine.text import Text, joined, listed, say, say_n
from engine.words import NAMES, SEAT_NAMES, Animal, Seat


def report(draft: Draft, command: ReportSightings, timing: int | None) -> None:
    seat, name = command.seat, SEAT_NAMES[command.seat]
    sightings = sorted(command.sightings, key=lambda sighting: sighting.area)
    if not sightings:
        draft.announce("move", say("{seat} reports no sighting.", seat=name), seat)
        return
    placed = tuple(Token(seat, sighting.area, draft.board.batch, timing) for sighting in sightings)
    draft.change(tokens=draft.board.tokens + placed)
    draft.hidden = replace(
        draft.hidden, animals=draft.hidden.animals + tuple(sighting.animal for sighting in sightings)
    )
    n, areas = len(placed), areas_name(tuple(token.area for token in placed))
    chore = say_n("Put {seat}’s token there, face down.", "Put {seat}’s tokens there, face down.", n, seat=name)
    if any(player.seat == seat and player.rival for player in draft.setup.players):
        chore = joined([chore, say("Any token will do for a rival: the device knows its animal.")])
    if timing is not None:
        chore = joined([chore, say("Timing token {number} goes on top.", number=timing)])
    text = say_n(
        "{seat} reports a sighting in {areas}.", "{seat} reports sightings in {areas}.", n, seat=name, areas=areas
    )
    draft.announce("move", text, seat, chore)
    question = say("Your tokens in {areas}", areas=areas)
    draft.notes[seat] = Note(draft.turn, "sightings", question, sightings_answer(sightings), seen=True)


def confirm(draft: Draft, area: int, animal: Animal) -> tuple[Text, Counted]:
    """Check one claim in public, closing the area if it is right."""
    answer = draft.puzzle.survey(animal, [area])
    if not answer.count:
        return sentence(Count(animal, InAreas((area,)), 0, 0)), answer
    draft.change(confirmed=(*draft.board.confirmed, (area, animal)))
    return area_holds(area, animal), answer


def reveal(draft: Draft, timing: int) -> None:
    """Check the tokens under one timing number, area by area."""
    due = [place for place, token in enumerate(draft.board.tokens) if token.animal is None and token.timing == timing]
    for area in sorted({draft.board.tokens[place].area for place in due}):
        _reveal_area(draft, area, [place for place in due if draft.board.tokens[place].area == area])


def _reveal_area(draft: Draft, area: int, due: list[int]) -> None:
    claimed = dict.fromkeys(draft.hidden.animals[place] for place in due)
    right = [animal for animal in claimed if animal == draft.puzzle.look(area)]
    texts, facts = zip(*(confirm(draft, area, animal) for animal in right or claimed), strict=True)
    if right:
        due = [place for place, token in enumerate(draft.board.tokens) if token.area == area and token.animal is None]
    turned = _turn_over(draft, due)
    chores = [say("Turn all tokens there face up. The area is now closed.")] if right else []
    lines = list(texts)
    if first := _first_seats(draft.board.tokens, area):
        names = listed(SEAT_NAMES[seat] for seat in first)
        lines.append(
            say_n("{seats} earns the leader bonus.", "{seats} earn the leader bonus.", len(first), seats=names)
        )
    if later := [SEAT_NAMES[token.seat] for token in turned if not token.wrong and token.seat not in first]:
        lines.append(say_n("{seats} is right too.", "{seats} are right too.", len(later), seats=listed(later)))
    for seat in [pawn.seat for pawn in draft.board.pawns]:
        for token in turned:
            if token.seat == seat and token.wrong and token.animal:
                chores.append(
                    say("Remove {seat}’s token ({animal}).", seat=SEAT_NAMES[seat], animal=NAMES[token.animal])
                )
                chores.append(draft.spend_time(seat, draft.setup.rules.wrong_token_time))
    draft.announce("sighting", joined(lines), chore=joined(chores), facts=facts)


def final_tallies(draft: Draft) -> tuple[Tally, ...]:
    """Turn over every token that is left, with no more penalties, and count up."""
    _turn_over(draft, range(len(draft.board.tokens)))
    tokens, tallies = draft.board.tokens, []
    for pawn in draft.board.pawns:
        right = tuple(sorted(token.area for token in tokens if token.seat == pawn.seat and not token.wrong))
        first = tuple(area for area in right if pawn.seat in _first_seats(tokens, area))
        tallies.append(Tally(pawn.seat, right, first, pawn.cards, pawn.located))
    return tuple(tallies)


def _turn_over(draft: Draft, places: Collection[int]) -> list[Token]:
    tokens = list(draft.board.tokens)
    for place in places:
        animal = draft.hidden.animals[place]
        tokens[place] = replace(tokens[place], animal=animal, wrong=animal != draft.puzzle.look(tokens[place].area))
    draft.change(tokens=tuple(tokens))
    return [tokens[place] for place in places]


def _first_seats(tokens: tuple[Token, ...], area: int) -> list[Seat]:
    """Whose face-up right token lies in the area's earliest batch that has one."""
    right = [token for token in tokens if token.area == area and token.animal and not token.wrong]
    return [token.seat for token in right if token.batch == min(other.batch for other in right)]
