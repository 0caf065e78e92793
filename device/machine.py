"""What the report says of the software, the board and what is plugged into it."""

import platform
import re
import sqlite3
from contextlib import suppress
from importlib.metadata import PackageNotFoundError, version
from importlib.util import find_spec
from pathlib import Path

from device.paths import listing

_PACKAGES = ("lost-species-companion", "kivy", "gpiozero", "lgpio", "pyserial", "pillow")
_NODES = ("dev/gpiochip*", "dev/serial[0-9]", "dev/ttyAMA*", "dev/ttyUSB*", "dev/ttyACM*", "dev/usb/lp*", "dev/dri/*")


def versions(root: Path) -> list[str]:
    system = re.search(r'^PRETTY_NAME="?([^"\n]*)', _read(root / "etc/os-release"), re.M)
    return [
        *(f"{name} {_version(name)}" for name in _PACKAGES),
        f"Python {platform.python_version()}, SQLite {sqlite3.sqlite_version}",
        f"{system[1] if system else platform.system()}, kernel {platform.release()}, {platform.machine()}",
    ]


def board(root: Path) -> list[str]:
    """Without serial numbers, since the report may be passed on."""
    memory = re.findall(r"^(Mem(?:Total|Available)):\s*(.*)", _read(root / "proc/meminfo"), re.M)
    facts = {
        "Model": _read(root / "proc/device-tree/model") or "not a Raspberry Pi",
        "Processors": _read(root / "sys/devices/system/cpu/online"),
        **dict(memory),
        "Temperature, in thousandths of a degree": _read(root / "sys/class/thermal/thermal_zone0/temp"),
        "Throttling": _read(root / "sys/devices/platform/soc/soc:firmware/get_throttled"),
        "Seconds since the start": _read(root / "proc/uptime").partition(" ")[0],
    }
    return [f"{name}: {value}" for name, value in facts.items() if value]


def devices(root: Path) -> list[str]:
    screens = [
        f"Display {folder.name}: {status} {_read(folder / 'modes').partition(chr(10))[0]}".rstrip()
        for folder in listing(root / "sys/class/drm")
        if (status := _read(folder / "status"))
    ]
    inputs = [f"Input: {name}" for name in re.findall(r'^N: Name="(.*)"', _read(root / "proc/bus/input/devices"), re.M)]
    usb = [
        f"USB {vendor}:{_read(folder / 'idProduct')} {_read(folder / 'product')}".rstrip()
        for folder in listing(root / "sys/bus/usb/devices")
        if (vendor := _read(folder / "idVendor"))
    ]
    nodes = [f"/{path.relative_to(root)}" for pattern in _NODES for path in sorted(root.glob(pattern))]
    return [*screens, *inputs, *usb, f"Device files: {' '.join(nodes) or 'none'}"]


def _version(package: str) -> str:
    with suppress(PackageNotFoundError):
        return version(package)
    return "of unknown version" if find_spec(package) else "not installed"  # a system's package may have no metadata


def _read(path: Path) -> str:
    with suppress(OSError):
        return path.read_text(encoding="utf-8", errors="replace").strip("\0 \n")
    return ""
