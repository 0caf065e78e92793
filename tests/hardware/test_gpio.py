import os
import sys
import warnings

import pytest
from gpiozero import Device

from hardware.gpio import GpioError, GpioFault, GpioFaultKind, open_pins, pin_fault

# Stands in for the C library, down to the FIFO that it makes on import. gpiozero's own factory runs on top of it.
LGPIO = """
import os
os.mkfifo(".lgd-nfy0")
SET_PULL_NONE = BOTH_EDGES = RISING_EDGE = FALLING_EDGE = 0
opened = []
class error(Exception): pass
def gpiochip_open(chip):
    if LABELS[chip] is None:
        raise error("can not open gpiochip")
    opened.append(chip)
    return chip
def gpiochip_close(handle): opened.remove(handle)
def gpio_get_chip_info(handle): return [0, 54, f"gpiochip{handle}", LABELS[handle]]
"""


@pytest.fixture
def pi(tree, monkeypatch):
    def build(labels, source=None):
        files = {f"dev/gpiochip{number}": "" for number in labels}
        files["proc/device-tree/model"] = "Raspberry Pi 5 Model B Rev 1.0\0"
        files["lib/lgpio.py"] = f"LABELS = {labels}{LGPIO}" if source is None else source
        root = tree(files)
        monkeypatch.syspath_prepend(root / "lib")
        return root

    monkeypatch.delenv("RUNTIME_DIRECTORY", raising=False)
    yield build
    for name in ("lgpio", "gpiozero.pins.lgpio"):
        sys.modules.pop(name, None)


def fault_of(root):
    with pytest.raises(GpioError) as caught:
        open_pins(root)
    return caught.value.fault


@pytest.mark.parametrize(
    ("labels", "header"),
    [
        ({0: "pinctrl-bcm2835", 1: "raspberrypi-exp-gpio"}, 0),
        ({0: "gpio-brcmstb@107d508500", 1: None, 4: "pinctrl-rp1"}, 4),
        ({10: "gpio-brcmstb@107d508500", 15: "pinctrl-rp1", 4: "ftdi-cbus"}, 15),
    ],
)
def test_the_chip_is_found_by_its_label(pi, labels, header):
    with open_pins(pi(labels)) as factory:
        assert (type(factory).__name__, factory.chip) == ("LGPIOFactory", header)
        assert sys.modules["lgpio"].opened == [header]
    assert Device.pin_factory is None


def test_the_working_directory_is_neither_written_nor_changed(pi, tmp_path, monkeypatch):
    (here := tmp_path / "here").mkdir()
    monkeypatch.chdir(here)
    open_pins(pi({0: "pinctrl-bcm2711"})).close()
    assert (os.getcwd(), os.listdir()) == (str(here), [])


def test_nowhere_for_the_fifo(pi, tmp_path, monkeypatch):
    monkeypatch.setenv("RUNTIME_DIRECTORY", str(tmp_path / "gone"))
    assert fault_of(pi({0: "pinctrl-rp1"})).kind == GpioFaultKind.NO_SCRATCH_FOLDER


def test_off_a_pi_it_fails_quietly(tmp_path, capsys):
    with warnings.catch_warnings(action="error"):
        assert fault_of(tmp_path) == GpioFault(GpioFaultKind.NOT_A_PI)
    assert capsys.readouterr() == ("", "")


@pytest.mark.parametrize("source", ["", "import _no_such_lgpio"])
def test_lgpio_missing_or_empty(pi, source):
    assert fault_of(pi({0: "pinctrl-rp1"}, source)).kind == GpioFaultKind.NO_LGPIO


@pytest.mark.parametrize("labels", [{}, {0: "ftdi-cbus"}])
def test_no_header_chip(pi, labels):
    assert fault_of(pi(labels)).kind == GpioFaultKind.NO_CHIP


def test_denied_names_the_device_and_a_group_other_than_root(pi, monkeypatch):
    root = pi({0: "pinctrl-rp1"})
    monkeypatch.setattr(os, "access", lambda *_: False)
    fault = fault_of(root)
    assert (fault.kind, fault.path) == (GpioFaultKind.DENIED, str(root / "dev/gpiochip0"))
    assert fault.group not in (None, "root")


def test_pins_that_cannot_be_used():
    assert {pin: fault.kind for pin in range(-1, 29) if (fault := pin_fault(pin))} == {
        -1: "out-of-range",
        0: "hat-eeprom",
        1: "hat-eeprom",
        2: "i2c",
        3: "i2c",
        14: "uart",
        15: "uart",
        28: "out-of-range",
    }
