"""The lists behind the setup screen: island, species, track, deck, turn order and game code."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING

from engine.errors import BadCode
from engine.game.setup import Player
from engine.puzzle.codes import ALPHABET, CODE_LENGTH, seed_of
from engine.puzzle.island import Island
from engine.puzzle.sentences import sentence
from engine.puzzle.species import Species
from engine.text import Text, joined, say, say_n
from engine.words import SEAT_NAMES, shown_name
from ui.dialogs import Menu, Option
from ui.keyboard import Keyboard
from ui.kit.widgets import Tap
from ui.names import OUR_RULE
from ui.ports import Entry, Item

if TYPE_CHECKING:
    from ui.setup.new_game import NewGameScreen


def island(setup: "NewGameScreen") -> None:
    def side(island: Island) -> Text | str:
        return {"easy": say("The easy side"), "hard": say("The hard side")}[island.side] if island.side else ""

    options = _entries(setup, "island", setup.islands, side, setup.show)
    Menu(setup.shell, say("Which island?"), lambda: options, setup.show).show()


def species(setup: "NewGameScreen") -> None:
    def rule(species: Species) -> Text:
        if len(species.rules) > 2:
            return say_n("{n} rule", "{n} rules", len(species.rules))
        return joined(map(sentence, species.rules))

    random = Option(say("Random"), partial(_pick, setup, "species", "", setup.show), chosen=not setup.choices.species)
    options = [random, *_entries(setup, "species", setup.species, rule, setup.show)]
    Menu(setup.shell, say("Which lost species?"), lambda: options, setup.show, OUR_RULE).show()


def more(setup: "NewGameScreen") -> None:
    shell, choices, back = setup.shell, setup.choices, partial(more, setup)

    def name(entries: Sequence[Entry[Item]], key: str) -> Text:
        return next(shown_name(entry.name) for entry in entries if entry.key == key)

    def tracks() -> None:
        options = _entries(
            setup, "track", setup.tracks, lambda t: say("Our own track, not the board’s") if t.ours else "", back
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


def _pick(setup: "NewGameScreen", what: str, key: str, then: Tap) -> None:
    setup.choose(**{what: key}, **({"own_deck": False} if what == "deck" else {}))
    then()


def _entries(
    setup: "NewGameScreen", what: str, entries: Sequence[Entry[Item]], detail: Callable[[Item], Text | str], then: Tap
) -> list[Option]:
    chosen = None if what == "deck" and setup.choices.own_deck else getattr(setup.choices, what)
    return [
        Option(
            shown_name(entry.name),
            partial(_pick, setup, what, entry.key, then),
            detail=detail(entry.item),
            chosen=entry.key == chosen,
        )
        if entry.item
        else Option(entry.name, None, detail=say("This file is broken. The Workshop says why."))
        for entry in entries
    ]


def _decks(setup: "NewGameScreen", back: Tap) -> None:
    def own() -> None:
        setup.choose(own_deck=True)
        back()

    options = _entries(setup, "deck", setup.decks, lambda _: say("The device deals the cards."), back)
    detail = say("Each player taps the card they took.")
    options.append(Option(say("We use our own cards"), own, detail=detail, chosen=setup.choices.own_deck))
    Menu(setup.shell, say("Town cards"), lambda: options, back).show()


def _order(setup: "NewGameScreen", so_far: tuple[Player, ...], back: Tap) -> None:
    rest = tuple(player for player in setup.choices.players if player not in so_far)

    def finish(random: bool) -> None:
        setup.choose(random_order=random, players=so_far + rest)
        back()

    if so_far and len(rest) <= 1:
        finish(random=False)
        return
    options = [Option(SEAT_NAMES[p.seat], partial(_order, setup, (*so_far, p), back), icon="player") for p in rest]
    if not so_far:
        options.append(Option(say("Random"), partial(finish, random=True), chosen=setup.choices.random_order))
    Menu(setup.shell, say("Who plays next?") if so_far else say("Who plays first?"), lambda: options, back).show()


def _type_code(setup: "NewGameScreen", back: Tap) -> None:
    def done(code: str) -> None:
        try:
            if code:
                seed_of(code)
        except BadCode as error:
            setup.shell.remark(error.reason)
            return
        setup.code = code
        setup.show()

    Keyboard(setup.shell, say("Game code"), setup.code, done, back, only=ALPHABET, longest=CODE_LENGTH).show()
