"""The public log, the rules and the cards, as things to read."""

from collections.abc import Mapping

from engine.game.cards import CARDS, TOWN_CARDS, Card
from engine.game.routes import ACTIONS
from engine.game.rulebook import Rulebook
from engine.game.view import Announcement, View
from engine.puzzle.sentences import sentence, standing_rules
from engine.text import Text, joined, listed, say
from engine.words import ANIMALS, NAMES, SEAT_NAMES, TOPICS, Seat, shown_name
from ui.art.names import ACTION_NAMES, ACTION_SUMMARIES, OUR_RULE, points_name, time_name, with_steps
from ui.kit.lettering import Paragraph
from ui.kit.passages import Passage
from ui.kit.reader import Chapter
from ui.kit.theme import CONTENT_COLOURS, GOLD, INK, MUTED, Rgba

_ICONS = {"leader": "leader", "conference": "conference", "sighting": "sighting", "found": "lost", "table": "notes"}


def announced(line: Announcement, colours: Mapping[Seat, Rgba], size: float = 18, *, fresh: bool = True) -> Passage:
    """Only a `fresh` line says what to move on the board."""
    text = say("(Undone) {announcement}", announcement=line.text) if line.undone else line.text
    paragraphs = [
        Paragraph(
            text,
            size + 6 * (fresh and line.kind == "found"),
            MUTED if line.undone else INK,
            bold=line.kind in ("conference", "found"),
        )
    ]
    if fresh and line.chore and not line.undone:
        paragraphs.append(Paragraph(line.chore, size - 1, GOLD))
    return Passage(tuple(paragraphs), _ICONS.get(line.kind, "player"), colours[line.seat] if line.seat else MUTED)


def log_chapters(view: View, colours: Mapping[Seat, Rgba]) -> list[Chapter]:
    return [
        (say("Announcements, newest first"), [announced(line, colours, fresh=False) for line in reversed(view.log)])
    ]


def rules_chapter(view: View, our_species: bool) -> Chapter:
    rule = joined(sentence(rule) for rule in view.species.rules)
    species = [Paragraph(say("{species}: {rule}", species=shown_name(view.species.name), rule=rule), 19, GOLD, True)]
    if our_species:
        species.append(Paragraph(OUR_RULE, 14, MUTED))
    standing = standing_rules(view.island.switches).items()
    return say("The rules in force"), [
        Passage(tuple(species), "locate", GOLD),
        *(Passage((Paragraph(text, 18),), content, CONTENT_COLOURS[content]) for content, text in standing),
        Passage(
            (
                Paragraph(
                    say("Areas with a mountain between them are not adjacent, and a clue’s steps go around it."), 18
                ),
            ),
            "mountain",
        ),
    ]


def topics_chapter(view: View) -> Chapter:
    held = {fact: line.text for line in view.log if line.kind == "conference" for fact in line.facts}
    research = [joined([f"{topic}:", title]) for topic, title in zip(TOPICS, view.research_titles, strict=True)]
    conferences = [
        say("Conference {number}: {title}", number=number, title=title)
        for number, title in enumerate(view.conference_titles, 1)
    ]
    return say("Research and conferences"), [
        *(_plain(title, "town") for title in research),
        *(_plain(title, "conference") for title in conferences),
        *(Passage((Paragraph(text, 19, GOLD),), "conference", GOLD) for text in held.values()),
    ]


def referee_chapter(view: View) -> Chapter:
    """What to lay out on the board before a refereed game. It has no passages in Answers only."""
    passages = [
        _plain(say("The leader goes just after space {space}.", space=view.track.stop(0).after), "leader"),
    ]
    if view.track.ours:
        ours = say(
            "This time track is ours, not your board’s. Follow it on the screen, or enter yours in the Workshop."
        )
        passages.append(_plain(ours, "time"))
    if view.own_deck:
        passages.append(_plain(say("Lay out your own town cards as usual."), "card"))
    else:
        passages.append(_plain(say("The device deals the town cards, so leave yours in the box."), "card"))
    passages.append(
        _plain(say("Under each name are its camera token, its town token and its sighting tokens left."), "camera")
    )
    return say("Time and cards"), passages if view.board.referee else []


def reference_chapters(rules: Rulebook, code: str) -> list[Chapter]:
    actions = [
        _titled(
            joined([ACTION_NAMES[action], time_name(rules.costs[action])], " · "),
            with_steps(ACTION_SUMMARIES[action], rules.reach, action),
            action,
        )
        for action in ACTIONS
    ]
    points = listed(joined([NAMES[animal], rules.animal_points[animal]]) for animal in ANIMALS)
    late = rules.late_finder_points.values()
    scoring = [
        _titled(say("Right sightings"), points, "sighting"),
        _titled(
            say("Leader bonus"),
            say("{points} for each area where you were first to be right.", points=points_name(rules.leader_bonus)),
            "leader",
        ),
        _titled(say("Town cards"), say("Some cards add points for right sightings."), "card"),
        _titled(
            NAMES["lost"],
            say(
                "{points} points for the finder. {least} to {most} for locating it as a final chance.",
                points=rules.finder_points,
                least=min(late),
                most=max(late),
            ),
            "lost",
        ),
    ]
    reading = [
        _plain(say("On the map, circles are pawns and squares are face-down sighting tokens."), "island"),
        _plain(say("North is where the compass points, wherever you sit."), "north from S"),
        _plain(say("The four visible animals are lory, cuscus, toad and python."), "sighting"),
        _plain(say("This game’s code is {code}. It deals the same puzzle again.", code=code), "notes"),
    ]
    return [(say("The five actions"), actions), (say("Scoring"), scoring), (say("Good to know"), reading)]


def card_chapters(view: View, colours: Mapping[Seat, Rgba]) -> list[Chapter]:
    def card(name: Card, colour: Rgba = MUTED) -> Passage:
        return _titled(TOWN_CARDS[name].title, view.rules.card_text(name), "card", colour)

    held = [
        _titled(
            joined([SEAT_NAMES[pawn.seat], TOWN_CARDS[name].title], " · "),
            view.rules.card_text(name),
            "card",
            colours[pawn.seat],
        )
        for pawn in view.board.pawns
        for name in pawn.cards
    ]
    return [
        (say("Town cards on offer"), [card(name, GOLD) for name in view.board.row]),
        (say("Town cards in players’ hands"), held),
        (say("All town cards"), [card(name) for name in CARDS]),
    ]


def _plain(text: Text, icon: str) -> Passage:
    return Passage((Paragraph(text, 19),), icon)


def _titled(title: Text, text: Text, icon: str, colour: Rgba = GOLD) -> Passage:
    return Passage((Paragraph(title, 19, bold=True), Paragraph(text, 17, MUTED, space=0)), icon, colour)
