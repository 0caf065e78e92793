"""A box of the first release, with a game under way, is upgraded to this checkout while it runs, and then removed."""

import json
import shutil

from tests.pi.box import AS_THE_GAME, DATA, PYTHON
from tests.pi.cache import RELEASED
from tests.pi.fresh import report_idle_cost

_INSTALLER = "/run/trial/checkout/systemd/install.sh"
_STOCK_CONFIG = "dtoverlay=vc4-kms-v3d\n[cm4]\notg_mode=1"
_OURS = "find /etc /opt /media /usr/local /boot -mindepth 1 -name '*lost-species*'"


def upgrade(trial):
    box = _old_box(trial)
    before = _start_a_game(trial, box)
    _upgrade(trial, box)
    box.play("resume", before)
    _uninstall(trial, box)


def _start_a_game(trial, box):
    box.until("[ -w / ] && [ -d /sys/devices/platform/header/gpiochip* ]")
    script = "/run/trial/tests/pi/guest/old_game.py"
    before = json.loads(box.sh(f"cd /run/trial/released && {AS_THE_GAME} {PYTHON} - {DATA} <{script}"))
    # The first release relied on Pi OS to give it the pins, and waited for the network.
    box.sh("udevadm settle && chgrp gpio /dev/gpiochip* && chmod 660 /dev/gpiochip*")
    box.sh("systemctl stop trial-no-network")
    box.await_first_frame()
    trial.report(f"{RELEASED} is running, with a game of {len(before['commands'])} commands under way")
    report_idle_cost(trial, box)
    box.sh("chgrp root /dev/gpiochip* && chmod 600 /dev/gpiochip*")
    return before


def _old_box(trial):
    cache = trial.cache
    # Only its tests, so that they find the installed program and not the source beside them.
    released = cache.scratch / "released-tests"
    shutil.copytree(cache.released_source / "tests", released / "tests", dirs_exist_ok=True)
    return trial.switch_on(cache.released, checkout=cache.source, released=released, wheels=cache.wheels / "3.13")


def _upgrade(trial, box):
    old = box.unit("MainPID")
    said = box.sh(f"PIP_NO_INDEX=1 {_INSTALLER}", may_fail=True)
    kept = "The version you had is still installed" in said and box.unit("MainPID") == old
    trial.expect("an upgrade that cannot fetch its packages stops, and the old release plays on", kept)
    # Compiling every library takes many minutes here, and one start needs few of them.
    said = box.sh(f"PIP_NO_INDEX=1 PIP_FIND_LINKS=/run/trial/wheels PIP_COMPILE=0 {_INSTALLER}")
    trial.expect("it sees that apt has nothing to add", "Installing system packages" not in said)
    running = box.sh(f"cat /proc/{box.unit('MainPID')}/cmdline")
    releases = box.sh("ls /opt/lost-species/releases")
    trial.expect("the installer starts the new release, and leaves no other", releases == "2" and "/2/" in running)
    trial.expect("the printer's port is still on", "uart0=on" in box.sh("cat /boot/firmware/config.txt"))


def _uninstall(trial, box):
    box.sh("systemctl stop lost-species")
    saves = f"find {DATA} -type f -exec sha256sum {{}} +"
    before = box.sh(saves)
    box.sh("/opt/lost-species/current/systemd/install.sh --uninstall")
    gone = not box.sh(_OURS) and box.sh("cat /boot/firmware/config.txt") == _STOCK_CONFIG
    trial.expect("uninstalling leaves the saved games and nothing else", gone and box.sh(saves) == before)
    box.sh(f"{_INSTALLER} --uninstall --purge")
    left = box.sh(f"ls -d {DATA} 2>/dev/null; grep lost-species /etc/passwd /etc/group", may_fail=True)
    trial.expect("purging takes those and the user too", not left)
