"""The island tracer's overview, which leads to each step and proves the result."""

from functools import partial
from typing import TYPE_CHECKING

from kivy.uix.widget import Widget

from engine.puzzle.island import Island
from engine.puzzle.sketch import Sketch
from engine.puzzle.trial import IslandTrial, try_island
from engine.text import Text, listed, say, say_n
from engine.words import shown_name
from ui.kit.layout import column, grid, split
from ui.kit.lettering import Paragraph
from ui.kit.theme import MUTED, WARNING, words
from ui.kit.widgets import Button, Prose
from ui.map.island import IslandMap
from ui.workshop.editor import Commission, Editor
from ui.workshop.land_steps import AreasStep, MountainsStep, NumbersStep, TerrainStep
from ui.workshop.parts import Ponderer, Reading, grouped
from ui.workshop.shore_steps import CoastStep, RulesStep, TownsStep
from ui.workshop.sketch_map import Window
from ui.workshop.tracing import Step

if TYPE_CHECKING:
    from ui.shell import Shell

_STEPS: tuple[type[Step], ...] = (AreasStep, NumbersStep, TerrainStep, MountainsStep, TownsStep, CoastStep, RulesStep)
_MOST_LETTERS = 90


class IslandEditor(Editor[Sketch]):
    """A blank island is `guided` through the steps in turn. After that, each is opened from here."""

    untitled = say("My island")

    def __init__(self, shell: "Shell", commission: Commission, start: Island | None) -> None:
        super().__init__(shell, commission, Sketch.of(start) if start else Sketch())
        self.guided, self.window = start is None, Window()
        species = [entry.item for entry in shell.host.library.species.entries() if entry.item]
        self._prover: Ponderer[Island, IslandTrial] = Ponderer(shell, lambda island: try_island(island, species))

    def item(self, name: str) -> Island:
        return self.draft.island(name, words)

    def start(self) -> None:
        if self.guided:
            self._open(_STEPS[0])
        else:
            self.show()

    def place_of(self, step: Step) -> tuple[int, int]:
        """Which step it is, of how many."""
        return _STEPS.index(type(step)) + 1, len(_STEPS)

    def step_on(self, step: Step) -> None:
        place, steps = self.place_of(step)
        if place < steps:
            self._open(_STEPS[place])
        else:
            self.guided = False
            self.show()

    def step_back(self, step: Step) -> None:
        place, _ = self.place_of(step)
        if not self.guided:
            self.show()
        elif place > 1:
            self._open(_STEPS[place - 2])
        else:
            self.leave()

    def _open(self, step: type[Step]) -> None:
        self.window.centre_on(self.item(""))
        step(self).show()

    def build(self) -> Widget:
        island, faults = self.item(""), self.draft.faults(words)
        trial = None if faults else self._prover.answer(island, self)
        if trial and trial.refusal:
            faults = [trial.refusal]
        buttons = [Button(step.title, partial(self._open, step), icon=step.icon, size=16) for step in _STEPS]
        if details := faults if len(faults) > 1 else _unusable(trial):
            buttons.append(
                Button(say("Details"), Reading(self.shell, say("Details"), details, self.show).show, size=16)
            )
        panel = column(Prose(*self._verdict(faults, trial), panel=True), grid(buttons, 2, 52))
        return self.frame(split(IslandMap(island), panel), trial is not None and not faults)

    def _verdict(self, faults: list[Text], trial: IslandTrial | None) -> list[Paragraph]:
        if faults:
            return [
                Paragraph(say("Mend this before you save:"), 18, bold=True),
                Paragraph(faults[0], 17, WARNING, space=6),
            ]
        if trial is None:
            return [Paragraph(say("Dealing trial puzzles…"), 18, MUTED)]
        lines = [
            Paragraph(say("Fair puzzles can be dealt. Tap Save to keep this island."), 18, bold=True),
            Paragraph(
                say_n(
                    "It has {count} world: one way for the animals to live on it.",
                    "It has {count} worlds: ways for the animals to live on it.",
                    trial.worlds,
                    count=grouped(trial.worlds),
                ),
                16,
                space=6,
            ),
        ]
        if names := [name for name, _ in trial.unusable]:
            if sum(map(len, names)) <= _MOST_LETTERS:
                warning = say("Species that cannot be used here: {species}.", species=listed(map(shown_name, names)))
            else:
                warning = say_n(
                    "{n} species cannot be used here. Details names it.",
                    "{n} species cannot be used here. Details names them.",
                    len(names),
                )
            lines.append(Paragraph(warning, 16, WARNING, space=6))
        if not self.draft.towns:
            lines.append(Paragraph(say("Without a town, nobody can research or take a card."), 16, WARNING, space=6))
        return lines


def _unusable(trial: IslandTrial | None) -> list[Text]:
    pairs = trial.unusable if trial else ()
    return [
        say("{species} cannot be used here. {reason}", species=shown_name(name), reason=reason)
        for name, reason in pairs
    ]
