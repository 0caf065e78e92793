"""Python runs this as the game starts. It adds a thread that sleeps until the PC names a scene to play."""

import importlib
import threading

from tests.pi.guest.port import Port


def _serve():
    port = Port("player")
    port.serve(lambda *scene: importlib.import_module("tests.pi.guest.player").play(port, *scene))


threading.Thread(target=_serve, name="player", daemon=True).start()
