"""Puts one rule together from words."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from functools import partial
from typing import Any

from kivy.uix.widget import Widget

from engine.puzzle.phrases import most_near
from engine.puzzle.rules import (
    ANY_NUMBER,
    Counting,
    Further,
    InAreas,
    Near,
    Place,
    Rule,
    content_counted,
)
from engine.puzzle.sentences import sentence
from engine.text import Text, say, say_n
from engine.words import ANIMALS, AREAS, CONTENTS, NAMES, TERRAINS
from ui.art.icons import ICONS
from ui.kit.dialogs import Dialog, Menu, Option
from ui.kit.island_map import IslandMap
from ui.kit.layout import bar, blank, column, grid, sized, split
from ui.kit.lettering import Paragraph
from ui.kit.screen import Screen
from ui.kit.theme import GOLD, style
from ui.kit.widgets import Button, Prose, Tap
from ui.screens.workshop import rule_words as choices
from ui.screens.workshop.bench import Bench
from ui.screens.workshop.parts import prompt, stepper


def _sentence(rule: Counting) -> Widget:
    return Prose(Paragraph(sentence(rule), 20, GOLD, bold=True), align="center", panel=True)


def _done(tap: Tap) -> Widget:
    return sized(Button(say("Done"), tap, kind="primary"), width=116)


class RuleScreen(Screen):
    """The example and the figures are for this rule together with the species' `others`."""

    def __init__(
        self, parent: Screen, bench: Bench, rule: Counting, others: tuple[Rule, ...], done: Callable[[Counting], object]
    ) -> None:
        super().__init__(parent.shell)
        self.rule, self.bench = rule, bench
        self._back, self._original, self._others, self._done = parent.show, rule, others, done

    def build(self) -> Widget:
        trial = self.bench.trial((*self._others, self.rule), self)
        # Always three rows, so that no word moves when the choice of place brings more of them.
        slots = [*self._slots(), blank(), blank(), blank()][:6]
        panel = column(_sentence(self.rule), grid(slots, 2, 62), sized(self.bench.verdict(trial), height=104))
        body = split(self.bench.picture(trial, self), panel, 410)
        title = say("Set the rule with the buttons")
        return self.page(title, body, self._leave, _done(lambda: self._done(self.rule)))

    def _leave(self) -> None:
        if self.rule == self._original:
            self._back()
            return
        Dialog(
            self.shell,
            say("Keep this rule?"),
            [sentence(self.rule)],
            Option(say("Discard"), self._back, "danger"),
            Option(say("Keep"), partial(self._done, self.rule), "primary"),
        ).show()

    def _slots(self) -> Iterator[Widget]:
        rule, where = self.rule, self.rule.where
        subject, total = content_counted(rule), choices.total_of(rule)
        yield self._slot(say("Who?"), choices.SUBJECTS, subject, partial(choices.with_subject, rule))
        if total == 1:
            truths = {pair: choices.truth_name(*pair) for pair in ((1, 1), (0, 0), (rule.min, rule.max))}
            yield self._slot(
                say("Is it or not?"), truths, (rule.min, rule.max), lambda pair: replace(rule, min=pair[0], max=pair[1])
            )
        else:
            yield self._amount(say("How many?"), rule, total, lambda least, most: replace(rule, min=least, max=most))
        form = choices.form_of(where)
        yield self._slot(say("Where?"), choices.PLACES, form, lambda place: self._at(where if place == form else place))
        match where:
            case Near():
                yield from self._near_slots(where)
            case Further(direction, of):
                ways, things = choices.DIRECTION_NAMES, {content: NAMES[content] for content in CONTENTS}
                yield self._slot(say("Which way?"), ways, direction, lambda way: self._at(Further(way, of)))
                yield self._slot(say("Than what?"), things, of, lambda other: self._at(Further(direction, other)))
            case InAreas(areas):
                count = say_n("{n} area", "{n} areas", len(areas))
                yield Button(count, _AreasScreen(self).show, detail=say("Which areas?"), size=16)
            case _:
                pass

    def _near_slots(self, near: Near) -> Iterator[Widget]:
        things = {what: NAMES[what] for what in (*ANIMALS, "empty", "lost", *TERRAINS)}  # type: ignore[index]
        yield self._slot(
            say("Near what?"), things, near.what, lambda what: self._at(choices.with_neighbour(near, what))
        )
        reaches = {steps: choices.distance_name(steps) for steps in range(1, ANY_NUMBER + 1)}
        note = say("A step leads from one area to the next, and never across a mountain.")
        yield self._slot(
            say("How near?"), reaches, near.within, lambda steps: self._at(replace(near, within=steps)), note
        )
        yield self._amount(
            say("Near how many?"),
            near,
            most_near(near),
            lambda least, most: self._at(replace(near, min=least, max=most)),
        )

    def _at(self, place: Place) -> Counting:
        return replace(self.rule, where=place)

    def _slot(
        self,
        question: Text,
        words: Mapping[Any, Text],
        chosen: object,
        ruled: Callable[[Any], Counting],
        note: Text | None = None,
    ) -> Widget:
        def choose(word: object) -> None:
            before, self.rule = self.rule, ruled(word)
            newly_areas = isinstance(self.rule.where, InAreas) and not isinstance(before.where, InAreas)
            (_AreasScreen(self, untouched=True) if newly_areas else self).show()

        options = [
            Option(text, partial(choose, word), icon=word if word in ICONS else None, chosen=word == chosen)
            for word, text in words.items()
        ]
        return Button(
            words[chosen], Menu(self.shell, question, lambda: options, self.show, note).show, detail=question, size=16
        )

    def _amount(
        self, question: Text, now: Counting | Near, total: int, ruled: Callable[[int, int], Counting]
    ) -> Widget:
        screen = _AmountScreen(self, question, (now.min, now.max), total, ruled)
        return Button(choices.amount_name(now.min, now.max, total), screen.show, detail=question, size=16)


