"""The lists behind the setup screen: island, species, track, deck, turn order and game code."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from engine.errors import BadCode
from engine.game.setup import Player
from engine.puzzle.codes import CODE_LENGTH, code_characters, tidy_code
from engine.puzzle.island import Island
from engine.puzzle.sentences import sentence
from engine.puzzle.species import Species
from engine.text import Text, joined, say, say_n
from engine.words import SEAT_NAMES, shown_name
from ui.art.names import OUR_RULE
from ui.kit.dialogs import Menu, Option
from ui.kit.keyboard import Keyboard
from ui.kit.widgets import Tap
from ui.ports.library import Entry, Item
from ui.ports.settings import Choices
from ui.screens.setup.draft import GameDraft


def island(setup: GameDraft) -> None:
    def side(island: Island) -> Text | str:
        return {"easy": say("The easy side"), "hard": say("The hard side")}[island.side] if island.side else ""

    options = _entries(setup, setup.islands, lambda key: replace(setup.choices, island=key), side, setup.show)
    Menu(setup.shell, say("Which island?"), lambda: options, setup.show).show()


def species(setup: GameDraft) -> None:
    def rule(species: Species) -> Text:
        if len(species.rules) > 2:
            return say_n("{n} rule", "{n} rules", len(species.rules))
        return joined(map(sentence, species.rules))

    random = Option(
        say("Random"),
        partial(_pick, setup, replace(setup.choices, species=""), setup.show),
        chosen=not setup.choices.species,
    )
    options = [
        random,
        *_entries(setup, setup.species, lambda key: replace(setup.choices, species=key), rule, setup.show),
    ]
    Menu(setup.shell, say("Which lost species?"), lambda: options, setup.show, OUR_RULE).show()


def more(setup: GameDraft) -> None:
    shell, choices, back = setup.shell, setup.choices, partial(more, setup)

    def name(entries: Sequence[Entry[Item]], key: str) -> Text:
        return next(shown_name(entry.name) for entry in entries if entry.key == key)

    def tracks() -> None:
        options = _entries(
            setup,
            setup.tracks,
            lambda key: replace(choices, track=key),
            lambda t: say("Our own track, not the board’s") if t.ours else "",
            back,
        )
        Menu(shell, say("Time track"), lambda: options, back).show()

    order = say("Random") if choices.random_order else joined((SEAT_NAMES[p.seat] for p in choices.players), ", ")
    deck = say("We use our own cards") if choices.own_deck else name(setup.decks, choices.deck)
    options = [
        Option(
            say("Game code"), partial(_type_code, setup, back), detail=setup.code or say("A new puzzle"), icon="pencil"
        )
    ]
    options.append(Option(say("Turn order"), partial(_order, setup, (), back), detail=order, icon="player"))
    if choices.referee:
        options += [
            Option(say("Time track"), tracks, detail=name(setup.tracks, choices.track), icon="time"),
            Option(say("Town cards"), partial(_decks, setup, back), detail=deck, icon="card"),
        ]
    Menu(shell, say("More options"), lambda: options, setup.show).show()


def _pick(setup: GameDraft, choices: Choices, then: Tap) -> None:
    setup.choices = choices
    then()


def _entries(
    setup: GameDraft,
    entries: Sequence[Entry[Item]],
    put: Callable[[str], Choices],
    detail: Callable[[Item], Text | str],
    then: Tap,
) -> list[Option]:
    return [
        Option(
            shown_name(entry.name),
            partial(_pick, setup, put(entry.key), then),
            detail=detail(entry.item),
            chosen=put(entry.key) == setup.choices,
        )
        if entry.item
        else Option(entry.name, None, detail=say("This file is broken. The Workshop says why."))
        for entry in entries
    ]


def _decks(setup: GameDraft, back: Tap) -> None:
    own = partial(_pick, setup, replace(setup.choices, own_deck=True), back)
    options = _entries(
        setup,
        setup.decks,
        lambda key: replace(setup.choices, deck=key, own_deck=False),
        lambda _: say("The device deals the cards."),
        back,
    )
    detail = say("Each player taps the card they took.")
    options.append(Option(say("We use our own cards"), own, detail=detail, chosen=setup.choices.own_deck))
    Menu(setup.shell, say("Town cards"), lambda: options, back).show()


def _order(setup: GameDraft, so_far: tuple[Player, ...], back: Tap) -> None:
    rest = tuple(player for player in setup.choices.players if player not in so_far)

    def finish(random: bool) -> None:
        _pick(setup, replace(setup.choices, random_order=random, players=so_far + rest), back)

    if so_far and len(rest) <= 1:
        finish(random=False)
        return
    options = [Option(SEAT_NAMES[p.seat], partial(_order, setup, (*so_far, p), back), icon="player") for p in rest]
    if not so_far:
        options.append(Option(say("Random"), partial(finish, random=True), chosen=setup.choices.random_order))
    Menu(setup.shell, say("Who plays next?") if so_far else say("Who plays first?"), lambda: options, back).show()


def _type_code(setup: GameDraft, back: Tap) -> None:
    def done(code: str) -> None:
        try:
            setup.code = code and tidy_code(code)
        except BadCode as error:
            setup.shell.remark(error.reason)
        else:
            setup.show()

    Keyboard(setup.shell, say("Game code"), setup.code, done, back, only=code_characters(), longest=CODE_LENGTH).show()
