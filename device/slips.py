"""What each printed slip says."""

from collections.abc import Iterable, Iterator
from gettext import NullTranslations

from engine.game.view import Note, View
from engine.puzzle.worlds import lost_area
from engine.text import Text, say
from engine.words import SEAT_NAMES, shown_name
from hardware.printer import Block, Columns, Fold, Line, Picture, Rule, Slip
from ui.art.score_lines import score_lines


def note_slip(view: View, note: Note, language: NullTranslations) -> Slip:
    """The seat's name first, so that the right hand takes it, and the secret only below the fold."""
    return (_name(view, language), Line(note.question.render(language)), *_below_the_fold(note, language))


def seat_map_slip(view: View, language: NullTranslations) -> Slip:
    from device.seat_map import draw_seat_map  # Pillow's fonts are slow to load

    picture = Picture(draw_seat_map(view.island, view.me, language))
    start = [block for note in view.notes if note.kind == "start" for block in _below_the_fold(note, language)]
    heading = [Line(say("Starting facts").render(language))] if start else []
    return (
        _name(view, language),
        Line(shown_name(view.island.name).render(language), centred=True),
        picture,
        *heading,
        *start,
    )


def score_slip(view: View, language: NullTranslations) -> Slip:
    assert view.result is not None
    blocks = [Line(say("Final scores").render(language), "title", True), *_expedition(view, language)]
    for score in view.result.scores:
        blocks += [Rule(), Line(SEAT_NAMES[score.seat].render(language), "bold")]
        blocks += [Columns(item.render(language), str(points)) for item, points in score_lines(score)]
    return (*blocks, Rule(), Line(view.result.verdict.render(language), "bold", True))


def souvenir_slip(view: View, lines: Iterable[Text], language: NullTranslations) -> Slip:
    story = [block for line in lines for block in (Line(), Line(line.render(language)))]
    return (
        Line(say("Our expedition").render(language), "title", True),
        *_expedition(view, language),
        Rule(),
        *story[1:],
    )


def _name(view: View, language: NullTranslations) -> Line:
    return Line(SEAT_NAMES[view.me].render(language), "title", True)


def _below_the_fold(note: Note, language: NullTranslations) -> Iterator[Block]:
    yield Fold(say("fold here").render(language))
    for line in note.answer.render(language).splitlines():
        yield Line(line, "bold")


def _expedition(view: View, language: NullTranslations) -> Iterator[Block]:
    assert view.solution is not None
    area = lost_area(view.solution)
    yield Line(shown_name(view.island.name).render(language), centred=True)
    yield Line(
        say("{species}: area {area}", species=shown_name(view.species.name), area=area).render(language), centred=True
    )
