"""Sets Kivy up before any test can import it: offscreen, and with a home of its own instead of the real one."""

import os
import tempfile
from pathlib import Path

from ui.adapter.window import WindowPlan, configure_kivy

os.environ["SDL_VIDEODRIVER"] = "offscreen"
HOME = tempfile.TemporaryDirectory()
configure_kivy(WindowPlan((1280, 1280)), Path(HOME.name))