class _AmountScreen(Screen):
    """The common amounts take one tap, and any other is set by its two ends."""

    def __init__(
        self,
        parent: RuleScreen,
        question: Text,
        now: tuple[int, int],
        total: int,
        ruled: Callable[[int, int], Counting],
    ) -> None:
        super().__init__(parent.shell)
        self._parent, self._question, self._total, self._ruled = parent, question, total, ruled
        self._ends = self.state(now)

    def build(self) -> Widget:
        (least, most), total = self._ends.value, self._total
        common = dict.fromkeys(pair for pair in ((0, 0), (1, total), (1, 1), (2, 2)) if pair[1] <= total)
        buttons = [
            Button(
                choices.amount_name(*pair, total), partial(self._keep, *pair), chosen=pair == (least, min(most, total))
            )
            for pair in common
        ]
        top, allowed = min(most, total), range(total + 1)
        ends = [
            stepper(
                say("At least {number}", number=least),
                least,
                allowed,
                lambda n: self._ends.set((n, max(n, most))),
            ),
            stepper(say("At most {number}", number=top), top, allowed, lambda n: self._ends.set((min(n, least), n))),
        ]
        body = column(
            _sentence(self._ruled(least, most)),
            prompt(say("Tap an amount, or set its two ends below.")),
            grid(buttons, 2 if style.portrait else len(buttons), 64),
            *(ends if style.portrait else [bar(ends[0], sized(blank(), width=40), ends[1])]),
            blank(),
        )
        return self.page(self._question, body, self._parent.show, _done(partial(self._keep, least, most)))

    def _keep(self, least: int, most: int) -> None:
        self._parent.rule = self._ruled(least, most)
        self._parent.show()


class _AreasScreen(Screen):
    """An `untouched` list starts empty, so that the first area need not be taken out again."""

    def __init__(self, parent: RuleScreen, untouched: bool = False) -> None:
        super().__init__(parent.shell)
        where = parent.rule.where
        self._parent = parent
        self._areas = self.state(set(where.areas if isinstance(where, InAreas) and not untouched else ()))

    def build(self) -> Widget:
        buttons = [
            Button(
                str(area), self._areas.setting(self._areas.value ^ {area}), chosen=area in self._areas.value, size=22
            )
            for area in AREAS
        ]
        panel = column(prompt(say("Tap every area that the rule names.")), grid(buttons, 4))
        done = sized(Button(say("Done"), self._keep if self._areas.value else None, kind="primary"), width=116)
        picture = IslandMap(self._parent.bench.island)
        return self.page(say("Which areas?"), split(picture, panel, 320), self._parent.show, done)

    def _keep(self) -> None:
        self._parent.rule = replace(self._parent.rule, where=InAreas(tuple(sorted(self._areas.value))))
        self._parent.show()
