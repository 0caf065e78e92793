"""Screens that a resting finger can open by accident, and that must therefore go away again."""

from ui.kit.screen import Screen, Shell
from ui.kit.widgets import Tap


class Unattended(Screen):
    """With a way to `give_up`, it takes that way once it has been up for `patience` seconds."""

    patience = 60.0

    def __init__(self, shell: Shell, give_up: Tap | None = None) -> None:
        super().__init__(shell)
        self.give_up, self._since = give_up, shell.now()

    def entered(self) -> None:
        self._since = self.shell.now()

    def tick(self) -> None:
        if self.give_up and self.shell.now() - self._since > self.patience:
            self.give_up()
