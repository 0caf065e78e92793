import itertools
import os
import struct
import threading

import pytest

from hardware import display
from hardware.display import Backlight, connected_card, display_index, touch_devices, touch_fault, wait_for_touch

MULTITOUCH = "260800000000003" if struct.calcsize("l") == 8 else "2608000 3"
PANEL = "sys/class/backlight/10-0045/"


def input_device(number, axes):
    return {f"sys/class/input/event{number}/device/capabilities/abs": axes + "\n", f"dev/input/event{number}": ""}


@pytest.fixture(autouse=True)
def some_library_as_mtdev(monkeypatch):
    monkeypatch.setattr(display, "_MTDEV", None)  # the interpreter itself


@pytest.mark.parametrize("hdmi_status", ["connected", "disconnected"])
@pytest.mark.parametrize(("gpu", "hdmi", "panel"), list(itertools.permutations([0, 1, 10])))
def test_the_panel_is_chosen_in_any_order(tree, gpu, hdmi, panel, hdmi_status):
    root = tree(
        {
            f"sys/class/drm/card{gpu}/dev": "226:0\n",
            f"sys/class/drm/card{hdmi}-HDMI-A-1/status": hdmi_status + "\n",
            f"sys/class/drm/card{panel}-DSI-2/status": "connected\n",
        }
    )
    assert connected_card(root) == panel


@pytest.mark.parametrize(
    ("connectors", "index"),
    [
        ({"card1-DSI-1": 50, "card1-HDMI-A-1": 32, "card1-HDMI-A-2": 41}, 2),
        ({"card1-DSI-1": 9, "card1-HDMI-A-1": 32}, 0),
        ({"card1-DSI-1": "", "card1-HDMI-A-1": ""}, 1),
        ({"card0-HDMI-A-1": 32, "card2-DSI-1": 34}, 0),
        ({"card0-HDMI-A-1": 32, "card0-HDMI-A-2": 41}, 0),
    ],
)
def test_the_panel_is_chosen_among_the_screens_of_one_card(tree, connectors, index):
    files = {"sys/class/drm/card1-Composite-1/status": "unknown\n"}
    for name, number in connectors.items():
        files |= {f"sys/class/drm/{name}/status": "connected\n", f"sys/class/drm/{name}/connector_id": f"{number}\n"}
    assert display_index(tree(files)) == index


def test_hdmi_alone_or_no_screen(tree):
    drm = "sys/class/drm/"
    root = tree({drm + "card0-Writeback-1/status": "connected", drm + "card0-DSI-1/status": "disconnected"})
    assert connected_card(root) is None
    assert connected_card(tree({drm + "card1-HDMI-A-2/status": "connected\n"})) == 1


def test_only_multitouch_devices_count(tree):
    root = tree(input_device(0, "0") | input_device(1, "1000003"))
    assert touch_fault(root).kind == "no-device"
    tree(input_device(2, MULTITOUCH))
    assert (touch_devices(root), touch_fault(root)) == ([root / "dev/input/event2"], None)


def test_unreadable_touch_names_the_device_and_group(tree, monkeypatch):
    root = tree(input_device(3, MULTITOUCH))
    monkeypatch.setattr(os, "access", lambda *_: False)
    fault = touch_fault(root)
    assert (fault.kind, fault.path) == ("denied", str(root / "dev/input/event3"))
    assert fault.group not in (None, "root")


def test_missing_mtdev_is_not_waited_for(tree, monkeypatch):
    monkeypatch.setattr(display, "_MTDEV", "libno-such-mtdev.so.1")
    assert wait_for_touch(3600, tree(input_device(0, MULTITOUCH))).kind == "no-mtdev"


def test_waiting_ends_with_a_late_device_or_the_limit(tree, tmp_path):
    assert wait_for_touch(0.05, tmp_path).kind == "no-device"
    threading.Timer(0.1, tree, [input_device(0, MULTITOUCH)]).start()
    assert wait_for_touch(30, tmp_path) is None


def test_dimming_twice_still_restores_the_owners_level(tree):
    root = tree({PANEL + "max_brightness": "255\n", PANEL + "brightness": "180\n"})
    backlight, level = Backlight(root), root / PANEL / "brightness"
    backlight.dim()
    backlight.dim()
    assert level.read_text() == "25"
    backlight.restore()
    backlight.restore()
    assert level.read_text() == "180"


def test_a_panel_left_dim_by_an_earlier_run_is_brightened(tree):
    root = tree({PANEL + "max_brightness": "31\n", PANEL + "brightness": "31\n"})
    Backlight(root).dim()
    Backlight(root).restore()
    assert (root / PANEL / "brightness").read_text() == "31"


def test_no_backlight_is_no_trouble(tmp_path):
    backlight = Backlight(tmp_path)
    backlight.dim()
    backlight.restore()
    assert list(tmp_path.iterdir()) == []
