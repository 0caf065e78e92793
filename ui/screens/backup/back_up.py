"""Backing up."""

from engine.text import say
from ui.kit.dialogs import Dialog, Option
from ui.kit.screen import Shell
from ui.kit.stick import copy_out
from ui.kit.widgets import Tap


def ask_to_back_up(shell: Shell, back: Tap) -> None:
    backups = shell.host.backups

    def copy() -> None:
        copy_out(shell, backups.back_up, back)

    def start() -> None:
        if backups.has_stick:
            copy()
            return
        lines = [say("Plug one in and wait a moment. A backup on the device itself is lost if its card dies.")]
        options = Option(say("Keep it on the device"), copy), Option(say("Try again"), start, "primary")
        Dialog(shell, say("No USB stick was found"), lines, Option(say("Cancel"), back), *options).show()

    lines = [
        say("Plug in a USB stick. Every saved game, the settings and your own files are copied to it as one file."),
        say("Nothing on the stick is overwritten."),
    ]
    Dialog(shell, say("Back up"), lines, Option(say("Cancel"), back), Option(say("Back up"), start, "primary")).show()
