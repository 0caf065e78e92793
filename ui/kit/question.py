"""The frame of a question about the device."""

from kivy.uix.widget import Widget

from engine.text import Text, say
from ui.kit.layout import bar, column, sized
from ui.kit.screen import Screen, Shell
from ui.kit.theme import MUTED, style
from ui.kit.way import Way
from ui.kit.widgets import Button, label


class QuestionScreen(Screen):
    def __init__(self, shell: Shell, way: Way) -> None:
        super().__init__(shell)
        self.way = way

    def ask(self, question: Text | str, note: Text | None, answers: Widget) -> Widget:
        way = self.way
        body = column(
            sized(label(note, 17, MUTED), height=66 if style.portrait else 44) if note else None,
            answers,
            bar(Button(say("Resume the game"), way.resume)) if way.resume else None,
        )
        skip = sized(Button(say("Skip all"), way.skip, size=16), width=120) if way.skip else None
        return self.page(question, body, way.back, skip, detail=way.progress)
